//! Fixed positions, on which a test holds the engine's outputs to the trainer's.

use anygo_board::Board;
use anygo_engine::fast::{Goban, NOWHERE, Topology};
use anygo_engine::network::Question;
use fastrand::Rng;

/// Each with its number of random moves and its tax.
const PROBES: [(&str, usize, f32); 10] = [
    ("9x9", 0, 0.0),
    ("9x9", 25, 1.0),
    ("9x9", 71, 0.0),
    ("19x19", 150, 0.0),
    ("torus:7", 20, 6.5),
    ("honeycomb:3", 31, 0.0),
    ("4x4x4", 40, 2.0),
    ("triangle:4", 15, 0.0),
    ("3x3x3x2", 30, 0.0),
    ("1x3", 1, 0.0),
];

/// Shows each probe to `visit`, with its board's spec.
pub fn each(mut visit: impl FnMut(&str, &Question<'_, '_>)) -> anyhow::Result<()> {
    let mut rng = Rng::with_seed(1);
    for (spec, moves, tax) in PROBES {
        let topology = Topology::new(&Board::from_spec(spec)?);
        let (mut goban, mut recent, mut colors) = (Goban::new(&topology), [NOWHERE; 3], [0, 1]);
        for _ in 0..moves {
            let drawn = goban.find_random(&mut rng, |goban, spot| goban.is_playable(colors[0], spot).then_some(spot));
            recent = [drawn.unwrap_or(NOWHERE), recent[0], recent[1]];
            goban.play(colors[0], recent[0]);
            colors.reverse();
        }
        visit(spec, &Question { goban: &goban, colors, recent, tax });
    }
    Ok(())
}
