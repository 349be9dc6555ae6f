//! A small neural network that sees any board as a graph. `docs/internals/network.md` describes it and its training.

mod forward;
mod inputs;
mod kernels;
mod planes;
mod relations;
mod weights;

use forward::{Channels, Forward};
pub use inputs::{Inputs, Question, Recent};
pub use kernels::Kernel;
use kernels::{CHANNEL_BITS, Tile};
pub use planes::{PLANES, Planes};
pub use relations::{Relation, Relations};
pub use weights::{Network, WeightsError};

use crate::fast::{NOWHERE, Spot, Topology};

/// What the network thinks of a position, for the colour to play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opinion {
    /// The legal plays and last the pass, each with its probability of being best.
    pub policy: Vec<(Spot, f32)>,
    /// For each point, from -1 if it will be the other colour's to 1.
    pub ownership: Vec<f32>,
    /// What it makes of the whole.
    pub value: Value,
}

/// How a position stands for the colour to play, in points of area and without komi.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    /// The lead, if no play were taxed.
    pub lead: f32,
    /// How far that is off as a rule: the scale of a logistic distribution.
    pub spread: f32,
    /// How much less the lead is if the other colour starts. Among many plays this is the temperature.
    pub swing: f32,
}

impl Value {
    /// The lead less the taxes that are still to be paid. Whoever starts can expect half a play more than the other,
    /// unless no play is worth its tax.
    pub fn lead_under(&self, tax: f32) -> f32 {
        self.lead - tax.min(self.swing) / 2.0
    }

    /// The lead if it is open who starts.
    pub fn mean(&self) -> f32 {
        self.lead - self.swing / 2.0
    }
}

/// Runs a network on one board, and allocates nothing in doing so.
pub struct Evaluator<'n, 't> {
    network: &'n Network,
    kernel: Kernel,
    inputs: Inputs<'t>,
    channels: Channels,
    opinion: Opinion,
}

impl<'n, 't> Evaluator<'n, 't> {
    /// With the fastest kernel.
    pub fn new(network: &'n Network, topology: &'t Topology) -> Self {
        Self::with_kernel(network, topology, Kernel::fastest())
    }

    /// With the given one.
    pub fn with_kernel(network: &'n Network, topology: &'t Topology, kernel: Kernel) -> Self {
        let (policy, ownership) = (Vec::with_capacity(topology.len() + 1), vec![0.0; topology.len()]);
        let opinion = Opinion { policy, ownership, value: Value::default() };
        Self { network, kernel, inputs: Inputs::new(topology), channels: Channels::new(topology.len()), opinion }
    }

    /// Judges a position.
    pub fn evaluate(&mut self, question: &Question<'_, 't>) -> &Opinion {
        let Self { network, kernel, inputs, channels, opinion } = self;
        let (goban, color) = (question.goban, question.colors[0]);
        inputs.read(question);
        kernel.run(Forward { network, relations: goban.topology().relations(), inputs, channels });

        // The trainer's model.py reads the outputs in the same way.
        let of_points = channels.of_points.as_flattened();
        let [pass, swing, mut lead] = outputs(&channels.of_board);
        let mut variance = 0.04;
        for (owner, tile) in opinion.ownership.iter_mut().zip(of_points) {
            let [_, holding, correction, doubt] = outputs(tile);
            *owner = holding / (1.0 + holding * holding).sqrt();
            lead += *owner + 0.1 * correction;
            variance += 0.02 * doubt * doubt;
        }
        opinion.value = Value { lead, spread: variance.sqrt(), swing: (4.0 * swing).max(0.0) };

        let legal = goban.empties().iter().filter(|&&spot| goban.is_legal(color, spot));
        opinion.policy.clear();
        opinion.policy.extend(legal.map(|&spot| (spot, outputs::<1>(&of_points[usize::from(spot)])[0])));
        opinion.policy.push((NOWHERE, pass));
        softmax(&mut opinion.policy);
        opinion
    }
}

fn outputs<const FIRST: usize>(tile: &Tile) -> [f32; FIRST] {
    std::array::from_fn(|channel| f32::from(tile.0[channel]) / (1 << CHANNEL_BITS) as f32)
}

fn softmax(policy: &mut [(Spot, f32)]) {
    let highest = policy.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
    policy.iter_mut().for_each(|(_, share)| *share = (*share - highest).exp());
    let sum: f32 = policy.iter().map(|&(_, odds)| odds).sum();
    policy.iter_mut().for_each(|(_, share)| *share /= sum);
}
