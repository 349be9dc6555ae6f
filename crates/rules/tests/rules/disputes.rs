//! Disputes, settled by play or on a copy of the board.

use anygo_rules::Color::{Black, White};
use anygo_rules::{Code, Phase};
use anygo_testkit::{Table, diagram};
use serde_json::{Value, json};

use crate::state;

const INVADED: &str = "
    . X . O .
    . X . O .
    O X . O .";

fn disputed(settings: Value, picture: &str) -> Table {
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
fn confirmation_is_played_on_a_copy_and_changes_no_score() {
    let settings = || json!({"rules": "japanese", "seki_points": true});
    let mut game = disputed(settings(), INVADED);
    let during = state(game.turns("A2 pass pass"));
    assert_eq!([&during["phase"], &during["confirming"]], [&json!("playing"), &json!(true)]);
    assert_eq!(during["stones"]["white"], json!(["D1", "D2", "D3"]));
    assert_eq!(during["real_stones"]["white"], json!(["A1", "D1", "D2", "D3"]));
    assert_eq!(during["lost"]["white"], 0);
    game.pass(White).assert_shows(INVADED);
    assert_eq!(game.scores(), diagram(settings(), INVADED).turns("pass pass").agree("A1").scores());
}

#[test]
fn a_captured_stone_lives_if_its_color_touches_its_point_again() {
    let mut game = disputed(json!({"rules": "japanese"}), ". X . X . O .");
    assert_eq!(state(game.turns("A1 C1 A1 pass pass pass"))["dead"], json!([]));
}

#[test]
fn bent_four_in_the_corner_dies_whatever_ko_threats_exist() {
    let picture = "
        . X . X X O . O
        X X X X X O O O
        O O X X X O . .
        . O X X X O . .
        X O O O X O . .
        X X . O X O . .";
    let to_the_ko_and_a_threat = "C1 A3 B1 A1 A2  H1 G3";
    assert_eq!(
        diagram(json!({"rules": "japanese"}), picture).turns(to_the_ko_and_a_threat).attempt(White, "A1"),
        Ok(())
    );

    let mut game = disputed(json!({"rules": "japanese"}), picture);
    assert_eq!(game.turns(to_the_ko_and_a_threat).attempt(White, "A1"), Err(Code::Ko));
    game.turns("pass C1 pass pass pass");
    assert_eq!(state(&game)["dead"], json!(["D1", "B2", "C2", "D2", "B3", "A4", "B4"]));
    assert_eq!(game.scores(), "11 8.5");
}

#[test]
fn on_the_copy_a_different_ko_may_be_taken_from_the_same_point() {
    let mut game = disputed(json!({"rules": "japanese"}), ". . X O . O . .");
    game.turns("E1 B1 G1 D1").assert_shows(". O . O X . X .");
}

#[test]
fn a_double_ko_seki_stands() {
    let picture = "
        X X . X X
        X X X X X
        O X X X .
        . O O O X
        O O O O O
        O O . O O";
    assert_eq!(diagram(json!({"rules": "japanese"}), picture).turns("pass pass").agree("").scores(), "0 6.5");

    let mut game = disputed(json!({"rules": "japanese"}), picture);
    assert_eq!(game.turns("A3 E4").attempt(Black, "E3"), Err(Code::Ko));
    game.turns("pass A4 E3  pass A3 E4  pass");
    let dead = state(&game)["dead"].clone();
    assert!(dead.as_array().unwrap().iter().all(|stone| stone == "A4" || stone == "E3"), "{dead}");
    assert_eq!(game.result().unwrap(), "W+6.5");
}
