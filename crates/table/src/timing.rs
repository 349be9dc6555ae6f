//! Whose time runs, and what happens when it is up.

use anygo_rules::{Action, Color, ColorSet, Phase};
use anygo_wire::{Ending, Seat, TimeControl};

use crate::clock::{Change, Countdown, SECOND};
use crate::log::{Fact, VERSION};
use crate::places::{Place, role_of};
use crate::table::Cause;
use crate::{Moment, Table, allowance};

/// A game waits at least this long for reissued seats to be claimed, all of them together.
const LEAST_VACANCY: u64 = 15 * 60 * SECOND;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Clock(Color),
    Allowance,
    Vacancy,
    Listing,
}

pub(crate) fn vacancy(control: Option<TimeControl>) -> Countdown {
    Countdown::new(allowance::length(control).max(LEAST_VACANCY))
}

impl Table {
    /// Does what is due by now: a loss on time, the end of an allowance or of a wait for a seat, or leaving the list.
    pub fn tick(&mut self, now: Moment) {
        let cause = &mut Cause::server(now);
        if self.version < VERSION && self.is_listed() {
            // Its creator could not have known that staying matters.
            self.write(cause, Fact::CreatorSeen);
        }
        while let Some((_, timer)) = self.next_timer().filter(|&(deadline, _)| deadline <= now.up) {
            match timer {
                // Under the present version that clock may not run at all.
                _ if self.version < VERSION => self.write(cause, Fact::Upgraded),
                Timer::Clock(color) => self.time_out(color, cause),
                Timer::Allowance => self.write(cause, Fact::AllowanceExpired),
                Timer::Vacancy => self.stop_waiting(cause),
                Timer::Listing => self.write(cause, Fact::CreatorGone),
            }
        }
    }

    pub(crate) fn deadline(&self) -> Option<i64> {
        self.next_timer().map(|(deadline, _)| deadline)
    }

    fn next_timer(&self) -> Option<(i64, Timer)> {
        let clock = self.clocks.as_ref().and_then(|clocks| clocks.deadline());
        let others = [
            (self.allowance.countdown.deadline(), Timer::Allowance),
            (self.vacancy.deadline(), Timer::Vacancy),
            (self.listed_until(), Timer::Listing),
        ];
        let others = others.into_iter().filter_map(|(deadline, timer)| Some((deadline?, timer)));
        others.chain(clock.map(|(deadline, color)| (deadline, Timer::Clock(color)))).min()
    }

    fn time_out(&mut self, color: Color, cause: &mut Cause) {
        self.judge(Action::Timeout { color }, cause).expect("time runs only for a colour that is playing");
        self.repeat_passes(cause.now);
    }

    /// The seat's holder is not to blame, so there is no result, unless that would rob somebody from the open list.
    fn stop_waiting(&mut self, cause: &mut Cause) {
        let has_stranger = self.players().any(|(_, place)| place.is_strangers());
        match self.vacant_seat() {
            _ if self.is_past_play() && !self.is_wooden() => self.write(cause, Fact::AllowanceExpired),
            Some(seat) if has_stranger => self.time_out(seat.color, cause),
            _ => self.end(None, Ending::Abandoned, cause),
        }
    }

    /// Starts and stops all that counts time, after an entry by which `mover` has played, passed or bid.
    pub(crate) fn run_clocks(&mut self, mover: Option<Color>) {
        if self.clocks.is_none() {
            return;
        }
        self.run_game_clocks(mover);
        let (may_run, is_held_up) = (self.version > 1 && self.time_may_run(), self.vacant_seat().is_some());
        // The computer cannot see a wooden board, so it could not end the count there.
        let is_counting = self.is_past_play() && !self.is_wooden();
        self.allowance.countdown.run(self.latest.up, may_run && is_counting && !is_held_up);
        self.vacancy.run(self.latest.up, may_run && is_held_up);
    }

    pub(crate) fn run_game_clocks(&mut self, mover: Option<Color>) {
        let (waited_for, may_run) = (self.status().to_act(), self.time_may_run());
        let change = if self.version == 1 {
            let running = if self.has_started() && !self.paused { waited_for } else { ColorSet::EMPTY };
            Change { waited_for, running, mover, always_counts: false }
        } else {
            let is_thinking = |&seat: &Seat| may_run && !self.is_past_play() && self.can_move(seat);
            let running = self.waiting_for().into_iter().filter(is_thinking).map(|seat| seat.color).collect();
            let was_on_clock = self.allowance.since_step.is_none_or(|since| since == self.steps.len());
            Change { waited_for, running, mover: mover.filter(|_| was_on_clock), always_counts: true }
        };
        if let Some(clocks) = &mut self.clocks {
            clocks.follow(self.latest.up, change);
        }
    }

    /// Sets each clock back to what it showed after its colour's last move that still stands.
    pub(crate) fn restore_clocks(&mut self) {
        let last_reading = |color| {
            let mut readings = self.steps.iter().rev().filter_map(|step| step.clock);
            readings.find(|&(mover, _)| mover == color).map(|(_, reading)| reading)
        };
        if let Some(clocks) = &mut self.clocks {
            clocks.restore(last_reading);
        }
    }

    /// Whether play has stopped, even if a dispute or a reopening has resumed it since.
    pub(crate) fn is_past_play(&self) -> bool {
        self.allowance.since_step.is_some()
    }

    pub(crate) fn allowance_state(&self, now: Moment) -> Option<anygo_wire::Allowance> {
        let is_shown = self.clocks.is_some() && self.is_past_play() && !self.is_wooden() && !self.is_over();
        let (countdown, expired) = (&self.allowance.countdown, self.awaits_verdict());
        let left_ms = if expired { 0 } else { countdown.left(now.up) };
        is_shown.then(|| anygo_wire::Allowance { running: countdown.deadline().is_some(), left_ms, expired })
    }

    fn time_may_run(&self) -> bool {
        let is_held_up = self.paused || self.awaits_verdict() || self.awaits_watcher();
        self.has_started() && self.absent().is_empty() && !is_held_up && !self.is_over()
    }

    /// A seat that is waited for, and that has been reissued and not yet claimed.
    fn vacant_seat(&self) -> Option<Seat> {
        self.seats().find(|&(seat, place)| place.is_vacant() && self.is_waited_for(seat)).map(|(seat, _)| seat)
    }

    /// Whether somebody holds this seat, and does not have to wait for the device while another seat bids.
    fn can_move(&self, seat: Seat) -> bool {
        let device = |seat| self.accounts.get(&role_of(seat)).and_then(|account| account.device.as_ref());
        let has_device = |other: Seat| other < seat && self.is_waited_for(other) && device(other) == device(seat);
        let is_queueing = self.game.phase() == Phase::Bidding
            && device(seat).is_some()
            && self.seats().any(|(other, _)| has_device(other));
        !is_queueing && !self.place(role_of(seat)).is_some_and(Place::is_vacant)
    }
}
