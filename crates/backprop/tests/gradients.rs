//! The gradients say how the trunk's output changes with its weights.

use anygo_backprop::{Graph, Lists, Parameters, Tape, Trunk};
use fastrand::Rng;

const CHANNELS: usize = 64;
const WIDTH: usize = 32;
const REACHES: &[u8] = b"jpb";
const POINTS: usize = 45;

/// With up to six sources in a row, so that some sums are scaled down.
fn lists(rows: usize, rng: &mut Rng) -> Lists {
    let mut lists = Lists { points: Vec::new(), bounds: vec![0] };
    for _ in 0..rows {
        lists.points.extend((0..rng.usize(..=6)).map(|_| rng.u32(..POINTS as u32)));
        lists.bounds.push(lists.points.len() as u32);
    }
    lists
}

fn random(len: usize, size: f32, rng: &mut Rng) -> Vec<f32> {
    (0..len).map(|_| size * (2.0 * rng.f32() - 1.0)).collect()
}

fn part(parameters: &mut Parameters, kind: usize) -> &mut Vec<f32> {
    parameters.layers.get_mut(kind).unwrap_or(&mut parameters.planes)
}

#[test]
fn each_kind_of_weights_changes_the_output_as_its_gradient_says() {
    let rng = &mut Rng::with_seed(1);
    let graph = Graph {
        planes: (0..POINTS).map(|_| rng.u128(..) & rng.u128(..) & rng.u128(..)).collect(),
        near: lists(3 * POINTS, rng),
        jumps: lists(POINTS, rng),
        pieces: (0..POINTS as u32).map(|point| point / 4).collect(),
        boards: (0..POINTS as u32).map(|point| point / 25).collect(),
    };
    let shapes = [(CHANNELS, WIDTH, 0.15), (4 * WIDTH, WIDTH, 0.08), (WIDTH, CHANNELS, 0.15)];
    let layers = shapes.map(|(inputs, outputs, size)| random(REACHES.len() * (inputs + 1) * outputs, size, rng));
    let parameters = Parameters { planes: random(128 * CHANNELS, 1.0, rng), layers };
    // The loss is the output's product with this, which is thus the output's gradient.
    let slope = random(POINTS * CHANNELS, 1e-3, rng);
    let loss = |parameters: &Parameters| -> f32 {
        let output = Trunk::new(parameters, REACHES, WIDTH).forward(&graph, &mut Tape::default());
        output.iter().zip(&slope).map(|(output, slope)| output * slope).sum()
    };

    let (trunk, mut tape, mut gradients) =
        (Trunk::new(&parameters, REACHES, WIDTH), Tape::default(), parameters.clone());
    (0..4).for_each(|kind| part(&mut gradients, kind).fill(0.0));
    trunk.forward(&graph, &mut tape);
    trunk.backward(&graph, &tape, slope.clone(), &mut gradients);

    for (kind, step) in [(0, 0.001), (1, 0.001), (2, 0.004), (3, 1.0 / 128.0)] {
        let gradient = part(&mut gradients, kind).clone();
        // A wrong gradient would promise more, or less, than a step by its signs brings.
        let blocks = if kind == 3 { 1 } else { REACHES.len() };
        for block in 0..blocks {
            let range = block * gradient.len() / blocks..(block + 1) * gradient.len() / blocks;
            let [up, down] = [step, -step].map(|step: f32| {
                let mut moved = parameters.clone();
                for index in range.clone().filter(|&index| gradient[index] != 0.0) {
                    part(&mut moved, kind)[index] += step * gradient[index].signum();
                }
                loss(&moved)
            });
            let promised = 2.0 * step * gradient[range].iter().map(|number| number.abs()).sum::<f32>();
            let ratio = (up - down) / promised;
            assert!((ratio - 1.0).abs() < 0.08, "weights of kind {kind} in block {block}: {ratio}");
        }
    }
}
