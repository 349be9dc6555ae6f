//! Handicap stones, komi and compensation.

use std::collections::BTreeSet;

use anygo_rules::Color::{Black, White};
use anygo_rules::{Code, Phase};
use anygo_testkit::{diagram, new_game};
use serde_json::{Value, json};

use crate::state;

fn names(list: &Value) -> BTreeSet<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

/// Each colour's komi and compensation.
fn extras(settings: Value) -> String {
    let game = new_game(settings);
    let (rules, count) = (game.rules(), game.count(&[]));
    let extra = |color| (count.tallies[color].komi + count.tallies[color].compensation).to_string();
    rules.colors.iter().map(extra).collect::<Vec<_>>().join(" ")
}

#[test]
fn fixed_stones_go_on_the_points_of_gtp() {
    for (board, around, center) in [
        (19, "D4 Q16 D16 Q4 D10 Q10 K4 K16", "K10"),
        (13, "D4 K10 D10 K4 D7 K7 G4 G10", "G7"),
        (9, "C3 G7 C7 G3 C5 G5 E3 E7", "E5"),
    ] {
        for stones in 2..=9 {
            let center = [5, 7, 9].contains(&stones).then_some(center);
            let expected = around.split(' ').take(stones - center.iter().len()).chain(center).collect();
            let start = state(&new_game(json!({"board": board, "handicap": stones})));
            assert_eq!(names(&start["stones"]["black"]), expected, "{stones} stones on {board}");
            assert_eq!(start["to_act"], json!(["white"]));
        }
    }
}

#[test]
fn placement_is_free_where_the_board_has_too_few_points_for_it() {
    let phase = |board, stones| new_game(json!({"board": board, "handicap": stones})).phase();
    for (board, stones) in [("6", 2), ("7", 5), ("10", 5), ("19", 10), ("torus:9", 2), ("ball:3", 2)] {
        assert_eq!(phase(board, stones), Phase::Handicap, "{stones} stones on {board}");
    }
    assert_eq!([phase("7", 4), phase("10", 4)], [Phase::Playing; 2]);
    assert_eq!(new_game(json!({"board": 9, "handicap": 2, "setup": {"white": ["C3"]}})).phase(), Phase::Handicap);
}

#[test]
fn black_places_free_stones_and_may_not_pass() {
    let mut game = new_game(json!({"board": 5, "rules": "aga", "handicap": 2}));
    assert_eq!(game.attempt(Black, "pass"), Err(Code::Phase));
    assert_eq!(game.play(Black, "A1").attempt(White, "C3"), Err(Code::Turn));
    assert_eq!(game.attempt(Black, "A1"), Err(Code::Occupied));
    game.play(Black, "B2").play(White, "C3");
}

#[test]
fn a_free_stone_is_never_suicide() {
    let mut game = diagram(json!({"rules": "nz", "handicap": 2}), ". X O . . . .");
    assert_eq!(game.attempt(Black, "A1"), Err(Code::Suicide));
}

#[test]
fn a_capture_by_a_handicap_stone_bans_nothing() {
    let mut game = diagram(json!({"rules": "tibetan", "handicap": 2}), "O O . . . . .");
    game.turns("F1 C1").play(White, "A1").assert_shows("O . X . . X .");
}

#[test]
fn two_passes_right_after_the_handicap_stop_play() {
    assert_eq!(new_game(json!({"board": 9, "handicap": 2})).turns("pass pass").phase(), Phase::Counting);
    assert_eq!(new_game(json!({"board": 5, "handicap": 2})).turns("A1 B2 pass pass").phase(), Phase::Counting);
}

#[test]
fn white_gets_a_small_komi_and_the_rule_sets_compensation() {
    for (rules, expected) in [
        ("chinese", "0 4.5"),
        ("aga-area", "0 3.5"),
        ("aga", "0 0.5"),
        ("japanese", "0 0.5"),
        ("nz", "0 0"),
        ("ing", "0 0"),
    ] {
        assert_eq!(extras(json!({"rules": rules, "handicap": 4})), expected, "{rules}");
    }
}

#[test]
fn a_handicap_of_one_is_only_a_small_komi() {
    assert_eq!(extras(json!({"handicap": 1})), "0 0.5");
    let start = state(&new_game(json!({"handicap": 1})));
    assert_eq!([&start["to_act"], &start["stones"]["black"]], [&json!(["black"]), &json!([])]);
}

#[test]
fn with_bidding_or_more_colors_there_is_no_komi_or_compensation_unless_set() {
    assert_eq!(extras(json!({"handicap": 3, "bidding": "spight"})), "0 0");
    assert_eq!(extras(json!({"handicap": 3, "colors": 3})), "0 0 0");
    assert_eq!(extras(json!({"handicap": 3, "colors": 3, "compensation": "n", "komi": {"red": 1}})), "0 3 4");
}

#[test]
fn handicap_stones_come_before_the_bids_and_are_no_board_plays() {
    let mut game = new_game(json!({"board": 5, "rules": "bid", "handicap": 2}));
    assert_eq!(game.turns("A1 B2").phase(), Phase::Bidding);
    assert_eq!(state(game.bids("3 3"))["starter"], "black");
}

#[test]
fn the_tibetan_game_starts_with_twelve_stones_and_white() {
    let game = new_game(json!({"rules": "tibetan"}));
    let start = state(&game);
    assert_eq!((game.board().len(), &start["to_act"]), (17 * 17, &json!(["white"])));
    assert_eq!(names(&start["stones"]["white"]), "C7 C15 G3 L15 P3 P11".split(' ').collect());
    assert_eq!(names(&start["stones"]["black"]), "C3 C11 G15 L3 P7 P15".split(' ').collect());
    assert_eq!(state(&new_game(json!({"rules": "tibetan", "board": 19})))["stones"], json!({"black": [], "white": []}));
}
