//! Keeps any player from holding up the end of a game.

use anygo_engine::Clock;
use anygo_rules::{Action, Phase, View};

use crate::{Fault, Player};

/// A player whose second objection to the others' dead stones is a dispute, or else they could object for ever. It
/// goes along with a partner who accepts or resigns, as the built-in player does.
pub struct Agreeable<'a> {
    player: Box<dyn Player + 'a>,
    objections: usize,
}

impl<'a> Agreeable<'a> {
    /// Wraps a player that has not objected yet.
    pub fn new(player: Box<dyn Player + 'a>) -> Self {
        Self { player, objections: 0 }
    }
}

impl Player for Agreeable<'_> {
    fn decide(&mut self, view: &View) -> Result<Option<Action>, Fault> {
        if let Some(action) = view.joining_vote() {
            return Ok(Some(action));
        }
        let (action, status) = (self.player.decide(view)?, view.status());
        if status.phase != Phase::Counting {
            self.objections = 0;
            return Ok(action);
        }
        let (Some(Action::Accept { by, dead }), Some(field)) = (&action, view.recall()) else { return Ok(action) };
        let position = field.position();
        let is_faulty = dead.iter().any(|&point| position.at(point).is_none());
        let objects = !is_faulty && !status.accepted.is_empty() && position.whole_chains(dead) != status.proposal;
        self.objections += usize::from(objects);
        let disputes = objects && self.objections > 1;
        Ok(if disputes { Some(Action::Dispute { by: *by, dead: Some(dead.clone()) }) } else { action })
    }

    fn set_clock(&mut self, clock: Clock) {
        self.player.set_clock(clock);
    }

    fn finish(&mut self, view: &View) {
        self.player.finish(view);
    }
}
