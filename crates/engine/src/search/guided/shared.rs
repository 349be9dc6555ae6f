//! The work of the threads: they gather new positions from the tree, have them judged, and put the results back.

use std::sync::{Mutex, MutexGuard, RwLock};

use fastrand::Rng;

use super::backup::Surprise;
use super::descent::{DescentEnd, Step};
use super::judge::Judge;
use super::tree::{Edge, Node, Tree};
use crate::Tuning;
use crate::search::Stakes;
use crate::search::budget::{BudgetPool, Standing};

/// Below the root, only so many plays are kept for each position.
const MOST_PLAYS: usize = 24;
/// What a node and its exchange take, with room for their tables to double and for a copy while they do.
const NODE_BYTES: usize = 3 * (size_of::<Node>() + size_of::<(u32, Surprise)>()) + (MOST_PLAYS + 3) * size_of::<Edge>();
const FEWEST_NODES: usize = 1000;
pub(super) const NO_PANIC: &str = "no thread of the search has panicked";

/// What the threads of one search share.
pub(super) struct SharedSearch<'a> {
    tree: Mutex<Tree>,
    /// Pruning moves the nodes, so it waits for the visits that are under way.
    pruning: RwLock<()>,
    pool: BudgetPool,
    most_nodes: usize,
    stakes: &'a Stakes,
    tuning: &'a Tuning,
}

impl<'a> SharedSearch<'a> {
    /// For a tree that may take `memory` bytes.
    pub fn new(tree: Tree, pool: BudgetPool, memory: usize, stakes: &'a Stakes, tuning: &'a Tuning) -> Self {
        let most_nodes = (memory / NODE_BYTES).max(FEWEST_NODES);
        Self { tree: Mutex::new(tree), pruning: RwLock::new(()), pool, most_nodes, stakes, tuning }
    }

    pub fn into_tree(self) -> Tree {
        self.tree.into_inner().expect(NO_PANIC)
    }

    /// Adds visits until the budget is spent.
    pub fn work(&self, mut judge: Judge<'_, '_>, mut rng: Rng) {
        // A visit that has been drawn from the budget, but found another in its way.
        let mut is_owed = false;
        loop {
            self.make_room();
            let _under_way = self.pruning.read().expect(NO_PANIC);
            match self.gather(judge.batch_size(), &mut is_owed, &mut rng) {
                lines if !lines.is_empty() => self.expand(&mut judge, &lines),
                _ if is_owed => std::thread::yield_now(),
                _ => return,
            }
        }
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().expect(NO_PANIC)
    }

    fn make_room(&self) {
        if self.tree().nodes.len() >= self.most_nodes {
            let _alone = self.pruning.write().expect(NO_PANIC);
            let mut tree = self.tree();
            if tree.nodes.len() >= self.most_nodes {
                tree.prune(self.tuning);
            }
        }
    }

    /// The lines to so many new positions at most.
    fn gather(&self, most: usize, is_owed: &mut bool, rng: &mut Rng) -> Vec<Vec<Step>> {
        let standing = || {
            let tree = self.tree();
            let visits = |edge| tree.children(edge).map(|child| child.total.visits).sum();
            Standing::new(tree.root().edges.iter().map(visits))
        };
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        while lines.len() < most && (std::mem::take(is_owed) || self.pool.draw(standing).is_some()) {
            let mut tree = self.tree();
            match tree.descend(&mut line, self.stakes, self.tuning, rng) {
                DescentEnd::New => lines.push(std::mem::take(&mut line)),
                DescentEnd::Final => {
                    let known = tree.node(line[line.len() - 1].node).own.outcome();
                    tree.back_up(&line, &known, self.tuning);
                }
                DescentEnd::Taken => {
                    *is_owed = true;
                    break;
                }
            }
        }
        lines
    }

    fn expand(&self, judge: &mut Judge<'_, '_>, lines: &[Vec<Step>]) {
        for (line, judgement) in lines.iter().zip(judge.judge(lines)) {
            let edges = judgement.edges(MOST_PLAYS);
            let mut tree = self.tree();
            let node = &mut tree.nodes[line[line.len() - 1].node as usize];
            (node.edges, node.exchange) = (edges, judgement.exchange);
            tree.back_up(line, &judgement.outcome, self.tuning);
            tree.sights.add(line[0].spot, judgement.ownership());
        }
    }
}
