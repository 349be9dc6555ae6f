//! The kernel for NEON.
#![expect(unsafe_code, reason = "calls code for instructions that have been detected")]

use std::arch::aarch64::*;

use bytemuck::cast;

use super::{Column, Group, Multiplier, ROWS, Tile, WEIGHT_BITS, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Multiplier for Neon {
    #[inline(always)]
    fn apply(self, column: &Column, inputs: &[Group]) -> Group {
        // SAFETY: only `detect` makes a `Neon`.
        unsafe { apply(column, inputs) }
    }
}

#[target_feature(enable = "neon")]
#[inline(never)]
fn apply(column: &Column, inputs: &[Group]) -> Group {
    let starts: [[int32x4_t; 2]; 4] = cast(column.starts);
    let mut outputs = [[[vdup_n_s16(0); 2]; 4]; ROWS];
    for quarter in 0..4 {
        // NEON adds no neighbouring products, so each output has two sums until the end.
        let mut sums = [[[vdupq_n_s32(0); 2]; 2]; ROWS];
        for (pairs, rows) in column.pairs.iter().zip(inputs) {
            for (pair, halves) in pairs.iter().enumerate() {
                let weights = cast::<_, [[int16x8_t; 2]; 2]>(halves[quarter / 2].0)[quarter % 2];
                for (sums, row) in sums.iter_mut().zip(rows) {
                    let inputs = vreinterpretq_s16_s32(vdupq_n_s32(row.pair(pair)));
                    for ([low, high], weights) in sums.iter_mut().zip(weights) {
                        *low = vmlal_s16(*low, vget_low_s16(inputs), vget_low_s16(weights));
                        *high = vmlal_high_s16(*high, inputs, weights);
                    }
                }
            }
        }
        for (output, sums) in outputs.iter_mut().zip(sums) {
            for ((output, [low, high]), start) in output[quarter].iter_mut().zip(sums).zip(starts[quarter]) {
                *output = vqshrn_n_s32(vaddq_s32(start, vpaddq_s32(low, high)), WEIGHT_BITS);
            }
        }
    }
    cast::<_, [[i16; WIDTH]; ROWS]>(outputs).map(Tile)
}
