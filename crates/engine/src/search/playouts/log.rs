//! What the playouts from one position have shown, apart from what is in the tree.

use crate::fast::{EMPTY, Spot, Stone};
use crate::search::ownership::OwnershipByMove;
use crate::search::{Expectation, Scores, Situation, Stakes};

/// So many of a thread's last playouts are kept whole, if they fit in so many bytes. The last know most.
const MOST_KEPT: usize = 2048;
const KEPT_BYTES: usize = 1 << 19;

/// How one playout ended.
#[derive(Clone, Copy)]
pub(super) struct Ending<'a> {
    pub first_move: Spot,
    pub scores: &'a Scores,
    /// Who held each point.
    pub holders: &'a [Stone],
}

/// The mean of some endings, of which there is at least one.
pub(super) fn expectation(stakes: Stakes, endings: &[Ending<'_>]) -> Expectation {
    let weight = 1.0 / endings.len() as f32;
    let mut ownership = vec![Scores::default(); endings[0].holders.len()];
    let (mut win_rates, mut scores) = (Scores::default(), Scores::default());
    for ending in endings {
        for (shares, &holder) in ownership.iter_mut().zip(ending.holders) {
            shares[usize::from(holder) % 8] += weight;
        }
        for color in stakes.order.all() {
            win_rates[usize::from(color)] += weight * stakes.win(ending.scores, color);
            scores[usize::from(color)] += weight * ending.scores[usize::from(color)];
        }
    }
    let color = stakes.order.all().next().unwrap_or_default();
    let deviation = |ending: &Ending<'_>| stakes.lead(ending.scores, color) - stakes.lead(&scores, color);
    let variance = endings.iter().map(|ending| (weight * deviation(ending)).powi(2)).sum();
    Expectation { ownership, win_rates, variance, swing: None, scores, stakes }
}

/// One thread's playouts in one search.
pub(super) struct Log {
    pub playouts: u64,
    tallies: Tallies,
    points: usize,
    /// Two rings, with one entry and `points` entries for each playout.
    results: Vec<(Spot, Scores)>,
    holders: Vec<Stone>,
}

impl Log {
    pub fn new(points: usize) -> Self {
        Self { playouts: 0, tallies: vec![[0.0; 3]; points + 1], points, results: Vec::new(), holders: Vec::new() }
    }

    #[inline]
    pub fn add(&mut self, situation: &Situation<'_>, Ending { first_move, scores, holders }: Ending<'_>) {
        let place = (self.playouts % MOST_KEPT.min(KEPT_BYTES / self.points) as u64) as usize;
        if let Some(result) = self.results.get_mut(place) {
            *result = (first_move, *scores);
            self.holders[place * self.points..][..self.points].copy_from_slice(holders);
        } else {
            self.results.push((first_move, *scores));
            self.holders.extend(holders);
        }
        self.playouts += 1;
        let (stakes, color) = (&situation.stakes, situation.to_play);
        let tally = &mut self.tallies[usize::from(first_move).min(self.points)];
        add(tally, [1.0, stakes.win(scores, color), stakes.lead(scores, color)].map(f64::from));
    }

    pub fn endings(&self) -> impl Iterator<Item = Ending<'_>> + Clone {
        let endings = self.results.iter().zip(self.holders.chunks(self.points));
        endings.map(|((first_move, scores), holders)| Ending { first_move: *first_move, scores, holders })
    }
}

/// For each first move, with the pass last: its playouts, their wins and their leads.
type Tallies = Vec<[f64; 3]>;

/// What all searches from one position have shown.
pub(super) struct Totals {
    tallies: Tallies,
    playouts: u64,
    ownership: Vec<Scores>,
    /// For the colour to play.
    pub by_move: OwnershipByMove,
}

impl Totals {
    pub fn new(points: usize) -> Self {
        let (tallies, ownership) = (vec![[0.0; 3]; points + 1], vec![Scores::default(); points]);
        Self { tallies, playouts: 0, ownership, by_move: OwnershipByMove::default() }
    }

    /// Takes in one search: the logs of its threads, and the ownership that it has found.
    pub fn add(&mut self, logs: &[Log], ownership: &[Scores]) {
        let before = self.playouts;
        for log in logs {
            self.playouts += log.playouts;
            self.tallies.iter_mut().zip(&log.tallies).for_each(|(own, &other)| add(own, other));
        }
        // Older searches fade, as they knew less.
        let weight = (1.0 - before as f32 / self.playouts as f32).max(0.05);
        for (old, new) in self.ownership.iter_mut().flatten().zip(ownership.iter().flatten()) {
            *old += weight * (new - *old);
        }
    }

    /// Notes who owned what after each first move of `color`.
    pub fn add_by_move(&mut self, logs: &[Log], color: Stone) {
        let owner = |&holder: &Stone| f32::from(holder == color) - f32::from(holder != color && holder < EMPTY);
        for ending in logs.iter().flat_map(Log::endings) {
            self.by_move.add(ending.first_move, ending.holders.iter().map(owner));
        }
    }

    pub fn ownership(&self) -> &[Scores] {
        &self.ownership
    }

    /// The win rate and the mean lead after a first move, if it has been tried.
    pub fn means(&self, first_move: Spot) -> Option<(f32, f32)> {
        let [playouts, wins, leads] = self.tallies[usize::from(first_move).min(self.ownership.len())];
        (playouts > 0.0).then(|| ((wins / playouts) as f32, (leads / playouts) as f32))
    }
}

fn add(sums: &mut [f64; 3], terms: [f64; 3]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
