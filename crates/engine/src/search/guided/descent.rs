//! The way down the tree to the position that most deserves a look.

use fastrand::Rng;

use super::tree::{Id, Node, ROOT, Tree};
use crate::Tuning;
use crate::fast::{NOWHERE, Spot, Stone};
use crate::search::Stakes;

/// No line is read further, which ends a cycle.
const DEEPEST: usize = 200;
/// With so many visits a node begins to explore more.
const SETTLED_VISITS: f32 = 500.0;

/// A move in a line.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub spot: Spot,
    /// The node that it leads to, and the colour to play there.
    pub node: Id,
    pub next: Stone,
}

/// Where a descent has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DescentEnd {
    /// At a new node, which the network must judge.
    New,
    /// At one that is judged, and from which no line goes on.
    Final,
    /// At one that is being judged already.
    Taken,
}

/// Whether this line ends the game, or the round: that takes a colour's second pass.
pub(super) fn is_over(path: &[Step], stakes: &Stakes) -> bool {
    let passes = path.iter().rev().take_while(|step| step.spot == NOWHERE).count();
    passes >= stakes.order.count() + usize::from(stakes.is_pass_paid)
}

impl Tree {
    /// Fills `path`. Until [`Tree::back_up`], the visit counts as a loss on it, which sends other visits elsewhere.
    pub(super) fn descend(
        &mut self,
        path: &mut Vec<Step>,
        stakes: &Stakes,
        tuning: &Tuning,
        rng: &mut Rng,
    ) -> DescentEnd {
        path.clear();
        let exploration = if stakes.is_for_points { tuning.guided_measuring } else { tuning.guided_exploration };
        let mut id = ROOT;
        let landing = loop {
            let place = self.most_urgent(id, exploration, tuning);
            let (edge, to_play) = (self.node(id).edges[place], self.node(id).to_play);
            let is_sold = stakes.is_auction && edge.spot != NOWHERE;
            let next = if is_sold { stakes.order.any(rng) } else { stakes.order.after(to_play) };
            let Some(child) = self.child(&edge, next) else {
                let new = self.nodes.len() as Id;
                self.nodes[id as usize].edges[place].child = new;
                self.nodes.push(Node { to_play: next, sibling: edge.child, ..Node::default() });
                path.push(Step { spot: edge.spot, node: new, next });
                break DescentEnd::New;
            };
            id = child;
            path.push(Step { spot: edge.spot, node: id, next });
            if self.node(id).edges.is_empty() {
                return DescentEnd::Taken;
            }
            if is_over(path, stakes) || path.len() == DEEPEST {
                break DescentEnd::Final;
            }
        };
        path.iter().for_each(|step| self.nodes[step.node as usize].pending += 1);
        landing
    }

    /// The place of the edge that PUCT chooses.
    fn most_urgent(&self, id: Id, exploration: f32, tuning: &Tuning) -> usize {
        let node = self.node(id);
        let visits = (node.total.visits + node.pending) as f32;
        let curiosity = exploration * (1.0 + 0.4 * (visits / SETTLED_VISITS).ln_1p()) * visits.sqrt();
        let (mut best, mut untried, mut tried_share) = ((f32::MIN, 0), None, 0.0);
        for (place, edge) in node.edges.iter().enumerate() {
            if edge.child == ROOT {
                untried.get_or_insert(place);
                continue;
            }
            let (rewards, visits) = self.children(edge).fold((0.0, 0.0), |(rewards, visits), child| {
                let own = child.total.reward(node.to_play) * child.total.visits as f32;
                (rewards + own, visits + (child.total.visits + child.pending) as f32)
            });
            let urgency = rewards / visits + curiosity * edge.prior / (1.0 + visits);
            best = if urgency > best.0 { (urgency, place) } else { best };
            tried_share += edge.prior;
        }
        // The more of the likely plays have been tried, the less is to be hoped for from the others.
        let hope = node.total.reward(node.to_play) - tuning.guided_doubt * f32::sqrt(tried_share);
        untried.filter(|&place| hope + curiosity * node.edges[place].prior > best.0).unwrap_or(best.1)
    }
}
