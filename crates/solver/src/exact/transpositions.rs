//! Results that have been found, each with what it relies on.

use super::past::{Dependencies, Past};
use super::scoring::Lead;
use super::state::{Key, State};
use crate::bitboard::for_side;

/// The places in which a state may be kept. It can have several results, for different pasts.
const WAYS: usize = 8;
/// What an entry takes, with a few needed marks.
const ENTRY_BYTES: usize = size_of::<Entry>() + size_of::<Slot>() + 48;

/// The depth of a result that is proven, and not only true as far as the search has looked.
pub const PROVEN: u16 = u16::MAX;

/// The answer to whether Black can get a certain lead.
#[derive(Clone)]
pub struct Verdict {
    pub winner: usize,
    /// The lead that the winner can hold the game to.
    pub lead: Lead,
    /// Or how long it can keep the other side from a proof.
    pub depth: u16,
    pub dependencies: Dependencies,
}

struct Entry {
    verdict: Verdict,
    turn: u8,
}

/// An entry's check, and above 32 bits of work its place in the list. Zeros take no memory until they are touched.
type Slot = [u64; 2];

pub struct TranspositionTable {
    slots: Vec<Slot>,
    entries: Vec<Entry>,
}

/// Whether `side` wins by `lead`, where Black needs `target`.
#[inline]
pub fn is_win(side: usize, lead: Lead, target: Lead) -> bool {
    (lead >= target) == (side == 0)
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let slots = (bytes / ENTRY_BYTES / WAYS).clamp(1, 1 << 26) * WAYS;
        Self { slots: vec![[0; 2]; slots], entries: Vec::new() }
    }

    #[inline]
    fn first_slot(&self, key: Key) -> usize {
        (((key.place >> 32) * (self.slots.len() / WAYS) as u64) >> 32) as usize * WAYS
    }

    #[inline]
    fn entries(&self, key: Key, target: Lead) -> impl Iterator<Item = &Entry> {
        let slots = self.slots[self.first_slot(key)..][..WAYS].iter().filter(move |slot| slot[0] == key.check);
        let entries = slots.filter_map(|slot| self.entries.get((slot[1] >> 32) as usize));
        entries.filter(move |entry| is_win(entry.verdict.winner, entry.verdict.lead, target))
    }

    /// A result that holds here: a proof, or that `prover` has none within `depth`.
    pub fn find(&self, key: Key, state: &State, past: &Past, asked: (Lead, usize, u16)) -> Option<&Verdict> {
        let (target, prover, depth) = asked;
        let holds = |Entry { verdict, turn }: &&Entry| {
            (verdict.depth == PROVEN || (verdict.depth >= depth && verdict.winner != prover))
                && (*turn == key.turn || verdict.dependencies.is_symmetric())
                && !(verdict.dependencies.on_safety && state.has_fallen[verdict.winner])
                && verdict.dependencies.is_met_by(past)
        };
        self.entries(key, target).filter(holds).map(|entry| &entry.verdict).max_by_key(|verdict| verdict.depth)
    }

    /// The depth of the deepest results for a state, under any past: positive for `side`, and negative against it.
    #[inline]
    pub fn hint(&self, key: Key, target: Lead, side: usize, prover: usize) -> i32 {
        let mut depths = [0; 2];
        for Entry { verdict, .. } in self.entries(key, target) {
            if verdict.depth == PROVEN || verdict.winner != prover {
                depths[verdict.winner] = depths[verdict.winner].max(verdict.depth);
            }
        }
        for_side(side, i32::from(depths[0]) - i32::from(depths[1]))
    }

    /// Keeps a result in place of one that it outdoes, or else of the one that has cost least.
    pub fn keep(&mut self, key: Key, verdict: &Verdict, work: u64) {
        let first = self.first_slot(key);
        let worth = |&[check, rest]: &Slot| {
            let is_outdone = check == key.check && {
                let old = &self.entries[(rest >> 32) as usize].verdict;
                old.depth < verdict.depth && old.depth != PROVEN && old.winner == verdict.winner
            };
            (!is_outdone, rest as u32)
        };
        let place = (first..first + WAYS).min_by_key(|&place| worth(&self.slots[place])).unwrap_or(first);
        let entry = Entry { verdict: verdict.clone(), turn: key.turn };
        let (mut index, old_work) = (self.slots[place][1] >> 32, self.slots[place][1] as u32);
        if old_work == 0 {
            index = self.entries.len() as u64;
            self.entries.push(entry);
        } else {
            self.entries[index as usize] = entry;
        }
        self.slots[place] = [key.check, index << 32 | work.clamp(1, u32::MAX.into())];
    }
}
