//! Monte Carlo tree search, for any number of colours: each node picks what is best for the colour to play.

mod budget;
mod findings;
mod goal;
mod log;
mod node;
mod prior;
mod situation;
mod stakes;
mod tree;
mod worker;

use std::time::Instant;

use fastrand::Rng;

use crate::Tuning;
use crate::fast::NOWHERE;
pub(crate) use budget::Budget;
use budget::Purse;
pub(crate) use findings::{Choice, Findings, Prospect};
use goal::Goal;
use log::{Ending, Log, Totals};
use node::{Edge, Node};
pub(crate) use situation::{Situation, point, spot};
use stakes::Scores;
pub(crate) use stakes::Stakes;
use tree::Room;
pub(crate) use tree::Tree;
use worker::Worker;

/// The most playouts that are made to learn what to expect, before a new tree is begun.
const PILOT: u64 = 32;
/// Fewer playouts are over before another thread has started.
const PLAYOUTS_PER_THREAD: u64 = 128;
/// What follows the best choice is not judged by fewer playouts than this, but by those of all choices.
const FEWEST_ENDINGS: usize = 24;

/// Runs searches.
pub(crate) struct Searcher<'a> {
    pub tuning: &'a Tuning,
    pub rng: Rng,
}

impl Searcher<'_> {
    /// Searches with a tree that is not kept.
    pub fn search(&mut self, situation: &Situation<'_>, budget: Budget) -> Findings {
        self.resume(situation, budget, None).0
    }

    /// Searches, and goes on with `tree` if it is still of use. Its root must be this situation.
    pub fn resume(&mut self, situation: &Situation<'_>, budget: Budget, tree: Option<Tree>) -> (Findings, Tree) {
        let began = Instant::now();
        let is_of_use = |tree: &Tree| tree.totals.is_some() || tree.goal.is_like(&tree.next_goal);
        let known_goal = tree.as_ref().map(|tree| tree.next_goal);
        let tree = tree.filter(|tree| tree.root.to_play == situation.to_play && is_of_use(tree));
        let mut tree = tree.unwrap_or_else(|| self.plant(situation, budget, known_goal, began));
        bar(&mut tree.root, situation);

        let purse = Purse::new(budget, began, situation.topology().len());
        let logs = self.grow(&tree, situation, budget, &purse);
        let choices = choices(&tree.root);
        let endings = logs.iter().flat_map(Log::endings);
        let after_best: Vec<Ending<'_>> =
            endings.clone().filter(|ending| ending.first_move == choices[0].spot).collect();
        let endings = if after_best.len() >= FEWEST_ENDINGS { after_best } else { endings.collect() };
        let results: Vec<Scores> = endings.iter().map(|ending| *ending.scores).collect();
        tree.next_goal = Goal::new(&situation.stakes, &results, self.tuning);
        let playouts = logs.iter().map(|log| log.playouts).sum();
        let prospect = Prospect::new(situation.stakes, &endings);
        tree.totals.get_or_insert_with(|| Totals::new(situation.topology().len())).add(&logs, &prospect.ownership);
        (Findings { choices, prospect, playouts }, tree)
    }

    fn plant(&mut self, situation: &Situation<'_>, budget: Budget, goal: Option<Goal>, began: Instant) -> Tree {
        let mut worker = Worker::new(situation, self.tuning, self.rng.fork());
        let goal = goal.unwrap_or_else(|| {
            let has_time = |made: &u64| *made == 0 || budget.time.is_none_or(|time| began.elapsed() < time / 4);
            let pilot = (0..PILOT.min(4 + budget.playouts / 8)).take_while(has_time);
            Goal::new(&situation.stakes, &pilot.map(|_| worker.sample()).collect::<Vec<_>>(), self.tuning)
        });
        let root = worker.root(&goal);
        Tree { bytes: root.bytes().into(), root, goal, next_goal: goal, totals: None }
    }

    fn grow(&mut self, tree: &Tree, situation: &Situation<'_>, budget: Budget, purse: &Purse) -> Vec<Log> {
        let (room, tuning) = (Room { taken: &tree.bytes, limit: budget.memory }, self.tuning);
        let work = |rng: Rng| {
            let mut worker = Worker::new(situation, tuning, rng);
            while let Some(playouts) = purse.draw(&tree.root) {
                (0..playouts).for_each(|_| worker.simulate(&tree.root, &tree.goal, &room));
            }
            worker.log
        };
        let threads = (budget.threads as u64).min(budget.playouts / PLAYOUTS_PER_THREAD);
        std::thread::scope(|scope| {
            // A thread that the system refuses only makes the search slower.
            let spawn = |rng| std::thread::Builder::new().spawn_scoped(scope, || work(rng)).ok();
            let others: Vec<_> = (1..threads).map(|_| self.rng.fork()).filter_map(spawn).collect();
            let own = work(self.rng.fork());
            let join = |other: std::thread::ScopedJoinHandle<'_, Log>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            others.into_iter().map(join).chain([own]).collect()
        })
    }
}

/// Takes out of the root what the rules forbid. A pass stays if nothing else does.
fn bar(root: &mut Node, situation: &Situation<'_>) {
    root.edges.retain(|edge| edge.spot == NOWHERE || !situation.barred.contains(&edge.spot));
    if root.edges.len() > 1 && !situation.may_pass() {
        root.edges.retain(|edge| edge.spot != NOWHERE);
    }
}

fn choices(root: &Node) -> Vec<Choice> {
    let choice = |edge: &Edge| {
        let (count, sum) = edge.direct.count_and_sum();
        Choice { spot: edge.spot, visits: edge.direct.count(), reward: sum / count.max(1.0), prior: edge.prior }
    };
    let mut choices: Vec<Choice> = root.edges.iter().map(choice).collect();
    choices.sort_by(|one, other| {
        other.visits.cmp(&one.visits).then(other.reward.total_cmp(&one.reward)).then(other.prior.total_cmp(&one.prior))
    });
    choices
}
