//! Fixed positions, on which a test holds the engine's outputs to the trainer's.

use anygo_board::Board;
use anygo_engine::fast::{Goban, NOWHERE, Topology};
use anygo_engine::network::Question;
use anygo_engine::playout::Order;
use anygo_rules::Color;
use fastrand::Rng;

/// Each with its number of colours, its number of random moves and its tax.
const PROBES: [(&str, usize, usize, f32); 12] = [
    ("9x9", 2, 0, 0.0),
    ("9x9", 2, 25, 1.0),
    ("9x9", 2, 71, 0.0),
    ("19x19", 2, 150, 0.0),
    ("torus:7", 2, 20, 6.5),
    ("honeycomb:3", 2, 31, 0.0),
    ("4x4x4", 2, 40, 2.0),
    ("triangle:4", 2, 15, 0.0),
    ("3x3x3x2", 2, 30, 0.0),
    ("1x3", 2, 1, 0.0),
    ("7x7", 3, 22, 0.0),
    ("torus:6", 6, 15, 1.0),
];

/// Shows each probe to `visit`, with its board's spec.
pub fn each(mut visit: impl FnMut(&str, &Question<'_, '_>)) -> anyhow::Result<()> {
    let mut rng = Rng::with_seed(1);
    for (spec, colors, moves, tax) in PROBES {
        let topology = Topology::new(&Board::from_spec(spec)?);
        let order = Order::new(Color::ALL.iter().copied().take(colors).collect());
        let (mut goban, mut recent, mut to_play) = (Goban::new(&topology), [NOWHERE; 3], 0);
        for _ in 0..moves {
            let drawn = goban.find_random(&mut rng, |goban, spot| goban.is_playable(to_play, spot).then_some(spot));
            recent = [drawn.unwrap_or(NOWHERE), recent[0], recent[1]];
            goban.play(to_play, recent[0]);
            to_play = order.after(to_play);
        }
        visit(spec, &Question { goban: &goban, to_play, order, recent, tax });
    }
    Ok(())
}
