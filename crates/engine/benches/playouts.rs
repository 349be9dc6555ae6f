//! Uniform random playouts on one thread, against the `goban` crate's in the same run.

use std::time::Duration;

use anygo_board::Board;
use anygo_engine::speed::{Rates, compare, rates, uniform};
use fastrand::Rng;
use goban::pieces::stones::Stone;
use goban::rules::game::Game;
use goban::rules::{GobanSizes, JAPANESE, Move};

const TURN: Duration = Duration::from_millis(200);

/// The peer at its quickest: simple ko, and points drawn one by one rather than all shuffled.
fn peers(size: GobanSizes, rng: &mut Rng) -> Rates {
    let mut untried = Vec::new();
    rates(TURN, || {
        let (mut game, mut plays) = (Game::new(size, JAPANESE), 0);
        let longest = 3 * game.pseudo_legals().count();
        while !game.is_over() && plays < longest {
            untried.clear();
            untried.extend(game.pseudo_legals());
            let mut drawn = std::iter::from_fn(|| rng.choice(0..untried.len()).map(|index| untried.swap_remove(index)));
            let color = game.turn();
            let choice =
                drawn.find(|&coord| game.check_point(coord).is_none() && !game.check_eye(Stone { coord, color }));
            plays += usize::from(choice.is_some());
            game.play(choice.map_or(Move::Pass, Move::from));
        }
        plays
    })
}

fn main() {
    let rng = &mut Rng::with_seed(1);
    for (spec, size) in [("9x9", GobanSizes::Nine), ("19x19", GobanSizes::Nineteen)] {
        let board = Board::from_spec(spec).expect("a board");
        let [own, peer, ratio] = compare(|| [uniform(&board, TURN).playouts, peers(size, rng).playouts]);
        println!("{spec}: {own:.0} playouts a second, goban {peer:.0}: {ratio:.1} times as fast");
    }
}
