//! A search, as it is shown to people.

use anygo_board::Point;
use anygo_rules::{ByColor, Color, Phase, View};

use super::ground::Ground;
use super::method::needs_referee;
use super::{Computer, Decision};
use crate::fast::{EMPTY, NOWHERE};
use crate::playout::stone;
use crate::search::{Budget, Choice, Situation, Tree, point, spot};

/// The playouts that show who owns what after a move of which the search has noted nothing.
const OWNERSHIP_PLAYOUTS: u64 = 8;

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
    /// The point, of several the first, or `None` for a pass.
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
    /// The visits to each of them.
    pub line_visits: Vec<u64>,
}

/// What a position is worth, if all play for points and not only to win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appraisal {
    /// Each colour's lead over the others' mean.
    pub leads: ByColor<f32>,
    /// Of a lead, as far as it comes from the chance in playouts.
    pub variance: f32,
    /// The best move, and those that are expected to follow. While the colours bid there is none.
    pub line: Vec<Option<Point>>,
    /// The best board play, even where a pass is better.
    pub best_play: Option<Point>,
    /// The moves that have been tried, the best first. While the colours bid there are none.
    pub candidates: Vec<Candidate>,
    /// What the network thinks at a glance that it is worth, in area, to be the one who starts.
    pub swing: Option<f32>,
    /// For each point, each colour's share of it, from 0 to 1.
    pub ownership: Vec<ByColor<f32>>,
}

impl Computer {
    /// Searches afresh, so that the answer depends on nothing but the game, the budget and the seed.
    pub fn appraise(&mut self, view: &View) -> Appraisal {
        self.think(view).appraise()
    }

    /// What the last analysis has found after each of these candidates: for each point, the share of the colour to
    /// play less the others'.
    pub fn ownership_of_moves(&mut self, view: &View, moves: &[Option<Point>]) -> Vec<Vec<f32>> {
        self.think(view).ownership_of_moves(moves)
    }
}

impl Decision<'_> {
    fn appraise(mut self) -> Appraisal {
        let (mut situation, status) = (self.situation(), self.view.status());
        situation.stakes.is_for_points = true;
        let budget = Budget { is_thrifty: false, ..self.budget };
        if status.phase != Phase::Bidding {
            return self.appraise_turn(&situation, budget);
        }
        // Fair bids make up for the start, so the position is worth its mean over all who might have it.
        let share = 1.0 / status.playing.len() as f32;
        let mut mean = Appraisal { ownership: vec![ByColor::default(); self.topology.len()], ..Appraisal::default() };
        let add = |sums: &mut ByColor<f32>, terms: &ByColor<f32>| {
            terms.iter().for_each(|(color, term)| sums[color] += share * term);
        };
        for starter in status.playing.iter() {
            let turn = self.appraise_turn(&situation.with_turn(stone(starter)), budget.part(share.into()));
            add(&mut mean.leads, &turn.leads);
            mean.ownership.iter_mut().zip(&turn.ownership).for_each(|(sums, terms)| add(sums, terms));
            mean.variance += share * share * turn.variance;
            mean.swing = turn.swing.map(|swing| mean.swing.unwrap_or(0.0) + share * swing);
        }
        mean
    }

    fn appraise_turn(&mut self, situation: &Situation<'_>, budget: Budget) -> Appraisal {
        if needs_referee(self.view.rules()) {
            return self.appraise_generally(Color::ALL[usize::from(situation.to_play)], budget.time);
        }
        let (findings, tree) = self.searcher.resume(situation, budget, None);
        let (expectation, playing) = (&findings.expectation, self.view.status().playing);
        let best_play = findings.plays().next().map(|play| play.spot);
        let must_play = Ground::new(situation, expectation, false).calls_for_play(&situation.stakes);
        let best = best_play.filter(|_| must_play).unwrap_or(findings.best());
        let lead = |color: Color| if playing.contains(color) { expectation.lead(stone(color)) } else { 0.0 };
        Appraisal {
            leads: ByColor::from_fn(lead),
            variance: if self.searcher.network.is_some() { 0.0 } else { expectation.variance },
            line: std::iter::once(best)
                .chain(tree.line(best).into_iter().skip(1).map(|(spot, _)| spot))
                .map(point)
                .collect(),
            best_play: best_play.and_then(point),
            candidates: findings.choices.iter().filter_map(|choice| candidate(&tree, choice)).collect(),
            swing: expectation.swing,
            ownership: expectation
                .ownership
                .iter()
                .map(|shares| ByColor::from_fn(|color| shares[color.index()]))
                .collect(),
        }
    }

    pub(super) fn analyze(mut self) -> Analysis {
        if needs_referee(self.view.rules()) {
            return self.analyze_generally();
        }
        let (situation, budget) = (self.situation(), Budget { is_thrifty: false, ..self.budget });
        let (findings, tree) = self.searcher.resume(&situation, budget, self.memory.recall(self.view));
        // The search passes where the restrictions leave it no move, but that is not what was asked about.
        let is_asked_for = |choice: &&Choice| !situation.is_restricted(situation.to_play, choice.spot, 0);
        let candidates =
            findings.choices.iter().filter(is_asked_for).filter_map(|choice| candidate(&tree, choice)).collect();
        let ownership = tree.ownership().iter().map(|shares| ByColor::from_fn(|color| shares[color.index()])).collect();
        self.memory.keep(self.view, tree);
        let banked = situation.stakes.lead(&situation.stakes.banked, situation.to_play);
        Analysis { playouts: findings.playouts, candidates, banked, ownership }
    }

    fn ownership_of_moves(mut self, moves: &[Option<Point>]) -> Vec<Vec<f32>> {
        if needs_referee(self.view.rules()) {
            return self.ownership_generally(moves);
        }
        let (situation, tree) = (self.situation(), self.memory.recall(self.view));
        let steps = if self.searcher.network.is_some() { 1 } else { OWNERSHIP_PLAYOUTS };
        let budget = Budget { threads: 1, time: None, ..self.budget }.between(steps, steps);
        let own = usize::from(situation.to_play);
        let mut after = |first| {
            // A move may owe its visits to the search of an earlier position.
            tree.as_ref().and_then(|tree| tree.ownership_of_move(first)).unwrap_or_else(|| {
                let shares = self.searcher.search(&situation.after(first), budget).expectation.ownership;
                shares.iter().map(|shares| 2.0 * shares[own] - shares[..EMPTY.into()].iter().sum::<f32>()).collect()
            })
        };
        let ownerships = moves.iter().map(|point| after(point.map_or(NOWHERE, spot))).collect();
        if let Some(tree) = tree {
            self.memory.keep(self.view, tree);
        }
        ownerships
    }
}

fn candidate(tree: &Tree, &Choice { spot, visits, prior, .. }: &Choice) -> Option<Candidate> {
    let (win_rate, lead) = tree.outlook(spot)?;
    let (line, line_visits) =
        tree.line(spot).into_iter().map(|(spot, visits)| (point(spot), u64::from(visits))).unzip();
    Some(Candidate { point: point(spot), visits: visits.into(), win_rate, lead, prior, line, line_visits })
}
