//! All that decides a game's future, apart from its past positions.

use super::past::Mark;
use crate::bitboard::{Set, Stones, hash};
use crate::safety::Safe;
use crate::symmetry::{Image, Symmetries};

/// How far the game has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Main,
    /// Play has resumed after so many disputes. It is idle until there has been a board play.
    Resumed {
        disputes: u8,
        starter: u8,
        is_idle: bool,
    },
    /// Life and death are being settled on a copy of these stones: first White's, and then Black's.
    Copy {
        real: Stones,
        /// White's stones that were found dead, once their trial is over.
        found: Option<Set>,
    },
}

#[derive(Clone, Copy)]
pub struct State {
    pub stones: Stones,
    pub image: Image,
    /// The side to play.
    pub side: usize,
    /// Where the last turn bars it from playing.
    pub barred: Set,
    /// The passes in a row.
    pub passes: u8,
    pub stage: Stage,
    /// What White's plays have cost, less what Black's have.
    pub bank: i32,
    pub safe: [Safe; 2],
    /// For each side, whether it has ever given up safe stones. If so, a capture may bring back a position.
    pub has_fallen: [bool; 2],
}

/// Stands for a state and its images.
#[derive(Clone, Copy)]
pub struct Key {
    pub place: u64,
    pub check: u64,
    pub turn: u8,
}

impl State {
    #[inline]
    pub fn key(&self, symmetries: &Symmetries) -> Key {
        let (stage, real) = match self.stage {
            Stage::Main => (0, 0),
            Stage::Resumed { disputes, starter, is_idle } => (4 * disputes + 2 * starter + u8::from(is_idle), 0),
            Stage::Copy { real, found: None } => (1, hash(0, real)),
            Stage::Copy { real, found: Some(found) } => (2, hash(0, [real[0], real[1], found])),
        };
        let rest = (self.bank as u64) << 24 | u64::from(stage) << 16 | u64::from(self.passes) << 8 | self.side as u64;
        let Image { stones: [black, white], turn } = self.image;
        let words = [black, white, symmetries.turned(self.barred, turn), rest ^ real];
        Key { place: hash(1, words), check: hash(2, words), turn }
    }

    /// That these stones have stood. `detail` tells apart what else the rule of repetition asks about.
    #[inline]
    pub fn mark(&self, detail: u64) -> Mark {
        Mark::of_position(hash(detail, self.stones), hash(detail, self.image.stones), self.stones.map(u64::count_ones))
    }

    /// That the side to play has passed here for the nth time since play began or resumed.
    pub fn pass_mark(&self, nth: u64) -> Mark {
        let stretch = match self.stage {
            Stage::Main => 0,
            Stage::Copy { found, .. } => 1 + u64::from(found.is_some()),
            Stage::Resumed { disputes, .. } => u64::from(disputes),
        };
        let detail = 8 * nth + 2 * stretch + self.side as u64;
        Mark::of_pass(hash(detail, self.stones), hash(detail, self.image.stones))
    }
}
