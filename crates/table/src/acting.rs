//! Judges what a token's holder asks for. Every check comes before the first entry.

use anygo_rules::{Action, Motion, Phase, Vote};
use anygo_wire::{ErrorCode, Refusal, Role, Seat};
use serde_json::Value;

use crate::limits::{MAX_ACTIONS, MAX_CHAT_LINES, MAX_SIDE_ACTIONS};
use crate::log::{Deed, Fact};
use crate::places::{for_referee, from_referee, role_of, seat_of, title};
use crate::reading::{Envelope, Order, faulty, forbidden, needs_seat};
use crate::table::Cause;
use crate::{Moment, Table};

impl Table {
    /// Does what `body`, an `ActionRequest`, asks for. Even a refusal may leave entries to save: a hidden try, an
    /// arrival, or a clock that has run out.
    pub fn act(&mut self, role: Role, body: Value, now: Moment) -> Result<(), Refusal> {
        if role == Role::Spectator {
            return Err(Refusal::new(ErrorCode::Token, "an action needs a token, as Authorization: Bearer TOKEN"));
        }
        self.visit(role, now);
        let envelope = Envelope::read(body)?;
        let seat = seat_of(role);
        self.check_sender(seat, &envelope)?;
        let (id, seen) = (envelope.id.clone(), envelope.seen);
        let order = envelope.order(seat.map(|seat| for_referee(&self.rules, seat)))?;
        self.tick(now);
        if let Some((id, request)) = &id
            && let Some(earlier) = self.accounts.get(&role).and_then(|account| account.ids.get(id))
        {
            let is_same = earlier.as_ref().is_none_or(|earlier| earlier == request);
            let reason = "id: you have used it for another action; each needs its own, after an undo too";
            return if is_same { Ok(()) } else { Err(faulty(reason)) };
        }
        self.check_fresh(role, &order, seen)?;
        self.check_room(role, &order)?;
        self.check_undecided(&order)?;
        self.obey(role, order, &mut Cause { by: Some(role), id, now })?;
        self.repeat_passes(now);
        Ok(())
    }

    fn check_sender(&self, seat: Option<Seat>, envelope: &Envelope) -> Result<(), Refusal> {
        let Some(seat) = seat else { return Ok(()) };
        let is_own = envelope.color.is_none_or(|color| color == seat.color)
            && envelope.player.is_none_or(|player| player == seat.player as usize);
        if is_own { Ok(()) } else { Err(forbidden(format!("this token is for {} alone", title(&self.rules, seat)))) }
    }

    fn check_fresh(&self, role: Role, order: &Order, seen: Option<u64>) -> Result<(), Refusal> {
        let rests_on_board = match order {
            Order::Game { action, .. } => !matches!(action, Action::Resign { .. }),
            Order::Played | Order::Mark { .. } | Order::PassAgain(true) => true,
            Order::Undo => self.is_wooden(),
            _ => false,
        };
        let last_change = self.accounts.get(&role).map_or(0, |account| match order {
            _ if rests_on_board => account.seq_at_last_move,
            // An answer to the move does not change which one is meant, but another undo does.
            Order::Undo => account.seq_at_last_undo,
            _ => 0,
        });
        if seen.is_some_and(|seen| seen < last_change) {
            return Err(Refusal::new(ErrorCode::Stale, "the game has moved on since this was decided"));
        }
        Ok(())
    }

    fn check_undecided(&self, order: &Order) -> Result<(), Refusal> {
        let is_resignation = matches!(order, Order::Game { action: Action::Resign { .. }, .. });
        let goes_on = matches!(order, Order::Game { .. } | Order::Mark { .. } | Order::Undo) && !is_resignation;
        if goes_on && self.awaits_verdict() {
            return Err(Refusal::new(ErrorCode::Phase, "the time is up, and the computer is counting the game"));
        }
        Ok(())
    }

    fn check_room(&self, role: Role, order: &Order) -> Result<(), Refusal> {
        let full = |message: String| Err(Refusal::new(ErrorCode::Limit, message));
        match order {
            // Whoever could not send these would be at another's mercy. None of them can be repeated without end.
            Order::Game { action: Action::Resign { .. }, .. } | Order::CallOff | Order::Resume => Ok(()),
            _ if self.totals.actions >= MAX_ACTIONS && matches!(order, Order::Game { .. } | Order::Played) => {
                full(format!("this game has reached the limit of {MAX_ACTIONS} actions, and cannot go on"))
            }
            Order::Played
            | Order::Game { action: Action::Play { .. } | Action::Pass { .. } | Action::Bid { .. }, .. } => Ok(()),
            Order::Chat(_) if self.totals.chat_lines >= MAX_CHAT_LINES => {
                full(format!("this game has reached the limit of {MAX_CHAT_LINES} lines of chat"))
            }
            // Talk must leave enough for the count.
            Order::Chat(_) | Order::Rename(_) => self.check_side_actions(role, MAX_SIDE_ACTIONS / 4 * 3),
            _ => self.check_side_actions(role, MAX_SIDE_ACTIONS),
        }
    }

    pub(crate) fn check_side_actions(&self, role: Role, most: usize) -> Result<(), Refusal> {
        if self.accounts.get(&role).is_some_and(|account| account.side_actions >= most) {
            let reason = format!("you have reached the limit of {most} messages, marks and requests in this game");
            return Err(Refusal::new(ErrorCode::Limit, reason));
        }
        Ok(())
    }

    fn obey(&mut self, role: Role, order: Order, cause: &mut Cause) -> Result<(), Refusal> {
        let seat = || seat_of(role).ok_or_else(|| needs_seat("this"));
        match order {
            Order::Game { action, again } => {
                self.check_wooden(&action)?;
                self.judge_named(&action, cause)?;
                if !matches!(action, Action::Resign { .. }) {
                    self.end_pause(cause);
                }
                if again && self.check_pass_again(seat()?).is_ok() {
                    self.write(cause, Fact::PassAgain { seat: seat()?, on: true });
                }
            }
            Order::PassAgain(on) => {
                if on {
                    self.check_pass_again(seat()?)?;
                }
                self.write(cause, Fact::PassAgain { seat: seat()?, on });
            }
            Order::Mark { point, dead } => self.mark(seat()?, &point, dead, cause)?,
            Order::Undo => self.ask_undo(seat()?, cause)?,
            Order::AllowUndo => self.allow_undo(seat()?, cause)?,
            Order::RefuseUndo => self.refuse_undo(seat()?, cause)?,
            Order::Rematch => self.ask_rematch(seat()?, cause)?,
            Order::WithdrawRematch => self.withdraw_rematch(seat()?, cause)?,
            Order::CallOff => self.call_off(role, cause)?,
            Order::WithdrawInvitation(to) => self.withdraw(role, to.unwrap_or(role), cause)?,
            Order::ShareDevice(device) => self.write(cause, Fact::DeviceShared { seat: seat()?, device }),
            Order::Chat(text) => self.write(cause, Fact::Said { role, text }),
            Order::Rename(name) => self.write(cause, Fact::Renamed { seat: seat()?, name }),
            Order::Pause => self.pause(role, cause)?,
            Order::Resume => self.resume(role, cause)?,
            Order::Played => {
                self.played(seat()?, cause)?;
                self.end_pause(cause);
            }
            Order::Tally(amount) => self.tally(seat()?, amount, cause)?,
        }
        Ok(())
    }

    pub(crate) fn judge(&mut self, action: Action, cause: &mut Cause) -> Result<(), Refusal> {
        self.judge_named(&action.named(self.game.board()), cause)
    }

    fn judge_named(&mut self, action: &Action<String>, cause: &mut Cause) -> Result<(), Refusal> {
        if let Action::Resign { by: anygo_rules::Seat { color, player: Some(player) } } = *action
            && self.status().votes.contains(&Vote { color, player, motion: Motion::Resign })
        {
            return Ok(());
        }
        let tries = self.game.tries().len();
        let verdict = self.game.act_named(action);
        if verdict.is_ok() {
            self.write_last_action(cause);
        } else if let (Some(tried), Some(by)) = (self.game.tries().get(tries), action.seat()) {
            let point = self.game.board().name(tried.point).to_owned();
            // Sent again, it must be refused again.
            cause.id = None;
            self.write(cause, Fact::Tried { seat: from_referee(by), point });
        }
        Ok(verdict?)
    }

    pub(crate) fn write_last_action(&mut self, cause: &mut Cause) {
        let deed = Deed::new(self.game.entry(self.steps.len()), self.game.board());
        self.write(cause, Fact::Acted(deed));
    }

    fn check_pass_again(&self, seat: Seat) -> Result<(), Refusal> {
        if self.rules.team_size[seat.color] > 1 {
            return Err(forbidden("the team's next turn is a partner's"));
        }
        if self.game.phase() != Phase::Playing || !self.status().passed.contains(seat.color) {
            return Err(Refusal::new(ErrorCode::Phase, "only a colour that has just passed can pass again"));
        }
        Ok(())
    }

    /// Passes for each seat that has asked to pass again, as its turn comes.
    pub(crate) fn repeat_passes(&mut self, now: Moment) {
        while !self.awaits_verdict() {
            let seat = from_referee(self.status().to_play.into());
            let is_due = self.accounts.get(&role_of(seat)).is_some_and(|account| account.passes_again);
            if !is_due || self.judge(Action::pass(seat.color), &mut Cause::server(now)).is_err() {
                return;
            }
        }
    }
}
