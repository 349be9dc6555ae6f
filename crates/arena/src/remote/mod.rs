//! A seat in a game on a server, which is sent JSON where its player needs a [`View`].

mod clock;
mod reading;
mod retelling;

use std::sync::Arc;

use anygo_rules::{Action, Game, Rules, Seat, View};
use anygo_wire::{RefereeState, Step};
use thiserror::Error;

pub use clock::time_left;
use retelling::Retelling;

/// A game as one seat was told it. Nothing is judged, so it holds even where the server's referee is another release.
///
/// What the seat cannot know is made up, and only its own view is given out.
pub struct Account {
    game: Game,
    seat: Seat,
}

/// What was told cannot be a game under these rules.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct Nonsense(String);

impl Account {
    /// The game that `steps` have led to, of which `state` is the seat's summary.
    pub fn new(rules: &Arc<Rules>, seat: Seat, steps: &[Step], state: &RefereeState) -> Result<Self, Nonsense> {
        let mut retelling = Retelling::new(rules, seat, steps, state);
        for index in 0..steps.len() {
            // A view shows no action but the last, so the others need only their effects.
            let action = match state.last_action.as_ref().filter(|_| index + 1 == steps.len()) {
                Some(action) => reading::action(rules, action)?,
                None => Action::pass(seat.color),
            };
            retelling.add(index, action).map_err(|cause| Nonsense(format!("step {}: {cause}", index + 1)))?;
        }
        Ok(Self { game: retelling.finish()?, seat })
    }

    /// The same view as the referee has for the seat.
    pub fn view(&self) -> View<'_> {
        self.game.view(Some(self.seat))
    }
}
