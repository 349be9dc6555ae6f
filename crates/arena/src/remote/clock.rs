//! A server's clocks, as players think of them.

use std::time::Duration;

use anygo_engine::Clock;
use anygo_wire::{ClockReading, TimeControl};

/// What a player should go by. With days a move that is nothing, or a program would take them.
pub fn time_left(control: TimeControl, reading: ClockReading) -> Option<Clock> {
    let (main, period) = (Duration::from_millis(reading.main_ms), Duration::from_millis(reading.period_ms));
    Some(match control {
        TimeControl::Absolute { .. } => Clock { main, ..Clock::default() },
        TimeControl::Fischer { increment, .. } => Clock::fischer(main, Duration::from_secs(increment.into())),
        TimeControl::ByoYomi { .. } => Clock { main, period, stones: 1 },
        TimeControl::Canadian { .. } => Clock { main, period, stones: reading.stones.max(1) },
        TimeControl::Days { .. } => return None,
    })
}
