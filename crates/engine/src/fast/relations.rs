//! The points that lie one and two steps from each point, as the network needs them.

use super::{Spot, Topology};

/// A point of a grid has so many of each kind.
pub const USUAL_SOURCES: usize = 4;
/// Further ones are left out, which bounds the work on a dense graph.
const MOST_SOURCES: usize = 24;

/// For each point, those that it hears.
pub struct Relation {
    /// Each point's first sources, padded with the number of points.
    first: Vec<[Spot; USUAL_SOURCES]>,
    /// Empty if no point has further ones.
    rest: Vec<Vec<Spot>>,
}

impl Relation {
    fn new(topology: &Topology, sources: impl Fn(Spot) -> Vec<Spot>) -> Self {
        let len = topology.len();
        let (mut first, mut rest) = (vec![[len as Spot; USUAL_SOURCES]; len], vec![Vec::new(); len]);
        for ((spot, first), rest) in topology.spots().zip(&mut first).zip(&mut rest) {
            let mut sources = sources(spot).into_iter().take(MOST_SOURCES);
            first.iter_mut().zip(&mut sources).for_each(|(place, source)| *place = source);
            rest.extend(sources);
        }
        if rest.iter().all(Vec::is_empty) {
            rest.clear();
        }
        Self { first, rest }
    }

    /// The points that `spot` hears.
    pub fn sources(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let (first, rest) = self.split_sources(spot.into());
        first.into_iter().filter(|&source| usize::from(source) < self.first.len()).chain(rest.iter().copied())
    }

    /// The first of them, padded with the number of points so that a loop has one length, and the rest.
    #[inline(always)]
    pub(crate) fn split_sources(&self, point: usize) -> ([Spot; USUAL_SOURCES], &[Spot]) {
        (self.first[point], self.rest.get(point).map_or(&[], Vec::as_slice))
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
