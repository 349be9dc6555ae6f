//! Measures of speed, for `anygo bench` and the benchmarks.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anygo_board::Board;
use anygo_rules::Game;
use fastrand::Rng;

use crate::fast::{Goban, NOWHERE, Topology};
use crate::network::{Inference, Kernel, Network, Question};
use crate::{Computer, Config, Search};

/// The contenders take turns, and the median of so many turns counts, so that noise falls on all alike.
pub const TURNS: u32 = 7;

/// Boards of other shapes, each with a grid of like size.
pub const LIKE_SIZED: [(&str, &str); 6] = [
    ("torus:9", "9x9"),
    ("ball:4", "10x10"),
    ("honeycomb:4", "10x10"),
    ("torus:19", "19x19"),
    ("ball:8", "20x20"),
    ("honeycomb:8", "20x20"),
];

/// What is done in a second.
#[derive(Clone, Copy, Debug)]
pub struct Rates {
    /// Whole games.
    pub playouts: f64,
    /// Board plays.
    pub moves: f64,
}

/// Repeats `playout`, which returns its number of board plays.
pub fn rates(time: Duration, mut playout: impl FnMut() -> usize) -> Rates {
    let (start, mut playouts, mut moves) = (Instant::now(), 0, 0);
    while playouts == 0 || start.elapsed() < time {
        moves += (0..4).map(|_| black_box(playout())).sum::<usize>();
        playouts += 4;
    }
    let seconds = start.elapsed().as_secs_f64();
    Rates { playouts: f64::from(playouts) / seconds, moves: moves as f64 / seconds }
}

/// Uniform random playouts from the empty board, on the fast board that the search uses.
pub fn uniform(board: &Board, time: Duration) -> Rates {
    let (topology, mut rng) = (Topology::new(board), Rng::with_seed(1));
    let (empty, mut goban) = (Goban::new(&topology), Goban::new(&topology));
    rates(time, || {
        goban.copy_from(&empty);
        goban.play_out_uniformly(&mut rng)
    })
}

/// The network's evaluations a second, inputs and outputs included, over the positions of a game by its policy.
pub fn evaluations(board: &Board, kernel: Kernel, time: Duration) -> f64 {
    let topology = Topology::new(board);
    let mut inference = Inference::with_kernel(Network::built_in(), &topology, kernel);
    let (mut goban, mut to_play, mut recent) = (Goban::new(&topology), 0, [NOWHERE; 3]);
    let rates = rates(time, || {
        let policy = &inference.evaluate(&Question { recent, ..Question::between_two(&goban, to_play) }).policy;
        let best = policy.iter().max_by(|one, other| one.1.total_cmp(&other.1)).map_or(NOWHERE, |&(spot, _)| spot);
        goban.play(to_play, best);
        (to_play, recent) = (1 - to_play, [best, recent[0], recent[1]]);
        if best == NOWHERE {
            goban = Goban::new(&topology);
        }
        1
    });
    rates.moves
}

/// The playouts or visits a second of a search with a new tree.
pub fn search(game: &Game, search: Search, threads: usize, time: Duration) -> f64 {
    let mut computer = Computer::new(Config { playouts: Some(1), search, threads, ..Config::default() });
    // The first search on a board studies it.
    computer.analyze(&game.view(None));
    computer.config = computer.config.limited(None, Some(time));
    let start = Instant::now();
    computer.analyze(&game.view(None)).playouts as f64 / start.elapsed().as_secs_f64()
}

/// The medians of the first's rate, the second's, and their ratio.
pub fn compare(mut turn: impl FnMut() -> [f64; 2]) -> [f64; 3] {
    let turns: Vec<_> = (0..TURNS).map(|_| turn()).map(|[first, second]| [first, second, first / second]).collect();
    std::array::from_fn(|column| {
        let mut values: Vec<f64> = turns.iter().map(|turn| turn[column]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    })
}
