//! Tree search in one fight, for the lines that random play seldom finds. It is Gelly and Silver's RAVE.

use std::ops::Range;

use super::ending::Endings;
use crate::fast::{EMPTY, Goban, NOWHERE, Outlook, Spot, Stone};
use crate::playout::Move;

/// The weight of trying a move again against its results so far.
const EXPLORATION: f32 = 0.25;
/// The most tries that a move's results at later turns can be worth.
const RAVE_LIMIT: f32 = 10.0;
/// The tries after which a move's replies are listed.
const EXPAND_AFTER: f32 = 2.0;
/// The tries after which a move is part of the best line.
const TRUST_AFTER: f32 = 20.0;
/// How much worse than usual an untried self-atari or filled eye is taken to be, in stakes.
const RASH_PENALTY: f32 = 0.5;
/// About how many empty points change hands with the stones of a fight.
const LIBERTIES_AT_STAKE: f32 = 4.0;

/// A mean of results, in stakes.
#[derive(Clone, Copy, Default)]
struct Mean {
    count: f32,
    value: f32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.count += 1.0;
        self.value += (value - self.value) / self.count;
    }
}

/// A move, and the results for the colour that makes it.
#[derive(Clone, Default)]
struct Node {
    spot: Spot,
    /// When it was made here.
    direct: Mean,
    /// When it was made here or at any later turn.
    later: Mean,
    is_rash: bool,
    replies: Range<usize>,
}

/// The search of a fight in which one colour has the first move.
pub(super) struct Search<'a> {
    first: Stone,
    /// The points on which the tree plays, and which are counted.
    candidates: &'a [Spot],
    /// About how many points of lead hang on the fight.
    stake: f32,
    nodes: Vec<Node>,
    path: Vec<(usize, Stone)>,
    /// For each point, who was the first to play there after the turn that is being learnt from.
    players: Vec<Stone>,
}

impl<'a> Search<'a> {
    /// For a fight over this many `stones`.
    pub fn new(first: Stone, candidates: &'a [Spot], stones: usize) -> Self {
        let stake = 2.0 * (stones as f32 + LIBERTIES_AT_STAKE);
        Self { first, candidates, stake, nodes: vec![Node::default()], path: Vec::new(), players: Vec::new() }
    }

    /// Makes one more ending, along the best line so far or one that may prove better.
    pub fn step(&mut self, endings: &mut Endings<'_>) {
        endings.restart();
        self.path.clear();
        let (mut node, mut color, mut last, mut passes) = (0, self.first, NOWHERE, 0);
        while self.nodes[node].direct.count >= EXPAND_AFTER && passes <= endings.order.count() {
            if self.nodes[node].replies.is_empty() {
                self.expand(node, endings, color);
            }
            self.path.push((node, color));
            node = self.best_reply(node);
            last = self.nodes[node].spot;
            endings.policy.play(&mut endings.goban, color, last);
            passes = if last == NOWHERE { passes + 1 } else { 0 };
            color = endings.order.after(color);
        }
        endings.finish(color, last);
        self.learn(endings);
    }

    /// Makes an ending that starts with the best line, as far as that is known.
    pub fn show(&self, endings: &mut Endings<'_>) {
        endings.restart();
        let (mut node, mut color, mut last) = (&self.nodes[0], self.first, NOWHERE);
        let most_tried = |node: &Node| {
            let replies = self.nodes[node.replies.clone()].iter();
            replies.max_by(|one, other| one.direct.count.total_cmp(&other.direct.count))
        };
        while let Some(reply) = most_tried(node).filter(|reply| reply.direct.count >= TRUST_AFTER) {
            (node, last) = (reply, reply.spot);
            endings.policy.play(&mut endings.goban, color, last);
            color = endings.order.after(color);
        }
        endings.finish(color, last);
    }

    fn expand(&mut self, node: usize, endings: &Endings<'_>, color: Stone) {
        let (goban, start) = (&endings.goban, self.nodes.len());
        let is_open = |&&spot: &&Spot| goban.at(spot) == EMPTY && endings.policy.may_take(goban, color, spot);
        let plays = self.candidates.iter().filter(is_open).map(|&spot| (spot, is_rash(goban, color, spot)));
        self.nodes.extend(plays.chain([(NOWHERE, false)]).map(|(spot, is_rash)| Node {
            spot,
            is_rash,
            ..Node::default()
        }));
        self.nodes[node].replies = start..self.nodes.len();
    }

    fn best_reply(&self, node: usize) -> usize {
        let Node { direct, replies, .. } = &self.nodes[node];
        let doubt = EXPLORATION * direct.count.ln().sqrt();
        let tried = self.nodes[replies.clone()].iter().map(|reply| reply.direct);
        let (sum, count) =
            tried.fold((0.0, 1e-3), |(sum, count), mean| (sum + mean.value * mean.count, count + mean.count));
        let usual = sum / count;
        let promise = |reply: &Node| {
            let Node { direct, later, is_rash, .. } = reply;
            let rave_weight = if *is_rash { 0.0 } else { later.count / (1.0 + later.count / RAVE_LIMIT) };
            let guess = usual - if *is_rash { RASH_PENALTY } else { 0.0 };
            let value =
                (direct.value * direct.count + later.value * rave_weight + guess) / (direct.count + rave_weight + 1.0);
            value + doubt / (direct.count + 1.0).sqrt()
        };
        let promises = replies.clone().map(|reply| (promise(&self.nodes[reply]), reply));
        promises.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(replies.start, |(_, reply)| reply)
    }

    fn learn(&mut self, endings: &Endings<'_>) {
        let mut held = [0.0; EMPTY as usize + 1];
        self.candidates.iter().for_each(|&spot| held[usize::from(endings.goban.holder(spot))] += 1.0);
        let all = self.candidates.len() as f32 - held[usize::from(EMPTY)];
        let results = held.map(|own| (own - (all - own)) / self.stake);
        self.nodes[0].direct.add(0.0);
        self.players.clear();
        self.players.resize(endings.goban.topology().len(), EMPTY);
        for (turn, &Move { color, spot }) in endings.policy.moves.iter().enumerate().rev() {
            if let Some(player) = self.players.get_mut(usize::from(spot)) {
                *player = color;
            }
            let Some(&(node, _)) = self.path.get(turn) else { continue };
            let (replies, result) = (self.nodes[node].replies.clone(), results[usize::from(color)]);
            for reply in &mut self.nodes[replies] {
                if reply.spot == spot {
                    reply.direct.add(result);
                } else if self.players.get(usize::from(reply.spot)) == Some(&color) {
                    reply.later.add(result);
                }
            }
        }
    }
}

fn is_rash(goban: &Goban<'_>, color: Stone, spot: Spot) -> bool {
    !goban.is_playable(color, spot) || matches!(goban.outlook(color, spot), Outlook::Atari { size: 2.., .. })
}
