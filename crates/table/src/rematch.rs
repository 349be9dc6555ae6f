//! Another game between the same players.

use anygo_rules::{Color, Phase};
use anygo_wire::{ErrorCode, Refusal, Role, Seat};

use crate::Table;
use crate::log::{Deed, Fact, Opening};
use crate::opening::new_seed;
use crate::places::Place;
use crate::secrets::new_game_id;
use crate::table::Cause;

impl Table {
    /// The rematch that the last action has agreed on. It is to be stored before this table's entries are.
    pub fn take_rematch(&mut self) -> Option<Self> {
        self.sequel.take().map(|sequel| *sequel)
    }

    pub(crate) fn ask_rematch(&mut self, seat: Seat, cause: &mut Cause) -> Result<(), Refusal> {
        if self.game.phase() != Phase::Finished || !self.has_started() {
            return Err(Refusal::new(ErrorCode::Phase, "a rematch can only follow a game that has been played out"));
        }
        if self.wants_rematch(seat) {
            return Ok(());
        }
        self.write(cause, Fact::RematchAsked { seat });
        if self.people().all(|seat| self.wants_rematch(seat)) {
            let sequel = Self::create(new_game_id(), self.next_opening(), self.rules.clone(), cause.now);
            self.write(cause, Fact::Rematched { game: sequel.id.clone() });
            self.sequel = Some(Box::new(sequel));
        }
        Ok(())
    }

    pub(crate) fn withdraw_rematch(&mut self, seat: Seat, cause: &mut Cause) -> Result<(), Refusal> {
        if self.rematch.as_ref().is_some_and(|rematch| rematch.game.is_some()) {
            return Err(Refusal::new(ErrorCode::Phase, "the rematch has been agreed, but you can call that game off"));
        }
        if self.wants_rematch(seat) {
            self.write(cause, Fact::RematchWithdrawn { seat });
        }
        Ok(())
    }

    fn wants_rematch(&self, seat: Seat) -> bool {
        self.rematch.as_ref().is_some_and(|rematch| rematch.asked.contains(&seat))
    }

    fn next_opening(&self) -> Opening {
        let (colors, team_size) = (self.rules.colors, &self.rules.team_size);
        // A handicap belongs to the weaker player.
        let rotates =
            self.rules.handicap == 0 && colors.iter().all(|color| team_size[color] == team_size[Color::Black]);
        let moved_on = |place: &Place| {
            let role = match place.role {
                Role::Seat { color, player } if rotates => Role::Seat { color: colors.after(color), player },
                role => role,
            };
            Place { role, invitation: None, ..place.clone() }
        };
        let is_kept = |place: &&Place| place.role != Role::Referee || place.was_taken;
        let mut places: Vec<Place> = self.opening.places.iter().filter(is_kept).map(moved_on).collect();
        places.sort_by_key(|place| place.role);
        let past = self.game.entries().take(self.inherited).map(|entry| Deed::new(entry, self.game.board())).collect();
        Opening { places, past, listed: false, seed: new_seed(), ..self.opening.clone() }
    }
}
