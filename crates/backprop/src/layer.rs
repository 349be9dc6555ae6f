//! An affine map, forwards in the engine's fixed point, and backwards.

use crate::buffers::room;
use crate::product::{PANEL, Packed};

/// What stands for 1 in a channel, and the binary places of a weight.
pub const CHANNEL_UNIT: f32 = 256.0;
const WEIGHT_BITS: i32 = 12;
const WEIGHT_UNIT: f32 = (1 << WEIGHT_BITS) as f32;
/// A sum of products stays below this.
const LARGEST_SUM: f32 = 2e9;

pub struct Layer {
    inputs: usize,
    outputs: usize,
    weights: Packed,
    transposed: Packed,
    starts: Vec<i32>,
    /// The largest sum of the sizes of one input's weights.
    fan_out: f32,
}

/// Memory that the way back keeps from layer to layer.
#[derive(Default)]
pub struct Scratch {
    rounded: Vec<i16>,
    gradient: Packed,
    input: Packed,
}

impl Layer {
    /// From a row of `outputs` numbers for each input, and then one of biases.
    pub fn new(numbers: &[f32], outputs: usize) -> Self {
        let (weights, biases) = numbers.split_at(numbers.len() - outputs);
        let weights: Vec<i16> = weights.iter().map(|weight| round(weight * WEIGHT_UNIT)).collect();
        let inputs = weights.len() / outputs;
        let mut turned = vec![0; weights.len()];
        for (input, row) in weights.chunks_exact(outputs).enumerate() {
            turned.chunks_exact_mut(inputs).zip(row).for_each(|(column, &weight)| column[input] = weight);
        }
        let start = |bias: &f32| (i32::from(round(bias * CHANNEL_UNIT)) << WEIGHT_BITS) + (1 << (WEIGHT_BITS - 1));
        let sizes = weights.chunks(outputs).map(|row| row.iter().map(|&weight| i32::from(weight).abs()).sum::<i32>());
        let (starts, fan_out) = (biases.iter().map(start).collect(), sizes.max().unwrap_or(0) as f32);
        let mut layer =
            Self { inputs, outputs, weights: Packed::default(), transposed: Packed::default(), starts, fan_out };
        layer.weights.fill(&weights, outputs);
        layer.transposed.fill(&turned, inputs);
        layer
    }

    /// Sets each number of `output` to what `finish` makes of it and of the map's result.
    pub fn apply(&self, input: &[i16], output: &mut [i16], finish: impl Fn(i16, i16) -> i16) {
        self.weights.multiply(input, |row, column, sums| {
            let (output, starts) =
                (&mut output[row * self.outputs + column..][..PANEL], &self.starts[column..][..PANEL]);
            let mut results = [0; PANEL];
            for (((result, &old), sum), &start) in results.iter_mut().zip(&*output).zip(sums).zip(starts) {
                *result = finish(old, (sum.wrapping_add(start) >> WEIGHT_BITS).clamp(-32768, 32767) as i16);
            }
            output.copy_from_slice(&results);
        });
    }

    /// From the gradient of the output, adds those of the weights to `of_weights`, and sets each number of `of_input`
    /// to what `finish` makes of it, of the input's gradient and of the input.
    pub fn back(
        &self,
        (input, gradient): (&[i16], &[f32]),
        (of_input, of_weights): (&mut [f32], &mut [f32]),
        scratch: &mut Scratch,
        finish: impl Fn(f32, f32, i16) -> f32,
    ) {
        let (of_weights, of_biases) = of_weights.split_at_mut(self.inputs * self.outputs);
        let scale = self.scale(input, gradient, of_biases);
        let rounded = room(&mut scratch.rounded, gradient.len());
        rounded.iter_mut().zip(gradient).for_each(|(rounded, number)| *rounded = round(number * scale));
        scratch.gradient.fill(rounded, self.outputs);
        scratch.input.fill(input, self.inputs);
        scratch.input.add_transposed_product(&scratch.gradient, 1.0 / (scale * CHANNEL_UNIT), of_weights);

        let factor = 1.0 / (scale * WEIGHT_UNIT);
        self.transposed.multiply(rounded, |row, column, sums| {
            let start = row * self.inputs + column;
            let (output, mut results) = (&mut of_input[start..][..PANEL], [0.0; PANEL]);
            for (((result, &old), &sum), &input) in
                results.iter_mut().zip(&*output).zip(sums).zip(&input[start..][..PANEL])
            {
                *result = finish(old, factor * sum as f32, input);
            }
            output.copy_from_slice(&results);
        });
    }

    /// The largest factor with which the gradient fits 16 bits, and both its products 32. It adds the biases' gradients
    /// on the way.
    fn scale(&self, input: &[i16], gradient: &[f32], of_biases: &mut [f32]) -> f32 {
        let (mut largest, mut largest_column) = (1e-20_f32, 1e-20_f32);
        for (panel, of_biases) in of_biases.as_chunks_mut::<PANEL>().0.iter_mut().enumerate() {
            let (mut sums, mut sizes, mut peaks) = (*of_biases, [0.0_f32; PANEL], [0.0_f32; PANEL]);
            for row in gradient.as_chunks::<PANEL>().0[panel..].iter().step_by(self.outputs / PANEL) {
                for (((sum, size), peak), number) in sums.iter_mut().zip(&mut sizes).zip(&mut peaks).zip(row) {
                    (*sum, *size) = (*sum + number, *size + number.abs());
                    *peak = if number.abs() > *peak { number.abs() } else { *peak };
                }
            }
            *of_biases = sums;
            (largest, largest_column) =
                (peaks.into_iter().fold(largest, f32::max), sizes.into_iter().fold(largest_column, f32::max));
        }
        let largest_input = f32::from(input.iter().fold(1, |largest, number| number.unsigned_abs().max(largest)));
        // Rounding can double a small number.
        let by_weights = LARGEST_SUM / 2.0 / (largest_column * largest_input);
        (32000.0_f32.min(LARGEST_SUM / (self.fan_out + 1.0)) / largest).min(by_weights)
    }
}

/// The nearest whole number, which must fit. Adding 1.5 times 2 to the 23rd leaves it in the low bits, and unlike a
/// cast that is done for a whole vector at once.
#[inline(always)]
pub fn round(number: f32) -> i16 {
    (number + 12_582_912.0).to_bits() as i16
}
