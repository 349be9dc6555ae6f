//! A search, as it is shown to people.

use anygo_board::Point;
use anygo_rules::ByColor;

use super::Thought;
use crate::search::{Budget, Choice, point};

/// What the computer thinks of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The playouts, or the network's visits, that this call has added.
    pub playouts: u64,
    /// The moves that have been tried, the best first.
    pub candidates: Vec<Candidate>,
    /// The part of every lead that is not the board's area: komi, pass income, and the tax on stones played so far.
    pub banked: f32,
    /// For each point, each colour's share of it, from 0 to 1.
    pub ownership: Vec<ByColor<f32>>,
}

/// A move, and what the colour to play can expect of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The point, or `None` for a pass.
    pub point: Option<Point>,
    /// The playouts that have begun with it.
    pub visits: u64,
    /// The part of them that were won.
    pub win_rate: f32,
    /// Their mean lead over the other colours' mean, in points.
    pub lead: f32,
    /// How likely it looked to be best before any playout.
    pub prior: f32,
    /// The moves that are expected, from this one on.
    pub line: Vec<Option<Point>>,
}

impl Thought<'_> {
    pub(super) fn analyze(mut self) -> Analysis {
        let (situation, budget) = (self.situation(), Budget { is_thrifty: false, ..self.budget });
        let (findings, tree) = self.searcher.resume(&situation, budget, self.memory.recall(&self.view));
        let candidate = |&Choice { spot, visits, prior, .. }: &Choice| {
            let (win_rate, lead) = tree.outlook(spot)?;
            let line = tree.line(spot).into_iter().map(point).collect();
            Some(Candidate { point: point(spot), visits: visits.into(), win_rate, lead, prior, line })
        };
        let candidates = findings.choices.iter().filter_map(candidate).collect();
        let ownership = tree.ownership().iter().map(|shares| ByColor::from_fn(|color| shares[color.index()])).collect();
        self.memory.keep(&self.view, tree);
        let banked = situation.stakes.lead(&situation.stakes.banked, situation.to_play);
        Analysis { playouts: findings.playouts, candidates, banked, ownership }
    }
}
