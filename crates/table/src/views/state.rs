//! The state, as one role may see it.

use anygo_rules::{Outcome, Phase, Rules, Sight, Status, View, Visibility};
use anygo_wire::{BidRange, CountSheet, GameKind, Role, Seat, SeatKind, SeatState, State};

use super::sheet::{sheet, wooden_sheet};
use super::{by_color, names};
use crate::places::{Place, seat_of};
use crate::{Moment, Table, wooden};

impl Table {
    /// The game as `role` may see it.
    pub fn state(&self, role: Role, now: Moment) -> State {
        let (view, seat, status) = (self.view(role), seat_of(role), self.status());
        let mut game = view.state();
        if self.is_wooden() {
            wooden::hide_scratch(&mut game);
        }
        let clocks = self.clocks.as_ref();
        State {
            game,
            id: self.id.clone(),
            seq: self.seq(role),
            you: role,
            seats: self.seat_states(),
            waiting_for: self.waiting_for(),
            started: self.has_started(),
            absent: self.absent(),
            paused: self.paused,
            pause_request: self.pause_request.clone(),
            allowance: self.allowance_state(now),
            vacancy_ms: self.vacancy.deadline().map(|_| self.vacancy.left(now.up)),
            can_call_off: self.check_call_off(role).is_ok(),
            reissuable: self
                .seats()
                .filter(|(_, place)| self.bar_to_reissue(place).is_none())
                .map(|(seat, _)| seat)
                .collect(),
            ending: self.ending,
            clocks: clocks.map(|clocks| by_color(self.rules.colors, |color| clocks.read(color, now.up))),
            has_referee: self.place(Role::Referee).is_some(),
            bid_range: bid_range(&self.rules, status),
            banned: if seat.is_some_and(|seat| self.is_waited_for(seat)) { self.banned(&view) } else { Vec::new() },
            pass_again: self.accounts.get(&role).is_some_and(|account| account.passes_again),
            count: self.count_sheet(),
            proposing: self.is_proposing(),
            tallies: self.is_wooden().then(|| by_color(status.accepted, |color| self.tallies[color].to_string())),
            can_undo: self.undo.is_none()
                && !self.awaits_verdict()
                && seat.is_some_and(|seat| self.undo_point(seat).is_ok()),
            undo: self.undo.clone(),
            rematch: self.rematch.clone(),
        }
    }

    pub(super) fn seat_states(&self) -> Vec<SeatState> {
        let state = |(Seat { color, player }, place): (Seat, &Place)| SeatState {
            color,
            player,
            // A seat that has been reissued is no longer anybody's for the asking.
            kind: if place.token.is_none() && place.invitation.is_some() { SeatKind::Invited } else { place.kind },
            taken: place.token.is_some() || place.is_computer(),
            name: place.name.clone(),
            level: place.level,
            changed_hands: self.accounts.get(&place.role).is_some_and(|account| account.changed_hands),
            shares_device: self.accounts.get(&place.role).is_some_and(|account| account.device.is_some()),
        };
        self.seats().map(state).collect()
    }

    pub(crate) fn waiting_for(&self) -> Vec<Seat> {
        self.seats().map(|(seat, _)| seat).filter(|&seat| self.is_waited_for(seat)).collect()
    }

    /// In hidden play these points would give stones or their colours away.
    fn banned(&self, view: &View<'_>) -> Vec<String> {
        let is_playing = matches!(self.game.phase(), Phase::Handicap | Phase::Playing);
        if !is_playing || self.is_wooden() || view.visibility() != Visibility::Open {
            return Vec::new();
        }
        let board = self.game.board();
        names(board, board.points().filter(|&point| view.at(point) == Sight::Nothing && !self.game.is_legal(point)))
    }

    fn count_sheet(&self) -> Option<CountSheet> {
        match self.game.outcome() {
            Some(outcome @ Outcome::Counted { .. }) if self.is_wooden() => Some(wooden_sheet(self, outcome)),
            // The result stays the one that was given, whatever has been mended in the counting since.
            Some(outcome @ Outcome::Counted { dead, .. }) => {
                Some(sheet(&self.game, &anygo_rules::Count { outcome: outcome.clone(), ..self.game.count(dead) }))
            }
            _ if self.game.phase() == Phase::Counting && self.opening.kind == GameKind::Game => {
                let sheet = sheet(&self.game, &self.game.count(self.marks.as_deref().unwrap_or_default()));
                Some(CountSheet { doubtful: self.doubtful.clone(), ..sheet })
            }
            _ => None,
        }
    }
}

pub(crate) fn bid_range(rules: &Rules, status: &Status) -> Option<BidRange> {
    let anygo_rules::BidRange { min, max, step } = (status.phase == Phase::Bidding).then(|| status.bid_range(rules))?;
    Some(BidRange { min: min.to_string(), max: max.to_string(), step: step.to_string() })
}
