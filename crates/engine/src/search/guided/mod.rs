//! The search that the network guides: PUCT, after Christopher Rosin and AlphaZero. Each node chooses
//! for the colour to play there, so two colours and six are the same search.
//!
//! The threads share one tree behind one lock, which they do not hold while the network runs.

mod aim;
mod backup;
mod descent;
mod judge;
mod shared;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Mutex;
use std::time::Instant;

use super::budget::BudgetPool;
use super::{Budget, Choice, Expectation, Findings, Searcher, Situation, whimsical_shift};
use crate::fast::NOWHERE;
use crate::network::Model;
use aim::Aim;
use judge::{Judge, Judgement, likelier};
use shared::{NO_PANIC, SharedSearch};
pub(super) use tree::Tree;
use tree::{Node, ROOT};

/// Fewer visits are over before another thread has started.
const VISITS_PER_THREAD: u64 = 16;
/// A play that the network has overlooked is still tried in a long search.
const EVEN_SHARE: f32 = 0.01;
/// With a greater whim than this, that share would make for a random play now and then.
const SLIGHT_WHIM: f32 = 0.2;

impl Searcher<'_> {
    pub(super) fn resume_guided(
        &mut self,
        model: &dyn Model,
        situation: &Situation<'_>,
        budget: Budget,
        tree: Option<Tree>,
    ) -> (Findings, Tree) {
        let (began, to_play, tuning) = (Instant::now(), situation.to_play, self.tuning);
        let order = situation.stakes.order;
        let mut tree = tree
            .filter(|tree| tree.root().to_play == to_play && tree.order == order)
            .unwrap_or_else(|| Tree::new(order, vec![Node { to_play, ..Node::default() }], Aim::default()));
        let mut judge = Judge::new(model, situation, tuning);
        let judgement = judge.judge(&[Vec::new()]).remove(0);
        let value = judgement.opinion.value;
        self.prepare(&mut tree, situation, &judgement);

        let before = tree.root().total.visits;
        let shared =
            SharedSearch::new(tree, BudgetPool::new(budget, began, 1), budget.memory, &situation.stakes, tuning);
        let first_judge = Mutex::new(Some(judge));
        self.on_threads((budget.threads as u64).min(budget.playouts / VISITS_PER_THREAD), |rng| {
            let judge = first_judge.lock().expect(NO_PANIC).take();
            shared.work(judge.unwrap_or_else(|| Judge::new(model, situation, tuning)), rng);
        });
        let tree = shared.into_tree();

        let choices = Choice::ranked(tree.root().edges.iter().map(|edge| {
            let tally = tree.tally(edge);
            Choice { spot: edge.spot, visits: tally.visits, reward: tally.reward(to_play), prior: edge.prior }
        }));
        let best = choices[0].spot;
        let outcome = tree.outcome_of(best).unwrap_or(tree.root().total.outcome());
        let expectation = Expectation {
            ownership: tree.ownership_after(|first| first == best),
            win_rates: std::array::from_fn(|color| outcome.wins.get(color).copied().unwrap_or(0.0)),
            variance: value.spread.powi(2),
            swing: Some(value.swing),
            scores: situation.stakes.scores_with_leads(&outcome.leads),
            stakes: situation.stakes,
        };
        (Findings { choices, expectation, playouts: (tree.root().total.visits - before).into() }, tree)
    }

    /// Gives the root all the moves that the rules allow, and the tree the aim that suits it.
    fn prepare(&mut self, tree: &mut Tree, situation: &Situation<'_>, judgement: &Judgement<'_>) {
        let is_new_root = tree.first_sight.is_empty();
        if is_new_root {
            let mut edges = judgement.edges(usize::MAX);
            let whim = self.tuning.guided_whim;
            let even = if whim > SLIGHT_WHIM { 0.0 } else { EVEN_SHARE / edges.len() as f32 };
            for edge in &mut edges {
                let known = tree.root().edges.iter().find(|known| known.spot == edge.spot);
                edge.child = known.map_or(ROOT, |known| known.child);
                // Chance must not make it pass in the middle of a game.
                let shift = if edge.spot == NOWHERE { 0.0 } else { whimsical_shift(whim, &mut self.rng) };
                edge.prior = (edge.prior.powf(self.tuning.guided_root_power) + even) * shift.exp();
            }
            let sum = edges.iter().map(|edge| edge.prior).sum::<f32>().max(f32::MIN_POSITIVE);
            edges.iter_mut().for_each(|edge| edge.prior /= sum);
            edges.sort_unstable_by(likelier);
            tree.nodes[ROOT as usize].edges = edges;
            tree.first_sight = judgement.ownership().collect();
        }
        let total = tree.root().total;
        let expected = if total.visits > 0 { total.outcome() } else { judgement.outcome };
        let aim = Aim::new(&situation.stakes, &expected, judgement.opinion.value.spread, self.tuning);
        if is_new_root || !aim.is_like(&tree.aim) {
            tree.aim_at(aim, self.tuning);
        }
        if total.visits == 0 {
            tree.back_up(&[], &expected, self.tuning);
        }
    }
}
