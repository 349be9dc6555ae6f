//! The 3x3 convolution by Winograd's method. Boards lie one after another, with a point's channels together.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::array;

use super::layers::{Activation, Weights};
use super::product::{Packed, Vector};
use super::transform::Transform;

/// Enough to pay for fetching the weights, and few enough to stay in the cache.
const TILES_AT_ONCE: usize = 64;
/// A cache line between the planes keeps them out of each other's cache sets.
const GAP: usize = 2;

/// How a board is cut into square tiles.
#[derive(Clone, Copy)]
pub struct Tiling {
    pub width: usize,
    pub height: usize,
    side: usize,
}

impl Tiling {
    /// The one with the fewest multiplications.
    pub fn cheapest(width: usize, height: usize) -> Self {
        let cost = |tiling: Self| tiling.tiles() * (tiling.side + 2).pow(2);
        let [small, others @ ..] = [3, 4, 5].map(|side| Self { width, height, side });
        others.into_iter().fold(small, |best, other| if cost(other) < cost(best) { other } else { best })
    }

    pub fn points(self) -> usize {
        self.width * self.height
    }

    pub fn boards_at_once(self) -> usize {
        TILES_AT_ONCE.div_ceil(self.tiles())
    }

    fn tiles(self) -> usize {
        self.width.div_ceil(self.side) * self.height.div_ceil(self.side)
    }

    /// The board, row and column at which each tile begins.
    fn corners(self, boards: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let rows = (0..boards).flat_map(move |board| (0..self.height).step_by(self.side).map(move |y| (board, y)));
        rows.flat_map(move |(board, y)| (0..self.width).step_by(self.side).map(move |x| (board, y, x)))
    }
}

/// The transformed tiles before and after the product: a plane for each place in a patch, with a row for each tile.
#[derive(Default)]
pub struct Planes {
    before: Vec<Vector>,
    after: Vec<Vector>,
}

/// An activation and the convolution after it.
pub struct Convolution {
    activation: Activation,
    weights: Weights,
    /// For each side of a tile, made when it is first needed.
    transformed: [Vec<Packed>; 3],
}

impl Convolution {
    pub fn new(activation: Activation, weights: Weights) -> Self {
        Self { activation, weights, transformed: Default::default() }
    }

    /// Adds the result to `output`. Channels of `input` beyond the activation's are ignored.
    pub fn add_to(&mut self, tiling: Tiling, input: &[Vector], output: &mut [Vector], planes: &mut Planes) {
        match tiling.side {
            3 => self.convolve::<5>(tiling, input, output, planes),
            4 => self.convolve::<6>(tiling, input, output, planes),
            _ => self.convolve::<7>(tiling, input, output, planes),
        }
    }

    fn convolve<const N: usize>(
        &mut self,
        tiling: Tiling,
        input: &[Vector],
        output: &mut [Vector],
        planes: &mut Planes,
    ) {
        if self.transformed[N - 5].is_empty() {
            self.transformed[N - 5] = (0..N * N).map(|place| self.transform_weights::<N>(place)).collect();
        }
        let matrices = &self.transformed[N - 5];
        let boards = output.len() / matrices[0].depth() / tiling.points();
        let [before_len, after_len] =
            [self.activation.depth(), matrices[0].depth()].map(|d| d * boards * tiling.tiles());
        let before = room(&mut planes.before, N * N * (before_len + GAP));
        let after = room(&mut planes.after, N * N * (after_len + GAP));
        spread::<N>(tiling, boards, &self.activation, input, before);
        for (place, matrix) in matrices.iter().enumerate() {
            let plane = &before[place * (before_len + GAP)..][..before_len];
            matrix.multiply(plane, &mut after[place * (after_len + GAP)..][..after_len]);
        }
        gather::<N>(tiling, boards, after, output);
    }

    fn transform_weights<const N: usize>(&self, place: usize) -> Packed {
        let mut sums = vec![0.0; self.weights.values.len() / 9];
        for (tap, weights) in self.weights.values.chunks(sums.len()).enumerate() {
            let share = Transform::<N>::share(place / N, tap / 3) * Transform::<N>::share(place % N, tap % 3);
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += share * weight);
        }
        Packed::new(&sums, self.weights.outputs)
    }
}

fn room(buffer: &mut Vec<Vector>, len: usize) -> &mut [Vector] {
    buffer.resize(len.max(buffer.len()), Vector::ZERO);
    &mut buffer[..len]
}

/// Activates and transforms the patch around each tile.
#[inline(never)]
fn spread<const N: usize>(
    tiling: Tiling,
    boards: usize,
    activation: &Activation,
    input: &[Vector],
    planes: &mut [Vector],
) {
    let Tiling { width, height, .. } = tiling;
    let (stride, plane, depth) = (input.len() / boards / tiling.points(), planes.len() / (N * N), activation.depth());
    let mut rows = vec![[[Vector::ZERO; N]; N]; depth];
    for (tile, (board, top, left)) in tiling.corners(boards).enumerate() {
        for row in 0..N {
            let y = (top + row).wrapping_sub(1);
            if y >= height {
                rows.iter_mut().for_each(|patch| patch[row] = [Vector::ZERO; N]);
                continue;
            }
            let line = &input[(board * height + y) * width * stride..][..width * stride];
            let starts: [_; N] = array::from_fn(|column| (left + column).checked_sub(1).unwrap_or(width) * stride);
            for (index, patch) in rows.iter_mut().enumerate() {
                let (scale, shift) = (activation.scales[index], activation.shifts[index]);
                let mut values = [Vector::ZERO; N];
                for column in 0..N {
                    if let Some(value) = line.get(starts[column] + index) {
                        values[column] = value.mul_add(scale, shift).fast_max(Vector::ZERO);
                    }
                }
                patch[row] = Transform::input(values);
            }
        }
        for column in 0..N {
            for (index, patch) in rows.iter().enumerate() {
                let values = Transform::<N>::input(array::from_fn(|row| patch[row][column]));
                for row in 0..N {
                    planes[(row * N + column) * plane + tile * depth + index] = values[row];
                }
            }
        }
    }
}

/// Transforms the products back, and adds them to the tiles.
#[inline(never)]
fn gather<const N: usize>(tiling: Tiling, boards: usize, planes: &[Vector], output: &mut [Vector]) {
    let Tiling { width, height, .. } = tiling;
    let (depth, plane) = (output.len() / boards / tiling.points(), planes.len() / (N * N));
    let mut columns = vec![[[Vector::ZERO; N]; N]; depth];
    for (tile, (board, top, left)) in tiling.corners(boards).enumerate() {
        for column in 0..N {
            for (index, patch) in columns.iter_mut().enumerate() {
                let mut values = [Vector::ZERO; N];
                for row in 0..N {
                    values[row] = planes[(row * N + column) * plane + tile * depth + index];
                }
                patch[column] = Transform::output(values);
            }
        }
        for row in 0..(N - 2).min(height - top) {
            let line = &mut output[(board * height + top + row) * width * depth..][..width * depth];
            for (index, patch) in columns.iter().enumerate() {
                let values = Transform::<N>::output(array::from_fn(|column| patch[column][row]));
                for (column, &value) in values[..N - 2].iter().enumerate() {
                    if let Some(sum) = line.get_mut((left + column) * depth + index) {
                        *sum += value;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
