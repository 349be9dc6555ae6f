use anygo_engine::{Computer, Config};
use anygo_rules::Color::{Black, White};
use anygo_rules::{Action, Effect, Phase, Points};
use anygo_testkit::{TestGame, diagram, new_game};
use serde_json::json;

use crate::endings::ONE_NEUTRAL_POINT;
use crate::{answers, finish};

/// In each of these one play is left, on E5: Black captures, or White connects.
const WORTH_2: &str = "
    . . . . X O . . .
    . . . . X O . . .
    . . . . X O . . .
    . X X X X O . . .
    . X O O . O . . .
    . X X X X O . . .
    . . . . X O . . .
    . . . . X O . . .
    . . . . X O . . .";
const WORTH_5: &str = "
    . . . . X O . . .
    . . . . X O . . .
    . X X X X O . . .
    . X O O X O O . .
    . X O O . O . . .
    . X O X X O O . .
    . X X X X O . . .
    . . . . X O . . .
    . . . . X O . . .";
const WORTH_10: &str = "
    . X . . X O . . .
    . X . . X O . . .
    X X X X X O . . .
    X O O O X O O . .
    O O O O . O . . .
    X O O O X O O . .
    X X X X X O . . .
    . X . . X O . . .
    . X . . X O . . .";

fn bid_go(picture: &str) -> TestGame {
    diagram(json!({"rules": "bid"}), picture)
}

fn bids(game: &TestGame) -> Vec<f64> {
    let bids = [(Black, 1), (White, 2), (Black, 3), (White, 4)].map(|(color, seed)| answers(game, color, 1_000, seed));
    bids.into_iter().flatten().map(amount).collect()
}

fn amount(bid: String) -> f64 {
    bid.parse::<Points>().expect("a bid").to_f64()
}

#[test]
fn with_one_play_left_it_bids_what_that_is_worth() {
    for (picture, worth) in [(WORTH_2, 2.0), (WORTH_5, 5.0), (WORTH_10, 10.0)] {
        let bids = bids(&bid_go(picture));
        assert!(bids.iter().all(|bid| (bid / worth - 1.0).abs() <= 0.2), "{bids:?} for {worth}");
    }
}

#[test]
fn under_area_counting_a_play_is_worth_one_more() {
    let bids = bids(&diagram(json!({"rules": "chinese", "bidding": "auction"}), WORTH_5));
    assert!(bids.iter().all(|bid| (bid - 6.0).abs() <= 0.5), "{bids:?}");
}

#[test]
fn on_a_settled_board_it_bids_nothing() {
    let bids = bids(&bid_go(ONE_NEUTRAL_POINT));
    assert!(bids.iter().all(|&bid| bid <= 0.0), "{bids:?}");
}

#[test]
fn on_the_empty_board_it_bids_about_twice_a_fair_komi() {
    let bids = bids(&new_game(json!({"board": "9", "rules": "bid"})));
    assert!(bids.iter().all(|bid| (9.0..=17.0).contains(bid)), "{bids:?}");
}

#[test]
fn it_passes_exactly_when_no_play_is_worth_more() {
    for (picture, worth) in [(WORTH_2, 2), (WORTH_5, 5), (WORTH_10, 10)] {
        for (temperature, expected) in [(worth - 1, "E5"), (worth + 1, "pass")] {
            let mut game = bid_go(picture);
            game.bids(&format!("{temperature} {temperature}")).play(Black, "A9");
            for seed in 0..3 {
                assert_eq!(answers(&game, White, 1_000, seed), [expected; 2], "worth {worth} at {temperature}");
            }
        }
    }
}

#[test]
fn between_living_groups_it_knows_a_corridor_to_the_fraction() {
    let corridor = "
        . X X X X X X O .
        X X . . . . O O O
        . X X X X X X O .";
    assert_eq!(bids(&bid_go(corridor)), [0.875; 8]);
    // One step further in, a play is worth 3/4.
    for (offers, expected) in [("0.5 0.75", "E2"), ("0.75 1", "pass")] {
        let mut game = bid_go(corridor);
        game.bids(offers).play(White, "F2");
        assert_eq!(answers(&game, Black, 10, 0), [expected; 2], "after {offers}");
    }
}

#[test]
fn a_starter_plays_even_if_it_would_rather_pass() {
    let mut game = bid_go(ONE_NEUTRAL_POINT);
    game.bids("30 20");
    for point in answers(&game, Black, 300, 0) {
        assert_ne!(point, "pass");
        TestGame(game.0.clone()).play(Black, &point);
    }
}

#[test]
fn its_bids_are_readable_in_every_kind_of_bidding() {
    for bidding in ["spight", "rising", "auction"] {
        let mut game = new_game(json!({"board": "6", "rules": "bid", "bidding": bidding})).0;
        finish(&mut game, &Config { playouts: Some(200), resigns: false, ..Config::default() });
        let bids = game.entries().flat_map(|entry| entry.effects).filter_map(|effect| match effect {
            Effect::Bid { amount, .. } => Some(amount),
            _ => None,
        });
        let bids: Vec<Points> = bids.collect();
        assert!(bids.len() >= 4 && game.outcome().unwrap().score().is_some());
        assert!(bids.iter().all(|&bid| (bid * 4).is_whole() || bid < Points::whole(1)), "{bids:?}");
    }
}

#[test]
fn a_narrow_territory_behind_a_wall_is_settled() {
    let bids = bids(&bid_go(&". . . X O . . . .\n".repeat(9)));
    assert!(bids.iter().all(|&bid| bid <= 0.0), "{bids:?}");
}

#[test]
fn open_borders_are_worth_a_bid() {
    let bids = bids(&bid_go(
        "
        . . . . . . .
        . . . . . . .
        . . . O O . .
        . O . O X . .
        . O X O X . .
        . X . X . X .
        . . X . X . .",
    ));
    assert!(bids.iter().all(|&bid| bid >= 2.0), "{bids:?}");
}

#[test]
fn few_playouts_on_a_large_board_still_give_a_sensible_first_bid() {
    let game = new_game(json!({"board": "25", "rules": "bid"}));
    for seed in 0..3 {
        let bids = answers(&game, Black, 20, seed).map(amount);
        assert!(bids.iter().all(|bid| (8.0..=17.0).contains(bid)), "{bids:?}");
    }
}

#[test]
fn a_game_on_9x9_has_about_eight_rounds() {
    let rounds = |seed| {
        let mut game = new_game(json!({"board": "9", "rules": "bid"})).0;
        finish(&mut game, &Config { seed, resigns: false, ..Config::level(5).unwrap() });
        game.status().round_number
    };
    let rounds = [0, 1, 2, 3, 4, 5, 6, 7].map(rounds);
    assert!((32..=68).contains(&rounds.iter().sum::<usize>()), "{rounds:?}");
}

#[test]
fn from_level_2_it_does_not_pay_away_a_game_against_one_who_only_passes() {
    for (level, seed) in (2..=4).flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let mut game = new_game(json!({"board": "9", "rules": "bid"})).0;
        let mut computer = Computer::new(Config { seed, ..Config::level(level).unwrap() });
        let mut last_bid = Points::ZERO;
        while matches!(game.phase(), Phase::Bidding | Phase::Playing) {
            if let Some(action) = computer.decide(&game.view(Some(Black.into()))) {
                if let Action::Bid { amount, .. } = action {
                    last_bid = amount;
                }
                game.act(action).unwrap();
            } else if game.phase() == Phase::Bidding {
                // As high as it can bid without having to start.
                let below = last_bid - Points::whole(1) / 8;
                game.act(Action::Bid {
                    by: White.into(),
                    amount: below.max(game.status().bid_range(game.rules()).min),
                })
                .unwrap();
            } else {
                game.act(Action::Pass { by: White.into() }).unwrap();
            }
        }
        let [black, white] = [Black, White].map(|color| game.count(&[]).tallies[color].total(game.rules()));
        assert!(black - white > Points::whole(5), "level {level}, seed {seed}: {black} to {white}");
    }
}
