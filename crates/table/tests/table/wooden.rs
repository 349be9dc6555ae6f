use anygo_table::Cursor;
use anygo_wire::{Color, ErrorCode, Phase};
use serde_json::json;

use crate::room::{BLACK, Room, WHITE};

fn wooden() -> Room {
    Room::new(json!({"board": 3, "rules": "bid", "wooden": true}))
}

#[test]
fn the_worked_game_comes_out_without_its_stones() {
    let mut room = wooden();
    room.bids("6", "3").send(BLACK, "played").send(WHITE, "pass").send(BLACK, "pass").send(WHITE, "pass");
    room.bids("1", "1").send(WHITE, "played").send(BLACK, "played");
    room.send(WHITE, "pass").send(BLACK, "pass").send(WHITE, "pass");
    room.bids("0", "-1").send(BLACK, "pass").send(WHITE, "pass").send(BLACK, "pass").think();
    let tally = |amount: i32| json!({"do": "tally", "amount": amount});
    room.act(BLACK, tally(6)).act(BLACK, tally(7)).act(WHITE, tally(1)).send(BLACK, "undo");
    assert_eq!(json!(room.state(WHITE).tallies), json!({"black": "7"}));
    let state = room.act(WHITE, tally(-1)).state(WHITE);
    assert_eq!(json!(state.game.score), json!({"black": "12.5", "white": "9"}));
    assert_eq!((state.game.result.unwrap(), state.count.unwrap().lines[&Color::White].len()), ("B+3.5".into(), 3));
    let history = json!(room.reloaded().update(BLACK, &mut Cursor::default(), room.now)).to_string();
    assert!(!history.contains("A1") && !history.contains("\"point\""), "{history}");
}

#[test]
fn a_wrong_tap_is_taken_back_at_once_and_opened_bids_all_together() {
    let mut room = wooden();
    room.bids("6", "3").send(BLACK, "played").send(WHITE, "pass").send(BLACK, "undo");
    assert_eq!(room.state(BLACK).game.pass_income[&Color::White], "0");
    let state = room.send(BLACK, "undo").send(WHITE, "undo").state(BLACK).game;
    assert_eq!((state.phase, state.to_act.len(), state.temperature), (Phase::Bidding, 2, None));
}

#[test]
fn the_referees_rules_for_rounds_hold() {
    let mut room = wooden();
    assert_eq!(room.attempt(BLACK, json!({"do": "bid", "amount": 19})), Err(ErrorCode::Bid));
    assert_eq!(room.bids("6", "3").attempt(BLACK, json!({"do": "pass"})), Err(ErrorCode::MustPlay));
    assert_eq!(room.attempt(WHITE, json!({"do": "played"})), Err(ErrorCode::Turn));
    assert_eq!(room.attempt(BLACK, json!({"do": "play", "point": "B2"})), Err(ErrorCode::Forbidden));
    let players = [BLACK, WHITE].into_iter().cycle();
    let plays = players.take_while(|&role| room.attempt(role, json!({"do": "played"})).is_ok()).count();
    assert_eq!((plays, room.state(BLACK).game.lost.values().sum::<u32>()), (1_040, 0));
}
