//! The kernel in plain Rust, to which the others are held equal.

use super::{Layer, Multiplier, ROWS, Tile, WEIGHT_BITS, WIDTH};

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Multiplier for Portable {
    fn apply<const K: usize>(self, layer: &Layer<K>, rows: &[[Tile; K]; ROWS]) -> [Tile; ROWS] {
        rows.each_ref().map(|row| {
            let mut sums = layer.starts;
            for (tile, pairs) in row.iter().zip(&layer.pairs) {
                for (&[one, other], halves) in tile.0.as_chunks().0.iter().zip(pairs) {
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
