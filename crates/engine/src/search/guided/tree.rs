//! The nodes, in one list in which every node comes before its children.

use anygo_rules::Color;

use super::aim::{Aim, Tally};
use crate::fast::{Spot, Stone};
use crate::playout::stone;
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
    /// What follows with either side to play, or [`ROOT`] for nothing. Only in an auction can there be both.
    pub children: [Id; 2],
}

/// A position that the network has judged, or is judging.
#[derive(Clone, Default)]
pub(super) struct Node {
    /// The place in [`Tree::colors`] of the colour to play.
    pub side: usize,
    /// The likeliest first, and none until it has been judged.
    pub edges: Vec<Edge>,
    /// The visits that have ended here.
    pub own: Tally,
    /// Those, and all that have gone further.
    pub total: Tally,
    /// The visits that are under way.
    pub pending: u32,
}

/// All that is known below one position.
pub(crate) struct Tree {
    pub(super) colors: [Stone; 2],
    pub(super) nodes: Vec<Node>,
    pub(super) aim: Aim,
    /// The network's ownership at the root, for the first colour.
    pub(super) first_sight: Vec<f32>,
    /// Such ownerships below each first move.
    pub(super) sights: OwnershipByMove,
}

impl Tree {
    pub(super) fn new(colors: [Stone; 2], nodes: Vec<Node>, aim: Aim) -> Self {
        Self { colors, nodes, aim, first_sight: Vec::new(), sights: OwnershipByMove::default() }
    }

    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn root(&self) -> &Node {
        self.node(ROOT)
    }

    pub(super) fn children(&self, edge: &Edge) -> impl Iterator<Item = &Node> {
        edge.children.into_iter().filter(|&child| child != ROOT).map(|child| self.node(child))
    }

    pub(super) fn tally(&self, edge: &Edge) -> Tally {
        let mut tally = Tally::default();
        self.children(edge).for_each(|child| tally += child.total);
        tally
    }

    /// A win rate and a lead, turned round if the second colour is to play at the root.
    pub(super) fn for_mover(&self, (win, lead): (f32, f32)) -> (f32, f32) {
        if self.root().side == 0 { (win, lead) } else { (1.0 - win, -lead) }
    }

    fn first_edge(&self, spot: Spot) -> Option<&Edge> {
        self.root().edges.iter().find(|edge| edge.spot == spot)
    }

    /// What is known after a play, or on `NOWHERE` a pass.
    pub fn after(mut self, color: Color, spot: Spot) -> Option<Self> {
        let side = self.root().side;
        let child = self.first_edge(spot).filter(|_| self.colors[side] == stone(color))?.children[1 - side];
        (child != ROOT).then(|| Self::new(self.colors, self.take_branch(child, 0), self.aim))
    }

    /// Frees at least half of the nodes. Their visits are kept in their parents' tallies.
    pub(super) fn prune(&mut self) {
        let mut visits: Vec<u32> = self.nodes.iter().map(|node| node.total.visits).collect();
        let median = *visits.select_nth_unstable(self.nodes.len() / 2).1;
        self.nodes = self.take_branch(ROOT, median);
    }

    /// The nodes from `top` down that have more than so many visits.
    fn take_branch(&mut self, top: Id, too_few: u32) -> Vec<Node> {
        let mut kept = vec![std::mem::take(&mut self.nodes[top as usize])];
        let mut done = 0;
        while done < kept.len() {
            let mut edges = std::mem::take(&mut kept[done].edges);
            for child in edges.iter_mut().flat_map(|edge| &mut edge.children).filter(|child| **child != ROOT) {
                let node = std::mem::take(&mut self.nodes[*child as usize]);
                if node.total.visits > too_few {
                    *child = kept.len() as Id;
                    kept.push(node);
                } else {
                    *child = ROOT;
                    kept[done].own += node.total;
                }
            }
            kept[done].edges = edges;
            done += 1;
        }
        kept
    }

    /// Gives all visits the rewards of a new aim.
    pub(super) fn aim_at(&mut self, aim: Aim) {
        self.aim = aim;
        for id in (0..self.nodes.len()).rev() {
            let Node { own, edges, .. } = &self.nodes[id];
            let own = aim.tally(own.visits, own.means());
            let mut total = own;
            edges.iter().for_each(|edge| total += self.tally(edge));
            (self.nodes[id].own, self.nodes[id].total) = (own, total);
        }
    }

    /// Each colour's share of each point, after the first moves that `counts` accepts.
    pub(super) fn ownership_after(&self, counts: impl Fn(Spot) -> bool) -> Vec<Scores> {
        let (mut all, mut sums) = (1.0, self.first_sight.clone());
        for (_, count, sight) in self.sights.sums().filter(|(first, ..)| counts(*first)) {
            all += count;
            sums.iter_mut().zip(sight).for_each(|(sum, owner)| *sum += owner);
        }
        let shares = |sum: f32| {
            let (mut shares, owner) = (Scores::default(), (sum / all).clamp(-1.0, 1.0));
            shares[usize::from(self.colors[0])] = 0.5 + 0.5 * owner;
            shares[usize::from(self.colors[1])] = 0.5 - 0.5 * owner;
            shares
        };
        sums.into_iter().map(shares).collect()
    }

    /// Each colour's share of each point, over the searches from this root.
    pub fn ownership(&self) -> Vec<Scores> {
        self.ownership_after(|_| true)
    }

    /// For each point after `first`, the share of the colour to play less the other's.
    pub fn ownership_of_move(&self, first: Spot) -> Option<Vec<f32>> {
        let sign = if self.root().side == 0 { 1.0 } else { -1.0 };
        Some(self.sights.mean(first)?.into_iter().map(|owner| sign * owner).collect())
    }

    /// The moves that are expected, from `first` on, each with its visits.
    pub fn line(&self, first: Spot) -> Vec<(Spot, u32)> {
        let next = |edge: &&Edge| {
            let edges = &self.children(edge).next()?.edges;
            edges.iter().rev().max_by_key(|edge| self.tally(edge).visits).filter(|edge| edge.children != [ROOT; 2])
        };
        std::iter::successors(self.first_edge(first), next).map(|edge| (edge.spot, self.tally(edge).visits)).collect()
    }

    /// The win rate and the mean lead after `first`, if it has been tried.
    pub fn outlook(&self, first: Spot) -> Option<(f32, f32)> {
        let tally = self.tally(self.first_edge(first)?);
        (tally.visits > 0).then(|| self.for_mover(tally.means()))
    }
}
