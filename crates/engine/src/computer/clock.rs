//! Spreads the time on a clock over the moves that are left.

use std::time::Duration;

use anygo_rules::{Sight, View};

/// Kept back from every move, for the way to the server and back.
const LAG: Duration = Duration::from_millis(250);
const LEAST_MOVES_LEFT: usize = 16;

/// The time that is left: main time, and then a period in which `stones` moves are to be made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// What is left of the main time.
    pub main: Duration,
    /// The next period, or what is left of this one.
    pub period: Duration,
    /// The moves to make in it: 1 in Japanese byo-yomi, and 0 if there is no overtime.
    pub stones: u32,
}

impl Clock {
    /// Fischer time, with so much `left`. The increment comes only after a move, so no more of it can be spent than
    /// is on the clock.
    pub fn fischer(left: Duration, increment: Duration) -> Self {
        let period = increment.min(left);
        Self { main: left - period, period, stones: u32::from(!period.is_zero()) }
    }

    /// The time to spend on this move.
    pub fn allot(&self, view: &View) -> Duration {
        let empty = view.rules().board.points().filter(|&point| view.at(point) == Sight::Nothing).count();
        // Fewer than half the empty points are played on in earnest, and the last plays need little thought.
        let moves_left = LEAST_MOVES_LEFT + empty / 2 / view.status().playing.len().max(1);
        let share =
            (self.main / moves_left as u32).saturating_add(self.period.checked_div(self.stones).unwrap_or_default());
        share.saturating_sub(LAG).max(share / 2).min(share.mul_f64(0.95))
    }
}
