//! Captures, suicide, the order of faults, and when play stops.

use anygo_rules::Color::{Black, Red, White};
use anygo_rules::{Code, Phase, RuleSet};
use anygo_testkit::{diagram, new_game};
use serde_json::json;

use crate::state;

#[test]
fn chains_of_all_other_colors_are_removed_at_the_same_moment() {
    let picture = "
        O O R
        O . R";
    let mut game = diagram(json!({"colors": 3}), picture);
    game.play(Black, "B1").assert_shows(". . . \n . X .");
    assert_eq!(state(&game)["lost"], json!({"black": 0, "white": 3, "red": 2}));
}

#[test]
fn liberties_follow_the_edges_of_the_graph() {
    diagram(json!({"board": "tube:4x1"}), "O X . .").play(Black, "D1").assert_shows(". X . X");
}

#[test]
fn suicide_of_a_chain_is_allowed_under_three_rule_sets() {
    for rules in ["new-zealand", "ing", "tromp-taylor"] {
        let mut game = diagram(json!({"rules": rules}), ". X O .");
        game.play(Black, "A1").assert_shows(". . O .");
        assert_eq!(state(&game)["lost"], json!({"black": 2, "white": 0}));
    }
    for rules in ["mig-mang", "chinese", "korean", "japanese", "aga-territory", "aga-area"] {
        assert_eq!(diagram(json!({"rules": rules}), ". X O .").attempt(Black, "A1"), Err(Code::Suicide));
    }
}

#[test]
fn suicide_of_a_lone_stone_is_always_illegal() {
    assert_eq!(diagram(json!({"suicide": true, "ko": "basic"}), ". O .").attempt(Black, "A1"), Err(Code::Suicide));
    assert_eq!(new_game(json!({"board": 1, "rules": "nz"})).attempt(Black, "A1"), Err(Code::Suicide));
}

#[test]
fn playing_back_into_a_captured_corner_is_suicide_and_not_ko() {
    for ko in ["basic", "positional", "situational", "spight", "tibetan"] {
        let picture = "
            . . .
            O X .";
        let mut game = diagram(json!({"ko": ko}), picture);
        assert_eq!(game.play(Black, "A2").attempt(White, "A1"), Err(Code::Suicide), "{ko}");
    }
}

#[test]
fn faults_are_reported_in_order() {
    let mut game = diagram(json!({}), ". O .");
    assert_eq!(game.attempt(White, "Z9"), Err(Code::Turn));
    assert_eq!(game.attempt(Red, "A1"), Err(Code::Turn));
    assert_eq!(game.attempt(Black, "Z9"), Err(Code::Point));
    assert_eq!(game.attempt(Black, "B1"), Err(Code::Occupied));
    assert_eq!(game.turns("pass pass").attempt(White, "Z9"), Err(Code::Phase));
}

#[test]
fn play_stops_when_all_colors_have_passed_in_a_row() {
    let mut game = new_game(json!({"board": 3, "colors": 3}));
    assert_eq!(game.turns("pass pass B2 pass pass").phase(), Phase::Playing);
    assert_eq!(game.turns("pass").phase(), Phase::Counting);
}

#[test]
fn a_third_pass_in_one_position_stops_a_cycle() {
    let mut game = diagram(json!({"rules": "japanese"}), ". X . X .");
    game.turns("A1 C1 B1 pass  A1 C1 B1 pass  A1 C1 B1");
    assert_eq!(game.phase(), Phase::Playing);
    assert_eq!(game.pass(White).phase(), Phase::Counting);
}

#[test]
fn with_pass_stones_white_passes_last() {
    let mut game = new_game(json!({"board": 3, "rules": "aga"}));
    game.turns("B2 pass pass");
    assert_eq!(game.history_json()["actions"][3], json!({"do": "pass", "color": "white", "referee": true}));
    assert_eq!(game.agree("").scores(), "7 5.5");
}

#[test]
fn every_rule_set_ends_by_resignation_or_time() {
    for rules in RuleSet::ALL {
        let new = || new_game(json!({"board": 5, "rules": rules}));
        assert_eq!(new().resign(White).result().unwrap(), "B+R");
        let end = state(new().send(json!({"do": "timeout", "color": "black"})));
        assert_eq!([&end["result"], &end["winners"], &end["score"]], [&json!("W+T"), &json!(["white"]), &json!(null)]);
    }
}

#[test]
fn a_host_may_force_a_move_and_edit_the_board() {
    let mut game = diagram(json!({}), ". X O .");
    game.send(json!({"do": "force", "color": "black", "point": "A1"})).assert_shows(". . O .");
    game.turns("pass pass").agree("");
    game.send(json!({"do": "force", "color": "black", "point": "A1"})).assert_shows("X . O .");
    assert_eq!((game.phase(), game.result()), (Phase::Playing, None));
    assert_eq!(game.request(json!({"do": "force", "color": "white", "point": "A1"})), Err(Code::Occupied));
    assert_eq!(game.request(json!({"do": "edit", "stones": {"white": ["B1"]}})), Err(Code::Suicide));
    game.send(json!({"do": "edit", "stones": {"white": ["B1"]}, "empty": ["A1"], "to_play": "black"}));
    game.assert_shows(". O O .");
    assert_eq!(state(&game)["to_act"], json!(["black"]));
}
