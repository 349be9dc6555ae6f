//! The service clock, which runs only while games can be stored.
//!
//! Every write also stores the writer's reading, so no time in a log is later than the stored clock, and a process
//! that starts goes on from there. A process with nothing to write writes its reading alone, as a heartbeat.

use std::time::{Duration, Instant, SystemTime};

/// How far the clock runs past the last write that succeeded.
pub(crate) const COAST: Duration = Duration::from_secs(2);

/// A smaller lead of another process is rounding. To follow it would let two clocks push each other on.
const TOLERANCE: Duration = Duration::from_millis(10);

/// A moment on both clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970.
    pub wall: i64,
    /// Milliseconds on the service clock.
    pub up: i64,
}

/// A value: the time is passed in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    reading: Duration,
    /// When that was read, unless the clock stands.
    since: Option<Instant>,
}

impl Clock {
    pub fn standing_at(up: i64) -> Self {
        Self { reading: duration(up), since: None }
    }

    pub fn up(&self, now: Instant) -> i64 {
        millis(self.read(now))
    }

    /// A write has succeeded, and found the furthest clock of the other processes at `others`.
    pub fn confirm(&mut self, now: Instant, others: i64) {
        let (own, others) = (self.read(now), duration(others));
        *self = Self { reading: if others > own + TOLERANCE { others } else { own }, since: Some(now) };
    }

    /// A write has failed.
    pub fn stop(&mut self, now: Instant) {
        *self = Self { reading: self.read(now), since: None };
    }

    fn read(&self, now: Instant) -> Duration {
        self.reading + self.since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since).min(COAST))
    }
}

pub(crate) fn wall() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub(crate) fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn running_from(up: i64) -> (Clock, impl Fn(i64) -> Instant) {
        let (mut clock, start) = (Clock::standing_at(up), Instant::now());
        clock.confirm(start, 0);
        (clock, move |millis| start + duration(millis))
    }

    #[test]
    fn frequent_writes_lose_no_time_to_rounding() {
        let (mut clock, at) = running_from(7_000);
        (1..=10_000).for_each(|write| clock.confirm(at(0) + Duration::from_micros(write * 700), 0));
        assert_eq!(clock.up(at(7_300)), 14_300);
    }

    #[test]
    fn a_night_asleep_costs_only_the_coasting() {
        let (mut clock, at) = running_from(0);
        assert_eq!(clock.up(at(30_000_000)), 2_000);
        clock.confirm(at(30_000_000), 0);
        assert_eq!(clock.up(at(30_000_100)), 2_100);
    }

    #[test]
    fn it_stands_from_a_failed_write_to_the_next_good_one() {
        let (mut clock, at) = running_from(0);
        clock.stop(at(400));
        clock.stop(at(900));
        clock.confirm(at(60_000), 0);
        assert_eq!(clock.up(at(60_050)), 450);
    }

    #[test]
    fn it_follows_a_process_that_is_clearly_ahead_and_no_other() {
        let (mut clock, at) = running_from(1_000);
        for (others, expected) in [(500, 1_000), (1_001, 1_000), (9_000, 9_000)] {
            clock.confirm(at(0), others);
            assert_eq!(clock.up(at(0)), expected);
        }
    }

    #[test]
    fn it_never_goes_back_and_alone_never_outruns_real_time() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut clock, at) = running_from(0);
        let (mut time, mut last) = (0, 0);
        for _ in 0..10_000 {
            let step = random.i64(0..3_000);
            time += step;
            match random.u8(0..3) {
                0 => clock.stop(at(time)),
                1 => clock.confirm(at(time), random.i64(0..=last)),
                _ => {}
            }
            let up = clock.up(at(time));
            assert!((last..=last + step).contains(&up), "{last} became {up} in {step}");
            last = up;
        }
    }
}
