//! The nodes, in one list in which every node comes before its children.

use anygo_rules::Color;

use super::aim::{Aim, Outcome, Tally};
use super::backup::{Surprise, Surprises};
use crate::Tuning;
use crate::fast::{Spot, Stone};
use crate::playout::{Order, stone};
use crate::search::Scores;
use crate::search::ownership::OwnershipByMove;

/// A node's place in the list.
pub(super) type Id = u32;
pub(super) const ROOT: Id = 0;

/// A play or a pass.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub spot: Spot,
    pub prior: f32,
    /// What follows, or [`ROOT`] for nothing.
    pub child: Id,
}

/// A position that the network has judged, or is judging.
#[derive(Clone, Default)]
pub(super) struct Node {
    pub to_play: Stone,
    /// The same position with another colour to play, or [`ROOT`] for none. Only an auction has such.
    pub sibling: Id,
    /// The likeliest first, and none until it has been judged.
    pub edges: Vec<Edge>,
    /// The visits that have ended here.
    pub own: Tally,
    /// Those, and all that have gone further.
    pub total: Tally,
    /// A checksum of the last two plays and the stones around the last, and what this node has added to its surprise.
    pub exchange: Option<u32>,
    pub surprise: Surprise,
    /// The visits that are under way.
    pub pending: u32,
}

/// All that is known below one position.
pub(crate) struct Tree {
    pub(super) order: Order,
    pub(super) nodes: Vec<Node>,
    pub(super) aim: Aim,
    pub(super) surprises: Surprises,
    /// The network's ownership at the root: each colour's share of the first point, and so on.
    pub(super) first_sight: Vec<f32>,
    /// Such ownerships below each first move.
    pub(super) sights: OwnershipByMove,
}

impl Tree {
    pub(super) fn new(order: Order, nodes: Vec<Node>, aim: Aim) -> Self {
        let (surprises, sights) = Default::default();
        Self { order, nodes, aim, surprises, first_sight: Vec::new(), sights }
    }

    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn root(&self) -> &Node {
        self.node(ROOT)
    }

    pub(super) fn children(&self, edge: &Edge) -> impl Iterator<Item = &Node> {
        self.child_ids(edge).map(|child| self.node(child))
    }

    /// What follows `edge` with this colour to play.
    pub(super) fn child(&self, edge: &Edge, to_play: Stone) -> Option<Id> {
        self.child_ids(edge).find(|&child| self.node(child).to_play == to_play)
    }

    fn child_ids(&self, edge: &Edge) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(edge.child), |&child| Some(self.node(child).sibling)).take_while(|&id| id != ROOT)
    }

    pub(super) fn tally(&self, edge: &Edge) -> Tally {
        let mut tally = Tally::default();
        self.children(edge).for_each(|child| tally += child.total);
        tally
    }

    fn first_edge(&self, spot: Spot) -> Option<&Edge> {
        self.root().edges.iter().find(|edge| edge.spot == spot)
    }

    /// What is known after a play, or on `NOWHERE` a pass.
    pub fn after(mut self, color: Color, spot: Spot) -> Option<Self> {
        let edge = self.first_edge(spot).filter(|_| self.root().to_play == stone(color))?;
        let child = self.child(edge, self.order.after(stone(color)))?;
        Some(Self::new(self.order, self.take_branch(child, 0), self.aim))
    }

    /// Frees at least half of the nodes. Their visits are kept in their parents' tallies.
    pub(super) fn prune(&mut self, tuning: &Tuning) {
        let mut visits: Vec<u32> = self.nodes.iter().map(|node| node.total.visits).collect();
        let median = *visits.select_nth_unstable(self.nodes.len() / 2).1;
        self.nodes = self.take_branch(ROOT, median);
        self.aim_at(self.aim, tuning);
    }

    /// The nodes from `top` down that have more than so many visits.
    fn take_branch(&mut self, top: Id, too_few: u32) -> Vec<Node> {
        let mut kept = vec![Node { sibling: ROOT, ..std::mem::take(&mut self.nodes[top as usize]) }];
        let mut done = 0;
        while done < kept.len() {
            let mut edges = std::mem::take(&mut kept[done].edges);
            for edge in &mut edges {
                let mut next = std::mem::replace(&mut edge.child, ROOT);
                while next != ROOT {
                    let node = std::mem::take(&mut self.nodes[next as usize]);
                    next = node.sibling;
                    if node.total.visits > too_few {
                        let sibling = std::mem::replace(&mut edge.child, kept.len() as Id);
                        kept.push(Node { sibling, ..node });
                    } else {
                        kept[done].own += node.total;
                    }
                }
            }
            kept[done].edges = edges;
            done += 1;
        }
        kept
    }

    /// Each colour's share of each point, after the first moves that `counts` accepts.
    pub(super) fn ownership_after(&self, counts: impl Fn(Spot) -> bool) -> Vec<Scores> {
        let (mut all, mut sums) = (1.0, self.first_sight.clone());
        for (_, count, sight) in self.sights.sums().filter(|(first, ..)| counts(*first)) {
            all += count;
            sums.iter_mut().zip(sight).for_each(|(sum, owner)| *sum += owner);
        }
        let shares = |sums: &[f32]| std::array::from_fn(|color| sums.get(color).map_or(0.0, |sum| sum / all));
        sums.chunks(Color::ALL.len()).map(shares).collect()
    }

    /// Each colour's share of each point, over the searches from this root.
    pub fn ownership(&self) -> Vec<Scores> {
        self.ownership_after(|_| true)
    }

    /// For each point after `first`, the share of the colour to play less the others'.
    pub fn ownership_of_move(&self, first: Spot) -> Option<Vec<f32>> {
        let own = usize::from(self.root().to_play);
        Some(self.sights.mean(first)?.chunks(Color::ALL.len()).map(|shares| 2.0 * shares[own] - 1.0).collect())
    }

    /// The moves that are expected, from `first` on, each with its visits.
    pub fn line(&self, first: Spot) -> Vec<(Spot, u32)> {
        let next = |edge: &&Edge| {
            let edges = &self.children(edge).next()?.edges;
            edges.iter().rev().max_by_key(|edge| self.tally(edge).visits).filter(|edge| edge.child != ROOT)
        };
        std::iter::successors(self.first_edge(first), next).map(|edge| (edge.spot, self.tally(edge).visits)).collect()
    }

    /// What can be expected after `first`, if it has been tried.
    pub(super) fn outcome_of(&self, first: Spot) -> Option<Outcome> {
        Some(self.tally(self.first_edge(first)?)).filter(|tally| tally.visits > 0).map(|tally| tally.outcome())
    }

    /// The win rate and the mean lead of the colour to play after `first`, if it has been tried.
    pub fn outlook(&self, first: Spot) -> Option<(f32, f32)> {
        let own = usize::from(self.root().to_play);
        self.outcome_of(first).map(|outcome| (outcome.wins[own], outcome.leads[own]))
    }
}
