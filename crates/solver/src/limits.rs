//! What may be spent on an answer.

use std::time::{Duration, Instant};

/// What a position of a thermograph takes at most.
const POSITION_BYTES: usize = 600;

/// What the solver may spend.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// After this a search gives bounds, and a thermograph is refused.
    pub time: Duration,
    /// In bytes. A search whose table is full drops the cheapest results, and goes on more slowly.
    pub memory: usize,
    /// Once this says so, the time is up.
    pub is_stopped: fn() -> bool,
}

impl Limits {
    /// Room for a thermograph of so many positions, and all the time that they take.
    pub const fn positions(most: usize) -> Self {
        Self { time: Duration::MAX, memory: most * POSITION_BYTES, is_stopped: || false }
    }

    pub(crate) fn most_positions(&self) -> usize {
        self.memory / POSITION_BYTES
    }

    pub(crate) fn start(&self) -> Clock {
        Clock { deadline: Instant::now().checked_add(self.time), is_stopped: self.is_stopped }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(60), memory: 512_000_000, is_stopped: || false }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    deadline: Option<Instant>,
    is_stopped: fn() -> bool,
}

impl Clock {
    /// The steps of work between two looks at the time.
    const BETWEEN_LOOKS: u64 = 256;

    pub fn is_up(&self) -> bool {
        (self.is_stopped)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The same, but cheap enough for every step of a loop.
    pub fn is_up_at(&self, step: u64) -> bool {
        step.is_multiple_of(Self::BETWEEN_LOOKS) && self.is_up()
    }
}
