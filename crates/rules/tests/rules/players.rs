//! More than two colours, and teams.

use anygo_rules::Color::{Black, Red, White};
use anygo_rules::{Code, Ko, Phase};
use anygo_testkit::{TestGame, diagram, new_game};
use serde_json::{Value, json};

use crate::state;

fn pair_go(bidding: &str) -> TestGame {
    new_game(json!({"board": 5, "team_size": 2, "bidding": bidding}))
}

fn by(color: &str, player: usize, mut action: Value) -> Value {
    (action["color"], action["player"]) = (json!(color), json!(player));
    action
}

#[test]
fn six_colors_take_turns_in_order() {
    let mut game = new_game(json!({"board": 5, "colors": 6, "rules": "japanese"}));
    game.turns("A1 B1 C1 D1 E1 A2").assert_shows("G . . . . \n . O R B Y");
    assert_eq!((game.status().to_play, game.rules().ko), (Black, Ko::Positional));
}

#[test]
fn a_color_that_leaves_keeps_its_stones_and_cannot_win() {
    let mut game = diagram(json!({"colors": 3}), ". . . O O X . X X R .");
    assert_eq!(game.resign(White).pass(Black).attempt(White, "A1"), Err(Code::Turn));
    assert_eq!(game.pass(Red).agree("").scores(), "4 5 2");
    assert_eq!(game.result().unwrap(), "black+2");
}

#[test]
fn the_last_color_left_wins() {
    let mut game = new_game(json!({"board": 3, "colors": 3}));
    assert_eq!(game.resign(White).resign(Black).result().unwrap(), "red+R");
}

#[test]
fn the_unopened_bid_of_a_color_that_leaves_is_dropped() {
    let mut game = new_game(json!({"board": 3, "colors": 3, "rules": "bid"}));
    let opened = state(game.bids("9 2").resign(Black).bids("1"));
    assert_eq!([&opened["temperature"], &opened["starter"]], ["1.5", "white"]);
}

#[test]
fn the_next_color_starts_in_place_of_one_that_leaves_and_need_not_play() {
    let mut game = new_game(json!({"board": 3, "colors": 3, "rules": "bid"}));
    game.bids("3 0 0").resign(Black).pass(White).pass(Red).pass(White);
    assert_eq!(state(&game)["pass_income"], json!({"black": "0", "white": "2", "red": "2"}));
}

#[test]
fn the_last_color_still_playing_passes_last() {
    let mut game = new_game(json!({"board": 3, "colors": 3, "rules": "aga"}));
    assert_eq!(game.resign(Red).turns("B2 pass pass").agree("").scores(), "7 -2 0");
}

#[test]
fn partners_take_turns_in_rotation() {
    let mut game = pair_go("none");
    for (color, player, point) in [("black", 1, "A1"), ("white", 1, "B2"), ("black", 2, "C3"), ("white", 2, "D4")] {
        assert_eq!(state(&game)["player"], player);
        assert_eq!(game.request(by(color, 3 - player, json!({"do": "play", "point": point}))), Err(Code::Turn));
        assert_eq!(game.request(by(color, 3 - player, json!({"do": "pass"}))), Err(Code::Turn));
        game.send(by(color, player, json!({"do": "play", "point": point})));
    }
    assert_eq!(state(&game)["player"], 1);
}

#[test]
fn handicap_stones_advance_the_rotation_but_bids_and_the_referees_passes_do_not() {
    assert_eq!(state(new_game(json!({"board": 5, "team_size": 2, "handicap": 2})).turns("A1"))["player"], 2);
    let mut game = pair_go("spight");
    game.bids("2 1").turns("A1 B2 pass pass pass");
    let bid = || json!({"do": "bid", "amount": 1});
    assert_eq!(game.request(by("black", 1, bid())), Err(Code::Turn));
    game.send(by("black", 2, bid())).send(by("white", 1, bid()));
    assert_eq!([&state(&game)["to_act"], &state(&game)["player"]], [&json!(["black"]), &json!(2)]);
}

#[test]
fn a_team_resigns_when_all_partners_do_with_no_turn_between() {
    let resign = |player| by("white", player, json!({"do": "resign"}));
    let mut game = pair_go("none");
    assert_eq!(game.send(resign(1)).send(resign(1)).turns("A1").send(resign(2)).phase(), Phase::Playing);
    assert_eq!(game.send(resign(1)).result().unwrap(), "B+R");
}

#[test]
fn all_partners_accept_the_same_stones_but_one_may_dispute() {
    let accept = |player, dead: &[&str]| by("white", player, json!({"do": "accept", "dead": dead}));
    let mut game = pair_go("none");
    game.turns("A1 B2 pass pass").accept(Black, "A1").send(accept(1, &["A1"])).send(accept(2, &[]));
    assert_eq!(state(&game)["to_act"], json!(["white"]));
    assert_eq!(game.clone().send(by("white", 2, json!({"do": "dispute"}))).phase(), Phase::Playing);
    assert_eq!(game.send(accept(2, &["A1"])).phase(), Phase::Finished);
}
