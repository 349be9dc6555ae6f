//! Ing's ko rule, as Bill Spight restated it: hot stones may not be captured, and an odd cycle is played only once.

mod hot_stones;
mod odd_cycles;

use anygo_board::Point;

use crate::journal::{JournaledMap, Savepoint};
use crate::position::key;
use crate::{Color, Hash, Position};

/// The most plays of any cycle that is looked for.
const LONGEST_CYCLE: usize = 12;

/// The board plays of a game, with what the two bans need to know of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct IngHistory {
    plays: Vec<Play>,
    /// The first play since the last pass or edit. No earlier stone is hot.
    run_start: usize,
    /// For each stone, by its key, the last play that put it on or took it off.
    last_changes: JournaledMap<usize>,
    /// The plays of the completed odd cycles. To complete one a second time, all its plays must be made again.
    used_plays: JournaledMap<()>,
    completed_cycles: JournaledMap<()>,
}

/// A moment of an [`IngHistory`].
#[derive(Clone, Debug)]
pub(crate) struct IngSavepoint {
    plays: usize,
    run_start: usize,
    last_changes: Savepoint,
    used_plays: Savepoint,
    completed_cycles: Savepoint,
}

/// What a play means for the odd cycles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OddCycle {
    /// It completes none.
    None,
    /// It completes one for the first time.
    First,
    /// It completes one again.
    Again,
}

#[derive(Clone, Debug)]
struct Play {
    color: Color,
    point: Point,
    /// Equal for plays with the same colour, point, resulting chain and captures.
    identity: Hash,
    changes: Vec<Change>,
}

/// A stone that a play puts on the board or takes off.
#[derive(Clone, Copy, Debug)]
struct Change {
    color: Color,
    point: Point,
    /// The play that changed the same stone before.
    previous: Option<usize>,
}

impl Change {
    fn key(&self) -> Hash {
        key(self.color, self.point)
    }
}

impl IngHistory {
    /// Whether the play would capture a hot stone as part of a ko.
    pub fn captures_hot_stone(&self, position: &Position, color: Color, point: Point, allows_suicide: bool) -> bool {
        let first = self.run_start.max(self.plays.len().saturating_sub(LONGEST_CYCLE - 1));
        hot_stones::is_captured(&self.plays[first..], position, color, point, allows_suicide)
    }

    /// Whether the play would complete an odd cycle.
    pub fn odd_cycle(&self, position: &Position, color: Color, point: Point) -> OddCycle {
        // Most plays put a stone where none of their colour has been.
        if self.last_changes.get(key(color, point)).is_none() && position.preview(color, point).removed == 0 {
            return OddCycle::None;
        }
        let play = self.describe(position, color, point, &position.removed_by(color, point));
        match self.cycle_completed_by(&play) {
            None => OddCycle::None,
            Some(cycle) if self.completed_cycles.get(cycle.identity).is_some() => OddCycle::Again,
            Some(_) => OddCycle::First,
        }
    }

    /// Notes a play that is about to be made in `position`.
    pub fn play(&mut self, position: &Position, color: Color, point: Point, removed: &[Point]) {
        let play = self.describe(position, color, point, removed);
        if let Some(cycle) = self.cycle_completed_by(&play) {
            self.completed_cycles.entry(cycle.identity);
            cycle.plays.into_iter().for_each(|index| _ = self.used_plays.entry(index as Hash));
        }
        for change in &play.changes {
            *self.last_changes.entry(change.key()) = self.plays.len();
        }
        self.plays.push(play);
    }

    fn describe(&self, position: &Position, color: Color, point: Point, removed: &[Point]) -> Play {
        let placed = Some((color, point)).filter(|_| !removed.contains(&point));
        let taken = removed.iter().filter_map(|&stone| Some((position.at(stone)?, stone)));
        let change = |(color, point)| Change { color, point, previous: self.last_changes.get(key(color, point)) };
        let changes: Vec<Change> = placed.into_iter().chain(taken).map(change).collect();
        // The rotations keep the three parts from cancelling where they share a stone.
        let identity = key(color, point) ^ position.joined_hash(color, point).rotate_left(1);
        Play { color, point, identity: identity ^ hash(&changes).rotate_left(2), changes }
    }

    /// Cools every stone, as a pass does.
    pub fn cool(&mut self) {
        self.run_start = self.plays.len();
    }

    /// Ends every cycle that has been begun, as an edit does.
    pub fn interrupt(&mut self) {
        self.cool();
        self.last_changes.clear();
    }

    pub fn savepoint(&self) -> IngSavepoint {
        IngSavepoint {
            plays: self.plays.len(),
            run_start: self.run_start,
            last_changes: self.last_changes.savepoint(),
            used_plays: self.used_plays.savepoint(),
            completed_cycles: self.completed_cycles.savepoint(),
        }
    }

    pub fn rewind(&mut self, savepoint: &IngSavepoint) {
        self.plays.truncate(savepoint.plays);
        self.run_start = savepoint.run_start;
        self.last_changes.rewind(savepoint.last_changes);
        self.used_plays.rewind(savepoint.used_plays);
        self.completed_cycles.rewind(savepoint.completed_cycles);
    }
}

/// How these changes alter the hash of a position.
fn hash(changes: &[Change]) -> Hash {
    changes.iter().fold(0, |hash, change| hash ^ change.key())
}
