//! Tells a program its time, in the whole seconds that GTP has.

use anygo_engine::Clock;
use anygo_rules::Color;

use super::connection::Connection;
use crate::Fault;

#[derive(Default)]
pub struct Timekeeper {
    pub clock: Option<Clock>,
    has_told_settings: bool,
}

impl Timekeeper {
    pub fn tell(&mut self, program: &mut Connection, color: Color) -> Result<(), Fault> {
        let Some(Clock { main, period, stones }) = self.clock else { return Ok(()) };
        // To a program, no time at all means no limit.
        let main = main.as_secs().max(u64::from(stones == 0));
        let period = period.as_secs().max(u64::from(stones > 0));
        if !std::mem::replace(&mut self.has_told_settings, true) {
            program.offer(&format!("time_settings {main} {period} {stones}"))?;
        }
        let (left, stones) = if main > 0 { (main, 0) } else { (period, stones) };
        program.offer(&format!("time_left {color} {left} {stones}")).map(drop)
    }
}
