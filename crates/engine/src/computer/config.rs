//! How hard the computer thinks.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::method::Search;
use crate::Tuning;
use crate::network::Weights;
use crate::search::{Budget, Restrictions};

/// The levels, from a beginner's first opponent to full strength.
pub const LEVELS: RangeInclusive<u8> = 1..=8;

/// For each level but the last: the playouts a move, their whim, and the visits where the network is used instead.
const LOWER_LEVELS: [(u64, f32, Option<u64>); 7] = [
    (3, 1.2, None),
    (20, 0.6, None),
    (70, 0.2, None),
    (240, 0.0, Some(1)),
    (800, 0.0, Some(8)),
    (2_600, 0.0, Some(32)),
    (9_000, 0.0, Some(200)),
];
/// The plays of a level without the network gain less than the best would, so its bids fall faster.
const WEAK_COOLING: f32 = 0.6;
const TOP_LEVEL_TIME: Duration = Duration::from_secs(3);
/// On a board with more points a level makes fewer playouts, so that its moves take no longer.
const LARGEST_FULL_BOARD: u64 = 361;
/// Where a limit in visits has to be spent on playouts, each visit stands for so many.
const PLAYOUTS_PER_VISIT: u64 = 3;
const USUAL_TIME: Duration = Duration::from_secs(1);
/// What the program and each thread need beside the tree.
const OTHER_MEMORY: usize = 24 << 20;
const THREAD_MEMORY: usize = 2 << 20;

/// How the computer plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// The playouts for each decision. With neither this, `visits` nor `time`, a decision takes a second.
    pub playouts: Option<u64>,
    /// The positions that the network judges for each decision.
    pub visits: Option<u64>,
    /// Which search it uses.
    pub search: Search,
    /// For the network.
    pub weights: Weights,
    /// The longest that a decision may take.
    pub time: Option<Duration>,
    /// Whether `playouts` and `visits` are for boards up to 19x19, and are cut in proportion on larger ones.
    pub spares_large_boards: bool,
    /// Whether the network bids, and weighs a play against a paid pass, even where playouts choose the play.
    pub prices_by_network: bool,
    /// The threads that search.
    pub threads: usize,
    /// With one thread and no limit on time, the same seed gives the same game.
    pub seed: u64,
    /// The most memory, in bytes, that the player takes.
    pub memory: usize,
    /// Whether to resign a lost game.
    pub resigns: bool,
    /// Whether to capture all dead stones before passing, also where the rules would remove them.
    pub cleans_up: bool,
    /// The moves that it may not try.
    pub restrictions: Restrictions,
    /// Whether a search notes who owns what after each first move, which costs time and memory.
    pub notes_ownership_by_move: bool,
    /// How to bid.
    pub bids: Bids,
    /// The numbers that steer the search.
    pub tuning: Tuning,
}

/// How the computer bids. All but the first are for measuring what good bids are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Bids {
    /// The temperature that it estimates.
    #[default]
    Estimated,
    /// That, times a factor.
    Scaled(f32),
    /// By the number of the round, without a look at the board.
    Fixed,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            playouts: None,
            visits: None,
            search: Search::Auto,
            weights: None,
            time: None,
            spares_large_boards: false,
            prices_by_network: false,
            threads: 1,
            seed: 0,
            memory: 512_000_000,
            resigns: true,
            cleans_up: false,
            restrictions: Restrictions::default(),
            notes_ownership_by_move: false,
            bids: Bids::Estimated,
            tuning: Tuning::BEST,
        }
    }
}

impl Config {
    /// One of the [`LEVELS`]. The last thinks by the clock, on all cores.
    pub fn level(level: u8) -> Option<Self> {
        LEVELS.contains(&level).then(|| match LOWER_LEVELS.get(usize::from(level) - 1) {
            Some(&(playouts, whim, visits)) => Self {
                playouts: Some(playouts),
                visits,
                spares_large_boards: true,
                prices_by_network: level > 1,
                tuning: Tuning { whim, cooling: visits.map_or(WEAK_COOLING, |_| Tuning::BEST.cooling), ..Tuning::BEST },
                ..Self::default()
            },
            None => {
                let threads = crate::cores();
                Self { time: Some(TOP_LEVEL_TIME), threads, ..Self::default() }
            }
        })
    }

    /// The same search with other limits: so many playouts or visits, and so much time.
    pub fn limited(&self, steps: Option<u64>, time: Option<Duration>) -> Self {
        Self { search: self.implied_search(), playouts: steps, visits: steps, time, ..self.clone() }
    }

    /// What one decision may spend on a board of so many points.
    pub(super) fn budget(&self, points: usize, is_guided: bool) -> Budget {
        let limit = match is_guided {
            true => self.visits.or(self.playouts),
            false => self.playouts.or(self.visits.map(|visits| visits.saturating_mul(PLAYOUTS_PER_VISIT))),
        };
        let spared = |playouts: u64| match points as u64 {
            points if self.spares_large_boards && points > LARGEST_FULL_BOARD => {
                playouts.saturating_mul(LARGEST_FULL_BOARD) / points
            }
            _ => playouts,
        };
        let beside_tree = OTHER_MEMORY.saturating_add(self.threads.saturating_mul(THREAD_MEMORY));
        Budget {
            playouts: limit.map_or(u64::MAX / 2, spared),
            time: self.time.or(limit.is_none().then_some(USUAL_TIME)),
            threads: self.threads,
            // The rest is for the small searches that check a choice, and for gaps in the heap.
            memory: self.memory.saturating_sub(beside_tree) / 4 * 3,
            is_thrifty: true,
            notes_ownership_by_move: self.notes_ownership_by_move,
        }
    }
}
