//! The time for counting, and for each turn of the play that may follow it. Nobody loses by it.

use anygo_rules::{ByColor, Color};
use anygo_wire::TimeControl;

use crate::clock::{Countdown, SECOND, SECONDS_A_DAY};

const LEAST_SECONDS: u32 = 60;
/// It is at least this part of the main time.
const PART_OF_MAIN_TIME: u32 = 5;
/// How often one colour's changes to the marks start it again, each time that play stops.
const RESTARTS: u8 = 3;

#[derive(Debug)]
pub(crate) struct Allowance {
    pub countdown: Countdown,
    /// The number of steps after which play first stopped. From there on the game's clocks stand.
    pub since_step: Option<usize>,
    pub has_expired: bool,
    restarts: ByColor<u8>,
}

/// Its length in milliseconds.
pub(crate) fn length(control: Option<TimeControl>) -> u64 {
    let (main, for_one_move) = match control {
        None => (0, 0),
        Some(TimeControl::Absolute { main }) => (main, 0),
        Some(TimeControl::Fischer { main, increment, .. }) => (main, increment),
        Some(TimeControl::ByoYomi { main, period, .. }) => (main, period),
        Some(TimeControl::Canadian { main, period, stones }) => (main, period / stones.max(1)),
        Some(TimeControl::Days { days }) => (0, days.saturating_mul(SECONDS_A_DAY)),
    };
    u64::from((main / PART_OF_MAIN_TIME).max(for_one_move).max(LEAST_SECONDS)) * SECOND
}

impl Allowance {
    pub fn new(control: Option<TimeControl>) -> Self {
        let countdown = Countdown::new(length(control));
        Self { countdown, since_step: None, has_expired: false, restarts: ByColor::default() }
    }

    pub fn play_stopped(&mut self, steps: usize) {
        self.since_step.get_or_insert(steps);
        self.restarts = ByColor::default();
        self.countdown.reset();
    }

    pub fn marks_changed(&mut self, by: Color) {
        if self.restarts[by] < RESTARTS {
            self.restarts[by] += 1;
            self.countdown.reset();
        }
    }

    pub fn rewind(&mut self, steps: usize) {
        self.since_step.take_if(|since| *since > steps);
        self.countdown.reset();
    }
}
