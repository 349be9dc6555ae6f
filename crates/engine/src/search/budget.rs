//! How much a search may spend, and when it stops.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

/// The limits of a search. It ends at the first that it meets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Or the network's visits.
    pub playouts: u64,
    pub time: Option<Duration>,
    pub threads: usize,
    /// Bytes for the tree.
    pub memory: usize,
    /// Whether to stop as soon as the rest could not change the choice.
    pub is_thrifty: bool,
    /// Whether playouts note who owns what after each first move, as the network's visits always do.
    pub notes_ownership_by_move: bool,
}

impl Budget {
    /// Fewer playouts than this do not show who owns what.
    pub const SURVEY: u64 = 48;
    /// More would not fit in a tree's counts.
    pub(super) const MOST_VISITS: u64 = (1 << 27) - (1 << 20);
    const LONGEST_CHECK: u64 = 2_000;

    /// This part of the playouts and the time.
    pub fn part(self, part: f64) -> Self {
        let playouts = (self.playouts as f64 * part) as u64;
        Self { playouts, time: self.time.map(|time| time.mul_f64(part)), ..self }
    }

    /// For each of the few small searches that check a choice, and have `part` of the time between them.
    pub fn for_checking(self, part: f64) -> Self {
        Self { playouts: self.playouts / 4, ..self.part(part / 4.0) }.between(Self::SURVEY, Self::LONGEST_CHECK)
    }

    /// The same with the playouts kept within bounds, all to be spent: for measuring a lead.
    pub fn between(self, least: u64, most: u64) -> Self {
        Self { playouts: self.playouts.clamp(least, most), is_thrifty: false, ..self }
    }
}

/// Hands out a budget to the threads, a few playouts at a time.
pub(super) struct BudgetPool {
    budget: Budget,
    began: Instant,
    batch: u64,
    spent: AtomicU64,
    is_closed: AtomicBool,
}

impl BudgetPool {
    pub fn new(budget: Budget, began: Instant, batch: u64) -> Self {
        let budget = Budget { playouts: budget.playouts.max(1), ..budget };
        Self { budget, began, batch, spent: AtomicU64::new(0), is_closed: AtomicBool::new(false) }
    }

    /// The number of playouts to make next, if any. The first call always gives some.
    pub fn draw(&self, standing: impl Fn() -> Standing) -> Option<u64> {
        let spent = self.spent.fetch_add(self.batch, Relaxed);
        let left = self.budget.playouts.saturating_sub(spent);
        if spent > 0 && self.is_done(standing(), spent, left) {
            // Once all is handed out, a thread that has drawn the last must still make them.
            self.is_closed.fetch_or(left > 0, Relaxed);
            return None;
        }
        Some(left.min(self.batch))
    }

    fn is_done(&self, root: Standing, spent: u64, left: u64) -> bool {
        let time_for = |time: Duration| time.div_duration_f64(self.began.elapsed()) - 1.0;
        let left = self.budget.time.map_or(left, |time| left.min((spent as f64 * time_for(time)) as u64));
        left == 0
            || self.is_closed.load(Relaxed)
            || root.visits >= Budget::MOST_VISITS
            || (self.budget.is_thrifty && spent >= left / 2 && root.head_start > left)
    }
}

/// How the choices at the root stand.
pub(super) struct Standing {
    visits: u64,
    /// How many visits the first choice has more than the second.
    head_start: u64,
}

impl Standing {
    /// From the visits of each choice.
    pub fn new(visits: impl Iterator<Item = u32>) -> Self {
        let rank = |[all, first, second]: [u64; 3], next| [all + next, first.max(next), first.min(next).max(second)];
        let [visits, first, second] = visits.map(u64::from).fold([0; 3], rank);
        Self { visits, head_start: first - second }
    }
}
