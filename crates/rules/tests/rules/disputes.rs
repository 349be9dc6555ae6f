//! Disputes, settled by play.

use anygo_rules::Color::{Black, White};
use anygo_rules::Phase;
use anygo_testkit::{TestGame, diagram, new_game};
use serde_json::{Value, json};

use crate::state;

pub const INVADED: &str = "
    . X . O .
    . X . O .
    O X . O .";

pub fn disputed(settings: Value, picture: &str) -> TestGame {
    let mut game = diagram(settings, picture);
    game.turns("pass pass").dispute(White);
    game
}

#[test]
fn whoever_disputes_the_color_whose_turn_was_next_plays_first() {
    for color in [Black, White] {
        let mut game = diagram(json!({}), INVADED);
        assert_eq!(state(game.turns("C1 pass pass").dispute(color))["to_act"], json!(["white"]));
    }
}

#[test]
fn if_play_stops_again_without_a_board_play_every_stone_stands() {
    let mut game = disputed(json!({"komi": 0}), INVADED);
    assert!(state(&game)["warning"].as_str().unwrap().contains("every stone stands"));
    assert_eq!(game.turns("pass pass").scores(), "5.5 9.5");
}

#[test]
fn after_a_board_play_counting_begins_anew() {
    let mut game = disputed(json!({"komi": 0}), INVADED);
    assert_eq!(state(game.turns("A2 pass pass"))["to_act"], json!(["black", "white"]));
    assert_eq!(game.agree("").scores(), "7.5 7.5");
}

#[test]
fn a_third_dispute_resumes_nothing() {
    let mut game = disputed(json!({"komi": 0}), INVADED);
    game.turns("C1 pass pass").dispute(Black).turns("C3");
    assert!(state(&game)["warning"].as_str().unwrap().contains("one more dispute"));
    assert_eq!(game.turns("pass pass").dispute(Black).scores(), "5.5 9.5");
}

#[test]
fn under_territory_counting_capturing_dead_stones_costs_nothing() {
    let settings = || json!({"count": "territory", "komi": 0});
    let mut agreed = diagram(settings(), INVADED);
    let mut played = disputed(settings(), INVADED);
    assert_eq!(state(&played)["temperature"], "-1");
    assert_eq!(played.turns("A2 pass pass").phase(), Phase::Playing);
    assert_eq!(agreed.turns("pass pass").agree("A1").result().unwrap(), "B+1");
    assert_eq!(played.turns("pass").agree("").result().unwrap(), "B+1");
}

#[test]
fn in_the_resumed_round_a_neutral_point_is_worth_a_point() {
    let mut game = disputed(json!({"count": "territory", "komi": 0}), INVADED);
    assert_eq!(game.turns("C2 pass pass pass").agree("A1").result().unwrap(), "B+2");
}

#[test]
fn under_bidding_a_dispute_begins_a_round_without_bids() {
    for (count, lowest) in [("territory", "-1"), ("area", "0")] {
        let mut game = diagram(json!({"rules": "bid", "count": count}), INVADED);
        let resumed = state(game.bids("0 0").turns("pass pass pass").dispute(White));
        assert_eq!([&resumed["phase"], &resumed["temperature"], &resumed["starter"]], ["playing", lowest, "black"]);
    }
}

#[test]
fn both_aga_rule_sets_resume_with_the_same_color_and_give_the_same_margin() {
    for (colors, turns, next) in [(2, "B2 pass pass", "white"), (2, "B2 D2 pass pass", "black")]
        .into_iter()
        .chain([(3, "B2 pass pass pass", "white"), (3, "B2 D2 pass pass pass", "red")])
    {
        let results = ["aga-territory", "aga-area"].map(|rules| {
            let mut game = new_game(json!({"board": "5x3", "rules": rules, "colors": colors}));
            assert_eq!(state(game.turns(turns).dispute(Black))["to_act"], json!([next]), "{rules}: {turns}");
            game.turns("E3").turns(&"pass ".repeat(colors)).agree("").result()
        });
        assert_eq!(results[0], results[1], "{turns}");
    }
}

#[test]
fn a_third_dispute_leaves_the_referees_pass_with_its_stone() {
    let mut game = new_game(json!({"board": "5x1", "rules": "aga"}));
    game.turns("B1 pass pass").dispute(White).turns("pass D1 pass pass").dispute(White).turns("pass C1 pass pass");
    assert_eq!(game.dispute(White).result().unwrap(), "W+2.5");
    assert_eq!([game.status().passes[Black], game.status().passes[White]], [3, 6]);
}

#[test]
fn reopening_is_a_dispute() {
    let mut game = diagram(json!({"komi": 0}), INVADED);
    let resumed = state(game.turns("pass pass").reopen(Black));
    assert_eq!([&resumed["to_act"], &resumed["disputes"]], [&json!(["black"]), &json!(1)]);
    assert_eq!(game.turns("pass pass").scores(), "5.5 9.5");
}
