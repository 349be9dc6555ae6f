use anygo_engine::{Config, LEVELS};
use anygo_rules::{Effect, Game};
use anygo_testkit::random::{self, Options};
use anygo_testkit::table;
use serde_json::json;

use crate::finish;

fn quick(seed: u64) -> Config {
    Config {
        playouts: Some([1, 10, 70][seed as usize % 3]),
        seed,
        resigns: seed.is_multiple_of(2),
        ..Config::default()
    }
}

#[test]
fn under_any_settings_it_acts_legally_and_ends_the_game() {
    for seed in 0..300 {
        finish(&mut Game::new(random::rules(seed)), &quick(seed));
    }
}

#[test]
fn it_can_take_over_any_game_in_any_phase() {
    for seed in 1_000..1_300 {
        let mut game = random::game(seed, Options { host_actions: seed % 2 == 0, cut_off: true });
        game.undo();
        finish(&mut game, &quick(seed));
    }
}

#[test]
fn a_seed_makes_a_game_repeatable() {
    let game = |seed| {
        let mut game = table(json!({"board": "torus:5", "rules": "bid"})).0;
        finish(&mut game, &Config { playouts: Some(200), seed, ..Config::default() });
        game.history_json()
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn several_threads_play_a_whole_game() {
    let mut game = table(json!({"board": "5", "komi": "0.5"})).0;
    finish(&mut game, &Config { playouts: Some(2_000), threads: 3, ..Config::default() });
    assert!(game.result().unwrap().starts_with("B+"));
}

#[test]
fn the_weakest_level_plays_plausibly_and_stops_before_the_board_is_full() {
    for seed in 0..6 {
        let mut game = table(json!({"board": "9"})).0;
        finish(&mut game, &Config { seed, resigns: false, ..Config::level(*LEVELS.start()).unwrap() });
        let plays = game.entries().flat_map(|entry| entry.effects).filter_map(|effect| match effect {
            Effect::Played { point, .. } => Some(*point),
            _ => None,
        });
        assert!(plays.take(4).all(|point| game.board().neighbors(point).len() == 4), "no opening on the edge");
        assert!((30..130).contains(&game.status().moves), "{} moves", game.status().moves);
    }
}
