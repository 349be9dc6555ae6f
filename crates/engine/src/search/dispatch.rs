//! Hands a search, and every question about its tree, to the kind of search that is in use.

use anygo_rules::Color;

use super::{Budget, Findings, Scores, Searcher, Situation, guided, playouts};
use crate::fast::Spot;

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
