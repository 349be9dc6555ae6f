//! From a question, through the network, to an opinion. The trainer's model.py reads the outputs in the same way.

use super::evaluator::{Evaluator, Model, Opinion, PerColor, Question, Value};
use super::forward::{Channels, Forward};
use super::inputs::Inputs;
use super::kernels::{CHANNEL_BITS, Kernel, Tile};
use super::weights::Network;
use crate::fast::{NOWHERE, Spot, Topology};

// A point's outputs.
const LOGIT: usize = 0;
const HOLDING: usize = 1;
const CORRECTION: usize = 2;
const DOUBT: usize = 3;
/// The first of a logit for each colour, in turn order from the colour to play. Two colours need only `HOLDING`.
const CLAIMS: usize = 4;

// The board's outputs.
const PASS: usize = 0;
const SWING: usize = 1;
const OFFSET: usize = 2;

/// Runs a network on one board, and allocates nothing in doing so.
pub struct Inference<'n, 't> {
    network: &'n Network,
    kernel: Kernel,
    inputs: Inputs<'t>,
    channels: Channels,
    opinion: Opinion,
}

impl<'n, 't> Inference<'n, 't> {
    /// With the fastest kernel.
    pub fn new(network: &'n Network, topology: &'t Topology) -> Self {
        Self::with_kernel(network, topology, Kernel::fastest())
    }

    /// With the given one.
    pub fn with_kernel(network: &'n Network, topology: &'t Topology, kernel: Kernel) -> Self {
        let points = topology.len();
        let (policy, ownership) = (Vec::with_capacity(points + 1), Vec::with_capacity(points));
        let opinion = Opinion { policy, ownership, value: Value::default() };
        Self { network, kernel, inputs: Inputs::new(topology), channels: Channels::new(network, points), opinion }
    }

    /// Judges a position.
    pub fn evaluate(&mut self, question: &Question<'_, 't>) -> &Opinion {
        let Self { network, kernel, inputs, channels, opinion } = self;
        let (goban, topology) = (question.goban, question.goban.topology());
        inputs.read(question);
        kernel.run(Forward { network, relations: topology.relations(), inputs, channels });

        let (of_points, of_board) = (&channels.of_points.as_flattened()[..topology.len()], &channels.of_board);
        opinion.ownership.clear();
        let leads = match question.order.count() {
            2 => between_two(question, of_points, output(of_board, OFFSET), &mut opinion.ownership),
            _ => among_many(question, of_points, &mut opinion.ownership),
        };
        let variance = 0.04 + of_points.iter().map(|tile| 0.02 * output(tile, DOUBT).powi(2)).sum::<f32>();
        opinion.value = Value { leads, spread: variance.sqrt(), swing: (4.0 * output(of_board, SWING)).max(0.0) };

        let legal = goban.empties().iter().filter(|&&spot| goban.is_legal(question.to_play, spot));
        opinion.policy.clear();
        opinion.policy.extend(legal.map(|&spot| (spot, output(&of_points[usize::from(spot)], LOGIT))));
        opinion.policy.push((NOWHERE, output(of_board, PASS)));
        softmax(&mut opinion.policy);
        opinion
    }
}

impl<'t> Evaluator<'t> for Inference<'_, 't> {
    /// One board has points enough to keep a core busy.
    fn batch_size(&self) -> usize {
        1
    }

    fn evaluate_all(&mut self, questions: &[Question<'_, 't>], opinions: &mut [Opinion]) {
        for (question, opinion) in questions.iter().zip(opinions) {
            self.evaluate(question);
            std::mem::swap(opinion, &mut self.opinion);
        }
    }
}

impl Model for Network {
    fn evaluator<'a, 't: 'a>(&'a self, topology: &'t Topology) -> Box<dyn Evaluator<'t> + Send + 'a> {
        Box::new(Inference::new(self, topology))
    }
}

/// Fills `ownership`, and returns the leads.
fn between_two(question: &Question<'_, '_>, points: &[Tile], offset: f32, ownership: &mut Vec<PerColor>) -> PerColor {
    let both = |own: f32, other: f32| {
        let mut numbers = PerColor::default();
        numbers[usize::from(question.to_play)] = own;
        numbers[usize::from(question.order.after(question.to_play))] = other;
        numbers
    };
    let mut lead = offset;
    for tile in points {
        let holding = output(tile, HOLDING);
        let owner = holding / (1.0 + holding * holding).sqrt();
        lead += owner + 0.1 * output(tile, CORRECTION);
        ownership.push(both(0.5 + 0.5 * owner, 0.5 - 0.5 * owner));
    }
    both(lead, -lead)
}

/// Fills `ownership`, and returns the leads.
fn among_many(question: &Question<'_, '_>, points: &[Tile], ownership: &mut Vec<PerColor>) -> PerColor {
    let (colors, count) = (|| question.order.from(question.to_play).map(usize::from), question.order.count());
    let mut areas = PerColor::default();
    for tile in points {
        let highest = (CLAIMS..CLAIMS + count).map(|claim| output(tile, claim)).fold(f32::MIN, f32::max);
        let mut odds = PerColor::default();
        colors().zip(CLAIMS..).for_each(|(color, claim)| odds[color] = (output(tile, claim) - highest).exp());
        let sum: f32 = odds.iter().sum();
        let shares = odds.map(|odds| odds / sum);
        areas.iter_mut().zip(shares).for_each(|(area, share)| *area += share);
        ownership.push(shares);
    }
    let (mut leads, rivals) = (PerColor::default(), (count - 1).max(1) as f32);
    colors().for_each(|color| leads[color] = areas[color] - (points.len() as f32 - areas[color]) / rivals);
    leads
}

fn output(tile: &Tile, channel: usize) -> f32 {
    f32::from(tile.0[channel]) / (1 << CHANNEL_BITS) as f32
}

fn softmax(policy: &mut [(Spot, f32)]) {
    let highest = policy.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
    policy.iter_mut().for_each(|(_, share)| *share = (*share - highest).exp());
    let sum: f32 = policy.iter().map(|&(_, odds)| odds).sum();
    policy.iter_mut().for_each(|(_, share)| *share /= sum);
}
