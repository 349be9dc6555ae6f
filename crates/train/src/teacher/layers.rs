//! The small layers, and weights as the file holds them.

use anyhow::{Result, ensure};
use bytemuck::{cast_slice, cast_slice_mut};

use super::file::Reader;
use super::product::{LANES, PANEL, Vector};

/// A matrix with a row for each input. A convolution has such rows for each offset, in reading order.
pub struct Weights {
    pub outputs: usize,
    pub values: Vec<f32>,
}

impl Weights {
    pub fn read_dense(reader: &mut Reader<'_>, inputs: usize) -> Result<Self> {
        let outputs = Self::read_shape(reader, &[inputs])?;
        Ok(Self { outputs, values: reader.floats(inputs * outputs)? })
    }

    pub fn read_convolution(reader: &mut Reader<'_>, side: usize, inputs: usize) -> Result<Self> {
        let outputs = Self::read_shape(reader, &[side, side, inputs])?;
        reader.expect(1, "a vertical dilation")?;
        reader.expect(1, "a horizontal dilation")?;
        Ok(Self { outputs, values: reader.floats(side * side * inputs * outputs)? })
    }

    /// Reads a dense layer and the bias after it, which becomes a last row.
    pub fn read_biased(reader: &mut Reader<'_>, inputs: usize) -> Result<Self> {
        let mut weights = Self::read_dense(reader, inputs)?;
        reader.word()?;
        reader.expect(weights.outputs, "the size of a bias")?;
        weights.values.extend(reader.floats(weights.outputs)?);
        Ok(weights)
    }

    fn read_shape(reader: &mut Reader<'_>, sizes: &[usize]) -> Result<usize> {
        let what = format!("a size of the layer {:.40}", reader.word()?);
        sizes.iter().try_for_each(|&size| reader.expect(size, &what))?;
        let outputs = reader.count()?;
        ensure!(outputs > 0, "{what} is 0");
        Ok(outputs)
    }

    pub fn with_outputs(self, wanted: usize) -> Result<Self> {
        ensure!(self.outputs == wanted, "a layer has {} outputs where {wanted} belong", self.outputs);
        Ok(self)
    }

    /// One layer that gives the outputs of both, so that their input is prepared once.
    pub fn beside(&self, other: &Self) -> Self {
        let rows = self.values.chunks(self.outputs).zip(other.values.chunks(other.outputs));
        let values = rows.flat_map(|(left, right)| left.iter().chain(right)).copied().collect();
        Self { outputs: self.outputs + other.outputs, values }
    }

    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        let mut output = vec![0.0; self.outputs];
        for (row, factor) in self.values.chunks(self.outputs).zip(input.iter().chain(&[1.0])) {
            output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
        }
        output
    }
}

/// Batch normalisation and the rectifier after it.
pub struct Activation {
    pub scales: Vec<Vector>,
    pub shifts: Vec<Vector>,
}

impl Activation {
    pub fn read(reader: &mut Reader<'_>, channels: usize) -> Result<Self> {
        ensure!(channels.is_multiple_of(PANEL), "a layer has {channels} channels, which is no multiple of {PANEL}");
        reader.word()?;
        reader.expect(channels, "the size of a normalisation")?;
        let (epsilon, has_scale, has_shift) = (reader.number()?, reader.count()? != 0, reader.count()? != 0);
        let (means, variances) = (reader.floats(channels)?, reader.floats(channels)?);
        let mut scales = if has_scale { reader.floats(channels)? } else { vec![1.0; channels] };
        let mut shifts = if has_shift { reader.floats(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scales[channel] /= (variances[channel] + epsilon).sqrt();
            shifts[channel] -= means[channel] * scales[channel];
        }
        ensure!(scales.iter().all(|scale| scale.is_finite()), "a variance is not positive");
        reader.word()?;
        Ok(Self { scales: vectors(&scales), shifts: vectors(&shifts) })
    }

    /// The number of vectors that it acts on.
    pub fn depth(&self) -> usize {
        self.scales.len()
    }

    /// Acts on the first channels of `point`.
    pub fn apply(&self, point: &mut [Vector]) {
        for ((value, &scale), &shift) in point.iter_mut().zip(&self.scales).zip(&self.shifts) {
            *value = value.mul_add(scale, shift).fast_max(Vector::ZERO);
        }
    }

    /// Acts on the channels from vector `start` on at each point of a board, and gives their means, the means scaled
    /// by the board's size, and their maxima.
    pub fn pool(&self, board: &mut [Vector], stride: usize, start: usize) -> Vec<f32> {
        let (depth, points) = (self.depth(), board.len() / stride);
        let mut pooled = vec![Vector::ZERO; 3 * depth];
        for point in board.chunks_mut(stride) {
            self.apply(&mut point[start..]);
            for (index, &value) in point[start..start + depth].iter().enumerate() {
                pooled[index] += value;
                pooled[2 * depth + index] = pooled[2 * depth + index].fast_max(value);
            }
        }
        for index in 0..depth {
            pooled[index] *= Vector::splat(1.0 / points as f32);
            pooled[depth + index] = pooled[index] * size_factor(points);
        }
        cast_slice(&pooled).to_vec()
    }
}

/// How the network is told the size of the board.
pub fn size_factor(points: usize) -> f32 {
    ((points as f32).sqrt() - 14.0) / 10.0
}

/// The same numbers, aligned. Their count is a multiple of [`LANES`].
pub fn vectors(floats: &[f32]) -> Vec<Vector> {
    let mut vectors = vec![Vector::ZERO; floats.len() / LANES];
    cast_slice_mut(&mut vectors).copy_from_slice(floats);
    vectors
}

/// Adds `terms` to the first of `sums`.
pub fn add(sums: &mut [Vector], terms: &[Vector]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
}
