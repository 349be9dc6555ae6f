//! The steps and notes that a viewer has not had yet.

use anygo_rules::{Game, View, Visibility};
use anygo_wire::{Role, Step, Update};

use crate::{Moment, Table, wooden};

/// How far a viewer has followed a table. A new one has had nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    seq: u64,
    steps: usize,
    notes: usize,
    rewinds: usize,
    erasures: usize,
    saw_all_stones: bool,
}

/// What a step shows besides its events, noted while it was the last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StepFacts {
    player: Option<u8>,
    moves: u32,
    confirming: bool,
    /// In a timed game, the colour that moved and what its clock then showed.
    pub clock: Option<(anygo_rules::Color, anygo_wire::ClockReading)>,
}

impl StepFacts {
    pub fn of_last(game: &Game) -> Self {
        let seat = game.entries().next_back().and_then(|entry| entry.action.seat());
        let (moves, confirming) = (game.status().moves as u32, game.status().confirming);
        Self { player: seat.map(|seat| seat.player.unwrap_or(1) as u8), moves, confirming, clock: None }
    }

    pub fn step(self, view: &View<'_>, index: usize) -> Step {
        let Self { player, moves, confirming, .. } = self;
        Step { events: view.report_of(index), player: player.map(u32::from), moves, confirming }
    }
}

impl Table {
    /// What is new for this viewer, if anything is, and moves the cursor past it.
    pub fn update(&self, role: Role, cursor: &mut Cursor, now: Moment) -> Option<Update> {
        if self.seq(role) <= cursor.seq {
            return None;
        }
        if cursor.erasures != self.erasures() {
            *cursor = Cursor::default();
        }
        let view = self.view(role);
        let sees_all_stones = view.visibility() == Visibility::Open;
        let kept = if sees_all_stones == cursor.saw_all_stones { cursor.steps } else { 0 };
        let steps_from = self.rewinds.iter().skip(cursor.rewinds).fold(kept, |kept, &left| kept.min(left));
        let mut steps: Vec<Step> =
            (steps_from..self.steps.len()).map(|index| self.steps[index].step(&view, index)).collect();
        if self.is_wooden() {
            steps.iter_mut().for_each(|step| wooden::hide_scratch_points(&mut step.events));
        }
        let update = Update {
            state: self.state(role, now),
            steps_from: steps_from as u32,
            steps,
            notes_from: cursor.notes as u32,
            notes: self.notes.iter().skip(cursor.notes).cloned().collect(),
        };
        *cursor = Cursor {
            seq: self.seq(role),
            steps: self.steps.len(),
            notes: self.notes.len(),
            rewinds: self.rewinds.len(),
            erasures: self.erasures(),
            saw_all_stones: sees_all_stones,
        };
        Some(update)
    }
}
