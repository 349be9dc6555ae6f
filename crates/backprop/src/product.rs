//! Products of 16-bit matrices, with sums of 32 bits.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::array;

use bytemuck::{cast, cast_ref, cast_slice};
#[cfg(not(target_feature = "avx512bw"))]
use wide::{i16x16 as Pairs, i32x8 as Words};
#[cfg(target_feature = "avx512bw")]
use wide::{i16x32 as Pairs, i32x16 as Words};

use crate::buffers::room;

/// The columns that are summed at once, and the rows. Their sums take half of the processor's registers.
pub const PANEL: usize = 2 * size_of::<Words>() / size_of::<i32>();
pub const ROWS: usize = PANEL / 4;

/// A matrix cut into panels of columns, in which each word holds the numbers of two rows.
#[derive(Default)]
pub struct Packed {
    panels: Vec<[Words; 2]>,
    pairs: usize,
    width: usize,
}

impl Packed {
    /// From an even number of rows of `width` numbers, a multiple of [`PANEL`].
    pub fn fill(&mut self, values: &[i16], width: usize) {
        self.pairs = values.len() / width / 2;
        self.width = width;
        room(&mut self.panels, values.len() / PANEL / 2);
        for (pair, rows) in values.chunks_exact(2 * width).enumerate() {
            let (upper, lower) = (rows[..width].as_chunks::<PANEL>().0, rows[width..].as_chunks::<PANEL>().0);
            for (panel, (upper, lower)) in upper.iter().zip(lower).enumerate() {
                let mut words = [0; PANEL];
                for column in 0..PANEL {
                    words[column] = u32::from(upper[column] as u16) | u32::from(lower[column] as u16) << 16;
                }
                self.panels[panel * self.pairs + pair] = cast(words);
            }
        }
    }

    fn panels(&self) -> impl Iterator<Item = &[[Words; 2]]> {
        self.panels.chunks_exact(self.pairs).take(self.width / PANEL)
    }

    /// Gives `take` each part of `input` times this matrix, with its row and its first column. The input's rows are a
    /// multiple of [`ROWS`].
    #[inline(always)]
    pub fn multiply(&self, input: &[i16], mut take: impl FnMut(usize, usize, &[i32; PANEL])) {
        for (index, panel) in self.panels().enumerate() {
            for (group, input) in cast_slice(input).chunks_exact(ROWS * self.pairs).enumerate() {
                for (row, sums) in by_rows(input, panel).iter().enumerate() {
                    take(group * ROWS + row, index * PANEL, cast_ref(sums));
                }
            }
        }
    }

    /// Adds to `output` the product of this matrix, transposed, with `other` and with `factor`.
    pub fn add_transposed_product(&self, other: &Self, factor: f32, output: &mut [f32]) {
        let width = other.width;
        for (own, outputs) in self.panels().zip(output.chunks_exact_mut(PANEL * width)) {
            for (index, panel) in other.panels().enumerate() {
                for (group, outputs) in outputs.chunks_exact_mut(ROWS * width).enumerate() {
                    for (output, sums) in outputs.chunks_exact_mut(width).zip(&by_columns(own, group, panel)) {
                        let (output, sums) =
                            (&mut output.as_chunks_mut::<PANEL>().0[index], cast_ref::<_, [i32; PANEL]>(sums));
                        for column in 0..PANEL {
                            output[column] += factor * sums[column] as f32;
                        }
                    }
                }
            }
        }
    }
}

type Sums = [[Words; 2]; ROWS];

#[inline(never)]
fn by_rows(input: &[i32], panel: &[[Words; 2]]) -> Sums {
    let rows: [_; ROWS] = array::from_fn(|row| &input[row * panel.len()..][..panel.len()]);
    let mut sums = Sums::default();
    for pair in 0..panel.len() {
        for row in 0..ROWS {
            add_products(&mut sums[row], rows[row][pair], panel[pair]);
        }
    }
    sums
}

#[inline(never)]
fn by_columns(own: &[[Words; 2]], group: usize, panel: &[[Words; 2]]) -> Sums {
    let mut sums = Sums::default();
    for (own, &other) in own.iter().zip(panel) {
        let factors = &cast_ref::<_, [[i32; ROWS]; PANEL / ROWS]>(own)[group];
        for row in 0..ROWS {
            add_products(&mut sums[row], factors[row], other);
        }
    }
    sums
}

#[inline(always)]
fn add_products(sums: &mut [Words; 2], pair: i32, others: [Words; 2]) {
    for half in 0..2 {
        sums[half] += cast::<_, Pairs>(Words::splat(pair)).dot(cast(others[half]));
    }
}
