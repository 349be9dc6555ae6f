//! Finds the odd cycle that a play completes, whatever has come between its plays.

use super::{Change, IngHistory, LONGEST_CYCLE, Play};
use crate::Hash;

/// An odd number of plays that together leave every stone as it was.
pub(super) struct Cycle {
    /// The indices of its plays.
    pub plays: Vec<usize>,
    /// Equal for cycles of the same plays, with whichever they begin.
    pub identity: Hash,
}

impl IngHistory {
    /// The odd cycle that `last` would complete. While the plays found so far have changed some stones on balance, the
    /// latest other play that changed one of those joins them.
    pub(super) fn cycle_completed_by(&self, last: &Play) -> Option<Cycle> {
        let mut cycle = Cycle { plays: vec![self.plays.len()], identity: 0 };
        let (mut unbalanced, mut play) = (Vec::<Hash>::new(), last);
        // Each stone that one play of a cycle removes is put back by another.
        while cycle.plays.len() <= LONGEST_CYCLE && play.changes.len() <= LONGEST_CYCLE {
            cycle.identity = cycle.identity.wrapping_add(play.identity);
            for stone in play.changes.iter().map(Change::key) {
                match unbalanced.iter().position(|&other| other == stone) {
                    Some(index) => _ = unbalanced.swap_remove(index),
                    None => unbalanced.push(stone),
                }
            }
            if unbalanced.is_empty() {
                return (cycle.plays.len() % 2 == 1).then_some(cycle);
            }
            let is_free = |index: &usize| !cycle.plays.contains(index) && self.used_plays.get(*index as Hash).is_none();
            let latest = |latest: usize, &stone: &Hash| Some(latest.max(self.plays_changing(stone).find(is_free)?));
            let index = unbalanced.iter().try_fold(0, latest)?;
            cycle.plays.push(index);
            play = &self.plays[index];
        }
        None
    }

    /// The plays that have put a stone on or taken it off, from the last back.
    fn plays_changing(&self, stone: Hash) -> impl Iterator<Item = usize> {
        let previous =
            move |&index: &usize| self.plays[index].changes.iter().find(|change| change.key() == stone)?.previous;
        std::iter::successors(self.last_changes.get(stone), previous)
    }
}
