//! Taking a move back, by consent.

use anygo_rules::{Action, Effect, Entry, Phase, Visibility};
use anygo_wire::{ErrorCode, Refusal, Seat};

use crate::Table;
use crate::log::Fact;
use crate::places::from_referee;
use crate::reading::forbidden;
use crate::table::Cause;

impl Table {
    /// The number of steps that would remain after an undo by `seat`, or why there can be none.
    pub(crate) fn undo_point(&self, seat: Seat) -> Result<usize, &'static str> {
        if self.is_wooden() {
            return self.before_last_tap().ok_or("there is nothing to take back");
        }
        if self.rules.visibility != Visibility::Open {
            return Err("there is no undo in hidden play");
        }
        if self.game.phase() == Phase::Finished {
            return Err("the game is over");
        }
        for index in (self.inherited..self.steps.len()).rev() {
            let entry = self.game.entry(index);
            if opens_bids(entry) {
                return Err("an undo cannot go back past bids that have been opened");
            }
            if entry.effects.iter().any(|effect| matches!(effect, Effect::Left(_))) {
                return Err("an undo cannot bring back a colour that has left");
            }
            if matches!(*entry.action, Action::Play { by, .. } | Action::Pass { by } if from_referee(by) == seat) {
                return Ok(index);
            }
        }
        Err("you have no move to take back")
    }

    /// The people who must consent to an undo by `asker`. Those at one wooden board need no asking.
    pub(crate) fn consenters(&self, asker: Seat) -> Vec<Seat> {
        self.players().map(|(seat, _)| seat).filter(|&seat| seat != asker && !self.is_wooden()).collect()
    }

    pub(crate) fn ask_undo(&mut self, seat: Seat, cause: &mut Cause) -> Result<(), Refusal> {
        let steps = self.undo_point(seat).map_err(forbidden)?;
        match &self.undo {
            Some(undo) if undo.by == seat => {}
            Some(_) => return Err(forbidden("another undo is waiting for an answer")),
            None if self.consenters(seat).is_empty() => self.write(cause, Fact::Undone { seat, steps }),
            None => self.write(cause, Fact::UndoAsked { seat, steps }),
        }
        Ok(())
    }

    pub(crate) fn allow_undo(&mut self, seat: Seat, cause: &mut Cause) -> Result<(), Refusal> {
        let undo = self.undo.clone().filter(|undo| undo.waiting_for.contains(&seat)).ok_or_else(nobody_asks)?;
        self.write(cause, Fact::UndoAllowed { seat });
        if undo.waiting_for == [seat] {
            self.write(cause, Fact::Undone { seat: undo.by, steps: undo.steps as usize });
        }
        Ok(())
    }

    pub(crate) fn refuse_undo(&mut self, seat: Seat, cause: &mut Cause) -> Result<(), Refusal> {
        self.undo
            .as_ref()
            .filter(|undo| undo.by == seat || undo.waiting_for.contains(&seat))
            .ok_or_else(nobody_asks)?;
        self.write(cause, Fact::UndoRefused { seat });
        Ok(())
    }
}

fn nobody_asks() -> Refusal {
    Refusal::new(ErrorCode::Phase, "no undo is waiting for your answer")
}

/// The round that follows a dispute or a reopening has no bids to open.
pub(crate) fn opens_bids(entry: Entry<'_>) -> bool {
    let has_bids = |round: &anygo_rules::Round| round.bids.iter().any(|(_, bid)| bid.is_some());
    entry.effects.iter().any(|effect| matches!(effect, Effect::RoundBegan(round) if has_bids(round)))
}
