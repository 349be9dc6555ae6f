//! A board's graph, arranged for speed.

use std::ops::Range;
use std::sync::OnceLock;

use anygo_board::{Board, MAX_NEIGHBORS};

use super::shape::{Kind, Shapes};
use super::{NOWHERE, PointMap, Relations, Spot};

/// Where no point has more neighbours than this, every loop over them has one length and is unrolled.
pub(super) const NARROW: usize = 4;
const MOST_JUMPS: usize = 12;

/// All that the computer player knows of a board.
pub struct Topology {
    len: usize,
    /// Each point's neighbours, padded to one length so that the end of a loop is predictable.
    padded: Vec<Spot>,
    width: usize,
    narrow: PointMap<[Spot; NARROW]>,
    degrees: Vec<u8>,
    heights: Vec<u8>,
    from_corners: Vec<usize>,
    jumps: Vec<Vec<[Spot; 2]>>,
    pub(super) shapes: Shapes,
    patterns: OnceLock<Vec<Vec<[i8; 4]>>>,
    relations: OnceLock<Relations>,
}

impl Topology {
    /// Studies a board.
    pub fn new(board: &Board) -> Self {
        let lists: Vec<Vec<Spot>> =
            board.points().map(|point| board.neighbors(point).iter().map(|n| n.index() as Spot).collect()).collect();
        let width = lists.iter().map(Vec::len).max().unwrap_or(0).max(NARROW);
        let pad = |list: &Vec<Spot>| list.clone().into_iter().chain(std::iter::repeat(NOWHERE)).take(width);
        let padded: Vec<Spot> = lists.iter().flat_map(pad).collect();
        let mut narrow = PointMap::filled([NOWHERE; NARROW]);
        for (short, long) in narrow.first_mut(lists.len()).iter_mut().zip(padded.chunks(width)) {
            short.copy_from_slice(&long[..NARROW]);
        }
        let heights: Vec<u8> = from_outside(board, 1).into_iter().map(|steps| steps.min(255) as u8).collect();
        let degrees = lists.iter().map(|list| list.len() as u8).collect();
        let shapes = Shapes::new(&lists, &heights);
        let jumps = (0..lists.len() as Spot).map(|spot| jumps(&lists, spot, shapes.surroundings(spot))).collect();
        let (len, from_corners) = (lists.len(), from_outside(board, 2));
        let (patterns, relations) = Default::default();
        Self { len, padded, width, narrow, degrees, heights, from_corners, jumps, shapes, patterns, relations }
    }

    /// The number of points.
    #[expect(clippy::len_without_is_empty, reason = "no board is empty")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Every point.
    pub fn spots(&self) -> Range<Spot> {
        0..self.len as Spot
    }

    /// The points next to `spot`.
    #[inline]
    pub fn neighbors(&self, spot: Spot) -> &[Spot] {
        &self.padded(spot)[..self.degrees[usize::from(spot)].into()]
    }

    /// The neighbours of `spot`, and the points across a square from it.
    #[inline]
    pub fn surroundings(&self, spot: Spot) -> &[Spot] {
        self.shapes.surroundings(spot)
    }

    /// Some of the ways to go two steps from `spot`, and out of its surroundings.
    #[inline]
    pub fn jumps(&self, spot: Spot) -> &[[Spot; 2]] {
        &self.jumps[usize::from(spot)]
    }

    /// A table of weights for each of [`Topology::tabled_kinds`], which `weigh` makes when they are first needed.
    pub(crate) fn pattern_tables(&self, weigh: impl Fn(&Kind) -> Vec<[i8; 4]>) -> &[Vec<[i8; 4]>] {
        self.patterns.get_or_init(|| self.tabled_kinds().map(weigh).collect())
    }

    /// Who hears whom in the network.
    pub fn relations(&self) -> &Relations {
        self.relations.get_or_init(|| Relations::new(self))
    }

    pub(crate) fn tabled_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.shapes.tabled_kinds()
    }

    /// The number of steps from `spot` to the edge, which is 255 if there is none.
    pub fn height(&self, spot: Spot) -> usize {
        self.heights[usize::from(spot)].into()
    }

    /// The number of steps from `spot` to a corner, which is `usize::MAX` if there is none.
    pub fn steps_from_corner(&self, spot: Spot) -> usize {
        self.from_corners[usize::from(spot)]
    }

    /// The neighbours of `spot`, padded with [`NOWHERE`].
    #[inline(always)]
    pub(crate) fn padded(&self, spot: Spot) -> &[Spot] {
        &self.padded[usize::from(spot) * self.width..][..self.width]
    }

    /// As [`Topology::padded`], with a length that the compiler knows if `IS_NARROW`.
    #[inline(always)]
    pub(super) fn around<const IS_NARROW: bool>(&self, spot: Spot) -> &[Spot] {
        if IS_NARROW { &self.narrow[spot] } else { self.padded(spot) }
    }

    #[inline(always)]
    pub(super) fn is_narrow(&self) -> bool {
        self.width == NARROW
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }
}

fn jumps(neighbors: &[Vec<Spot>], from: Spot, surroundings: &[Spot]) -> Vec<[Spot; 2]> {
    let of = |spot: Spot| neighbors[usize::from(spot)].iter().copied();
    let paths = of(from).flat_map(|over| of(over).map(move |to| [over, to]));
    paths.filter(|[_, to]| *to != from && !surroundings.contains(to)).take(MOST_JUMPS).collect()
}

/// The steps from the points that have `lack` neighbours fewer than the inside, or fewer still: 1 for the edge, and 2
/// for the corners. The inside's number is the largest that more than a few points have: a geodesic ball's twelve odd
/// points are an edge of sorts, but one hub makes no inside.
fn from_outside(board: &Board, lack: usize) -> Vec<usize> {
    let degree = |point| board.neighbors(point).len();
    let mut with_degree = [0; MAX_NEIGHBORS + 1];
    board.points().for_each(|point| with_degree[degree(point)] += 1);
    let inside = with_degree.iter().rposition(|&points| points * 10 >= board.len()).unwrap_or(0);
    board.steps_from(board.points().filter(|&point| degree(point) + lack <= inside))
}
