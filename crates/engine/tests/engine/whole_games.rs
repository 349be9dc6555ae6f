use anygo_engine::{Config, LEVELS, Search};
use anygo_rules::{Effect, Game};
use anygo_testkit::new_game;
use anygo_testkit::random::{self, Options};
use serde_json::json;

use crate::{both_searches, finish};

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
fn with_the_network_too_it_acts_legally_and_ends_any_game() {
    for seed in 2_000..2_160 {
        let mut game = Game::new(random::rules(seed));
        if seed % 2 == 0 {
            game = random::game(seed, Options { host_actions: seed % 4 == 0, cut_off: true });
            game.undo();
        }
        let visits = Some([1, 4, 20][seed as usize % 3]);
        finish(&mut game, &Config { visits, search: Search::Network, ..quick(seed) });
    }
}

#[test]
fn a_seed_makes_a_game_repeatable() {
    let game = |config| {
        let mut game = new_game(json!({"board": "torus:5", "rules": "bid"})).0;
        finish(&mut game, &config);
        game.history_json()
    };
    let [one, again, other] = [1, 1, 2].map(|seed| both_searches(200, seed).map(game));
    assert_eq!(one, again);
    assert!(one[0] != other[0] && one[1] != other[1]);
}

#[test]
fn several_threads_play_a_whole_game() {
    for config in both_searches(2_000, 0) {
        let mut game = new_game(json!({"board": "5", "komi": "0.5"})).0;
        finish(&mut game, &Config { threads: 3, ..config });
        assert!(game.result().unwrap().starts_with("B+"));
    }
}

#[test]
fn the_weakest_level_plays_plausibly_and_stops_before_the_board_is_full() {
    for seed in 0..6 {
        let mut game = new_game(json!({"board": "9"})).0;
        finish(&mut game, &Config { seed, resigns: false, ..Config::level(*LEVELS.start()).unwrap() });
        let plays = game.entries().flat_map(|entry| entry.effects).filter_map(|effect| match effect {
            Effect::Played { point, .. } => Some(point),
            _ => None,
        });
        assert!(plays.take(4).all(|point| game.board().neighbors(point).len() == 4), "no opening on the edge");
        assert!((30..130).contains(&game.status().moves), "{} moves", game.status().moves);
    }
}
