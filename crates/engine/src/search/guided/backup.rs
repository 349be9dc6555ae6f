//! The way back up the tree: each node's worth is worked out anew from its own judgement and its children's worth.
//!
//! Where search has shown the network to be wrong after some local exchange, it is taken to be partly as wrong wherever
//! else that exchange is made. This is the subtree value bias correction of David Wu's KataGo.

use std::collections::HashMap;

use super::aim::{Aim, Outcome, Tally};
use super::descent::Step;
use super::tree::{Id, ROOT, Tree};
use crate::Tuning;
use crate::network::PerColor;

/// What has been read below a node tells less than so many separate positions would.
const EVIDENCE_POWER: f32 = 0.8;

/// How much more reward each colour has got than the network had foreseen, times the weight of that evidence.
#[derive(Clone, Copy, Default)]
pub(super) struct Surprise {
    rewards: PerColor,
    weight: f32,
}

/// For each exchange, the sum of its nodes' surprises.
pub(super) type Surprises = HashMap<u32, Surprise>;

impl Tree {
    /// Ends the visit that has gone down `path`.
    pub(super) fn back_up(&mut self, path: &[Step], outcome: &Outcome, tuning: &Tuning) {
        self.nodes[path.last().map_or(ROOT, |step| step.node) as usize].own += self.aim.tally(1, outcome);
        for step in path.iter().rev() {
            self.nodes[step.node as usize].pending -= 1;
            self.refresh(step.node, tuning);
        }
        self.refresh(ROOT, tuning);
    }

    /// Gives all visits the rewards of a new aim.
    pub(super) fn aim_at(&mut self, aim: Aim, tuning: &Tuning) {
        self.aim = aim;
        self.surprises.clear();
        for id in (0..self.nodes.len()).rev() {
            let node = &mut self.nodes[id];
            (node.own, node.surprise) = (aim.tally(node.own.visits, &node.own.outcome()), Surprise::default());
            self.refresh(id as Id, tuning);
        }
    }

    fn refresh(&mut self, id: Id, tuning: &Tuning) {
        let mut below = Tally::default();
        self.node(id).edges.iter().flat_map(|edge| self.children(edge)).for_each(|child| below += child.total);
        let node = &mut self.nodes[id as usize];
        let mut own = node.own;
        if let Some(exchange) = node.exchange {
            let all = self.surprises.entry(exchange).or_default();
            let evidence = (below.visits as f32).powf(EVIDENCE_POWER);
            all.weight += evidence - std::mem::replace(&mut node.surprise.weight, evidence);
            for (color, (sum, last)) in (0..).zip(all.rewards.iter_mut().zip(&mut node.surprise.rewards)) {
                let surprise = evidence * (below.reward(color) - own.reward(color));
                *sum += surprise - std::mem::replace(last, surprise);
            }
            own.raise_rewards(all.rewards.map(|sum| tuning.guided_hindsight * sum / all.weight.max(1.0)));
        }
        node.total = own;
        node.total += below;
    }
}
