//! The two searches, and what they share: the situation that they start from, their budget and their findings.

mod budget;
mod findings;
mod guided;
mod ownership;
mod playouts;
mod restrictions;
mod situation;
mod stakes;

use anygo_rules::Color;
use fastrand::Rng;

use crate::Tuning;
use crate::fast::Spot;
use crate::network::Model;
pub(crate) use budget::Budget;
pub(crate) use findings::{Choice, Findings, Prospect};
pub use restrictions::Restrictions;
pub(crate) use situation::{Situation, point, spot};
use stakes::Scores;
pub(crate) use stakes::Stakes;

/// Runs searches.
pub(crate) struct Searcher<'a> {
    pub tuning: &'a Tuning,
    /// Without one, positions are judged by playouts.
    pub network: Option<&'a dyn Model>,
    pub rng: Rng,
}

impl Searcher<'_> {
    /// Searches with a tree that is not kept.
    pub fn search(&mut self, situation: &Situation<'_>, budget: Budget) -> Findings {
        self.resume(situation, budget, None).0
    }

    /// Searches, and goes on with `tree` if it is still of use. Its root must be this situation.
    pub fn resume(&mut self, situation: &Situation<'_>, budget: Budget, tree: Option<Tree>) -> (Findings, Tree) {
        let (of_playouts, guided) = match tree {
            Some(Tree::Playouts(tree)) => (Some(*tree), None),
            Some(Tree::Guided(tree)) => (None, Some(tree)),
            None => (None, None),
        };
        if let Some(network) = self.network {
            let (findings, tree) = self.resume_guided(network, situation, budget, guided);
            return (findings, Tree::Guided(tree));
        }
        let (findings, tree) = self.resume_playouts(situation, budget, of_playouts);
        (findings, Tree::Playouts(Box::new(tree)))
    }

    /// Does `work` on so many threads, of which this is one, and gives each its own source of chance.
    fn on_threads<T: Send>(&mut self, threads: u64, work: impl Fn(Rng) -> T + Sync) -> Vec<T> {
        std::thread::scope(|scope| {
            // A thread that the system refuses only makes the search slower.
            let spawn = |rng| std::thread::Builder::new().spawn_scoped(scope, || work(rng)).ok();
            let others: Vec<_> = (1..threads).map(|_| self.rng.fork()).filter_map(spawn).collect();
            let own = work(self.rng.fork());
            let join = |other: std::thread::ScopedJoinHandle<'_, T>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            others.into_iter().map(join).chain([own]).collect()
        })
    }
}

/// What a search knows below one position. The next one goes on with what is still of use.
pub(crate) enum Tree {
    Playouts(Box<playouts::Tree>),
    Guided(guided::Tree),
}

impl Tree {
    /// What is known after a play, or on `NOWHERE` a pass.
    pub fn after(self, color: Color, spot: Spot) -> Option<Self> {
        match self {
            Self::Playouts(tree) => tree.after(color, spot).map(|tree| Self::Playouts(Box::new(tree))),
            Self::Guided(tree) => tree.after(color, spot).map(Self::Guided),
        }
    }

    /// The moves that are expected, from `first` on, each with its visits.
    pub fn line(&self, first: Spot) -> Vec<(Spot, u32)> {
        match self {
            Self::Playouts(tree) => tree.line(first),
            Self::Guided(tree) => tree.line(first),
        }
    }

    /// Each colour's share of each point, over the searches from this root.
    pub fn ownership(&self) -> Vec<Scores> {
        match self {
            Self::Playouts(tree) => tree.ownership().to_vec(),
            Self::Guided(tree) => tree.ownership(),
        }
    }

    /// For each point after `first`, the share of the colour to play less the others', if the search has noted that.
    pub fn ownership_of_move(&self, first: Spot) -> Option<Vec<f32>> {
        match self {
            Self::Playouts(tree) => tree.ownership_of_move(first),
            Self::Guided(tree) => tree.ownership_of_move(first),
        }
    }

    /// The win rate and the mean lead after `first`, if it has been tried from this root.
    pub fn outlook(&self, first: Spot) -> Option<(f32, f32)> {
        match self {
            Self::Playouts(tree) => tree.outlook(first),
            Self::Guided(tree) => tree.outlook(first),
        }
    }
}

/// How far chance shifts the logarithm of a play's odds. At a `whim` of 1 the likeliest is one drawn by its odds.
fn whimsical_shift(whim: f32, rng: &mut Rng) -> f32 {
    -whim * (-rng.f32().clamp(1e-4, 1.0 - 1e-4).ln()).ln()
}
