//! The real referee and the naive one agree after every action of many random games.

use std::collections::BTreeSet;

use anygo_rules::{Action, Code, Color, Game, Phase};
use anygo_testkit::new_game;
use anygo_testkit::random::{self, Actor};
use serde_json::{Value, json};

use crate::naive::Naive;
use crate::seeds;

/// Plays one game under both referees, and returns the rules and refusals that came up.
fn compare(seed: u64, fixed: &Value) -> BTreeSet<&'static str> {
    let settings = random::settings_with(seed, fixed);
    let (mut real, mut naive) = (new_game(settings.clone()).0, Naive::new(&settings));
    let mut actor = Actor::new(seed, false);
    let story = |real: &Game| format!("seed {seed}: {settings}\n{}", real.history_json()["actions"]);
    for _ in 0..500 {
        let state = real.whole_view().to_json();
        for (field, expected) in naive.state().as_object().expect("a state is an object") {
            assert_eq!(&state[field], expected, "{field} after {}", story(&real));
        }
        let (color, legal) = (real.status().to_play, real.legal());
        let turns = real.board().points().map(|point| (Action::play(color, point), legal.points.contains(&point)));
        for (turn, is_legal) in turns.chain([(Action::pass(color), legal.pass)]) {
            let verdict = if is_legal { Ok(()) } else { code(&mut real, turn.clone()) };
            assert_eq!(verdict, naive.check(&turn), "{} after {}", turn.to_json(real.board()), story(&real));
            assert_eq!(verdict.is_ok(), is_legal, "`legal` leaves out {turn:?} after {}", story(&real));
        }
        let action = actor.action(&real);
        let verdict = code(&mut real, action.clone());
        assert_eq!(verdict, naive.act(&action), "{} after {}", action.to_json(real.board()), story(&real));
        naive.paths.extend(verdict.err().map(Code::name));
        if state["phase"] == Phase::Finished.name() {
            break;
        }
    }
    naive.paths
}

fn code(game: &mut Game, action: Action) -> Result<(), Code> {
    game.act(action).map_err(|refusal| refusal.code)
}

#[track_caller]
fn agree(games: u64, fixed: Value, paths: &[&str]) {
    let taken: BTreeSet<&str> = seeds(games).flat_map(|seed| compare(seed, &fixed)).collect();
    let missed: Vec<_> = paths.iter().filter(|&path| !taken.contains(path)).collect();
    assert!(missed.is_empty(), "no game came to {missed:?}");
}

#[test]
fn under_any_settings() {
    let paths = [
        ["phase", "turn", "point", "occupied", "suicide", "ko", "must-play", "bid", "illegal"].as_slice(),
        &["basic ko", "positional ko", "situational ko", "spight ko", "tibetan ko", "positional ko in Tibet"],
        &["a chain takes its own life", "free handicap", "the last colour passes last"],
        &["the referee completes a round", "a starter has no play", "a round stops where one began"],
        &["a play is sold", "a buyer has no play", "an acceptance is cancelled", "partners accept"],
        &["a dispute resumes play", "a dispute begins a round", "play stops again without a board play"],
        &["a third dispute", "confirmation finds dead", "confirmation finds no dead", "ko on the copy"],
        &["a reopening is a dispute", "passes are taken back"],
        &["a surrounded point is no territory", "a shared win", "partners resign"],
    ];
    agree(2000, json!({}), &paths.concat());
}

#[test]
fn where_colors_leave() {
    let paths = ["a colour leaves during the bids", "a colour leaves during the count", "a starter leaves"];
    agree(500, json!({"colors": 4, "board": "2x3"}), &paths);
    let plain = json!({"colors": 3, "board": "3", "bidding": "none", "handicap": 7, "setup": null});
    agree(1200, plain, &["a colour leaves during the handicap", "leaving stops play"]);
    agree(700, json!({"colors": 3, "board": "3", "bidding": "auction"}), &["a buyer's heir passes"]);
}

#[test]
fn in_long_cycles() {
    let cycles = |board| json!({"board": board, "ko": "basic", "bidding": "none", "colors": 2, "handicap": 0});
    agree(300, cycles("2x2"), &["no result"]);
    agree(300, cycles("4x1"), &["a third pass in one position"]);
}

#[test]
fn under_ing_ko() {
    let ing =
        |board| json!({"board": board, "ko": "ing", "bidding": "none", "colors": 2, "handicap": 0, "setup": null});
    agree(10, ing("2x2"), &["a hot stone", "an odd cycle is played once"]);
    agree(10, ing("2x3"), &["a hot stone"]);
    agree(300, ing("4x1"), &["an odd cycle again"]);
}

#[test]
fn on_the_copy() {
    let setup = json!({"black": ["A1", "C1", "E1"], "white": ["G1", "J1"]});
    let fixed = json!({"board": "10x1", "setup": setup, "disputes": "confirm", "colors": 2, "handicap": 0});
    agree(500, fixed, &["ko threat on the copy"]);
}

#[test]
fn in_trials_and_reopened_games() {
    let paths = [
        ["every colour has named a set", "a further copy"].as_slice(),
        &["a reopening resumes play", "a reopening begins a round", "a third reopening", "passes are taken back"],
    ];
    agree(400, json!({"board": "2x3", "disputes": "confirm"}), &paths.concat());
}

#[test]
fn where_dead_chains_touch() {
    let settings = json!({"board": "4x1", "rules": "japanese", "setup": {"black": ["B1"], "white": ["C1"]}});
    let (mut real, mut naive) = (new_game(settings.clone()), Naive::new(&settings));
    real.turns("pass pass").dispute(Color::Black).turns("D1 pass C1 pass pass pass  A1 pass B1 pass pass pass");
    real.entries().for_each(|entry| naive.act(&entry.action).expect("the action is allowed"));
    assert!(naive.paths.contains("dead chains touch, and stand"));
    assert_eq!(naive.state()["result"], json!(real.result()));
}

#[test]
fn in_handicap_games_and_ties() {
    agree(200, json!({"board": "4x1", "handicap": 3, "setup": null}), &["free handicap"]);
    agree(100, json!({"board": "2", "rules": "ing", "komi": "0"}), &["Black wins a tie"]);
}
