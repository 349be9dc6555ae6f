//! The running totals that steps carry.

use anygo_table::Cursor;
use serde_json::{Value, json};

use crate::room::{BLACK, Room, WHITE};

/// Each step that has `total`, with its index.
fn totals(room: &mut Room, total: &str) -> Value {
    let steps = room.reloaded().update(WHITE, &mut Cursor::default(), room.now).expect("all is new").steps;
    steps.iter().enumerate().filter_map(|(index, step)| Some(json!([index, json!(step).get(total)?]))).collect()
}

#[test]
fn a_step_has_the_lost_stones_if_it_changed_them_and_an_undo_takes_them_back() {
    let mut room = Room::new(json!({"board": 5}));
    room.play(BLACK, "A2").play(WHITE, "A1").play(BLACK, "B1");
    assert_eq!(totals(&mut room, "lost"), json!([[2, {"black": 0, "white": 1}]]));
    room.send(BLACK, "undo").send(WHITE, "allow_undo").play(BLACK, "C3").play(WHITE, "E5");
    assert_eq!(totals(&mut room, "lost"), json!([]));
    assert_eq!(totals(room.play(BLACK, "B1"), "lost"), json!([[4, {"black": 0, "white": 1}]]));
}

#[test]
fn a_step_has_the_pass_income_if_it_changed_that() {
    let mut room = Room::new(json!({"board": 5, "rules": "bid"}));
    room.bids("4", "3").play(BLACK, "C3").send(WHITE, "pass").play(BLACK, "B2").send(WHITE, "pass");
    let expected = json!([[3, {"black": "0", "white": "3.5"}], [5, {"black": "0", "white": "7"}]]);
    assert_eq!(totals(&mut room, "pass_income"), expected);
}
