//! Products with a constant matrix. It is packed once, where a general library would pack it for every product.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::array;

use bytemuck::cast_slice;

use super::layers::vectors;

/// The widest vector of the processor for which this is compiled.
#[cfg(target_feature = "avx512f")]
pub type Vector = wide::f32x16;
#[cfg(not(target_feature = "avx512f"))]
pub type Vector = wide::f32x8;

/// The numbers in a vector.
pub const LANES: usize = size_of::<Vector>() / size_of::<f32>();
/// The columns that are summed at once.
pub const PANEL: usize = 2 * LANES;
/// The rows that are summed at once: twelve sums, two weights and a factor fit AVX2's sixteen registers.
const ROWS: usize = 6;

/// A matrix cut into panels of columns.
pub struct Packed {
    inputs: usize,
    panels: Vec<Vector>,
}

impl Packed {
    /// From rows of `outputs` numbers, a multiple of [`PANEL`].
    pub fn new(values: &[f32], outputs: usize) -> Self {
        let panel = |start| values.chunks(outputs).flat_map(move |row| &row[start..start + PANEL]);
        let panels: Vec<f32> = (0..outputs).step_by(PANEL).flat_map(panel).copied().collect();
        Self { inputs: values.len() / outputs, panels: vectors(&panels) }
    }

    /// The number of vectors in a row of the product.
    pub fn depth(&self) -> usize {
        self.panels.len() / self.inputs
    }

    /// Sets each row of `output` to that of `input` times the matrix.
    pub fn multiply(&self, input: &[Vector], output: &mut [Vector]) {
        let (input, depth): (&[f32], _) = (cast_slice(input), self.depth());
        for (input, output) in input.chunks(ROWS * self.inputs).zip(output.chunks_mut(ROWS * depth)) {
            // A short last group repeats its last row.
            let last = input.len() - self.inputs;
            let rows = array::from_fn(|row| &input[last.min(row * self.inputs)..][..self.inputs]);
            for (index, panel) in self.panels.as_chunks().0.chunks_exact(self.inputs).enumerate() {
                for (row, sums) in output.chunks_mut(depth).zip(sum_panel(rows, panel)) {
                    row[2 * index..][..2].copy_from_slice(&sums);
                }
            }
        }
    }
}

#[inline(always)]
fn sum_panel(rows: [&[f32]; ROWS], panel: &[[Vector; 2]]) -> [[Vector; 2]; ROWS] {
    let rows: [_; ROWS] = array::from_fn(|row| &rows[row][..panel.len()]);
    let mut sums = [[Vector::ZERO; 2]; ROWS];
    for input in 0..panel.len() {
        let [left, right] = panel[input];
        for row in 0..ROWS {
            let factor = Vector::splat(rows[row][input]);
            sums[row] = [factor.mul_add(left, sums[row][0]), factor.mul_add(right, sums[row][1])];
        }
    }
    sums
}
