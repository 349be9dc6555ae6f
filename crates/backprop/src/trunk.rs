//! From the planes through all blocks, and back.

use std::ops::Range;

use crate::buffers::{TILE, combine, room};
use crate::graph::{Graph, KINDS};
use crate::layer::{CHANNEL_UNIT, Layer, Scratch, round};
use crate::messages::{Gradients, Messages, SOURCES};

/// Weights, or their gradients, laid out as in the trainer's model.py.
#[derive(Clone, Default)]
pub struct Parameters {
    /// A row for each plane.
    pub planes: Vec<f32>,
    /// For sending, for hearing and for the update in each block, and then for the outputs. Each layer has for each
    /// kind of point a row for each input, and one of biases.
    pub layers: [Vec<f32>; 4],
}

/// The weights, ready for use.
pub struct Trunk {
    channels: usize,
    width: usize,
    /// The channels of a block's hidden layer.
    breadth: usize,
    outputs: usize,
    planes: Vec<i16>,
    reaches: Vec<u8>,
    /// As in the parameters.
    layers: [Vec<Layer>; 4],
}

/// What the way back must know of the way forwards.
#[derive(Default)]
pub struct Tape {
    /// For each block its input, its messages and its hidden layer.
    blocks: Vec<[Vec<i16>; 3]>,
    /// The channels after the last.
    trunk: Vec<i16>,
}

impl Trunk {
    /// With a block for each letter of `reaches`, messages of `width` channels and hidden layers of `breadth`.
    pub fn new(parameters: &Parameters, reaches: &[u8], width: usize, breadth: usize) -> Self {
        let channels = parameters.planes.len() / u128::BITS as usize;
        let outputs = parameters.layers[3].len() / KINDS / (channels + 1);
        let sizes = [(channels, width), (SOURCES * width, breadth), (breadth, channels), (channels, outputs)];
        let layers = std::array::from_fn(|part| {
            let (inputs, outputs) = sizes[part];
            parameters.layers[part].chunks((inputs + 1) * outputs).map(|numbers| Layer::new(numbers, outputs)).collect()
        });
        let planes = parameters.planes.iter().map(|weight| round(weight * CHANNEL_UNIT)).collect();
        Self { channels, width, breadth, outputs, planes, reaches: reaches.to_vec(), layers }
    }

    /// The number of outputs of a point.
    pub fn outputs(&self) -> usize {
        self.outputs
    }

    /// The outputs of each point, in which 256 stands for 1.
    pub fn forward(&self, graph: &Graph, Tape { blocks, trunk }: &mut Tape) -> Vec<i16> {
        let &Self { channels, width, breadth, layers: [ref send, ref hear, ref update, ref conclude], .. } = self;
        let (len, mut heard) = (graph.planes.len(), Vec::new());
        let trunk = room(trunk, len * channels);
        trunk.fill(0);
        for (channels, &planes) in trunk.chunks_mut(channels).zip(&graph.planes) {
            for plane in bits(planes) {
                let weights = self.planes[plane * self.channels..].as_chunks().0;
                let tiles = channels.as_chunks_mut().0.iter_mut().zip(weights);
                tiles.for_each(|(sum, weights)| combine(sum, weights, i16::saturating_add));
            }
        }
        blocks.resize_with(self.reaches.len(), Default::default);
        for (block, [input, sent, hidden]) in blocks.iter_mut().enumerate() {
            room(input, trunk.len()).copy_from_slice(trunk);
            let (sent, hidden) = (room(sent, (len + 1) * width), room(hidden, len * breadth));
            for (kind, rows) in &graph.strips {
                let (input, sent) = (&trunk[span(rows, channels)], &mut sent[span(rows, width)]);
                send[block * KINDS + kind].apply(input, sent, |_, sum| sum.max(0));
            }
            sent[len * width..].fill(0);
            let messages = Messages::new(graph, self.reaches[block], sent);
            for (kind, rows) in &graph.strips {
                let (heard, hidden) = (messages.listen(rows.clone(), &mut heard), &mut hidden[span(rows, breadth)]);
                hear[block * KINDS + kind].apply(heard, hidden, |_, sum| sum.max(sum.saturating_add(4) >> 3));
                update[block * KINDS + kind].apply(hidden, &mut trunk[span(rows, channels)], i16::saturating_add);
            }
        }
        let (mut of_rows, mut of_points) = (vec![0; len * self.outputs], Vec::with_capacity(len * self.outputs));
        for (kind, rows) in &graph.strips {
            conclude[*kind].apply(&trunk[span(rows, channels)], &mut of_rows[span(rows, self.outputs)], |_, sum| sum);
        }
        graph.rows.iter().for_each(|&row| of_points.extend(&of_rows[row as usize * self.outputs..][..self.outputs]));
        of_points
    }

    /// From the gradient of what [`Trunk::forward`] gave, adds those of the weights to `sums`.
    pub fn backward(&self, graph: &Graph, tape: &Tape, of_points: &[f32], sums: &mut Parameters) {
        let (&Self { channels, width, breadth, outputs, .. }, len) = (self, graph.planes.len());
        let (mut of_outputs, mut of_trunk) = (vec![0.0; len * outputs], vec![0.0; len * channels]);
        for (&row, gradient) in graph.rows.iter().zip(of_points.chunks(outputs)) {
            of_outputs[row as usize * outputs..][..outputs].copy_from_slice(gradient);
        }
        let ([send, hear, update, conclude], [of_send, of_hear, of_update, of_conclude]) =
            (&self.layers, &mut sums.layers);
        let (mut scratch, mut gradients) = (Scratch::default(), Gradients::default());
        let (mut heard, mut of_hidden, mut of_heard) = (Vec::new(), Vec::new(), Vec::new());
        for &(kind, ref rows) in &graph.strips {
            let known = (&tape.trunk[span(rows, channels)], &of_outputs[span(rows, outputs)]);
            let sought = (&mut of_trunk[span(rows, channels)], part(of_conclude, conclude, kind));
            conclude[kind].back(known, sought, &mut scratch, |_, gradient, _| gradient);
        }
        for (block, [input, sent, hidden]) in tape.blocks.iter().enumerate().rev() {
            let messages = Messages::new(graph, self.reaches[block], &sent[..(len + 1) * width]);
            messages.clear(&mut gradients);
            for (kind, rows) in &graph.strips {
                let (layer, of_hidden) = (block * KINDS + kind, room(&mut of_hidden, rows.len() * breadth));
                let known = (&hidden[span(rows, breadth)], &of_trunk[span(rows, channels)]);
                let leak = |_, gradient, hidden| if hidden > 0 { gradient } else { gradient / 8.0 };
                update[layer].back(known, (of_hidden, part(of_update, update, layer)), &mut scratch, leak);
                // It is quicker to gather this again than to fetch it from memory.
                let heard = messages.listen(rows.clone(), &mut heard);
                let of_heard = room(&mut of_heard, heard.len());
                let sought = (&mut *of_heard, part(of_hear, hear, layer));
                hear[layer].back((heard, of_hidden), sought, &mut scratch, |_, gradient, _| gradient);
                messages.listen_back(rows.clone(), of_heard, &mut gradients);
            }
            messages.finish(&mut gradients);
            for (kind, rows) in &graph.strips {
                let layer = block * KINDS + kind;
                let known = (&input[span(rows, channels)], &gradients.of_sent[span(rows, width)]);
                let sought = (&mut of_trunk[span(rows, channels)], part(of_send, send, layer));
                send[layer].back(known, sought, &mut scratch, |old, gradient, _| old + gradient);
            }
        }
        for (gradient, &planes) in of_trunk.chunks(channels).zip(&graph.planes) {
            for plane in bits(planes) {
                let sums = sums.planes[plane * channels..].as_chunks_mut::<TILE>().0.iter_mut();
                sums.zip(gradient.as_chunks().0).for_each(|(sum, terms)| combine(sum, terms, |sum, term| sum + term));
            }
        }
    }
}

/// The numbers of these rows.
fn span(rows: &Range<usize>, per_row: usize) -> Range<usize> {
    rows.start * per_row..rows.end * per_row
}

/// The gradients of one of these layers.
fn part<'a>(all: &'a mut [f32], layers: &[Layer], layer: usize) -> &'a mut [f32] {
    let len = all.len() / layers.len();
    &mut all[layer * len..][..len]
}

fn bits(planes: u128) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(planes), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
