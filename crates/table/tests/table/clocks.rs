use anygo_wire::{Claim, Color, ErrorCode, Role};
use serde_json::{Value, json};

use crate::room::{BLACK, RED, Room, WHITE, refused};

const GRACE: i64 = 500;

fn timed(clock: Value) -> Room {
    Room::gathered(json!({"board": 9, "clock": clock}))
}

/// Main time, period, periods and stones.
fn shows(room: &Room, color: Color) -> (u64, u64, u32, u32) {
    let reading = room.state(Role::Spectator).clocks.expect("there are clocks")[&color];
    (reading.main_ms, reading.period_ms, reading.periods, reading.stones)
}

fn running(room: &Room) -> Vec<Color> {
    let clocks = room.state(Role::Spectator).clocks.expect("there are clocks");
    clocks.into_iter().filter(|(_, reading)| reading.running).map(|(color, _)| color).collect()
}

#[test]
fn nobody_loses_on_time_with_seconds_still_showing() {
    for (clock, lasts) in [
        (json!({"kind": "absolute", "main": 5}), 5_000),
        (json!({"kind": "fischer", "main": 5, "increment": 3}), 5_000),
        (json!({"kind": "byo-yomi", "main": 2, "period": 1, "periods": 3}), 5_000),
        (json!({"kind": "canadian", "main": 2, "period": 3, "stones": 5}), 5_000),
        (json!({"kind": "days", "days": 2}), 172_800_000),
    ] {
        let mut room = timed(clock);
        assert_eq!(room.table.overview().deadline, Some(room.now.up + lasts + GRACE));
        let (main, period, ..) = shows(room.wait(lasts - 1), Color::Black);
        assert_eq!(main + period, 1);
        let (main, period, ..) = shows(room.wait(GRACE), Color::Black);
        assert_eq!((main + period, room.state(BLACK).game.result), (0, None));
        let (main, period, ..) = shows(room.wait(1), Color::Black);
        assert_eq!((main + period, room.state(BLACK).game.result), (0, Some("W+T".into())));
        assert_eq!(room.reloaded().overview().deadline, None);
    }
}

#[test]
fn a_move_that_was_made_in_time_may_arrive_a_little_late() {
    let mut room = timed(json!({"kind": "byo-yomi", "main": 0, "period": 10, "periods": 1}));
    room.wait(10_000 + GRACE - 1).play(BLACK, "E5");
    assert_eq!(shows(&room, Color::Black), (0, 10_000, 1, 0));
    // No tick has come, and the move is too late all the same.
    room.now.up += 10_000 + GRACE;
    assert_eq!(room.attempt(WHITE, json!({"do": "pass"})), Err(ErrorCode::Phase));
    assert_eq!(room.state(WHITE).game.result.unwrap(), "B+T");
}

#[test]
fn fischer_adds_time_for_each_move() {
    let mut room = timed(json!({"kind": "Fischer", "main": 60, "increment": 5}));
    room.wait(2_000 + GRACE).play(BLACK, "E5").wait(100).play(WHITE, "C3");
    assert_eq!((shows(&room, Color::Black).0, shows(&room, Color::White).0), (63_000, 65_000));
}

#[test]
fn byo_yomi_uses_up_only_the_periods_that_run_out() {
    let mut room = timed(json!({"kind": "byo-yomi", "main": 10, "period": 5, "periods": 3}));
    assert_eq!(shows(room.wait(14_000), Color::Black), (0, 1_000, 3, 0));
    assert_eq!(shows(room.wait(3_000), Color::Black), (0, 3_000, 2, 0));
    assert_eq!(shows(room.play(BLACK, "E5"), Color::Black), (0, 5_000, 2, 0));
}

#[test]
fn canadian_overtime_begins_again_after_its_stones() {
    let mut room = timed(json!({"kind": "canadian", "main": 1, "period": 20, "stones": 2}));
    room.play(BLACK, "A1").play(WHITE, "J9").wait(4_000 + GRACE).play(BLACK, "B1");
    assert_eq!(shows(&room, Color::Black), (0, 17_000, 0, 1));
    room.play(WHITE, "H9").wait(9_000).play(BLACK, "C1");
    assert_eq!(shows(&room, Color::Black), (0, 20_000, 0, 2));
}

#[test]
fn days_a_move_begin_again_with_each_move() {
    let mut room = timed(json!({"kind": "days", "days": 1}));
    room.wait(80_000_000).play(BLACK, "E5").play(WHITE, "C3");
    assert_eq!(shows(&room, Color::Black).0, 86_400_000);
}

#[test]
fn a_clock_runs_for_each_colour_that_is_waited_for_until_play_stops() {
    let clock = json!({"kind": "absolute", "main": 60});
    let mut room =
        Room::gathered(json!({"board": 5, "rules": "bid", "handicap": 2, "placement": "free", "clock": clock}));
    assert_eq!(running(&room), [Color::Black]);
    assert_eq!(running(room.play(BLACK, "B2").play(BLACK, "D4")), [Color::Black, Color::White]);
    assert_eq!(running(room.act(BLACK, json!({"do": "bid", "amount": 0}))), [Color::White]);
    room.act(WHITE, json!({"do": "bid", "amount": 0})).send(BLACK, "pass").send(WHITE, "pass").send(BLACK, "pass");
    assert_eq!(running(&room), []);
}

#[test]
fn a_third_colour_that_runs_out_leaves_the_others_playing() {
    let mut room = Room::gathered(json!({"board": 9, "colors": 3, "clock": {"kind": "absolute", "main": 10}}));
    room.play(BLACK, "E5").wait(99_000);
    assert_eq!(room.state(RED).game.left.unwrap(), [Color::White]);
    assert_eq!((running(&room), shows(&room, Color::Red).0), (vec![Color::Red], 10_000));
}

#[test]
fn clocks_wait_for_the_last_seat_and_for_a_pause() {
    let seats = json!([{"color": "white", "kind": "open"}]);
    let mut room = Room::gathered(json!({"board": 9, "clock": {"kind": "absolute", "main": 10}, "seats": seats}));
    room.wait(50_000).play(BLACK, "E5").wait(50_000);
    room.table.claim(&Claim::default(), None, room.now).unwrap();
    room.table.visit(BLACK, room.now);
    room.wait(3_000 + GRACE).send(WHITE, "pause").send(Role::Host, "pause").wait(50_000);
    assert_eq!((room.table.overview().deadline, room.state(WHITE).paused), (None, true));
    room.send(Role::Host, "resume").wait(1_000);
    assert_eq!((shows(&room, Color::Black).0, shows(&room, Color::White).0), (10_000, 6_000));
    room.reloaded();
}

#[test]
fn a_time_control_that_cannot_be_played_is_refused() {
    for (clock, cause) in [
        (json!({"kind": "absolute", "main": 0}), "clock.main: expected 1 to"),
        (json!({"kind": "byo-yomi", "main": 0, "period": 30, "periods": 0}), "clock.periods: expected 1 to"),
        (json!({"kind": "days", "days": 4_000_000_000_u32}), "clock.days: expected 1 to 365"),
        (json!({"kind": "fischer", "main": 60}), "clock: missing field `increment`"),
        (json!({"kind": "fischer", "main": 60, "increment": 5, "cap": 59}), "clock.cap: expected 60 to"),
        (json!("10m"), "clock: expected an object"),
    ] {
        let message = refused(json!({"clock": clock})).message;
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn an_undo_puts_back_the_overtime_too() {
    for (clock, spent, expected) in [
        (json!({"kind": "byo-yomi", "main": 5, "period": 10, "periods": 3}), 1_000, (4_000, 10_000, 3, 0)),
        (json!({"kind": "byo-yomi", "main": 5, "period": 10, "periods": 3}), 17_000, (0, 10_000, 2, 0)),
        (json!({"kind": "canadian", "main": 5, "period": 30, "stones": 4}), 1_000, (4_000, 30_000, 0, 4)),
        (json!({"kind": "canadian", "main": 5, "period": 30, "stones": 4}), 7_000, (0, 28_000, 0, 3)),
    ] {
        let mut room = timed(clock);
        room.wait(spent + GRACE).play(BLACK, "E5").play(WHITE, "C3").wait(15_000).play(BLACK, "G7");
        assert_ne!(shows(&room, Color::Black), expected);
        room.send(BLACK, "undo").send(WHITE, "allow_undo");
        assert_eq!(shows(&room, Color::Black), expected);
    }
}
