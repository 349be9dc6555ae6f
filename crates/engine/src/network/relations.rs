//! The ways in which points hear of each other, as far as the board alone decides them.

use super::kernels::{ROWS, Tile};
use crate::fast::{Spot, Topology};

/// What more points than this tell one is scaled down to as much, so that any graph looks somewhat like a grid.
const USUAL: usize = 4;
/// Further ones are not heard, which bounds the work on a dense graph.
const MOST: usize = 24;

/// For each point, those that it hears.
pub struct Relation {
    /// Each point's first sources, padded with the silent point that follows all others.
    first: Vec<[Spot; USUAL]>,
    /// Empty if no point has further ones.
    rest: Vec<Vec<Spot>>,
    len: usize,
}

impl Relation {
    fn new(topology: &Topology, sources: impl Fn(Spot) -> Vec<Spot>) -> Self {
        let len = topology.len();
        let silent = len.next_multiple_of(ROWS);
        let (mut first, mut rest) = (vec![[silent as Spot; USUAL]; silent], vec![Vec::new(); silent]);
        for ((spot, first), rest) in topology.spots().zip(&mut first).zip(&mut rest) {
            let mut sources = sources(spot).into_iter().take(MOST);
            first.iter_mut().zip(&mut sources).for_each(|(place, source)| *place = source);
            rest.extend(sources);
        }
        if rest.iter().all(Vec::is_empty) {
            rest.clear();
        }
        Self { first, rest, len }
    }

    /// The points that `spot` hears.
    pub fn sources(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let all = self.first[usize::from(spot)].iter().chain(self.rest.get(usize::from(spot)).into_iter().flatten());
        all.copied().filter(|&source| usize::from(source) < self.len)
    }

    /// What a point hears of the `messages`, of which none is negative.
    #[inline(always)]
    pub(super) fn gather(&self, messages: &[Tile], point: usize) -> Tile {
        let of = |source: Spot| &messages[usize::from(source)];
        let [one, two, three, four] = self.first[point];
        let mut sum = of(one).plus(of(two)).plus(of(three)).plus(of(four));
        let Some(rest) = self.rest.get(point).filter(|rest| !rest.is_empty()) else { return sum };
        for &source in rest {
            sum = sum.zip(of(source), |sum, term| (sum as u16).saturating_add(term as u16) as i16);
        }
        let scale = ((USUAL << 16) / (USUAL + rest.len())) as u16;
        sum.map(|sum| (((u32::from(sum as u16) * u32::from(scale)) >> 16) as u16).min(i16::MAX as u16) as i16)
    }
}

/// The relations of one board.
pub struct Relations {
    /// Joined by an edge.
    pub neighbors: Relation,
    /// Two steps away by two ways or more: across a four-cycle, as on a grid's diagonal.
    pub diagonals: Relation,
    /// Two steps away by one way only: on a grid, a one-point jump.
    pub jumps: Relation,
}

impl Relations {
    pub(crate) fn new(topology: &Topology) -> Self {
        let two_steps = |spot: Spot, is_across: bool| {
            let near = topology.neighbors(spot);
            let ends = near.iter().flat_map(|&over| topology.neighbors(over)).copied();
            let mut ends: Vec<Spot> = ends.filter(|end| *end != spot && !near.contains(end)).collect();
            ends.sort_unstable();
            ends.chunk_by(Spot::eq).filter(|ways| (ways.len() > 1) == is_across).map(|ways| ways[0]).collect()
        };
        Self {
            neighbors: Relation::new(topology, |spot| topology.neighbors(spot).to_vec()),
            diagonals: Relation::new(topology, |spot| two_steps(spot, true)),
            jumps: Relation::new(topology, |spot| two_steps(spot, false)),
        }
    }
}
