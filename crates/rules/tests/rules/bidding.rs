//! Bill Spight's Bid Go, and its two variants.

use anygo_rules::Color::{Black, White};
use anygo_rules::{Code, Phase};
use anygo_testkit::{TestGame, diagram, new_game};
use serde_json::{Value, json};

use crate::state;

fn bid_go(bidding: &str) -> TestGame {
    new_game(json!({"board": 3, "rules": "bid", "bidding": bidding}))
}

fn try_bid(game: &TestGame, amount: &str) -> Result<(), Code> {
    game.clone().request(json!({"do": "bid", "color": "black", "amount": amount}))
}

fn income(black: &str, white: &str) -> Value {
    json!({"black": black, "white": white})
}

#[test]
fn the_worked_game() {
    let mut game = bid_go("spight");
    for (bids, temperature, starter, turns, so_far) in [
        ("6 3", "4.5", "black", "B2 pass pass pass", income("4.5", "9")),
        ("1 1", "1", "white", "A1 A2 pass pass pass", income("6.5", "11")),
        ("0 -1", "-0.5", "black", "pass pass pass", income("5.5", "10")),
    ] {
        assert_eq!(game.phase(), Phase::Bidding);
        let opened = state(game.bids(bids));
        assert_eq!([&opened["temperature"], &opened["starter"]], [temperature, starter]);
        assert_eq!(state(game.turns(turns))["pass_income"], so_far);
    }
    assert_eq!(game.agree("A1").scores(), "12.5 9");
    assert_eq!(game.result().unwrap(), "B+3.5");
}

#[test]
fn a_bid_is_a_multiple_of_the_step_between_the_floor_and_twice_the_board() {
    let game = bid_go("spight");
    for amount in ["18", "-1", "0.01", "1/3", "1/16"] {
        assert_eq!(try_bid(&game, amount), Ok(()), "{amount}");
    }
    for amount in ["18.01", "-1.01", "0.001", "1/7", "much"] {
        assert_eq!(try_bid(&game, amount), Err(Code::Bid), "{amount}");
    }
    for rules in ["chinese", "aga", "mig-mang"] {
        let game = new_game(json!({"rules": rules, "bidding": "spight", "bid_step": 0.5}));
        assert_eq!(["-0.5", "0", "0.25"].map(|amount| try_bid(&game, amount).is_ok()), [false, true, false]);
    }
}

#[test]
fn a_bid_is_final() {
    let mut game = bid_go("spight");
    assert_eq!(try_bid(game.bids("2"), "3"), Err(Code::Turn));
    assert_eq!(state(&game)["temperature"], json!(null));
}

#[test]
fn each_bid_is_below_the_last_temperature_unless_it_may_rise() {
    for (bidding, verdict) in [("spight", Err(Code::Bid)), ("rising", Ok(()))] {
        let mut game = bid_go(bidding);
        game.bids("6 3").turns("B2 pass pass pass");
        assert_eq!([try_bid(&game, "4.49"), try_bid(&game, "4.5")], [Ok(()), verdict]);
    }
}

#[test]
fn a_tie_goes_to_the_first_tied_color_after_the_last_board_play() {
    let mut game = new_game(json!({"board": 3, "rules": "bid", "colors": 3}));
    assert_eq!(state(game.bids("3 6 6"))["starter"], "white");
    game.turns("B2 pass pass pass pass");
    assert_eq!(state(game.clone().bids("2 2 2"))["starter"], "red");
    assert_eq!(state(game.bids("2 2 1"))["starter"], "black");
}

#[test]
fn the_starter_must_play_only_above_zero_and_if_it_can() {
    assert_eq!(bid_go("spight").bids("1 0").attempt(Black, "pass"), Err(Code::MustPlay));
    assert_eq!(bid_go("spight").bids("1 -1").attempt(Black, "pass"), Ok(()));
    assert_eq!(diagram(json!({"rules": "bid"}), ". O .").bids("1 0").attempt(Black, "pass"), Ok(()));
}

#[test]
fn a_pass_lifts_the_ko_ban() {
    let picture = "
        . X O .
        X O . O
        . X O .";
    let mut game = diagram(json!({"rules": "bid"}), picture);
    assert_eq!(game.bids("2 1").play(Black, "C2").attempt(White, "B2"), Err(Code::Ko));
    assert_eq!(game.turns("pass pass B2").attempt(Black, "C2"), Err(Code::Ko));
}

#[test]
fn the_state_says_whether_a_pass_would_stop_the_round() {
    let mut game = bid_go("spight");
    assert_eq!(state(game.bids("2 1").turns("B2 pass"))["pass_stops_round"], false);
    assert_eq!(state(game.pass(Black))["pass_stops_round"], true);
    assert_eq!(state(game.turns("A1 pass"))["pass_stops_round"], false);
}

#[test]
fn the_referees_passes_cost_pass_stones() {
    let mut game = new_game(json!({"board": 3, "rules": "aga", "bidding": "spight"}));
    assert_eq!(game.bids("0 0").turns("pass pass pass").agree("").scores(), "-2 -2");
}

#[test]
fn a_rising_game_ends_when_a_round_stops_where_one_began() {
    let mut game = new_game(json!({"board": "2x1", "rules": "bid", "bidding": "rising"}));
    game.bids("2 1").turns("A1 pass pass pass");
    game.bids("1 3").turns("B1 pass pass pass");
    assert_eq!(game.phase(), Phase::Bidding);
    assert_eq!(game.bids("4 1").turns("A1 pass pass pass").phase(), Phase::Counting);
}

#[test]
fn an_auction_sells_one_play_and_pays_the_others() {
    let mut game = new_game(json!({"board": 3, "rules": "aga", "bidding": "auction", "colors": 3}));
    game.bids("6 3 0").play(Black, "B2").bids("9 3 0").play(Black, "A1");
    assert_eq!(state(&game)["pass_income"], json!({"black": "0", "white": "7", "red": "7"}));
    game.bids("0 0 0").turns("pass pass pass pass");
    assert_eq!(game.agree("").scores(), "5 5 5");
}

#[test]
fn a_payment_lifts_no_ban_and_a_buyer_without_a_play_ends_the_game() {
    let mut game = new_game(json!({"board": "2x1", "rules": "bid", "bidding": "auction"}));
    game.bids("2 0").play(Black, "A1").bids("0 2").play(White, "B1");
    assert_eq!(game.bids("4 0").phase(), Phase::Counting);
    assert_eq!(state(&game)["pass_income"], income("1", "1"));
}
