//! The gradients say how the trunk's output changes with its weights.

use anygo_backprop::{Graph, KINDS, Lists, Parameters, Position, Tape, Trunk};
use fastrand::Rng;

const CHANNELS: usize = 64;
const WIDTH: usize = 32;
const HIDDEN: usize = 64;
const REACHES: &[u8] = b"jpbz";
const OUTPUTS: usize = 96;
/// Of each of two positions.
const POINTS: usize = 45;

/// With up to six sources in a row, so that some sums are scaled down.
fn lists(rng: &mut Rng) -> Lists {
    let mut lists = Lists { points: Vec::new(), bounds: vec![0] };
    for _ in 0..POINTS {
        lists.points.extend((0..rng.usize(..=6)).map(|_| rng.u32(..POINTS as u32)));
        lists.bounds.push(lists.points.len() as u32);
    }
    lists
}

fn random(len: usize, size: f32, rng: &mut Rng) -> Vec<f32> {
    (0..len).map(|_| size * (2.0 * rng.f32() - 1.0)).collect()
}

fn part(parameters: &mut Parameters, sort: usize) -> &mut Vec<f32> {
    parameters.layers.get_mut(sort).unwrap_or(&mut parameters.planes)
}

struct Sample {
    board: [Lists; 3],
    planes: Vec<u128>,
    pieces: Vec<u16>,
    zones: Vec<u16>,
    kinds: Vec<u8>,
}

impl Sample {
    fn new(rng: &mut Rng) -> Self {
        Self {
            board: [(); 3].map(|()| lists(rng)),
            planes: (0..POINTS).map(|_| rng.u128(..) & rng.u128(..) & rng.u128(..)).collect(),
            pieces: (0..POINTS as u16).map(|point| point / 4).collect(),
            zones: (0..POINTS as u16).map(|point| point % 7).collect(),
            kinds: (0..POINTS).map(|_| rng.u8(..KINDS as u8)).collect(),
        }
    }

    fn position(&self) -> Position<'_> {
        let Self { board, planes, pieces, zones, kinds } = self;
        Position { board, planes, pieces, zones, kinds }
    }
}

fn parameters(rng: &mut Rng) -> Parameters {
    let blocks = REACHES.len();
    let shapes = [
        (blocks, CHANNELS, WIDTH, 0.15),
        (blocks, 4 * WIDTH, HIDDEN, 0.08),
        (blocks, HIDDEN, CHANNELS, 0.1),
        (1, CHANNELS, OUTPUTS, 0.15),
    ];
    let layers = shapes.map(|(count, inputs, outputs, size)| random(count * KINDS * (inputs + 1) * outputs, size, rng));
    Parameters { planes: random(128 * CHANNELS, 1.0, rng), layers }
}

#[test]
fn a_position_has_the_same_outputs_alone_as_among_others() {
    let rng = &mut Rng::with_seed(2);
    let (samples, trunk) = ([(); 14].map(|()| Sample::new(rng)), Trunk::new(&parameters(rng), REACHES, WIDTH, HIDDEN));
    let (positions, mut tape) = (samples.each_ref().map(Sample::position), Tape::default());
    let together = trunk.forward(&Graph::new(&positions), &mut tape);
    assert_eq!(together, positions.map(|position| trunk.forward(&Graph::new(&[position]), &mut tape)).concat());
}

#[test]
fn each_layer_changes_the_output_as_its_gradient_says() {
    let rng = &mut Rng::with_seed(1);
    let (samples, parameters) = ([(); 2].map(|()| Sample::new(rng)), parameters(rng));
    let graph = Graph::new(&samples.each_ref().map(Sample::position));
    // The loss is the output's product with this, which is thus the output's gradient.
    let slope = random(graph.points() * OUTPUTS, 1e-3, rng);
    let loss = |parameters: &Parameters| -> f32 {
        let output = Trunk::new(parameters, REACHES, WIDTH, HIDDEN).forward(&graph, &mut Tape::default());
        output.iter().zip(&slope).map(|(&output, slope)| f32::from(output) / 256.0 * slope).sum()
    };

    let (trunk, mut tape, mut gradients) =
        (Trunk::new(&parameters, REACHES, WIDTH, HIDDEN), Tape::default(), parameters.clone());
    (0..5).for_each(|sort| part(&mut gradients, sort).fill(0.0));
    trunk.forward(&graph, &mut tape);
    trunk.backward(&graph, &tape, &slope, &mut gradients);

    for (sort, step) in [(0, 0.001), (1, 0.001), (2, 0.004), (3, 1.0 / 256.0), (4, 1.0 / 128.0)] {
        let gradient = part(&mut gradients, sort).clone();
        // A wrong gradient would promise more, or less, than a step by its signs brings.
        let blocks = if sort >= 3 { 1 } else { REACHES.len() };
        for block in 0..blocks {
            let range = block * gradient.len() / blocks..(block + 1) * gradient.len() / blocks;
            let [up, down] = [step, -step].map(|step: f32| {
                let mut moved = parameters.clone();
                for index in range.clone().filter(|&index| gradient[index] != 0.0) {
                    part(&mut moved, sort)[index] += step * gradient[index].signum();
                }
                loss(&moved)
            });
            let promised = 2.0 * step * gradient[range].iter().map(|number| number.abs()).sum::<f32>();
            let ratio = (up - down) / promised;
            assert!((ratio - 1.0).abs() < 0.08, "weights of sort {sort} in block {block}: {ratio}");
        }
    }
}
