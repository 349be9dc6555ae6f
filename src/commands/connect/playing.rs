//! Plays one seat to the end of its game.

use std::sync::Arc;
use std::time::Duration;

use anygo_arena::remote::{self, time_left};
use anygo_arena::{Agreeable, Fault, Player, PlayerSpec, choose};
use anygo_engine::Clock;
use anygo_rules::Rules;
use anygo_wire::{Seat, State, TimeControl};
use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};

use super::api::{Api, Refused, foreign};
use super::feed::Feed;
use super::random_text;

pub struct SeatPlayer {
    pub api: Api,
    pub rules: Arc<Rules>,
    pub clock: Option<TimeControl>,
    pub seat: Seat,
    pub player: Agreeable<'static>,
}

/// What came of sending an action.
enum Verdict {
    /// It was made, or the game had moved on. The state is up to date from this `seq` on.
    Reached(u64),
    /// It was refused in the very state on which it was decided.
    Wrong(anyhow::Error),
}

pub fn rules_seat(seat: Seat) -> anygo_rules::Seat {
    anygo_rules::Seat { color: seat.color, player: Some(seat.player as usize) }
}

impl SeatPlayer {
    /// Returns the result.
    pub fn play(mut self, spec: &PlayerSpec) -> Result<String> {
        let stopped = |fault: Fault| anyhow!("{spec} {fault}; the same command takes the seat up again");
        let (mut feed, seat) = (Feed::start(&self.api)?, rules_seat(self.seat));
        loop {
            let view = remote::view(&self.rules, seat, &feed.steps, &feed.state.game);
            let view = view.with_context(|| foreign(&self.api.link.server))?;
            if let Some(result) = feed.state.game.result.take() {
                self.player.finish(&view);
                return Ok(result);
            }
            let seen = feed.state.seq;
            let mut request = if self.owes_consent(&feed.state) {
                json!({"do": "allow_undo"})
            } else if feed.state.pause_request.as_ref().is_some_and(|pause| pause.waiting_for.contains(&self.seat)) {
                // Nobody is here to end a pause, so an opponent could keep the player waiting for ever.
                json!({"do": "resume"})
            } else if feed.state.allowance.is_some_and(|allowance| allowance.expired) {
                feed.wait()?;
                continue;
            } else if feed.state.absent.contains(&self.seat) {
                // Any request with the token says that the seat is here.
                feed.reach(self.api.send_until_answered::<State>("", None)?.seq)?;
                continue;
            } else {
                self.show_clock(&feed.state);
                let Some(action) = choose(&view, seat, &mut self.player).map_err(stopped)? else {
                    feed.wait()?;
                    continue;
                };
                feed.catch_up()?;
                // A move now would answer the request with no.
                if self.owes_consent(&feed.state) {
                    continue;
                }
                let mut request = action.to_json(&self.rules.board);
                request["seen"] = json!(seen);
                request
            };
            request["id"] = json!(random_text()?);
            match self.send(&request, seen)? {
                Verdict::Reached(seq) => feed.reach(seq)?,
                Verdict::Wrong(refusal) => return Err(stopped(Fault::Broken(format!("acted illegally: {refusal}")))),
            }
        }
    }

    fn owes_consent(&self, state: &State) -> bool {
        state.undo.as_ref().is_some_and(|undo| undo.waiting_for.contains(&self.seat))
    }

    fn show_clock(&mut self, state: &State) {
        let reading = state.clocks.as_ref().and_then(|clocks| clocks.get(&self.seat.color));
        if let Some(clock) = self.clock.zip(reading).and_then(|(control, &reading)| time_left(control, reading)) {
            let for_this_turn =
                |left_ms| Clock { main: Duration::ZERO, period: Duration::from_millis(left_ms), stones: 1 };
            self.player.set_clock(state.allowance.map_or(clock, |allowance| for_this_turn(allowance.left_ms)));
        }
    }

    /// The request's `id` lets it be sent any number of times, and its `seen` keeps it from a board that has changed.
    fn send(&self, request: &Value, seen: u64) -> Result<Verdict> {
        match self.api.send_until_answered::<State>("/actions", Some(request)) {
            Ok(state) => Ok(Verdict::Reached(state.seq)),
            Err(refusal) if refusal.is::<Refused>() => {
                let seq = self.api.send_until_answered::<State>("", None)?.seq;
                Ok(if seq == seen { Verdict::Wrong(refusal) } else { Verdict::Reached(seq) })
            }
            Err(error) => Err(error),
        }
    }
}
