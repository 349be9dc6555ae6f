//! The nodes of the tree, which all threads read and write without a lock.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::Tuning;
use crate::fast::{Spot, Stone};
use crate::search::Budget;

/// A number of rewards and their sum, in one word so that they change together.
#[derive(Debug, Default)]
pub(super) struct Rewards(AtomicU64);

const _: () = assert!(Budget::MOST_VISITS < 1 << (64 - Rewards::SUM_BITS));

impl Rewards {
    const SUM_BITS: u32 = 37;
    const ONE: f32 = 1024.0;

    /// As if there had been `count` rewards of `mean`.
    pub fn imagined(count: f32, mean: f32) -> Self {
        let count = count.round().max(1.0);
        Self(AtomicU64::new(Self::pack(count as u64, count * mean.clamp(0.0, 1.0))))
    }

    #[inline(always)]
    pub fn pack(count: u64, sum: f32) -> u64 {
        count << Self::SUM_BITS | (sum * Self::ONE + 0.5) as u64
    }

    #[inline(always)]
    pub fn add(&self, packed: u64) {
        self.0.fetch_add(packed, Relaxed);
    }

    /// As [`Rewards::add`], but far cheaper, and one of two at the same moment may be lost.
    #[inline(always)]
    pub fn add_loosely(&self, packed: u64) {
        self.0.store(self.0.load(Relaxed).wrapping_add(packed), Relaxed);
    }

    #[inline(always)]
    pub fn count_and_sum(&self) -> (f32, f32) {
        let packed = self.0.load(Relaxed);
        let sum = (packed & ((1 << Self::SUM_BITS) - 1)) as i64;
        ((packed >> Self::SUM_BITS) as i32 as f32, sum as f32 / Self::ONE)
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        (self.0.load(Relaxed) >> Self::SUM_BITS) as u32
    }
}

/// A play or a pass.
pub(super) struct Edge {
    pub spot: Spot,
    pub prior: f32,
    /// The results when it was made here.
    pub direct: Rewards,
    /// The results when the same colour was first on the point at any later time: Gelly and Silver's RAVE.
    pub later: Rewards,
    pub child: OnceLock<Box<Node>>,
}

/// A position, and a colour's choices in it.
pub(super) struct Node {
    pub to_play: Stone,
    pub visits: AtomicU32,
    pub edges: Vec<Edge>,
    /// In an auction, the same position with another colour to play.
    pub twin: OnceLock<Box<Node>>,
}

impl Node {
    pub fn new(to_play: Stone, edges: Vec<Edge>) -> Self {
        Self { to_play, visits: AtomicU32::new(0), edges, twin: OnceLock::new() }
    }

    /// The place of the edge that most deserves another playout.
    #[inline]
    pub fn most_urgent(&self, tuning: &Tuning) -> usize {
        let curiosity = tuning.exploration * (self.visits.load(Relaxed) as f32 + 1.0).sqrt();
        let mut best = (f32::MIN, 0);
        for (index, edge) in self.edges.iter().enumerate() {
            let ((visits, sum), (later, later_sum)) = (edge.direct.count_and_sum(), edge.later.count_and_sum());
            let (direct_weight, later_weight) = (later + tuning.rave_limit, tuning.rave_limit);
            let weight = visits * direct_weight + later * later_weight;
            let value = (sum * direct_weight + later_sum * later_weight) / weight;
            let urgency = value + curiosity * edge.prior / (1.0 + visits);
            best = std::hint::select_unpredictable(urgency > best.0, (urgency, index), best);
        }
        best.1
    }

    pub fn most_visited(&self) -> Option<&Edge> {
        self.edges.iter().filter(|edge| edge.direct.count() > 0).max_by_key(|edge| edge.direct.count())
    }

    /// The memory that this node takes, with what an allocator adds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.edges.capacity() * size_of::<Edge>() + 32
    }

    /// The same for it and all below it.
    pub fn bytes_of_tree(&self) -> usize {
        let below = self.edges.iter().map(|edge| &edge.child).chain([&self.twin]).filter_map(OnceLock::get);
        self.bytes() + below.map(|node| node.bytes_of_tree()).sum::<usize>()
    }
}
