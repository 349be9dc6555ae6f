use anygo_table::Cursor;
use anygo_wire::{Color, ErrorCode, Role};
use serde_json::json;

use crate::room::{BLACK, RED, Room, WHITE};

#[test]
fn an_undo_needs_every_other_person() {
    let mut room = Room::new(json!({"colors": 3}));
    room.play(BLACK, "D4").play(WHITE, "Q16").send(BLACK, "undo");
    assert_eq!(room.attempt(BLACK, json!({"do": "allow_undo"})), Err(ErrorCode::Phase));
    assert_eq!(room.send(WHITE, "allow_undo").state(BLACK).game.moves, 2);
    let state = room.send(RED, "allow_undo").state(BLACK);
    assert_eq!((state.game.moves, state.game.to_act, state.undo), (0, vec![Color::Black], None));
    room.reloaded();
}

#[test]
fn a_refusal_or_a_move_ends_the_request() {
    let mut room = Room::new(json!({}));
    assert_eq!(room.play(BLACK, "D4").send(BLACK, "undo").send(WHITE, "refuse_undo").state(BLACK).undo, None);
    assert_eq!(room.send(BLACK, "undo").play(WHITE, "Q16").state(BLACK).undo, None);
    assert_eq!(room.attempt(WHITE, json!({"do": "allow_undo"})), Err(ErrorCode::Phase));
}

#[test]
fn there_is_no_undo_past_opened_bids_or_in_hidden_play() {
    let mut room = Room::new(json!({"rules": "bid", "board": 5}));
    room.bids("6", "3").play(BLACK, "C3").send(WHITE, "pass").send(BLACK, "pass").send(WHITE, "pass");
    assert!(room.state(WHITE).can_undo);
    assert_eq!(room.bids("1", "2").attempt(WHITE, json!({"do": "undo"})), Err(ErrorCode::Forbidden));
    for visibility in ["blind", "phantom", "one-color"] {
        let mut room = Room::new(json!({"visibility": visibility}));
        assert_eq!(room.play(BLACK, "D4").attempt(BLACK, json!({"do": "undo"})), Err(ErrorCode::Forbidden));
    }
}

#[test]
fn a_viewer_is_sent_again_only_the_steps_that_have_changed() {
    let mut room = Room::new(json!({}));
    let mut cursor = Cursor::default();
    let mut news = |room: &Room| {
        let update = room.table.update(Role::Spectator, &mut cursor, room.now)?;
        Some((update.steps_from, update.steps.len(), update.notes_from, update.notes.len()))
    };
    assert_eq!(news(room.play(BLACK, "D4").play(WHITE, "Q16")), Some((0, 2, 0, 0)));
    assert_eq!(news(&room), None);
    room.send(WHITE, "undo").send(BLACK, "allow_undo").play(WHITE, "C3").play(BLACK, "C4");
    assert_eq!(news(&room), Some((1, 2, 0, 2)));
}

#[test]
fn a_viewer_is_sent_every_step_again_when_hidden_play_is_revealed() {
    let mut room = Room::new(json!({"visibility": "phantom"}));
    let mut cursor = Cursor::default();
    let mut news = |room: &Room| json!(room.table.update(WHITE, &mut cursor, room.now).map(|update| update.steps));
    assert!(!news(room.play(BLACK, "D4").send(WHITE, "pass")).to_string().contains("D4"));
    assert_eq!(news(room.send(BLACK, "pass"))[0]["events"][0]["point"], "D4");
}
