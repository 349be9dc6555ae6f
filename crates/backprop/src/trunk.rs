//! From the planes through all blocks, and back.

use crate::graph::{Graph, TILE, combine};
use crate::layer::{CHANNEL_UNIT, Layer, Scratch, round};

/// Weights, or their gradients, laid out as in the trainer's model.py.
#[derive(Clone, Default)]
pub struct Parameters {
    /// A row for each plane.
    pub planes: Vec<f32>,
    /// For each block, a row for each input and one of biases: for sending, for hearing, and for the update.
    pub layers: [Vec<f32>; 3],
}

/// The weights, ready for use.
pub struct Trunk {
    channels: usize,
    planes: Vec<i16>,
    /// Each with the letter of its reach.
    blocks: Vec<(u8, [Layer; 3])>,
}

/// What the way back must know of the way forwards: for each block its input, its messages and its hidden layer.
#[derive(Default)]
pub struct Tape(Vec<[Vec<i16>; 3]>);

impl Trunk {
    /// With a block for each letter of `reaches`, and messages of `width` channels.
    pub fn new(parameters: &Parameters, reaches: &[u8], width: usize) -> Self {
        let channels = parameters.planes.len() / u128::BITS as usize;
        let block = |(index, &reach): (usize, &u8)| {
            let layer = |kind: usize| {
                let len = parameters.layers[kind].len() / reaches.len();
                Layer::new(&parameters.layers[kind][index * len..][..len], [width, width, channels][kind])
            };
            (reach, std::array::from_fn(layer))
        };
        let planes = parameters.planes.iter().map(|weight| round(weight * CHANNEL_UNIT)).collect();
        Self { channels, planes, blocks: reaches.iter().enumerate().map(block).collect() }
    }

    /// The channels of each point after the last block.
    pub fn forward(&self, graph: &Graph, tape: &mut Tape) -> Vec<f32> {
        let (mut trunk, mut heard) = (vec![0; graph.rows() * self.channels], Vec::new());
        for (channels, &planes) in trunk.chunks_mut(self.channels).zip(&graph.planes) {
            for plane in bits(planes) {
                let weights = self.planes[plane * self.channels..].as_chunks().0;
                let tiles = channels.as_chunks_mut().0.iter_mut().zip(weights);
                tiles.for_each(|(sum, weights)| combine(sum, weights, i16::saturating_add));
            }
        }
        tape.0.resize_with(self.blocks.len(), Default::default);
        for ((reach, [send, hear, update]), [input, messages, hidden]) in self.blocks.iter().zip(&mut tape.0) {
            input.clone_from(&trunk);
            send.apply(&trunk, messages, |_, sum| sum.max(0));
            graph.listen(*reach, messages, &mut heard);
            hear.apply(&heard, hidden, |_, sum| sum.max(sum.saturating_add(4) >> 3));
            update.apply(hidden, &mut trunk, i16::saturating_add);
        }
        trunk[..graph.planes.len() * self.channels].iter().map(|&channel| f32::from(channel) / CHANNEL_UNIT).collect()
    }

    /// From the gradient of what [`Trunk::forward`] gave, adds those of the weights to `sums`.
    pub fn backward(&self, graph: &Graph, tape: &Tape, mut of_trunk: Vec<f32>, sums: &mut Parameters) {
        of_trunk.resize(graph.rows() * self.channels, 0.0);
        let (mut scratch, mut heard) = (Scratch::default(), Vec::new());
        let [mut of_hidden, mut of_heard, mut of_messages] = Default::default();
        for (index, (reach, [send, hear, update])) in self.blocks.iter().enumerate().rev() {
            let [input, messages, hidden] = &tape.0[index];
            let [of_send, of_hear, of_update] = sums.layers.each_mut().map(|all| {
                let len = all.len() / self.blocks.len();
                &mut all[index * len..][..len]
            });
            let leak = |_, gradient, hidden| if hidden > 0 { gradient } else { gradient / 8.0 };
            update.back((hidden, &of_trunk), (&mut of_hidden, of_update), &mut scratch, leak);
            // It is quicker to gather this again than to fetch it from memory.
            graph.listen(*reach, messages, &mut heard);
            hear.back((&heard, &of_hidden), (&mut of_heard, of_hear), &mut scratch, |_, gradient, _| gradient);
            graph.listen_back(*reach, (messages, &heard), &of_heard, &mut of_messages);
            send.back((input, &of_messages), (&mut of_trunk, of_send), &mut scratch, |old, gradient, _| old + gradient);
        }
        for (gradient, &planes) in of_trunk.chunks(self.channels).zip(&graph.planes) {
            for plane in bits(planes) {
                let sums = sums.planes[plane * self.channels..].as_chunks_mut::<TILE>().0.iter_mut();
                sums.zip(gradient.as_chunks().0).for_each(|(sum, terms)| combine(sum, terms, |sum, term| sum + term));
            }
        }
    }
}

fn bits(planes: u128) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(planes), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
