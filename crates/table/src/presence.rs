//! Who is there: the players before any clock runs, and the creator of a game in the open list.

use anygo_wire::{Role, Seat, SeatKind};

use crate::clock::{SECOND, SECONDS_A_DAY};
use crate::limits::MAX_LISTING_RENEWALS;
use crate::log::Fact;
use crate::places::{Place, seat_of};
use crate::table::Cause;
use crate::{Moment, Table, allowance};

const DAY: u64 = SECONDS_A_DAY as u64 * SECOND;
/// How long somebody is taken to be there after a request. An open socket makes one every 30 seconds.
const STAY: u64 = 120 * SECOND;
/// The same where a move may take a day, and nobody waits at the screen.
const SLOW_STAY: u64 = 7 * DAY;

#[derive(Debug, Default)]
pub(crate) struct Presence {
    /// The seats that have made no request since the last seat was taken.
    awaited: Vec<Seat>,
    /// The others, each with the time of its arrival.
    arrived: Vec<(Seat, i64)>,
    /// When the creator was last seen, on the service clock, unless the creator has gone since.
    pub creator_seen: Option<i64>,
    pub renewals: usize,
}

impl Presence {
    pub fn new(now: i64) -> Self {
        Self { creator_seen: Some(now), ..Self::default() }
    }
}

impl Table {
    /// Notes that the holder of this role is there. That may start the clocks, or keep the game in the open list.
    pub fn visit(&mut self, role: Role, now: Moment) {
        let cause = &mut Cause::server(now);
        if let Some(seat) = seat_of(role).filter(|seat| self.absent().contains(seat)) {
            self.write(cause, Fact::Arrived { seat });
        }
        // Each renewal is an entry of the log, so they are spread out.
        let is_old = |seen: i64| seen.saturating_add_unsigned(self.stay() * 2 / 5) <= now.up;
        if self.keeps_listed(role) && self.presence.creator_seen.is_none_or(is_old) {
            self.write(cause, Fact::CreatorSeen);
        }
    }

    /// Whether a [`Table::visit`] by this role can still matter. Once it cannot, that never changes.
    pub fn awaits(&self, role: Role) -> bool {
        let is_gathering =
            self.clocks.is_some() && !self.is_over() && !(self.has_started() && self.absent().is_empty());
        self.keeps_listed(role) || (is_gathering && seat_of(role).is_some())
    }

    /// Begins to wait for all the people. A visit before the last seat was taken says nothing of who is there now.
    pub(crate) fn gather(&mut self) {
        if self.version > 1 && self.clocks.is_some() && self.has_started() {
            self.presence.awaited = self.people().collect();
        }
    }

    /// Those who came long ago are awaited anew, or a latecomer could start their clocks once they had given up.
    pub(crate) fn arrive(&mut self, seat: Seat) {
        if !self.presence.awaited.contains(&seat) {
            return;
        }
        let (now, stay, is_early) = (self.latest.up, self.stay(), !self.all_have_moved());
        let Presence { awaited, arrived, .. } = &mut self.presence;
        awaited.retain(|&other| other != seat);
        let gone = arrived.extract_if(.., |(_, since)| is_early && since.saturating_add_unsigned(stay) < now);
        awaited.extend(gone.map(|(other, _)| other));
        awaited.sort_unstable();
        arrived.push((seat, now));
    }

    pub(crate) fn absent(&self) -> Vec<Seat> {
        let matters = |seat: &Seat| !self.is_over() && self.status().playing.contains(seat.color);
        self.presence.awaited.iter().copied().filter(matters).collect()
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.listed_until().is_some()
    }

    pub(crate) fn listed_until(&self) -> Option<i64> {
        let seen = self.presence.creator_seen.filter(|_| self.seeks_players())?;
        Some(seen.saturating_add_unsigned(self.stay()))
    }

    fn seeks_players(&self) -> bool {
        self.opening.listed && !self.is_over() && self.opening.places.iter().any(Place::is_open)
    }

    fn keeps_listed(&self, role: Role) -> bool {
        let is_creator = self.place(role).is_some_and(|place| place.kind == SeatKind::Own);
        is_creator && self.seeks_players() && self.presence.renewals < MAX_LISTING_RENEWALS
    }

    fn stay(&self) -> u64 {
        if allowance::length(self.opening.clock) >= DAY { SLOW_STAY } else { STAY }
    }
}
