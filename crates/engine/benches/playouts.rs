//! Uniform random playouts on one thread, against the `goban` crate's in the same run, and on other boards.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anygo_board::Board;
use anygo_engine::fast::{Goban, Topology};
use fastrand::Rng;
use goban::pieces::stones::Stone;
use goban::rules::game::Game;
use goban::rules::{GobanSizes, JAPANESE, Move};

/// The contenders take turns, and the median of these many turns counts, so that noise falls on all alike.
const TURNS: usize = 9;
const TURN: Duration = Duration::from_millis(150);

/// Playouts and board plays a second.
type Rates = [f64; 2];

fn rates(mut playout: impl FnMut() -> usize) -> Rates {
    let (start, mut playouts, mut plays) = (Instant::now(), 0, 0);
    while start.elapsed() < TURN {
        plays += (0..4).map(|_| playout()).sum::<usize>();
        playouts += 4;
    }
    [playouts, plays].map(|count| count as f64 / start.elapsed().as_secs_f64())
}

fn ours(spec: &str, rng: &mut Rng) -> Rates {
    let topology = Topology::new(&Board::from_spec(spec).expect("a board"));
    let (empty, mut goban) = (Goban::new(&topology), Goban::new(&topology));
    rates(|| {
        goban.copy_from(&empty);
        black_box(goban.play_out_uniformly(rng))
    })
}

/// The peer at its quickest: simple ko, and points drawn one by one rather than all shuffled.
fn peers(size: GobanSizes, rng: &mut Rng) -> Rates {
    let mut untried = Vec::new();
    rates(|| {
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
        black_box(plays)
    })
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The medians of the first's rate, the second's, and their ratio.
fn compare(mut turn: impl FnMut() -> [f64; 2]) -> [f64; 3] {
    let turns = (0..TURNS).map(|_| turn()).map(|[first, second]| [first, second, first / second]).collect::<Vec<_>>();
    std::array::from_fn(|column| median(turns.iter().map(|turn| turn[column]).collect()))
}

fn main() {
    let rng = &mut Rng::with_seed(1);
    for (spec, size) in [("9", GobanSizes::Nine), ("19", GobanSizes::Nineteen)] {
        let [own, peer, ratio] = compare(|| [ours(spec, rng)[0], peers(size, rng)[0]]);
        println!("{spec}x{spec}: {own:.0} playouts a second, goban {peer:.0}: {ratio:.1} times as fast");
    }
    let like_sized = [
        ("torus:9", "9"),
        ("ball:4", "10"),
        ("honeycomb:4", "10"),
        ("torus:19", "19"),
        ("ball:8", "20"),
        ("honeycomb:8", "20"),
    ];
    for (spec, grid) in like_sized {
        let [own, _, ratio] = compare(|| [ours(spec, rng)[1], ours(grid, rng)[1]]);
        println!("{spec}: {:.1} million moves a second, {:.0}% of {grid}x{grid}", own / 1e6, ratio * 100.0);
    }
}
