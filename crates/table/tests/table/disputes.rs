//! Disputes and reopening at a table, and the disputes that format version 1 stored.

use anygo_record::Record;
use anygo_rules::Settings;
use anygo_table::{Table, TableAction};
use anygo_wire::{Color, ErrorCode, Phase, Role};
use serde_json::{Value, json};

use crate::counting::stopped;
use crate::room::{BLACK, Room, START, WHITE};

#[test]
fn a_dispute_tries_only_the_stones_on_which_the_seats_differ() {
    let mut room = stopped(json!({}));
    room.send(BLACK, "pass").send(WHITE, "pass").think().act(WHITE, json!({"do": "accept"}));
    assert_eq!(room.attempt(BLACK, json!({"do": "dispute", "version": 1})), Err(ErrorCode::Forbidden));
    let trial = room.act(BLACK, json!({"do": "dispute", "dead": ["A4"]})).state(BLACK).game.trial.unwrap();
    assert_eq!((trial.color, trial.stones, trial.later), (Color::White, vec!["A4".to_owned()], vec![]));
    room.play(BLACK, "A3").send(WHITE, "pass").play(BLACK, "A5").reloaded();
    assert_eq!(
        room.send(WHITE, "pass").send(BLACK, "pass").send(WHITE, "pass").state(BLACK).game.result.unwrap(),
        "W+1.5"
    );
}

#[test]
fn a_pass_that_is_to_be_repeated_does_not_reach_the_next_copy() {
    let mut room = stopped(json!({}));
    let again = json!({"do": "pass", "again": true});
    room.send(BLACK, "pass").send(WHITE, "pass").send(BLACK, "dispute").act(BLACK, again.clone()).act(WHITE, again);
    let state = room.state(WHITE);
    assert_eq!((state.game.trial.unwrap().color, state.game.moves, state.pass_again), (Color::Black, 5, false));
}

#[test]
fn the_computer_reopens_play_to_close_its_border() {
    let column = |letter: &'static str, rows| (1..=rows).map(move |row| format!("{letter}{row}")).collect::<Vec<_>>();
    let black = [column("E", 6), vec!["B2".into(), "B5".into(), "C3".into(), "C5".into()]].concat();
    let setup = json!({"black": black, "white": column("F", 7)});
    let seats = json!([{"color": "black", "kind": "computer", "level": 3}]);
    let mut room = Room::new(json!({"board": 7, "rules": "japanese", "setup": setup, "seats": seats}));
    // The table takes this seat's first pass from the test, as a careless level might have made it.
    room.send(BLACK, "pass").send(WHITE, "pass").think();
    assert_eq!(room.state(WHITE).game.last_action.unwrap().verb, "reopen");
    room.send(WHITE, "pass").think().reloaded();
    assert_eq!(room.state(WHITE).game.last_action.unwrap().point.unwrap(), "E7");
}

/// The state of a stored game after `more` actions, which its record must lead to as well.
fn played_on(log: &str, more: &[(Role, &str)]) -> anygo_wire::RefereeState {
    let mut table = Table::load("old", &log.lines().map(str::to_owned).collect::<Vec<_>>()).expect("a sound log");
    for &(role, verb) in more {
        table
            .act(role, &TableAction::parse(json!({"do": verb})).expect("an action"), START)
            .expect("the action is allowed");
    }
    let (state, sgf) = (table.state(BLACK, START).game, table.sgf(BLACK).expect("a record"));
    let replay = Record::parse(sgf.as_bytes()).and_then(|record| record.replay(&Settings::default())).expect("a game");
    assert_eq!(replay.problems, []);
    let told: Value = replay.game.whole_view().to_json();
    assert_eq!(serde_json::from_value(told).ok().as_ref(), Some(&state));
    state
}

#[test]
fn a_version_1_dispute_keeps_its_single_copy_and_its_result() {
    let on_the_copy = include_str!("../fixtures/version-1/on-the-copy.jsonl");
    assert!(played_on(on_the_copy, &[]).confirming);
    assert_eq!(played_on(on_the_copy, &[(BLACK, "pass"), (WHITE, "pass"), (BLACK, "pass")]).result.unwrap(), "W+1");
    assert_eq!(played_on(include_str!("../fixtures/version-1/confirmed.jsonl"), &[]).result.unwrap(), "W+1");
}

#[test]
fn a_version_1_aga_game_keeps_the_way_it_resumed_and_takes_a_new_dispute() {
    assert_eq!(played_on(include_str!("../fixtures/version-1/aga-counted.jsonl"), &[]).result.unwrap(), "B+17.5");
    let more = [(WHITE, "pass"), (BLACK, "pass"), (BLACK, "dispute")];
    let state = played_on(include_str!("../fixtures/version-1/aga-resumed.jsonl"), &more);
    assert_eq!((state.phase, state.to_act), (Phase::Playing, vec![Color::White]));
}
