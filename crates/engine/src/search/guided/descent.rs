//! The way down the tree to the position that most deserves a look, and the way back up.

use fastrand::Rng;

use super::aim::Tally;
use super::tree::{Edge, Id, Node, ROOT, Tree};
use crate::Tuning;
use crate::fast::{NOWHERE, Spot};
use crate::search::Stakes;

/// No line is read further, which ends a cycle.
const DEEPEST: usize = 200;
/// With so many visits a node begins to explore more.
const SETTLED_VISITS: f32 = 500.0;

/// A move, and the node that it leads to.
pub(super) type Step = (Spot, Id);

/// Where a descent has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Landing {
    /// At a new node, which the network must judge.
    New,
    /// At one that is judged, and from which no line goes on.
    Final,
    /// At one that another thread is judging.
    Taken,
}

/// Whether this line ends the game, or the round: that takes a colour's second pass.
pub(super) fn is_over(path: &[Step], stakes: &Stakes) -> bool {
    path.iter().rev().take_while(|(spot, _)| *spot == NOWHERE).count() >= 2 + usize::from(stakes.is_pass_paid)
}

impl Tree {
    /// Fills `path`. Until [`Tree::back_up`], the visit counts as a loss on it, which sends other threads elsewhere.
    pub(super) fn descend(&mut self, path: &mut Vec<Step>, stakes: &Stakes, tuning: &Tuning, rng: &mut Rng) -> Landing {
        path.clear();
        let mut id = ROOT;
        let landing = loop {
            let (place, new) = (self.most_urgent(id, tuning), self.nodes.len() as Id);
            let Node { side, edges, .. } = &mut self.nodes[id as usize];
            let Edge { spot, children, .. } = &mut edges[place];
            let side = if stakes.is_auction && *spot != NOWHERE { rng.usize(..2) } else { 1 - *side };
            if children[side] == ROOT {
                children[side] = new;
                path.push((*spot, new));
                self.nodes.push(Node { side, ..Node::default() });
                break Landing::New;
            }
            id = children[side];
            path.push((*spot, id));
            if self.node(id).edges.is_empty() {
                return Landing::Taken;
            }
            if is_over(path, stakes) || path.len() == DEEPEST {
                break Landing::Final;
            }
        };
        path.iter().for_each(|&(_, id)| self.nodes[id as usize].pending += 1);
        landing
    }

    /// Ends the visit that has gone down `path`.
    pub(super) fn back_up(&mut self, path: &[Step], win_and_lead: (f32, f32)) {
        let tally = self.aim.tally(1, win_and_lead);
        self.nodes[ROOT as usize].total += tally;
        for &(_, id) in path {
            self.nodes[id as usize].total += tally;
            self.nodes[id as usize].pending -= 1;
        }
        self.nodes[path.last().map_or(ROOT, |&(_, id)| id) as usize].own += tally;
    }

    /// The place of the edge that PUCT chooses.
    fn most_urgent(&self, id: Id, tuning: &Tuning) -> usize {
        let node = self.node(id);
        let visits = (node.total.visits + node.pending) as f32;
        let curiosity = tuning.guided_exploration * (1.0 + 0.4 * (visits / SETTLED_VISITS).ln_1p()) * visits.sqrt();
        let (mut best, mut untried, mut tried_share) = ((f32::MIN, 0), None, 0.0);
        for (place, edge) in node.edges.iter().enumerate() {
            if edge.children == [ROOT; 2] {
                untried.get_or_insert(place);
                continue;
            }
            let (tally, pending) = (self.tally(edge), self.children(edge).map(|child| child.pending).sum::<u32>());
            let visits = (tally.visits + pending) as f32;
            let urgency = rewards_for(node.side, &tally) / visits + curiosity * edge.prior / (1.0 + visits);
            best = if urgency > best.0 { (urgency, place) } else { best };
            tried_share += edge.prior;
        }
        // The more of the likely plays have been tried, the less is to be hoped for from the others.
        let usual = rewards_for(node.side, &node.total) / node.total.visits as f32;
        let hope = usual - tuning.guided_doubt * f32::sqrt(tried_share);
        untried.filter(|&place| hope + curiosity * node.edges[place].prior > best.0).unwrap_or(best.1)
    }
}

/// The sum of one side's rewards.
pub(super) fn rewards_for(side: usize, tally: &Tally) -> f32 {
    (if side == 0 { tally.rewards } else { f64::from(tally.visits) - tally.rewards }) as f32
}
