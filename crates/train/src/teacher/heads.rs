//! From the trunk to an opinion.

use anyhow::Result;
use bytemuck::cast_slice;

use super::Opinion;
use super::file::Reader;
use super::layers::{Activation, Weights, add, size_factor, vectors};
use super::product::{Packed, Vector};

/// The points in a unit of the network's scores.
const SCORE_UNIT: f32 = 20.0;

/// The policy head and the value head.
pub struct Heads {
    trunk: Activation,
    /// Gives the channels of the policy, of its pooling and of the value, in that order.
    entry: Packed,
    pooling: Activation,
    to_bias: Weights,
    policy: Activation,
    to_play: Vec<Vector>,
    to_pass: Weights,
    value: Activation,
    to_hidden: Weights,
    to_outcome: Weights,
    to_score: Weights,
    to_ownership: Vec<Vector>,
}

impl Heads {
    pub fn read(reader: &mut Reader<'_>, channels: usize) -> Result<Self> {
        let trunk = Activation::read(reader, channels)?;
        reader.word()?;
        let for_policy = Weights::read_convolution(reader, 1, channels)?;
        let for_pooling = Weights::read_convolution(reader, 1, channels)?;
        let pooling = Activation::read(reader, for_pooling.outputs)?;
        let to_bias = Weights::read_dense(reader, 3 * for_pooling.outputs)?.with_outputs(for_policy.outputs)?;
        let policy = Activation::read(reader, for_policy.outputs)?;
        let to_play = vectors(&Weights::read_convolution(reader, 1, for_policy.outputs)?.with_outputs(1)?.values);
        let to_pass = Weights::read_dense(reader, 3 * for_pooling.outputs)?.with_outputs(1)?;
        reader.word()?;
        let for_value = Weights::read_convolution(reader, 1, channels)?;
        let value = Activation::read(reader, for_value.outputs)?;
        let to_hidden = Weights::read_biased(reader, 3 * for_value.outputs)?;
        reader.word()?;
        let to_outcome = Weights::read_biased(reader, to_hidden.outputs)?.with_outputs(3)?;
        let to_score = Weights::read_biased(reader, to_hidden.outputs)?.with_outputs(4)?;
        let to_ownership = vectors(&Weights::read_convolution(reader, 1, for_value.outputs)?.with_outputs(1)?.values);
        let entry = for_policy.beside(&for_pooling).beside(&for_value);
        let entry = Packed::new(&entry.values, entry.outputs);
        Ok(Self {
            trunk,
            entry,
            pooling,
            to_bias,
            policy,
            to_play,
            to_pass,
            value,
            to_hidden,
            to_outcome,
            to_score,
            to_ownership,
        })
    }

    /// The opinion on one board, whose trunk is overwritten.
    pub fn judge(&self, trunk: &mut [Vector], legal: &[bool], board: &mut Vec<Vector>) -> Opinion {
        let (depth, points) = (self.entry.depth(), legal.len());
        trunk.chunks_mut(self.trunk.depth()).for_each(|point| self.trunk.apply(point));
        board.resize(points * depth, Vector::ZERO);
        self.entry.multiply(trunk, board);

        let start = depth - self.value.depth();
        let mut pooled = self.value.pool(board, depth, start);
        // This head has no use for maxima, and takes a third scaling of the means.
        let (channels, factor) = (pooled.len() / 3, size_factor(points).powi(2) - 0.1);
        (0..channels).for_each(|channel| pooled[2 * channels + channel] = pooled[channel] * factor);
        let hidden: Vec<_> = self.to_hidden.apply(&pooled).iter().map(|value| value.max(0.0)).collect();
        let (outcome, score) = (softmax(self.to_outcome.apply(&hidden)), self.to_score.apply(&hidden));
        // The scores presume a result. A game without one counts as 0.
        let decided = 1.0 - outcome[2];
        let spread = score[1].max(0.0) + (-score[1].abs()).exp().ln_1p();
        let variance = decided * (spread.powi(2) + outcome[2] * score[0].powi(2));
        let policy = self.choose(board, legal);
        let hints = board.chunks(depth).flat_map(|point| [&point[..self.policy.depth()], &point[start..]]);
        Opinion {
            hints: hints.map(cast_slice).collect::<Vec<&[f32]>>().concat(),
            ownership: board.chunks(depth).map(|point| dot(&point[start..], &self.to_ownership).tanh()).collect(),
            policy,
            lead: SCORE_UNIT * decided * score[2],
            deviation: SCORE_UNIT * variance.sqrt(),
            win: outcome[0],
        }
    }

    fn choose(&self, board: &mut [Vector], legal: &[bool]) -> Vec<f32> {
        let depth = self.entry.depth();
        let pooled = self.pooling.pool(board, depth, self.policy.depth());
        let bias = vectors(&self.to_bias.apply(&pooled));
        let logits = board.chunks_mut(depth).zip(legal).map(|(point, &is_legal)| {
            add(point, &bias);
            self.policy.apply(point);
            if is_legal { dot(point, &self.to_play) } else { f32::NEG_INFINITY }
        });
        softmax(logits.chain(self.to_pass.apply(&pooled)).collect())
    }
}

fn dot(point: &[Vector], weights: &[Vector]) -> f32 {
    point.iter().zip(weights).fold(Vector::ZERO, |sum, (value, &weight)| value.mul_add(weight, sum)).reduce_add()
}

fn softmax(mut values: Vec<f32>) -> Vec<f32> {
    let largest = values.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - largest).exp());
    let total: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
    values
}
