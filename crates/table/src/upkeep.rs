//! What a game costs its server, and whether anybody still has a use for it.

use anygo_rules::Action;
use anygo_wire::SeatKind;

use crate::log::Fact;
use crate::table::Cause;
use crate::{Moment, Table};

impl Table {
    /// The size of the entries that have been loaded, or handed over to be saved.
    pub fn bytes(&self) -> usize {
        self.totals.bytes
    }

    /// The size of the first entry, with the moves that the game was created with. A rematch stores as much again.
    pub fn opening_bytes(&self) -> usize {
        self.totals.opening_bytes
    }

    /// Whether it was made for others to join, none of them has, and it holds no play, pass or bid.
    pub fn is_unjoined(&self) -> bool {
        let offered =
            || self.opening.places.iter().filter(|place| matches!(place.kind, SeatKind::Invited | SeatKind::Open));
        let is_move =
            |action: &Action| matches!(action, Action::Play { .. } | Action::Pass { .. } | Action::Bid { .. });
        offered().any(|place| place.seat().is_some())
            && offered().all(|place| !place.was_taken)
            && self.inherited == 0
            && !self.game.entries().any(|entry| is_move(entry.action))
    }

    /// Whether the game goes on with computers alone, and so only while somebody watches.
    pub fn needs_watcher(&self) -> bool {
        let mut playing = self.seats().filter(|(seat, _)| self.is_playing(*seat));
        self.has_work() && playing.all(|(_, place)| place.is_computer())
    }

    /// Whether its computers and their clocks stand until somebody watches.
    pub fn awaits_watcher(&self) -> bool {
        self.is_unwatched && self.needs_watcher()
    }

    /// Stops or starts a game of computers alone.
    pub fn set_watched(&mut self, is_watched: bool, now: Moment) {
        if self.needs_watcher() && is_watched == self.is_unwatched {
            self.write(&mut Cause::server(now), Fact::Watched(is_watched));
        }
    }
}
