use bytemuck::cast_slice;

use super::super::layers::vectors;
use super::*;

#[test]
fn every_tiling_equals_a_direct_convolution() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut random = |count| (0..count).map(|_| rng.f32() - 0.5).collect::<Vec<_>>();
    let (boards, stride, inputs, outputs) = (2, 48, 32, 32);
    let (scales, shifts, weights) = (random(inputs), random(inputs), random(9 * inputs * outputs));
    let activation = Activation { scales: vectors(&scales), shifts: vectors(&shifts) };
    let mut convolution = Convolution::new(activation, Weights { outputs, values: weights.clone() });
    for (width, height) in [(2, 2), (9, 9), (11, 6), (3, 19)] {
        let points = boards * width * height;
        let (input, start) = (random(points * stride), random(points * outputs));
        let mut direct = start.clone();
        for (point, tap) in (0..points).flat_map(|point| (0..9).map(move |tap| (point, tap))) {
            let (x, y) = (point % width + tap % 3, point / width % height + tap / 3);
            for channel in (0..inputs).filter(|_| (1..=width).contains(&x) && (1..=height).contains(&y)) {
                let source = point + tap / 3 * width + tap % 3 - width - 1;
                let value = (input[source * stride + channel] * scales[channel] + shifts[channel]).max(0.0);
                for output in 0..outputs {
                    direct[point * outputs + output] += value * weights[(tap * inputs + channel) * outputs + output];
                }
            }
        }
        for side in 3..=5 {
            let mut output = vectors(&start);
            convolution.add_to(Tiling { width, height, side }, &vectors(&input), &mut output, &mut Planes::default());
            for (fast, direct) in cast_slice::<_, f32>(&output).iter().zip(&direct) {
                assert!((fast - direct).abs() < 1e-3, "{width}x{height} in tiles of {side}: {fast} for {direct}");
            }
        }
    }
}
