//! A server's clocks, as players think of them.

use std::time::Duration;

use anygo_engine::Clock;
use anygo_wire::{ClockReading, TimeControl};

/// What a player should go by. With days a move that is nothing, or a program would take them.
pub fn time_left(control: TimeControl, reading: ClockReading) -> Option<Clock> {
    let (main, period) = (Duration::from_millis(reading.main_ms), Duration::from_millis(reading.period_ms));
    Some(match control {
        TimeControl::Absolute { .. } => Clock { main, ..Clock::default() },
        TimeControl::Fischer { increment, .. } => {
            // The increment comes only after the move, so no more of it can be spent than is on the clock.
            let period = Duration::from_secs(increment.into()).min(main);
            Clock { main: main - period, period, stones: u32::from(!period.is_zero()) }
        }
        TimeControl::ByoYomi { .. } => Clock { main, period, stones: 1 },
        TimeControl::Canadian { .. } => Clock { main, period, stones: reading.stones.max(1) },
        TimeControl::Days { .. } => return None,
    })
}
