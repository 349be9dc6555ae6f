//! The clocks. They are values, and are told the time, in milliseconds on the service clock.

use anygo_rules::{ByColor, Color, ColorSet};
use anygo_wire::{ClockReading, TimeControl};

/// Each wait is charged this much less, for the way to the player and back. No reading includes it, so a clock has
/// shown zero for this long before its colour loses.
pub(crate) const GRACE: u64 = 500;
const SECOND: u64 = 1_000;
const SECONDS_A_DAY: u32 = 86_400;
const MOST_DAYS: u32 = 365;
const MOST_PERIODS_OR_STONES: u32 = 1_000;

/// Says what is wrong with a time control.
pub(crate) fn check(control: TimeControl) -> Result<(), String> {
    let within = |name: &str, value: u32, least: u32, most: u32| {
        let is_within = (least..=most).contains(&value);
        if is_within { Ok(()) } else { Err(format!("{name} must be from {least} to {most}, not {value}")) }
    };
    let seconds = |name, value, least| within(name, value, least, MOST_DAYS * SECONDS_A_DAY);
    let overtime = |main, period, name, count| {
        seconds("main", main, 0).and(seconds("period", period, 1)).and(within(name, count, 1, MOST_PERIODS_OR_STONES))
    };
    match control {
        TimeControl::Absolute { main } => seconds("main", main, 1),
        TimeControl::Fischer { main, increment } => seconds("main", main, 1).and(seconds("increment", increment, 0)),
        TimeControl::ByoYomi { main, period, periods } => overtime(main, period, "periods", periods),
        TimeControl::Canadian { main, period, stones } => overtime(main, period, "stones", stones),
        TimeControl::Days { days } => within("days", days, 1, MOST_DAYS),
    }
}

/// One clock for each colour.
#[derive(Clone, Debug)]
pub(crate) struct Clocks {
    control: TimeControl,
    /// What each showed when it last stopped.
    readings: ByColor<ClockReading>,
    running_since: ByColor<Option<i64>>,
}

/// What an entry of the log means for the clocks.
pub(crate) struct Change {
    /// The colours that are waited for after it.
    pub waited_for: ColorSet,
    /// Whether clocks may run after it.
    pub may_run: bool,
    /// The colour that has played, passed or bid by it.
    pub mover: Option<Color>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, readings: ByColor::from_fn(|_| full(control)), running_since: ByColor::default() }
    }

    /// Stops and starts the clocks.
    pub fn follow(&mut self, now: i64, Change { waited_for, may_run, mover }: Change) {
        for &color in Color::ALL {
            let (has_moved, is_waited_for) = (mover == Some(color), waited_for.contains(color));
            let stops = has_moved || !is_waited_for || !may_run;
            if let Some(since) = self.running_since[color].take_if(|_| stops) {
                self.readings[color] = self.after(color, elapsed(since, now).saturating_sub(GRACE));
                if has_moved {
                    self.credit_move(color);
                }
            }
            if (has_moved || !is_waited_for) && self.allowance(color) > 0 {
                self.begin_afresh(color);
            }
            if is_waited_for && may_run {
                self.running_since[color].get_or_insert(now);
            }
        }
    }

    /// The first colour that will run out of time, and when.
    pub fn deadline(&self) -> Option<(i64, Color)> {
        let deadline = |(color, since): (Color, &Option<i64>)| {
            Some(((*since)?.saturating_add_unsigned(self.allowance(color) + GRACE), color))
        };
        self.running_since.iter().filter_map(deadline).min()
    }

    pub fn read(&self, color: Color, now: i64) -> ClockReading {
        match self.running_since[color] {
            Some(since) => ClockReading { running: true, ..self.after(color, elapsed(since, now)) },
            None => self.readings[color],
        }
    }

    /// How long the colour's clock can run, from when it last stopped.
    fn allowance(&self, color: Color) -> u64 {
        let ClockReading { main_ms, period_ms, periods, .. } = self.readings[color];
        main_ms + period_ms + u64::from(periods.saturating_sub(1)) * full(self.control).period_ms
    }

    fn after(&self, color: Color, spent: u64) -> ClockReading {
        let (before, whole_period) = (self.readings[color], full(self.control).period_ms);
        let main_ms = before.main_ms.saturating_sub(spent);
        let overtime = self.allowance(color).saturating_sub(spent) - main_ms;
        if before.periods == 0 {
            return ClockReading { main_ms, period_ms: overtime, ..before };
        }
        let periods = overtime.div_ceil(whole_period);
        let period_ms = overtime - periods.saturating_sub(1) * whole_period;
        ClockReading { main_ms, period_ms, periods: periods as u32, ..before }
    }

    fn credit_move(&mut self, color: Color) {
        let reading = &mut self.readings[color];
        match self.control {
            TimeControl::Fischer { increment, .. } => reading.main_ms += milliseconds(increment),
            TimeControl::Canadian { period, stones, .. } if reading.main_ms == 0 => match reading.stones {
                1 => (reading.period_ms, reading.stones) = (milliseconds(period), stones),
                _ => reading.stones -= 1,
            },
            _ => {}
        }
    }

    /// Gives back the time that is granted for each wait.
    fn begin_afresh(&mut self, color: Color) {
        match self.control {
            TimeControl::ByoYomi { period, .. } => self.readings[color].period_ms = milliseconds(period),
            TimeControl::Days { .. } => self.readings[color] = full(self.control),
            _ => {}
        }
    }
}

fn full(control: TimeControl) -> ClockReading {
    let (main, period, periods, stones) = match control {
        TimeControl::Absolute { main } | TimeControl::Fischer { main, .. } => (main, 0, 0, 0),
        TimeControl::ByoYomi { main, period, periods } => (main, period, periods, 0),
        TimeControl::Canadian { main, period, stones } => (main, period, 0, stones),
        TimeControl::Days { days } => (days.saturating_mul(SECONDS_A_DAY), 0, 0, 0),
    };
    ClockReading { running: false, main_ms: milliseconds(main), period_ms: milliseconds(period), periods, stones }
}

fn milliseconds(seconds: u32) -> u64 {
    u64::from(seconds) * SECOND
}

fn elapsed(since: i64, now: i64) -> u64 {
    now.saturating_sub(since).try_into().unwrap_or(0)
}
