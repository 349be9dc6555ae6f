//! Disputes that are settled on copies of the board, and reopening.

use anygo_rules::Color::{Black, Red, White};
use anygo_rules::{Code, Phase};
use anygo_testkit::{TestGame, diagram};
use serde_json::{Value, json};

use crate::disputes::{INVADED, disputed};
use crate::state;

/// A copy on which nobody plays.
const IDLE_COPY: &str = "pass pass pass";

/// Each colour has a stone in the other's territory.
const TWO_STRAYS: &str = "
    . X . O X
    . X . O .
    O X . O .";

fn stopped(picture: &str) -> TestGame {
    let mut game = diagram(json!({"rules": "japanese", "seki_points": true, "komi": 0}), picture);
    game.turns("pass pass");
    game
}

/// The colour on trial, its stones, and the colour to play.
fn trial(game: &TestGame) -> Value {
    let state = state(game);
    json!([state["trial"]["color"], state["trial"]["stones"], state["to_act"][0]])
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
    game.pass(White).turns(IDLE_COPY).assert_shows(INVADED);
    assert_eq!(game.scores(), diagram(settings(), INVADED).turns("pass pass").agree("A1").scores());
}

#[test]
fn a_captured_stone_lives_if_its_color_touches_its_point_again() {
    let mut game = disputed(json!({"rules": "japanese"}), ". X . X . O .");
    game.turns(IDLE_COPY).turns("pass A1 C1 A1").assert_shows("X . O X . O .");
    assert_eq!(state(game.turns(IDLE_COPY))["dead"], json!([]));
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
    game.turns("pass C1 pass pass pass").turns(IDLE_COPY);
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
    let dead = state(game.turns("E4 A3 pass  E3 A4 pass  E4 A3 pass"))["dead"].clone();
    assert!(dead.as_array().unwrap().iter().all(|stone| stone == "A4" || stone == "E3"), "{dead}");
    assert_eq!(game.result().unwrap(), "W+6.5");
}

#[test]
fn a_straight_three_dies_whoever_passed_first() {
    let picture = "
        . X . X X
        X X X X X
        O O O O X
        . . . O X";
    for first in ["black", "white"] {
        let mut game = diagram(json!({"rules": "japanese", "komi": 0}), picture);
        game.send(json!({"do": "edit", "to_play": first})).turns("pass pass").dispute(White);
        assert_eq!(state(&game)["to_act"], json!(["black"]));
        game.turns("B1 pass A1 C1 A1 pass B1").turns(IDLE_COPY).assert_shows(picture);
        assert_eq!(state(&game)["to_act"], json!(["white"]));
        assert_eq!(game.turns(IDLE_COPY).result().unwrap(), "B+15", "{first}");
    }
}

#[test]
fn each_copy_tries_only_its_own_colors_stones() {
    let mut game = stopped(TWO_STRAYS);
    assert_eq!(trial(game.dispute(Black)), json!(["white", ["A1", "D1", "D2", "D3"], "black"]));
    game.turns("A2 E2").turns(IDLE_COPY).assert_shows(TWO_STRAYS);
    assert_eq!(trial(&game), json!(["black", ["B1", "B2", "B3", "E3"], "white"]));
    assert_eq!(state(&game)["trial"]["found_dead"], json!(["A1"]));
    assert_eq!(state(game.turns(IDLE_COPY))["dead"], json!(["A1"]));
}

#[test]
fn where_all_have_named_a_set_only_the_chains_in_between_are_tried() {
    let mut game = stopped(TWO_STRAYS);
    game.accept(Black, "A1").dispute_naming(White, "A1 E3");
    assert_eq!(trial(&game), json!(["black", ["E3"], "white"]));
    // Black's wall is in nobody's set, and lives whatever becomes of it here.
    game.turns("E2 pass C1 pass C2 pass C3 pass A2 pass A3").turns(IDLE_COPY);
    assert_eq!(state(&game)["dead"], json!(["A1", "E3"]));
}

#[test]
fn a_cancelled_acceptance_has_still_named_its_set() {
    let mut game = stopped(TWO_STRAYS);
    game.accept(Black, "A1").accept(White, "");
    assert_eq!(state(&game)["named"], json!({"black": ["A1"], "white": []}));
    assert_eq!(trial(game.dispute(Black)), json!(["white", ["A1"], "black"]));
}

#[test]
fn a_dispute_that_names_the_accepted_set_ends_the_game() {
    let mut game = stopped(TWO_STRAYS);
    assert_eq!(game.accept(Black, "A1 E3").dispute_naming(White, "E3 A1").result().unwrap(), "0");
}

#[test]
fn a_dispute_can_name_only_stones() {
    let mut game = stopped(TWO_STRAYS);
    assert_eq!(game.request(json!({"do": "dispute", "color": "black", "dead": ["A2"]})), Err(Code::Point));
    assert_eq!((game.phase(), game.status().disputes), (Phase::Counting, 0));
}

#[test]
fn chains_that_were_found_dead_and_touch_each_other_stand() {
    // Whoever starts captures the other's stone.
    let mut game = stopped(". X O .");
    game.dispute(Black).turns("D1 pass C1").turns(IDLE_COPY);
    assert_eq!(state(&game)["trial"]["found_dead"], json!(["C1"]));
    assert_eq!(state(game.turns("A1 pass B1").turns(IDLE_COPY))["dead"], json!([]));
}

#[test]
fn the_pass_that_ends_a_copy_is_announced() {
    let mut game = stopped(INVADED);
    game.dispute(Black);
    for ender in ["Black", "White"] {
        for _ in 0..2 {
            assert_eq!([&state(&game)["warning"], &state(&game)["pass_stops_round"]], [&Value::Null, &json!(false)]);
            game.turns("pass");
        }
        assert!(state(&game)["warning"].as_str().unwrap().contains(&format!("a pass by {ender} now ends this copy")));
        assert_eq!(state(&game)["pass_stops_round"], true);
        game.turns("pass");
    }
    assert_eq!(game.phase(), Phase::Finished);
}

#[test]
fn further_colors_are_tried_after_white_and_black() {
    let mut game = diagram(json!({"rules": "korean", "colors": 3}), "X . O . R");
    game.turns("pass pass pass").dispute(Red);
    for expected in
        [json!(["white", ["C1"], "red"]), json!(["black", ["A1"], "white"]), json!(["red", ["E1"], "black"])]
    {
        assert_eq!(trial(&game), expected);
        game.turns("pass pass pass pass");
    }
    assert_eq!(game.phase(), Phase::Finished);
}

const OPEN_BORDER: &str = "
    . . . O .
    . . X O .
    . . X O .
    . . X O .";

#[test]
fn reopening_lets_a_border_be_closed_with_the_other_color_starting() {
    let mut game = stopped(OPEN_BORDER);
    assert_eq!(game.count(&[]).outcome.result(game.rules()), "W+4");
    let reopened = state(game.reopen(Black));
    assert_eq!([&reopened["to_act"], &reopened["confirming"]], [&json!(["white"]), &json!(false)]);
    assert_eq!(reopened["events"], json!([{"event": "reopen", "color": "black"}]));
    assert_eq!(game.turns("pass C4 pass pass").agree("").result().unwrap(), "B+4");
}

#[test]
fn each_color_may_reopen_twice_and_counting_begins_anew_each_time() {
    let mut game = stopped(OPEN_BORDER);
    for color in [White, White, Black, Black] {
        assert_eq!(game.reopen(color).turns("pass pass").phase(), Phase::Counting);
    }
    assert_eq!(state(&game)["reopenings_left"], json!({"black": 0, "white": 0}));
    assert_eq!(game.request(json!({"do": "reopen", "color": "white"})), Err(Code::Phase));
    assert!(game.dispute(White).status().confirming);
}

#[test]
fn reopening_forgets_what_was_named() {
    let mut game = stopped(TWO_STRAYS);
    game.accept(Black, "A1").reopen(White).turns("pass pass").dispute_naming(White, "A1");
    assert_eq!(trial(&game), json!(["white", ["A1", "D1", "D2", "D3"], "black"]));
}

#[test]
fn under_bidding_reopened_play_is_one_round_without_bids() {
    let mut game = diagram(json!({"rules": "japanese", "bidding": "spight"}), OPEN_BORDER);
    let reopened = state(game.bids("0 0").turns("pass pass pass").reopen(Black));
    assert_eq!([&reopened["phase"], &reopened["temperature"], &reopened["starter"]], ["playing", "-1", "white"]);
    assert_eq!(game.turns("pass C4 pass pass pass").phase(), Phase::Counting);
}
