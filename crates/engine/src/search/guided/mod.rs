//! The search that the network guides: PUCT, after Christopher Rosin and AlphaZero, between two colours.
//!
//! The threads share one tree behind one lock, which they do not hold while the network runs.

mod aim;
mod descent;
mod judge;
mod second_opinion;
mod tree;

use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::Instant;

use fastrand::Rng;

use super::budget::{Purse, Standing};
use super::{Budget, Choice, Findings, Prospect, Scores, Searcher, Situation, Stakes, whimsical_shift};
use crate::Tuning;
use crate::fast::NOWHERE;
use crate::network::Network;
use aim::Aim;
use descent::{Landing, Step, is_over, rewards_for};
use judge::{Judge, Judgement, likelier};
pub(super) use tree::Tree;
use tree::{Edge, Node, ROOT};

/// Below the root, only so many plays are kept for each position.
const MOST_PLAYS: usize = 24;
/// What a node takes, with room for the list to double and for a copy of it while it is pruned.
const NODE_BYTES: usize = 3 * size_of::<Node>() + (MOST_PLAYS + 3) * size_of::<Edge>();
const FEWEST_NODES: usize = 1000;
/// Fewer visits are over before another thread has started.
const VISITS_PER_THREAD: u64 = 16;
/// A play that the network has overlooked is still tried in a long search.
const EVEN_SHARE: f32 = 0.01;
/// With a greater whim than this, that share would make for a random play now and then.
const SLIGHT_WHIM: f32 = 0.2;

impl Searcher<'_> {
    pub(super) fn resume_guided(
        &mut self,
        network: &Network,
        situation: &Situation<'_>,
        budget: Budget,
        tree: Option<Tree>,
    ) -> (Findings, Tree) {
        let (began, to_play, tuning) = (Instant::now(), situation.to_play, self.tuning);
        let mut tree = tree.filter(|tree| tree.colors[tree.root().side] == to_play).unwrap_or_else(|| {
            Tree::new([to_play, situation.stakes.order.after(to_play)], vec![Node::default()], Aim::default())
        });
        let colors = tree.colors;
        let mut judge = Judge::new(network, situation, colors, tuning);
        let judgement = judge.judge(&[], false);
        let value = judgement.opinion.value;
        self.prepare(&mut tree, situation, &judgement);

        let before = tree.root().total.visits;
        let climb = Climb {
            tree: Mutex::new(tree),
            pruning: RwLock::new(()),
            purse: Purse::new(budget, began, 1),
            most_nodes: (budget.memory / NODE_BYTES).max(FEWEST_NODES),
            stakes: &situation.stakes,
            tuning,
        };
        let first_judge = Mutex::new(Some(judge));
        self.on_threads((budget.threads as u64).min(budget.playouts / VISITS_PER_THREAD), |mut rng| {
            let judge = first_judge.lock().expect(NO_PANIC).take();
            let mut judge = judge.unwrap_or_else(|| Judge::new(network, situation, colors, tuning));
            if budget.is_mixed {
                judge.consult_playouts(rng.fork());
            }
            climb.work(judge, rng);
        });
        let tree = climb.tree.into_inner().expect(NO_PANIC);

        let choices = Choice::ranked(tree.root().edges.iter().map(|edge| {
            let tally = tree.tally(edge);
            let reward = rewards_for(tree.root().side, &tally) / tally.visits.max(1) as f32;
            Choice { spot: edge.spot, visits: tally.visits, reward, prior: edge.prior }
        }));
        let best = choices[0].spot;
        let (win, lead) = tree.outlook(best).unwrap_or(tree.for_mover(tree.root().total.means()));
        let (mut win_rates, mut scores) = (Scores::default(), Scores::default());
        colors
            .into_iter()
            .for_each(|color| win_rates[usize::from(color)] = if color == to_play { win } else { 1.0 - win });
        scores[usize::from(to_play)] = lead;
        let prospect = Prospect {
            ownership: tree.ownership_after(|first| first == best),
            win_rates,
            variance: value.spread.powi(2),
            swing: Some(value.swing),
            scores,
            stakes: situation.stakes,
        };
        (Findings { choices, prospect, playouts: (tree.root().total.visits - before).into() }, tree)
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
                edge.children = known.map_or([ROOT; 2], |known| known.children);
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
        let expected = if total.visits > 0 { total.means() } else { judgement.win_and_lead };
        let aim = Aim::new(&situation.stakes, expected, judgement.opinion.value.spread, self.tuning);
        if is_new_root || !aim.is_like(&tree.aim) {
            tree.aim_at(aim);
        }
        if total.visits == 0 {
            tree.back_up(&[], expected);
        }
    }
}

const NO_PANIC: &str = "no thread of the search has panicked";

/// What the threads of one search share.
struct Climb<'a> {
    tree: Mutex<Tree>,
    /// Pruning moves the nodes, so it waits for the visits that are under way.
    pruning: RwLock<()>,
    purse: Purse,
    most_nodes: usize,
    stakes: &'a Stakes,
    tuning: &'a Tuning,
}

impl Climb<'_> {
    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().expect(NO_PANIC)
    }

    fn work(&self, mut judge: Judge<'_, '_>, mut rng: Rng) {
        let visits = || {
            let tree = self.tree();
            Standing::new(tree.root().edges.iter().map(|edge| tree.tally(edge).visits))
        };
        let mut path = Vec::new();
        while self.purse.draw(visits).is_some() {
            if self.tree().nodes.len() >= self.most_nodes {
                let _alone = self.pruning.write().expect(NO_PANIC);
                let mut tree = self.tree();
                if tree.nodes.len() >= self.most_nodes {
                    tree.prune();
                }
            }
            while !self.visit(&mut judge, &mut path, &mut rng) {
                std::thread::yield_now();
            }
        }
    }

    /// Adds a visit, unless another thread is in the way.
    fn visit(&self, judge: &mut Judge<'_, '_>, path: &mut Vec<Step>, rng: &mut Rng) -> bool {
        let _under_way = self.pruning.read().expect(NO_PANIC);
        let mut tree = self.tree();
        let landing = tree.descend(path, self.stakes, self.tuning, rng);
        let (first, leaf) = (path[0].0, path[path.len() - 1].1);
        match landing {
            Landing::Taken => return false,
            Landing::Final => {
                let known = tree.node(leaf).own.means();
                tree.back_up(path, known);
            }
            Landing::New => {
                let moves: Vec<_> = path.iter().map(|&(spot, id)| (spot, tree.node(id).side)).collect();
                drop(tree);
                let judgement = judge.judge(&moves, is_over(path, self.stakes));
                let edges = judgement.edges(MOST_PLAYS);
                let mut tree = self.tree();
                tree.nodes[leaf as usize].edges = edges;
                tree.back_up(path, judgement.win_and_lead);
                tree.sights.add(first, judgement.ownership());
            }
        }
        true
    }
}
