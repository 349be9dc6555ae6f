//! The solver against a plain minimax, which asks the referee for every move and remembers nothing.

use anygo_board::Point;
use anygo_rules::{Action, Color, Game, Phase, Points};
use anygo_solver::{Limits, Region, solve, solve_region};
use anygo_testkit::new_game;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::AMPLE;

const KOS: [&str; 5] = ["basic", "positional", "situational", "spight", "tibetan"];
const SMALL: Limits = Limits { memory: 4_000_000, ..AMPLE };
/// A game that needs more nodes than this is passed over.
const PATIENCE: usize = 3_000;

/// In a finished game. No result is a draw.
pub fn lead(game: &Game) -> Points {
    game.outcome()
        .expect("a finished game")
        .score()
        .map_or(Points::ZERO, |score| score[Color::Black] - score[Color::White])
}

struct Minimax<'a> {
    open: &'a [Point],
    nodes: usize,
}

impl Minimax<'_> {
    fn of(game: &Game, open: &[Point]) -> Option<Points> {
        Minimax { open, nodes: 0 }.value(game, Points::whole(-1000), Points::whole(1000))
    }

    fn value(&mut self, game: &Game, mut low: Points, mut high: Points) -> Option<Points> {
        self.nodes += 1;
        let color = game.status().to_play;
        let actions: Vec<Action> = match game.phase() {
            _ if self.nodes > PATIENCE || game.entries().len() > 150 => return None,
            Phase::Finished => return Some(lead(game).clamp(low, high)),
            Phase::Counting => vec![Action::Dispute { by: color.into(), dead: None }],
            _ => {
                let plays = self.open.iter().filter(|&&point| game.is_legal(point));
                [Action::pass(color)].into_iter().chain(plays.map(|&point| Action::play(color, point))).collect()
            }
        };
        for action in actions {
            let mut next = game.clone();
            next.act(action).expect("a legal action");
            *(if color == Color::Black { &mut low } else { &mut high }) = self.value(&next, low, high)?;
            if low >= high {
                break;
            }
        }
        Some(if color == Color::Black { low } else { high })
    }
}

fn graph(rng: &mut Rng, size: usize) -> Value {
    let name = |point: usize| format!("p{point}");
    let mut edges = Vec::new();
    for point in 1..size {
        let parent = rng.usize(..point);
        edges.extend((0..point).filter(|&to| to == parent || rng.u8(..5) == 0).map(|to| [name(point), name(to)]));
    }
    let points: Vec<_> =
        (0..size).map(|point| json!({"name": name(point), "position": [point, point * point, 0]})).collect();
    json!({"points": points, "edges": edges})
}

/// Some random moves, so that the past matters too.
fn wander(game: &mut Game, open: &[Point], moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        let plays: Vec<Point> = open.iter().copied().filter(|&point| game.is_legal(point)).collect();
        let color = game.status().to_play;
        let choice = rng.choice(plays).filter(|_| rng.u8(..6) > 0);
        game.act(choice.map_or(Action::pass(color), |point| Action::play(color, point))).expect("a legal move");
        if game.phase() != Phase::Playing {
            game.undo();
        }
    }
}

/// Compares so many games for each kind of repetition.
fn compare(games: usize, sizes: [usize; 2], switches: impl Fn(&mut Rng) -> Value) {
    for ko in KOS {
        let compared = (0..100 * games as u64).filter_map(|seed| {
            let rng = &mut Rng::with_seed(seed);
            let (mut settings, size) = (switches(rng), rng.usize(sizes[0]..=sizes[1]));
            (settings["board"], settings["ko"], settings["suicide"]) = (graph(rng, size), json!(ko), json!(rng.bool()));
            let mut game = new_game(settings.clone()).0;
            let open: Vec<Point> = game.board().points().collect();
            wander(&mut game, &open, rng.usize(..6 * size), rng);
            let expected = Minimax::of(&game, &open)?;
            let solution = solve(&game, SMALL).expect("a solution");
            assert_eq!(solution.value(), Some(expected), "seed {seed}: {settings}");
            assert!(solution.is_line_whole, "seed {seed}: {settings}");
            Some(())
        });
        assert_eq!(compared.take(games).count(), games, "{ko}");
    }
}

#[test]
fn it_agrees_on_random_graphs_under_each_kind_of_repetition() {
    compare(60, [2, 7], |_| json!({"disputes": "none", "komi": 0.5}));
}

#[test]
fn it_agrees_under_every_count_and_kind_of_dispute() {
    compare(40, [2, 5], |rng| {
        json!({
            "count": rng.choice(["area", "territory", "stones"]),
            "disputes": rng.choice(["play", "confirm", "none"]),
            "pass_stones": rng.bool(),
            "seki_points": rng.bool(),
            "komi": rng.choice([0.0, 0.5, -1.0]),
        })
    });
}

#[test]
fn it_agrees_in_a_region() {
    // Each wall has an eye, and the two fill the rest of the board, so all but the region is even.
    let setup = json!({"black": ["A3", "B3", "B4"], "white": ["C3", "C4", "D3"]});
    let mut compared = 0;
    for (seed, ko) in (0..150).zip(["positional", "situational", "tibetan"].into_iter().cycle()) {
        let rng = &mut Rng::with_seed(seed);
        let mut game = new_game(json!({"board": "4", "setup": setup, "ko": ko, "komi": 0, "disputes": "none"})).0;
        let mut open: Vec<Point> =
            "A1 A2 B1 B2 C1 C2 D1 D2".split(' ').map(|name| game.board().point(name).unwrap()).collect();
        open.sort();
        wander(&mut game, &open, rng.usize(3..8), rng);
        let (Some(expected), Ok(region)) = (Minimax::of(&game, &open), Region::enclosed(game.position(), &open)) else {
            continue;
        };
        let in_walls = open.iter().filter(|point| !region.points().contains(point));
        let beside: i64 =
            in_walls.map(|&point| if game.position().at(point) == Some(Color::Black) { 1 } else { -1 }).sum();
        if game.status().passed.is_empty() {
            let solution = solve_region(&game, &region, game.status().to_play, SMALL).unwrap();
            assert_eq!(solution.value(), Some(expected - Points::whole(beside)), "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared >= 25, "only {compared} were compared");
}
