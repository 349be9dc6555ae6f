//! The walls of every position of a graph.
//!
//! Without cycles each follows from those after it. With them, walls are worked out again and again until they agree
//! with each other. That needs a good start, and it is done once with endless play counting against either side.

use super::graph::Graph;
use super::wall::{UNIT, Wall};
use crate::Unsolvable;
use crate::bitboard::for_side;
use crate::limits::Clock;

/// The start is found under a tax of one such part of a point, which makes a cycle cost whoever plays more in it.
const PARTS: i32 = 32;
/// Enough for an error that halves each time to vanish.
const MOST_SWEEPS: usize = 48;

/// For each node, what each side gets if it is to play, as it sees it.
pub struct Cooling<'a> {
    graph: &'a Graph,
    order: &'a [usize],
    pub walls: Vec<[Wall; 2]>,
}

impl<'a> Cooling<'a> {
    /// Where there are cycles, `favored` is the side that wins by endless play. It fails if the first node's walls do
    /// not come to rest, or depend on a ko whose taker cannot go on.
    pub fn new(graph: &'a Graph, order: &'a [usize], favored: Option<usize>, clock: Clock) -> Result<Self, Unsolvable> {
        let level = |parts: i32| Wall::level(i64::from((parts + PARTS / 2).div_euclid(PARTS)) * UNIT);
        let walls = match favored {
            Some(favored) => {
                untaxed(graph, order, favored, clock)?.into_iter().map(|scores| scores.map(level)).collect()
            }
            None => vec![Default::default(); order.len()],
        };
        let mut cooling = Self { graph, order, walls };
        // Spight's rule alone would only ever come nearer to a ko's value, but it confirms that value at once.
        cooling.settle(true, clock)?;
        let guess = cooling.walls[0].clone();
        (cooling.settle(false, clock)? && cooling.walls[0] == guess).then_some(cooling).ok_or(Unsolvable::Cycle)
    }

    /// What `side` gets by its best play.
    pub fn scaffold(&self, node: usize, side: usize) -> Wall {
        let replies = self.graph.plays(node, side).iter().map(|edge| &self.walls[edge.to as usize][1 - side]);
        replies.fold(Wall::hopeless(), |best, reply| best.or(reply, 1))
    }

    /// If `takers_go_on`, whoever has taken a ko must answer a pass with a play.
    fn settle(&mut self, takers_go_on: bool, clock: Clock) -> Result<bool, Unsolvable> {
        let (graph, mut changes) = (self.graph, 1_u64);
        let mut changed_at = vec![0; self.order.len()];
        let mut seen_at: Vec<u64> =
            graph.nodes.iter().map(|node| (!takers_go_on && node.ban.is_none()).into()).collect();
        let mut at_rest_for = 0;
        for _ in 0..MOST_SWEEPS {
            let began = changes;
            for &node in self.order {
                if clock.is_up_at(node as u64) {
                    return Err(Unsolvable::OutOfTime);
                }
                let lifted = graph.nodes[node].ban.filter(|_| !takers_go_on).map(|(_, free)| free as usize);
                let is_news = |next: usize| changed_at[next] > seen_at[node];
                if seen_at[node] == 0 || graph.continuations(node).chain(lifted).any(is_news) {
                    let walls = self.walls_of(node, lifted);
                    seen_at[node] = changes;
                    if walls != self.walls[node] {
                        changes += 1;
                        (self.walls[node], changed_at[node]) = (walls, changes);
                    }
                }
            }
            at_rest_for = if changed_at[0] > began { 0 } else { at_rest_for + 1 };
            if changes == began {
                return Ok(true);
            }
        }
        // What still moves by now lies behind plays that nobody would make.
        Ok(at_rest_for >= MOST_SWEEPS / 2)
    }

    fn walls_of(&self, node: usize, lifted: Option<usize>) -> [Wall; 2] {
        let scaffolds = [0, 1].map(|side| self.scaffold(node, side));
        let Some((banned, _)) = self.graph.nodes[node].ban else {
            return Wall::cooled(scaffolds.each_ref(), i64::from(self.graph.nodes[node].standing) * UNIT);
        };
        let after_pass = lifted.map_or(&scaffolds[1 - banned], |free| &self.walls[free][1 - banned]);
        let mut walls = <[Wall; 2]>::default();
        walls[banned] = scaffolds[banned].or(after_pass, 0);
        walls
    }
}

/// The same rules under the least of taxes, in parts of a point.
fn untaxed(graph: &Graph, order: &[usize], favored: usize, clock: Clock) -> Result<Vec<[i32; 2]>, Unsolvable> {
    let most = PARTS * (1 + graph.nodes.iter().map(|node| node.standing.abs()).max().unwrap_or(0));
    let mut scores = vec![[0, 1].map(|side| if side == favored { most } else { -most }); order.len()];
    let mut is_moving = true;
    while std::mem::take(&mut is_moving) {
        if clock.is_up() {
            return Err(Unsolvable::OutOfTime);
        }
        for &node in order {
            let by_play = [0, 1].map(|side| {
                let plays = graph.plays(node, side).iter();
                plays.map(|edge| -scores[edge.to as usize][1 - side] - 1).fold(-most, i32::max)
            });
            let new = [0, 1].map(|side| {
                let may_rest = graph.nodes[node].ban.is_none();
                let standing = if may_rest { PARTS * for_side(side, graph.nodes[node].standing) } else { most };
                by_play[side].max(standing.min(-by_play[1 - side]))
            });
            is_moving |= std::mem::replace(&mut scores[node], new) != new;
        }
    }
    Ok(scores)
}
