//! Every position that can arise in a region, and the plays between them.

use std::collections::HashMap;
use std::ops::Range;

use crate::bitboard::{Bitboard, Set, Stones, members, size};
use crate::limits::Clock;
use crate::safety::Safety;
use crate::{Region, Unsolvable};

#[derive(Clone, Copy)]
pub struct Edge {
    pub place: u8,
    pub to: u32,
}

pub struct Node {
    /// Black's lead in area if nobody plays.
    pub standing: i32,
    /// If a ko has just been taken: the side that may not retake it, and the node in which a pass has lifted that ban.
    pub ban: Option<(usize, u32)>,
    edges: [Range<u32>; 2],
}

/// The first node is the region as it stands.
pub struct Graph {
    pub nodes: Vec<Node>,
    edges: Vec<Edge>,
}

/// Numbers the positions, each with the point of its ko ban if it has one.
struct Numbering<'a> {
    bitboard: &'a Bitboard,
    safety: Safety,
    numbers: HashMap<(Stones, Set), u32>,
    positions: Vec<(Stones, Set, usize)>,
}

impl Numbering<'_> {
    fn held(&mut self, stones: Stones) -> [Set; 2] {
        [0, 1].map(|side| self.safety.of(self.bitboard, side, stones[side]).held)
    }

    /// Stones in safe territory are as good as captured, since that can wait until plays are free.
    fn number(&mut self, stones: Stones, ban: Set, side: usize) -> u32 {
        let held = self.held(stones);
        let stones = [stones[0] & !held[1], stones[1] & !held[0]];
        *self.numbers.entry((stones, ban)).or_insert_with(|| {
            self.positions.push((stones, ban, side));
            self.positions.len() as u32 - 1
        })
    }
}

impl Graph {
    pub fn new(region: &Region, allows_suicide: bool, most_positions: usize, clock: Clock) -> Result<Self, Unsolvable> {
        let bitboard = &region.bitboard;
        let mut register =
            Numbering { bitboard, safety: Safety::new(bitboard), numbers: HashMap::new(), positions: Vec::new() };
        register.number(region.stones, 0, 0);
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        while let Some(&(stones, ban, banned)) = register.positions.get(nodes.len()) {
            if register.positions.len() > most_positions {
                return Err(Unsolvable::ManyPositions(most_positions));
            }
            if clock.is_up_at(nodes.len() as u64) {
                return Err(Unsolvable::OutOfTime);
            }
            let held = register.held(stones);
            let open = bitboard.empty(stones) & !held[0] & !held[1];
            let ranges = [0, 1].map(|side| {
                let first = edges.len() as u32;
                for place in members(if side == banned { open & !ban } else { open }) {
                    if let Some(played) = bitboard.play(stones, side, place, allows_suicide) {
                        let ban = if played.takes_ko { played.cleared } else { 0 };
                        edges.push(Edge { place: place as u8, to: register.number(played.stones, ban, 1 - side) });
                    }
                }
                first..edges.len() as u32
            });
            let ban = (ban != 0).then(|| (banned, register.number(stones, 0, 0)));
            let [black, white] = [0, 1].map(|side| size(bitboard.reach(stones, side)));
            nodes.push(Node { standing: black - white, ban, edges: ranges });
        }
        Ok(Self { nodes, edges })
    }

    pub fn plays(&self, node: usize, side: usize) -> &[Edge] {
        let Range { start, end } = self.nodes[node].edges[side];
        &self.edges[start as usize..end as usize]
    }

    /// The nodes that either side's plays lead to.
    pub fn continuations(&self, node: usize) -> impl Iterator<Item = usize> {
        (0..2).flat_map(move |side| self.plays(node, side)).map(|edge| edge.to as usize)
    }

    /// All nodes, each after those that it leads to as far as cycles allow, and whether there is a cycle.
    pub fn order(&self) -> (Vec<usize>, bool) {
        let (mut order, mut has_cycle) = (Vec::with_capacity(self.nodes.len()), false);
        let (mut is_begun, mut is_done) = (vec![false; self.nodes.len()], vec![false; self.nodes.len()]);
        let mut stack = Vec::new();
        for root in 0..self.nodes.len() {
            if !std::mem::replace(&mut is_begun[root], true) {
                stack.push((root, self.continuations(root)));
            }
            while let Some((node, continuations)) = stack.last_mut() {
                match continuations.next() {
                    Some(next) if std::mem::replace(&mut is_begun[next], true) => has_cycle |= !is_done[next],
                    Some(next) => stack.push((next, self.continuations(next))),
                    None => {
                        is_done[*node] = true;
                        order.push(*node);
                        stack.pop();
                    }
                }
            }
        }
        (order, has_cycle)
    }
}
