//! The kernel in plain Rust, to which the others are held equal.

use super::{Column, Group, Multiplier, Tile, WEIGHT_BITS, WIDTH};

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Multiplier for Portable {
    fn apply(self, column: &Column, inputs: &[Group]) -> Group {
        std::array::from_fn(|row| {
            let mut sums = column.starts;
            for (group, pairs) in inputs.iter().zip(&column.pairs) {
                for (&[one, other], halves) in group[row].0.as_chunks().0.iter().zip(pairs) {
                    for (sums, weights) in sums.as_chunks_mut::<{ WIDTH / 2 }>().0.iter_mut().zip(halves) {
                        for (sum, &[first, second]) in sums.iter_mut().zip(weights.0.as_chunks().0) {
                            let terms = [i32::from(one) * i32::from(first), i32::from(other) * i32::from(second)];
                            *sum = sum.wrapping_add(terms[0].wrapping_add(terms[1]));
                        }
                    }
                }
            }
            Tile(sums.map(|sum| (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16))
        })
    }
}
