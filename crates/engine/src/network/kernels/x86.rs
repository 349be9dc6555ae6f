//! The kernels for AVX2 and AVX-512.
#![expect(unsafe_code, reason = "calls code for instructions that have been detected")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Job, Layer, Multiplier, ROWS, Tile, WEIGHT_BITS, WIDTH};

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
    fn apply<const K: usize>(self, layer: &Layer<K>, rows: &[[Tile; K]; ROWS]) -> [Tile; ROWS] {
        // SAFETY: only `detect` makes an `Avx2`.
        unsafe { apply_avx2(layer, rows) }
    }
}

#[target_feature(enable = "avx2")]
#[inline(never)]
fn apply_avx2<const K: usize>(layer: &Layer<K>, rows: &[[Tile; K]; ROWS]) -> [Tile; ROWS] {
    let starts: [[__m256i; 2]; 2] = cast(layer.starts);
    let mut outputs = [[_mm256_setzero_si256(); 2]; ROWS];
    // The sums of all outputs would not fit in the registers.
    for half in 0..2 {
        let mut sums = [starts[half]; ROWS];
        for (tile, pairs) in layer.pairs.iter().enumerate() {
            for (pair, halves) in pairs.iter().enumerate() {
                let weights: [__m256i; 2] = cast(halves[half].0);
                for (sums, row) in sums.iter_mut().zip(rows) {
                    let inputs = _mm256_set1_epi32(row[tile].pair(pair));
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
    fn apply<const K: usize>(self, layer: &Layer<K>, rows: &[[Tile; K]; ROWS]) -> [Tile; ROWS] {
        // SAFETY: only `detect` makes an `Avx512`.
        unsafe { apply_avx512(layer, rows) }
    }
}

#[target_feature(enable = "avx512f,avx512bw")]
#[inline(never)]
fn apply_avx512<const K: usize>(layer: &Layer<K>, rows: &[[Tile; K]; ROWS]) -> [Tile; ROWS] {
    let mut sums: [[__m512i; 2]; ROWS] = [cast(layer.starts); ROWS];
    for (tile, pairs) in layer.pairs.iter().enumerate() {
        for (pair, halves) in pairs.iter().enumerate() {
            for (sums, row) in sums.iter_mut().zip(rows) {
                let inputs = _mm512_set1_epi32(row[tile].pair(pair));
                for (sum, weights) in sums.iter_mut().zip(halves) {
                    *sum = _mm512_add_epi32(*sum, _mm512_madd_epi16(inputs, cast(weights.0)));
                }
            }
        }
    }
    let narrow = |sums| _mm512_cvtsepi32_epi16(_mm512_srai_epi32(sums, WEIGHT_BITS as u32));
    let mut outputs = [Tile::ZERO; ROWS];
    for (output, [low, high]) in outputs.iter_mut().zip(sums) {
        output.0 = cast([narrow(low), narrow(high)]);
    }
    outputs
}
