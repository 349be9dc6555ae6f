//! Hints and estimates of the score, in a game that was created with them.

use std::time::Duration;

use anygo_engine::life::{Effort, assess};
use anygo_engine::{Computer, Config};
use anygo_rules::{ByColor, Color, Counting, Game, Phase, Points, Seat};
use anygo_wire::{Advice, ErrorCode, Refusal, Role};

use crate::Table;
use crate::jobs::MEMORY;
use crate::places::{for_referee, seat_of};
use crate::reading::{forbidden, needs_seat};
use crate::views::by_color;

const PLAYOUTS: u64 = 4_000;
const VISITS: u64 = 1_000;
/// For each of the up to three searches.
const LONGEST_SEARCH: Duration = Duration::from_secs(1);

/// Advice that is yet to be worked out.
pub struct AdviceJob {
    game: Game,
    seat: Seat,
    seq: u64,
}

impl Table {
    /// Prepares advice for a seat.
    pub fn advice(&self, role: Role) -> Result<AdviceJob, Refusal> {
        if role == Role::Spectator {
            return Err(Refusal::new(ErrorCode::Token, "advice needs the token of a seat"));
        }
        let seat = seat_of(role).ok_or_else(|| needs_seat("advice"))?;
        if !self.opening.hints {
            return Err(forbidden("this game was created without hints"));
        }
        if self.game.phase() == Phase::Finished {
            return Err(Refusal::new(ErrorCode::Phase, "the game is over"));
        }
        Ok(AdviceJob { game: self.game.clone(), seat: for_referee(&self.rules, seat), seq: self.seq(role) })
    }
}

impl AdviceJob {
    /// Thinks, on this thread alone.
    pub fn run(self) -> Advice {
        let Self { game, seat, seq } = self;
        let (view, rules) = (game.view(Some(seat)), game.rules());
        let (playouts, visits, time) = (Some(PLAYOUTS), Some(VISITS), Some(LONGEST_SEARCH));
        let mut computer =
            Computer::new(Config { playouts, visits, time, memory: MEMORY, resigns: false, ..Config::default() });
        let ownership = match game.phase() {
            Phase::Counting => assess(game.position(), game.status().playing, Effort::Thorough).ownership,
            _ => computer.analyze(&view).ownership,
        };
        let has_temperature = rules.has_bidding() && matches!(game.phase(), Phase::Bidding | Phase::Playing);
        let score = |color| expected_score(&game, &ownership, color);
        let rivals = game.status().playing.without(seat.color);
        let share = |color, shares: &ByColor<f32>| (shares[color] * 100.0).round() / 100.0;
        Advice {
            seq,
            action: computer.decide(&view).and_then(|action| anygo_wire::ActionRequest::of(action.named(game.board()))),
            lead: score(seat.color) - rivals.iter().map(score).sum::<f32>() / rivals.len() as f32,
            temperature: has_temperature.then(|| computer.temperature(&view)),
            ownership: by_color(rules.colors, |color| ownership.iter().map(|shares| share(color, shares)).collect()),
        }
    }
}

/// A colour's territory, less its dead and captured stones, is its area less all the stones that it has played.
fn expected_score(game: &Game, ownership: &[ByColor<f32>], color: Color) -> f32 {
    let (rules, status) = (game.rules(), game.status());
    let mut rest = rules.komi[color] + rules.compensation_for(color) + status.pass_income[color];
    if rules.count == Counting::Territory {
        let passes = if rules.pass_stones { status.passes[color] } else { 0 };
        rest -= Points::from(game.real_position().stones_of(color).count() + status.lost[color] + passes);
    }
    ownership.iter().map(|shares| shares[color]).sum::<f32>() + rest.to_f64() as f32
}
