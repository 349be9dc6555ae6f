//! What a search has found.

use std::collections::VecDeque;

use super::stakes::Scores;
use super::{Situation, Stakes};
use crate::fast::{NOWHERE, Spot, Stone};

/// So many of a thread's last playouts are kept whole. The last know most.
const KEPT: usize = 1024;
/// Ownership is taken from each of the first playouts, and then from one in [`SPARSE`].
const FIRST: u64 = 256;
const SPARSE: u64 = 8;

/// What playouts from one position have shown, apart from what is in the tree.
#[derive(Clone)]
pub(super) struct Log {
    pub playouts: u64,
    /// The first move and the result of each of the last playouts.
    pub recent: VecDeque<(Spot, Scores)>,
    /// For each first move, with the pass last: its playouts, their wins and their leads.
    totals: Vec<[f64; 3]>,
    /// For each point, how often each colour has held it.
    held: Vec<[u32; 8]>,
}

impl Log {
    pub fn new(points: usize) -> Self {
        let recent = VecDeque::with_capacity(KEPT);
        Self { playouts: 0, recent, totals: vec![[0.0; 3]; points + 1], held: vec![[0; 8]; points] }
    }

    #[inline]
    pub fn add(
        &mut self,
        Situation { stakes, to_play, .. }: &Situation<'_>,
        first: Spot,
        scores: &Scores,
        holders: &[Stone],
    ) {
        self.playouts += 1;
        if self.recent.len() == KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back((first, *scores));
        let totals = &mut self.totals[usize::from(first).min(holders.len())];
        add_to(totals, &[1.0, stakes.win(scores, *to_play), stakes.lead(scores, *to_play)].map(f64::from));
        if self.playouts < FIRST || self.playouts.is_multiple_of(SPARSE) {
            self.held.iter_mut().zip(holders).for_each(|(held, &holder)| held[usize::from(holder) % 8] += 1);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.playouts += other.playouts;
        self.recent.extend(&other.recent);
        self.totals.iter_mut().zip(&other.totals).for_each(|(own, other)| add_to(own, other));
        self.held.iter_mut().zip(&other.held).for_each(|(own, other)| add_to(own, other));
    }

    /// The win rate and the mean lead after a first move, if it has been tried.
    pub fn outlook(&self, first: Spot) -> Option<(f32, f32)> {
        let [playouts, wins, leads] = self.totals[usize::from(first).min(self.held.len())];
        (playouts > 0.0).then(|| ((wins / playouts) as f32, (leads / playouts) as f32))
    }

    pub fn ownership(&self) -> Vec<Scores> {
        let shares = |held: &[u32; 8]| held.map(|times| times as f32 / held.iter().sum::<u32>().max(1) as f32);
        self.held.iter().map(shares).collect()
    }
}

fn add_to<T: Copy + std::ops::AddAssign>(sums: &mut [T], terms: &[T]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
}

/// A play or a pass that the search has weighed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub spot: Spot,
    pub visits: u32,
    pub reward: f32,
    pub prior: f32,
}

/// The outcome of a search.
pub(crate) struct Findings {
    /// Never empty, and the best first.
    pub choices: Vec<Choice>,
    /// For each point, each colour's share of it.
    pub ownership: Vec<Scores>,
    pub playouts: u64,
    pub(super) recent: Vec<(Spot, Scores)>,
    pub(super) stakes: Stakes,
}

/// What a colour can expect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prospect {
    /// The mean of the middle half of its leads. Playouts now and then lose a safe group, and this does not show it.
    pub lead: f32,
    pub win_rate: f32,
}

impl Findings {
    pub fn best(&self) -> Spot {
        self.choices[0].spot
    }

    /// The board plays, the best first.
    pub fn plays(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(|choice| choice.spot != NOWHERE)
    }

    /// What `color` can expect after the best choice.
    pub fn prospect(&self, color: Stone) -> Prospect {
        let results = self.results_after(self.best());
        let mut leads: Vec<f32> = results.iter().map(|scores| self.stakes.lead(scores, color)).collect();
        leads.sort_by(f32::total_cmp);
        let middle = &leads[leads.len() / 4..leads.len() - leads.len() / 4];
        let wins: f32 = results.iter().map(|scores| self.stakes.win(scores, color)).sum();
        Prospect { lead: middle.iter().sum::<f32>() / middle.len() as f32, win_rate: wins / results.len() as f32 }
    }

    /// The last results after `first`, or after anything if those are too few to go by.
    pub(super) fn results_after(&self, first: Spot) -> Vec<Scores> {
        let is_enough = self.recent.iter().filter(|(spot, _)| *spot == first).count() >= 12;
        self.recent.iter().filter(|(spot, _)| *spot == first || !is_enough).map(|(_, scores)| *scores).collect()
    }
}
