//! The kernels for AVX2, for AVX-512, and for its extension VNNI, which multiplies and adds in one step.
#![expect(unsafe_code, reason = "calls code for instructions that have been detected")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Column, Group, Job, Multiplier, ROWS, Tile, WEIGHT_BITS, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn run(self, job: impl Job) {
        #[target_feature(enable = "avx2")]
        fn run(job: impl Job, multiplier: Avx2) {
            job.run(multiplier);
        }
        // SAFETY: only `detect` makes an `Avx2`.
        unsafe { run(job, self) }
    }
}

impl Multiplier for Avx2 {
    #[inline(always)]
    fn apply(self, column: &Column, inputs: &[Group]) -> Group {
        // SAFETY: only `detect` makes an `Avx2`.
        unsafe { apply_avx2(column, inputs) }
    }
}

#[target_feature(enable = "avx2")]
#[inline(never)]
fn apply_avx2(column: &Column, inputs: &[Group]) -> Group {
    let starts: [[__m256i; 2]; 2] = cast(column.starts);
    let mut outputs = [[_mm256_setzero_si256(); 2]; ROWS];
    // The sums of all outputs would not fit in the registers.
    for half in 0..2 {
        let mut sums = [starts[half]; ROWS];
        for (pairs, rows) in column.pairs.iter().zip(inputs) {
            for (pair, halves) in pairs.iter().enumerate() {
                let weights: [__m256i; 2] = cast(halves[half].0);
                for (sums, row) in sums.iter_mut().zip(rows) {
                    let inputs = _mm256_set1_epi32(row.pair(pair));
                    for (sum, weights) in sums.iter_mut().zip(weights) {
                        *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(inputs, weights));
                    }
                }
            }
        }
        for (output, [low, high]) in outputs.iter_mut().zip(sums) {
            let mixed = _mm256_packs_epi32(_mm256_srai_epi32(low, WEIGHT_BITS), _mm256_srai_epi32(high, WEIGHT_BITS));
            // Packing works within each half of a register.
            output[half] = _mm256_permute4x64_epi64(mixed, 0b11_01_10_00);
        }
    }
    cast::<_, [[i16; WIDTH]; ROWS]>(outputs).map(Tile)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw")).then_some(Self(()))
    }

    pub fn run(self, job: impl Job) {
        #[target_feature(enable = "avx512f,avx512bw")]
        fn run(job: impl Job, multiplier: Avx512) {
            job.run(multiplier);
        }
        // SAFETY: only `detect` makes an `Avx512`.
        unsafe { run(job, self) }
    }
}

impl Multiplier for Avx512 {
    #[inline(always)]
    fn apply(self, column: &Column, inputs: &[Group]) -> Group {
        // SAFETY: only `detect` makes an `Avx512`.
        unsafe { apply_avx512(column, inputs) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Vnni(());

impl Vnni {
    pub fn detect() -> Option<Self> {
        (Avx512::detect().is_some() && is_x86_feature_detected!("avx512vnni")).then_some(Self(()))
    }

    pub fn run(self, job: impl Job) {
        #[target_feature(enable = "avx512f,avx512bw")]
        fn run(job: impl Job, multiplier: Vnni) {
            job.run(multiplier);
        }
        // SAFETY: only `detect` makes a `Vnni`.
        unsafe { run(job, self) }
    }
}

impl Multiplier for Vnni {
    #[inline(always)]
    fn apply(self, column: &Column, inputs: &[Group]) -> Group {
        // SAFETY: only `detect` makes a `Vnni`.
        unsafe { apply_vnni(column, inputs) }
    }
}

/// Defines a kernel on 512 bits. The two differ only in how they add the products of pairs to a sum.
macro_rules! wide_kernel {
    ($name:ident, $features:literal, |$sum:ident, $inputs:ident, $weights:ident| $add:expr) => {
        #[target_feature(enable = $features)]
        #[inline(never)]
        fn $name(column: &Column, inputs: &[Group]) -> Group {
            let mut sums: [[__m512i; 2]; ROWS] = [cast(column.starts); ROWS];
            for (pairs, rows) in column.pairs.iter().zip(inputs) {
                for (pair, halves) in pairs.iter().enumerate() {
                    for (sums, row) in sums.iter_mut().zip(rows) {
                        let $inputs = _mm512_set1_epi32(row.pair(pair));
                        for (sum, weights) in sums.iter_mut().zip(halves) {
                            let ($sum, $weights) = (*sum, cast(weights.0));
                            *sum = $add;
                        }
                    }
                }
            }
            // Packing works within each quarter of a register.
            let (order, mut outputs) = (_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), [Tile::ZERO; ROWS]);
            for (output, [low, high]) in outputs.iter_mut().zip(sums) {
                let low = _mm512_srai_epi32(low, WEIGHT_BITS as u32);
                let high = _mm512_srai_epi32(high, WEIGHT_BITS as u32);
                output.0 = cast(_mm512_permutexvar_epi64(order, _mm512_packs_epi32(low, high)));
            }
            outputs
        }
    };
}

wide_kernel!(apply_avx512, "avx512f,avx512bw", |sum, inputs, weights| {
    _mm512_add_epi32(sum, _mm512_madd_epi16(inputs, weights))
});
wide_kernel!(apply_vnni, "avx512f,avx512bw,avx512vnni", |sum, inputs, weights| {
    _mm512_dpwssd_epi32(sum, inputs, weights)
});
