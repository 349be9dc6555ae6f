//! The six kinds of repetition.

use anygo_board::column_name;
use anygo_rules::Color::{Black, White};
use anygo_rules::{Code, Ko, Phase};
use anygo_testkit::{diagram, new_game};
use serde_json::json;

use crate::state;

pub const KO: &str = "
    . X O . . .
    X O . O . .
    . X O . . .";

pub const TRIPLE_KO: &str = "
    . X O . . . X O . . . X O .
    X O . O . X . X O . X O . O
    . X O . . . X O . . . X O .";

/// The kinds of repetition that forbid the last of these turns.
fn forbidden_by(picture: &str, turns: &str) -> Vec<&'static str> {
    let (before, last) = turns.rsplit_once(' ').expect("several turns");
    let forbids = |ko: &Ko| {
        let mut game = diagram(json!({"ko": ko}), picture);
        let color = game.turns(before).status().to_play;
        game.attempt(color, last).map_err(|code| assert_eq!(code, Code::Ko)).is_err()
    };
    Ko::ALL.iter().copied().filter(forbids).map(Ko::name).collect()
}

#[test]
fn a_ko_is_never_retaken_at_once() {
    let all = ["basic", "positional", "situational", "spight", "tibetan", "ing"];
    assert_eq!(forbidden_by(KO, "C2 B2"), all);
    assert_eq!(forbidden_by(KO, "F1 pass C2 B2"), all);
}

#[test]
fn a_ko_may_be_retaken_after_a_threat() {
    assert!(forbidden_by(KO, "C2 F1 F3 B2").is_empty());
}

#[test]
fn sending_two_and_returning_one_repeats_the_position_but_not_the_situation() {
    assert_eq!(forbidden_by(". X . X .", "A1 C1 B1"), ["positional", "spight", "tibetan"]);
}

#[test]
fn a_pass_lifts_a_ban_under_spight_repetition() {
    let mut game = diagram(json!({"ko": "spight"}), TRIPLE_KO);
    assert_eq!(game.turns("C2 G2 N2 B2 H2").attempt(White, "M2"), Err(Code::Ko));
    assert_eq!(forbidden_by(TRIPLE_KO, "C2 pass N2 B2 pass M2"), ["positional", "situational", "tibetan"]);
}

#[test]
fn superko_ends_a_triple_ko_at_its_sixth_play() {
    for ko in ["positional", "situational", "tibetan"] {
        let mut game = diagram(json!({"ko": ko}), TRIPLE_KO);
        assert_eq!(game.turns("C2 G2 N2 B2 H2").attempt(White, "M2"), Err(Code::Ko), "{ko}");
    }
}

#[test]
fn in_tibet_a_point_that_was_just_cleared_is_closed_for_a_turn() {
    assert_eq!(forbidden_by(". X . X . .", "A1 C1 A1"), ["tibetan"]);
    assert!(forbidden_by(". X . X . . .", "A1 C1 E1 G1 A1").is_empty());
}

#[test]
fn a_triple_ko_ends_a_japanese_game_with_no_result() {
    let mut game = diagram(json!({"rules": "japanese"}), TRIPLE_KO);
    assert_eq!(game.turns("C2 G2 N2 B2 H2 M2  C2 G2 N2 B2 H2").phase(), Phase::Playing);
    let end = state(game.play(White, "M2"));
    assert_eq!([&end["result"], &end["winners"], &end["score"]], [&json!("Void"), &json!([]), &json!(null)]);
}

#[test]
fn superko_looks_back_over_the_whole_game() {
    let kos = 10;
    let picture = [". X O . . ", "X O . O . ", ". X O . . "].map(|row| row.repeat(kos)).join("\n");
    let in_each_ko = |column| (0..kos).map(|ko| format!("{}2", column_name(5 * ko + column))).collect::<Vec<_>>();
    let turns = format!("{} {}", in_each_ko(2).join(" pass "), in_each_ko(1).join(" pass "));
    assert_eq!(turns.split(' ').count(), 38);
    assert_eq!(forbidden_by(&picture, &turns), ["positional", "situational", "tibetan"]);
}

#[test]
fn a_ban_outlasts_a_dispute_only_under_superko() {
    for (ko, verdict) in [("basic", Ok(())), ("spight", Ok(())), ("positional", Err(Code::Ko))] {
        let mut game = new_game(json!({"board": "2x1", "ko": ko}));
        assert_eq!(game.turns("A1 B1 pass pass").dispute(White).attempt(Black, "A1"), verdict, "{ko}");
    }
}

#[test]
fn the_refusal_names_the_move_that_would_be_repeated() {
    let mut game = diagram(json!({}), KO);
    game.turns("F1 F3 C2");
    let refusal = game.0.act_named(&anygo_rules::Action::play(White, "b2".into())).unwrap_err();
    assert_eq!(refusal.message, "B2 would repeat the position after move 2");
}
