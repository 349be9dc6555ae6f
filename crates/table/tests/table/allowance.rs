//! The end of a timed game whose players do not agree.

use anygo_record::Record;
use anygo_rules::Settings;
use anygo_wire::{Ending, Phase, Role};
use serde_json::{Value, json};

use crate::counting::stopped;
use crate::room::{BLACK, Room, WHITE};

const EXPIRY: i64 = 60_500;

fn counting(mut more: Value) -> Room {
    more["clock"] = json!({"kind": "absolute", "main": 5});
    let mut room = stopped(more);
    room.send(BLACK, "pass").send(WHITE, "pass").think();
    room
}

fn accept(dead: &[&str]) -> Value {
    json!({"do": "accept", "dead": dead})
}

/// The dead stones and the result once the allowance is over, which the record must lead to as well.
fn verdict(room: &mut Room) -> (Vec<String>, String) {
    let state = room.wait(EXPIRY).think().reloaded().state(Role::Spectator, room.now);
    assert_eq!((state.game.phase, state.ending), (Phase::Finished, Some(Ending::Adjudicated)));
    let record = Record::parse(room.table.sgf(BLACK).expect("a record").as_bytes()).expect("SGF");
    let replay = record.replay(&Settings::default()).expect("a game");
    assert_eq!((replay.game.result(), replay.problems), (state.game.result.clone(), vec![]));
    (state.game.dead.expect("it is counted"), state.game.result.expect("it is over"))
}

#[test]
fn what_the_players_agree_on_stands_against_the_computer() {
    let mut room = counting(json!({}));
    room.act(BLACK, accept(&["B2"])).act(WHITE, accept(&["B2", "B6"]));
    assert_eq!(verdict(&mut room).0, ["B2"]);
}

#[test]
fn a_colour_that_names_nothing_leaves_every_stone_to_the_computer() {
    let mut room = counting(json!({}));
    assert_eq!(verdict(room.act(BLACK, accept(&["E1"]))), (vec!["A4".to_owned()], "W+1.5".to_owned()));
}

#[test]
fn a_copy_that_is_left_unfinished_changes_no_stone() {
    let mut room = counting(json!({}));
    room.act(WHITE, accept(&["A4"])).act(BLACK, json!({"do": "dispute", "dead": ["A4", "E1"]}));
    assert_eq!(verdict(room.wait(EXPIRY - 1).play(BLACK, "F4")), (vec!["A4".to_owned()], "W+1.5".to_owned()));
}

#[test]
fn resumed_play_that_is_cut_short_evens_out_its_turns() {
    for rules in [json!({"rules": "aga"}), json!({"rules": "japanese", "disputes": "play"})] {
        let agreed = verdict(&mut counting(rules.clone()));
        let mut room = counting(rules);
        // Black's pass costs a point, so White's must too.
        assert_eq!(verdict(room.send(BLACK, "dispute").send(BLACK, "pass")), agreed);
    }
}

/// Black has accepted the count of two walls and left, and White has resumed play on `point`.
fn resumed_by_white(rules: &str, white_rows: usize, point: &str) -> Room {
    let column = |letter: char, rows: usize| (1..=rows).map(|row| format!("{letter}{row}")).collect::<Vec<_>>();
    let setup = json!({"black": column('F', 9), "white": column('G', white_rows)});
    let clock = json!({"kind": "absolute", "main": 5});
    let mut room = Room::new(json!({"board": 9, "rules": rules, "setup": setup, "clock": clock}));
    room.play(BLACK, "E1").send(WHITE, "pass").send(BLACK, "pass").think().act(BLACK, accept(&[]));
    room.send(WHITE, "dispute").play(WHITE, point);
    room
}

#[test]
fn a_stone_in_the_territory_of_one_who_has_accepted_and_left_is_dead() {
    for rules in ["chinese", "aga-area"] {
        assert_eq!(verdict(&mut resumed_by_white(rules, 9, "C5")), (vec!["C5".to_owned()], "B+19.5".to_owned()));
    }
}

#[test]
fn a_stone_that_closes_a_border_stands_though_nobody_answers_it() {
    assert_eq!(verdict(&mut resumed_by_white("chinese", 8, "G9")), (vec![], "B+19.5".to_owned()));
    assert!(verdict(&mut resumed_by_white("chinese", 9, "J5")).0.is_empty());
}

#[test]
fn an_undo_back_into_play_starts_the_clocks_again() {
    let mut room = counting(json!({}));
    let state = room.wait(30_000).send(WHITE, "undo").send(BLACK, "allow_undo").state(WHITE);
    assert_eq!((state.allowance, room.wait(5_500).state(WHITE).game.result), (None, Some("B+T".to_owned())));
}

#[test]
fn a_game_without_clocks_is_counted_at_leisure() {
    let mut room = stopped(json!({}));
    room.send(BLACK, "pass").send(WHITE, "pass").think();
    assert_eq!((room.state(BLACK).allowance, room.table.overview().deadline), (None, None));
}

#[test]
fn the_servers_host_ends_a_game_once_and_with_no_result() {
    let mut room = counting(json!({}));
    assert_eq!([(); 2].map(|()| room.table.stop(room.now)), [true, false]);
    let state = room.reloaded().state(BLACK, room.now);
    assert_eq!((state.game.result.as_deref(), state.ending), (Some("Void"), Some(Ending::Stopped)));
    assert_eq!(room.table.overview().deadline, None);
}
