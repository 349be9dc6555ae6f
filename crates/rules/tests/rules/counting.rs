//! Dead stones, and the three ways of counting.

use anygo_rules::Color::{Black, White};
use anygo_rules::{Code, Phase};
use anygo_testkit::{diagram, new_game};
use serde_json::{Value, json};

use crate::state;

const WALLS: &str = "
    . X . O .
    . X . O .
    O X . O .";

fn scores(settings: Value, picture: &str, dead: &str) -> String {
    let mut game = diagram(settings, picture);
    while game.phase() == Phase::Playing {
        game.turns("pass");
    }
    game.agree(dead).scores()
}

#[test]
fn one_position_under_each_count() {
    assert_eq!(scores(json!({"komi": 0}), WALLS, "A1"), "7.5 7.5");
    assert_eq!(scores(json!({"komi": 0, "count": "territory"}), WALLS, "A1"), "3 2");
    assert_eq!(scores(json!({"komi": 0, "rules": "aga"}), WALLS, "A1"), "3.5 2.5");
    assert_eq!(scores(json!({"komi": 0, "rules": "mig-mang"}), WALLS, "A1"), "4 4");
}

#[test]
fn a_region_is_shared_equally_among_the_colors_that_touch_it() {
    assert_eq!(scores(json!({"colors": 3}), "X . O \n . . . \n . R .", ""), "3 3 3");
    assert_eq!(scores(json!({"colors": 3}), "X . O \n X R O", ""), "7/3 7/3 4/3");
}

#[test]
fn a_region_that_touches_no_color_counts_for_nobody() {
    assert_eq!(scores(json!({"komi": 0}), ". . .", ""), "0 0");
    assert_eq!(scores(json!({"komi": 0, "board": "5x1-C1"}), "X . . . .", ""), "2 0");
}

#[test]
fn stone_counting_takes_two_eyes_from_each_group() {
    let settings = || json!({"rules": "mig-mang", "komi": 0});
    assert_eq!(scores(settings(), ". X . X . X O . O . O X .", ""), "5 3");
}

#[test]
fn stones_lost_by_suicide_count_against_their_color() {
    let mut game = diagram(json!({"count": "territory", "suicide": true, "komi": 0}), ". X O .");
    assert_eq!(game.turns("A1 pass pass").agree("").scores(), "-2 3");
}

#[test]
fn eyes_in_seki_are_no_territory_in_japan_and_korea() {
    let seki = "
        . X . O .
        X X X O O";
    assert_eq!(scores(json!({"rules": "japanese"}), seki, ""), "0 6.5");
    assert_eq!(scores(json!({"rules": "korean"}), seki, ""), "0 6.5");
    assert_eq!(scores(json!({"rules": "japanese", "seki_points": "yes"}), seki, ""), "1 7.5");
    assert_eq!(scores(json!({"rules": "chinese"}), seki, ""), "5.5 12");
}

#[test]
fn unfilled_neutral_points_make_no_seki() {
    let picture = "
        . X . O .
        X X . O O
        . X . O .";
    assert_eq!(scores(json!({"rules": "japanese"}), picture, ""), "2 8.5");
}

#[test]
fn naming_other_dead_stones_cancels_the_acceptances() {
    let mut game = diagram(json!({}), WALLS);
    game.turns("pass pass").accept(Black, "A1").accept(White, "");
    assert_eq!(state(&game)["to_act"], json!(["black"]));
    assert_eq!(game.request(json!({"do": "accept", "color": "black", "dead": ["A2"]})), Err(Code::Point));
    assert_eq!(game.accept(Black, "").phase(), Phase::Finished);
}

#[test]
fn one_stone_names_its_whole_chain() {
    let mut game = diagram(json!({}), WALLS);
    game.turns("pass pass").accept(Black, "D1").accept(White, "D3 D2");
    assert_eq!(state(&game)["dead"], json!(["D1", "D2", "D3"]));
}

#[test]
fn under_tromp_taylor_rules_every_stone_stands() {
    assert_eq!(diagram(json!({"rules": "tromp-taylor"}), WALLS).turns("pass pass").scores(), "5.5 17");
}

#[test]
fn equal_scores_share_the_win_except_under_plain_ing_rules() {
    let end = state(new_game(json!({"board": 3, "komi": 0})).turns("pass pass").agree(""));
    assert_eq!([&end["result"], &end["winners"]], [&json!("0"), &json!(["black", "white"])]);
    let ing = |settings: Value, turns| new_game(settings).turns(turns).agree("").result().unwrap();
    assert_eq!(ing(json!({"board": 3, "rules": "ing", "komi": 0}), "pass pass"), "B+0");
    assert_eq!(ing(json!({"board": 3, "rules": "ing", "colors": 3}), "pass pass pass"), "0");
    let mut bid = new_game(json!({"board": 3, "rules": "ing", "bidding": "spight"}));
    assert_eq!(bid.bids("0 0").turns("pass pass pass").agree("").result().unwrap(), "0");
}
