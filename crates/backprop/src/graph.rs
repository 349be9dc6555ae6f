//! Some positions as one graph, with a row for each point. Points of one kind have their rows together.

use std::ops::Range;

use crate::product::ROWS;

/// The kinds of points, each of which has weights of its own.
pub const KINDS: usize = 4;
/// A sum of more terms than this is scaled down, as in the engine.
pub(crate) const USUAL_SOURCES: usize = 4;
/// The rows that go through a block together, and so should fit in a core's own cache.
const LONGEST_STRIP: usize = 128;

/// A list of points for each point.
#[derive(Default)]
pub struct Lists {
    /// All lists, one after another.
    pub points: Vec<u32>,
    /// Where each begins, and then where the last ends.
    pub bounds: Vec<u32>,
}

/// What the network is told of a position. All but the first have an entry for each point.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// The neighbours, the diagonals and the jumps.
    pub board: &'a [Lists; 3],
    /// Its facts, as bits.
    pub planes: &'a [u128],
    /// The number of its chain or empty region.
    pub pieces: &'a [u16],
    /// That of its zone.
    pub zones: &'a [u16],
    /// Below [`KINDS`].
    pub kinds: &'a [u8],
}

/// The rows that each row hears.
pub(crate) struct Relation {
    /// Filled up with the number of rows, where a silent one stands.
    pub first: Vec<[u32; USUAL_SOURCES]>,
    pub rest: Vec<Vec<u32>>,
}

/// A few positions. Rows that only fill up a strip are heard by none.
pub struct Graph {
    /// For each point of each position.
    pub(crate) rows: Vec<u32>,
    /// Each with the kind of its rows.
    pub(crate) strips: Vec<(usize, Range<usize>)>,
    pub(crate) planes: Vec<u128>,
    pub(crate) relations: [Relation; 3],
    /// The number of each row's piece, of its zone, and of its position. Idle rows have 0.
    pub(crate) groups: [Vec<u32>; 3],
}

impl Graph {
    /// Joins these positions.
    pub fn new(positions: &[Position<'_>]) -> Self {
        let kinds = || positions.iter().flat_map(|position| position.kinds).map(|&kind| usize::from(kind));
        let (mut next, mut strips, mut len) = ([0; KINDS], Vec::new(), 0);
        for (kind, next) in next.iter_mut().enumerate() {
            let count = kinds().filter(|&own| own == kind).count().next_multiple_of(ROWS);
            let step = count.div_ceil(count.div_ceil(LONGEST_STRIP).max(1)).next_multiple_of(ROWS).max(ROWS);
            strips.extend((0..count).step_by(step).map(|start| (kind, len + start..len + count.min(start + step))));
            (*next, len) = (len as u32, len + count);
        }
        let take_row = |kind: usize| {
            next[kind] += 1;
            next[kind] - 1
        };
        let relation = || Relation { first: vec![[len as u32; USUAL_SOURCES]; len], rest: vec![Vec::new(); len] };
        let mut graph = Self {
            rows: kinds().map(take_row).collect(),
            strips,
            planes: vec![0; len],
            relations: std::array::from_fn(|_| relation()),
            groups: std::array::from_fn(|_| vec![0; len]),
        };
        let (mut start, mut groups) = (0, [0; 3]);
        for position in positions {
            graph.add(position, start, &mut groups);
            start += position.planes.len();
        }
        graph
    }

    /// The number of points in all positions.
    pub fn points(&self) -> usize {
        self.rows.len()
    }

    /// Fills the rows of a position that begins at the point `start`, after so many groups of each sort.
    fn add(&mut self, position: &Position<'_>, start: usize, counts: &mut [u32; 3]) {
        let (rows, before) = (&self.rows[start..][..position.planes.len()], *counts);
        for (point, row) in rows.iter().map(|&row| row as usize).enumerate() {
            self.planes[row] = position.planes[point];
            for (sort, number) in [position.pieces[point], position.zones[point], 0].into_iter().enumerate() {
                self.groups[sort][row] = before[sort] + 1 + u32::from(number);
                counts[sort] = counts[sort].max(self.groups[sort][row]);
            }
            for (relation, Lists { points, bounds }) in self.relations.iter_mut().zip(position.board) {
                let sources = &points[bounds[point] as usize..bounds[point + 1] as usize];
                let mut sources = sources.iter().map(|&source| rows[source as usize]);
                relation.first[row].iter_mut().zip(&mut sources).for_each(|(place, source)| *place = source);
                relation.rest[row].extend(sources);
            }
        }
    }
}
