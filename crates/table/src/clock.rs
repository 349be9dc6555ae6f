//! The clocks. They are values, and are told the time, in milliseconds on the service clock.

use anygo_rules::{ByColor, Color, ColorSet};
use anygo_wire::{ClockReading, TimeControl};

/// Each wait is charged this much less, for the way to the player and back. No reading includes it, so a clock has
/// shown zero for this long before its colour loses.
pub(crate) const GRACE: u64 = 500;
pub(crate) const SECOND: u64 = 1_000;
pub(crate) const SECONDS_A_DAY: u32 = 86_400;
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
        TimeControl::Fischer { main, increment, cap } => seconds("main", main, 1)
            .and(seconds("increment", increment, 0))
            .and(cap.map_or(Ok(()), |cap| seconds("cap", cap, main))),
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
    /// Those of them whose clocks run.
    pub running: ColorSet,
    /// The colour that has played, passed or bid by it.
    pub mover: Option<Color>,
    /// Whether that move counts even if its clock stood.
    pub always_counts: bool,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, readings: ByColor::from_fn(|_| full(control)), running_since: ByColor::default() }
    }

    /// Stops and starts the clocks.
    pub fn follow(&mut self, now: i64, Change { waited_for, running, mover, always_counts }: Change) {
        for &color in Color::ALL {
            let has_moved = mover == Some(color);
            let stopped = self.running_since[color].take_if(|_| has_moved || !running.contains(color));
            if let Some(since) = stopped {
                self.readings[color] = self.after(color, elapsed(since, now).saturating_sub(GRACE));
            }
            if has_moved && (always_counts || stopped.is_some()) {
                self.credit_move(color);
            }
            if (has_moved || !waited_for.contains(color)) && self.time_left(color) > 0 {
                self.begin_afresh(color);
            }
            if running.contains(color) {
                self.running_since[color].get_or_insert(now);
            }
        }
    }

    /// Stops every clock, and sets it to its `earlier` reading, or without one to the whole time.
    pub fn restore(&mut self, earlier: impl Fn(Color) -> Option<ClockReading>) {
        let stopped = |reading| ClockReading { running: false, ..reading };
        self.readings = ByColor::from_fn(|color| earlier(color).map_or(full(self.control), stopped));
        self.running_since = ByColor::default();
    }

    /// The first colour that will run out of time, and when.
    pub fn deadline(&self) -> Option<(i64, Color)> {
        let deadline = |(color, since): (Color, &Option<i64>)| {
            Some(((*since)?.saturating_add_unsigned(self.time_left(color) + GRACE), color))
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
    fn time_left(&self, color: Color) -> u64 {
        let ClockReading { main_ms, period_ms, periods, .. } = self.readings[color];
        main_ms + period_ms + u64::from(periods.saturating_sub(1)) * full(self.control).period_ms
    }

    fn after(&self, color: Color, spent: u64) -> ClockReading {
        let (before, whole_period) = (self.readings[color], full(self.control).period_ms);
        let main_ms = before.main_ms.saturating_sub(spent);
        let overtime = self.time_left(color).saturating_sub(spent) - main_ms;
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
            TimeControl::Fischer { increment, cap, .. } => {
                reading.main_ms = (reading.main_ms + milliseconds(increment)).min(cap.map_or(u64::MAX, milliseconds));
            }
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

/// A single span of time that can be stopped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Countdown {
    whole: u64,
    /// What was left when it last stopped.
    left: u64,
    running_since: Option<i64>,
}

impl Countdown {
    pub fn new(whole: u64) -> Self {
        Self { whole, left: whole, running_since: None }
    }

    /// Fills it up, and stops it.
    pub fn reset(&mut self) {
        *self = Self::new(self.whole);
    }

    pub fn run(&mut self, now: i64, runs: bool) {
        if runs {
            self.running_since.get_or_insert(now);
        } else {
            (self.left, self.running_since) = (self.left(now), None);
        }
    }

    pub fn left(&self, now: i64) -> u64 {
        self.left.saturating_sub(self.running_since.map_or(0, |since| elapsed(since, now)))
    }

    /// When it will have run out, if it is running.
    pub fn deadline(&self) -> Option<i64> {
        Some(self.running_since?.saturating_add_unsigned(self.left + GRACE))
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
