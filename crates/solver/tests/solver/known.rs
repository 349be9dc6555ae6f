//! Values that others have published.

use std::time::Duration;

use anygo_rules::{Action, Game, Phase, Points};
use anygo_solver::{Limits, Turn, Unsolvable, solve};
use anygo_testkit::new_game;
use serde_json::{Value, json};

use crate::{AMPLE, points};

/// Ted Drange's table: area counting, positional superko and no komi.
const DRANGE: [(&str, i64); 15] = [
    ("1x1", 0),
    ("1x2", 0),
    ("1x3", 3),
    ("1x4", 4),
    ("1x5", 0),
    ("1x6", 1),
    ("1x7", 2),
    ("1x8", 3),
    ("1x9", 0),
    ("2x2", 1),
    ("2x3", 0),
    ("2x4", 8),
    ("2x5", 10),
    ("3x3", 9),
    ("3x4", 4),
];

fn value(settings: Value) -> Option<Points> {
    solve(&new_game(settings), AMPLE).expect("a solution").value()
}

/// Black's lead by the referee, after the line and with every stone standing.
fn played_out(mut game: Game, line: &[Turn]) -> Points {
    for turn in line {
        match *turn {
            Turn::Play(color, point) => game.act(Action::play(color, point)).expect("a legal play"),
            Turn::Pass(color) => game.act(Action::pass(color)).expect("a legal pass"),
            Turn::Dispute | Turn::NextCopy => panic!("nothing is to be disputed"),
        }
    }
    assert_eq!(game.phase(), Phase::Finished);
    crate::minimax::lead(&game)
}

#[test]
fn small_boards_have_the_published_values_and_lines_that_reach_them() {
    for (board, lead) in DRANGE {
        let game = new_game(json!({"board": board, "komi": 0, "disputes": "none"}));
        let solution = solve(&game, AMPLE).unwrap();
        assert_eq!(solution.value(), Some(Points::whole(lead)), "{board}");
        assert!(solution.is_line_whole, "{board}");
        assert_eq!(played_out(game.0, &solution.line), Points::whole(lead), "{board}");
    }
}

#[test]
fn the_lead_includes_komi_and_follows_the_count() {
    assert_eq!(value(json!({"board": 3})), Some(points("1.5")));
    assert_eq!(value(json!({"board": "1x3", "rules": "mig-mang", "komi": 0})), Some(points("1")));
    assert_eq!(value(json!({"board": 3, "rules": "aga", "komi": 0})), Some(points("9")));
    assert_eq!(value(json!({"board": "1x3", "rules": "japanese", "komi": 0})), Some(points("2")));
}

#[test]
fn a_table_that_is_far_too_small_costs_only_time() {
    let solution = solve(&new_game(json!({"board": "1x6", "komi": 0})), Limits { memory: 20_000, ..AMPLE }).unwrap();
    assert_eq!(solution.value(), Some(points("1")));
}

#[test]
fn without_time_there_are_only_bounds() {
    let solution =
        solve(&new_game(json!({"board": 5, "komi": 0.5})), Limits { time: Duration::ZERO, ..AMPLE }).unwrap();
    assert_eq!((solution.at_least, solution.at_most), (points("-25.5"), points("24.5")));
    assert_eq!((solution.value(), solution.line), (None, Vec::new()));
}

#[test]
fn games_without_a_value_are_refused() {
    let refusal = |settings| solve(&new_game(settings), AMPLE).unwrap_err();
    assert_eq!(refusal(json!({"board": 2, "colors": 3})), Unsolvable::ManyColors);
    assert_eq!(refusal(json!({"board": 2, "rules": "bid"})), Unsolvable::Bidding);
    assert_eq!(refusal(json!({"board": 2, "visibility": "phantom"})), Unsolvable::Hidden);
    assert_eq!(refusal(json!({"board": 3, "handicap": 2})), Unsolvable::Handicap);
    assert_eq!(refusal(json!({"board": 9})), Unsolvable::LargeBoard(81));
}
