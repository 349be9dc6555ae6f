//! Games that the first release left in progress. Its `anygo serve` wrote these logs.

use anygo_table::{Moment, Table, TableAction};
use anygo_wire::{Color, Phase, Role, State};
use serde_json::{Value, json};

use crate::room::{BLACK, WHITE};

struct Stored {
    table: Table,
    log: Vec<String>,
    now: Moment,
}

impl Stored {
    fn new(text: &str) -> Self {
        let log: Vec<String> = text.lines().map(str::to_owned).collect();
        let last: Value = serde_json::from_str(log.last().expect("an entry")).expect("JSON");
        let now = Moment { wall: last["at"].as_i64().expect("a time"), up: last["up"].as_i64().expect("a time") };
        Self { table: Table::load("old", &log).expect("a sound log"), log, now }
    }

    /// The state after so long, which the longer log must give too.
    fn after(&mut self, milliseconds: i64) -> State {
        self.now.up += milliseconds;
        self.table.tick(self.now);
        self.log.extend(self.table.take_unsaved());
        let state = self.table.state(Role::Spectator, self.now);
        assert_eq!(Table::load("old", &self.log).expect("a sound log").state(Role::Spectator, self.now), state);
        state
    }

    fn act(&mut self, role: Role, action: Value) -> State {
        self.table.act(role, &TableAction::parse(action).expect("an action"), self.now).expect("the action is allowed");
        self.after(0)
    }
}

fn main_ms(state: &State, color: Color) -> u64 {
    state.clocks.as_ref().expect("clocks")[&color].main_ms
}

#[test]
fn a_loss_on_time_while_counting_stands() {
    let state = Stored::new(include_str!("../fixtures/version-1/lost-while-counting.jsonl")).after(999_000);
    assert_eq!((state.game.result.as_deref(), state.ending), (Some("W+T"), None));
}

#[test]
fn a_count_in_progress_gets_a_whole_allowance() {
    let mut stored = Stored::new(include_str!("../fixtures/version-1/timed-counting.jsonl"));
    let state = stored.after(601_000);
    assert_eq!((state.game.phase, state.allowance.unwrap().left_ms), (Phase::Counting, 120_000));
    assert!(stored.after(121_000).allowance.unwrap().expired);
}

#[test]
fn time_that_an_old_undo_left_on_the_clock_stays_there() {
    let mut stored = Stored::new(include_str!("../fixtures/version-1/timed-undo.jsonl"));
    assert_eq!(main_ms(&stored.after(0), Color::Black), 120_000);
    assert_eq!(main_ms(&stored.act(BLACK, json!({"do": "play", "point": "C3"})), Color::Black), 140_000);
    stored.act(WHITE, json!({"do": "pass"}));
    assert_eq!(stored.after(141_000).game.result.as_deref(), Some("W+T"));
}

#[test]
fn a_seat_that_was_reissued_keeps_its_name_and_stops_its_clock() {
    let state = Stored::new(include_str!("../fixtures/version-1/timed-reissue.jsonl")).after(601_000);
    assert_eq!((state.game.result.as_deref(), state.seats[1].name.as_deref()), (None, Some("Guest")));
    assert!(main_ms(&state, Color::White) > 590_000);
}

#[test]
fn an_open_game_stays_listed_for_a_while_and_then_leaves() {
    let mut stored = Stored::new(include_str!("../fixtures/version-1/open-game.jsonl"));
    stored.after(999_000);
    assert!(stored.table.overview().listed);
    stored.after(120_000);
    assert!(!stored.table.overview().listed);
}
