//! What a graph falls into when one point is taken out, for all points at once (Hopcroft and Tarjan's method).

use std::ops::Range;

use anygo_board::{Board, Point};

/// The cut points of a subgraph of the board.
///
/// Points are listed depth first, so each connected piece is a run of the list, and so is each branch that hangs from
/// the rest by one point.
pub(super) struct Cuts {
    order: Vec<Point>,
    /// For each point, the run of its connected piece.
    piece: Vec<Range<usize>>,
    /// For each point, the runs of the branches that hang from it.
    branches: Vec<Vec<Range<usize>>>,
}

/// A point on the path of the depth-first walk.
struct Visit {
    point: Point,
    place: usize,
    neighbors_tried: usize,
    /// The earliest place that an edge leads to from this point or from below it.
    earliest: usize,
}

impl Cuts {
    /// Walks the pieces that hold `roots`, along the edges that are `joined`, which must be symmetric.
    pub(super) fn new(
        board: &Board,
        roots: impl Iterator<Item = Point>,
        joined: impl Fn(Point, Point) -> bool,
    ) -> Self {
        let size = board.len();
        let mut cuts = Self { order: Vec::new(), piece: vec![0..0; size], branches: vec![Vec::new(); size] };
        let mut places = vec![None; size];
        for root in roots {
            if places[root.index()].is_none() {
                let start = cuts.order.len();
                cuts.walk(board, root, &mut places, &joined);
                for point in &cuts.order[start..] {
                    cuts.piece[point.index()] = start..cuts.order.len();
                }
            }
        }
        cuts
    }

    fn walk(
        &mut self,
        board: &Board,
        root: Point,
        places: &mut [Option<usize>],
        joined: impl Fn(Point, Point) -> bool,
    ) {
        let mut path = vec![self.enter(root, places)];
        while let Some(mut visit) = path.pop() {
            if let Some(&next) = board.neighbors(visit.point).get(visit.neighbors_tried) {
                visit.neighbors_tried += 1;
                let mut deeper = None;
                if joined(visit.point, next) {
                    match places[next.index()] {
                        Some(place) => visit.earliest = visit.earliest.min(place),
                        None => deeper = Some(self.enter(next, places)),
                    }
                }
                path.push(visit);
                path.extend(deeper);
            } else if let Some(parent) = path.last_mut() {
                parent.earliest = parent.earliest.min(visit.earliest);
                if visit.earliest >= parent.place {
                    self.branches[parent.point.index()].push(visit.place..self.order.len());
                }
            }
        }
    }

    fn enter(&mut self, point: Point, places: &mut [Option<usize>]) -> Visit {
        let place = self.order.len();
        self.order.push(point);
        places[point.index()] = Some(place);
        Visit { point, place, neighbors_tried: 0, earliest: place }
    }

    /// Prepares to count the points that are `marked` on each side of any point.
    pub(super) fn tally(&self, marked: impl Fn(Point) -> bool) -> Tally<'_> {
        let mut before = vec![0];
        let mut is_marked = vec![false; self.piece.len()];
        for (place, &point) in self.order.iter().enumerate() {
            is_marked[point.index()] = marked(point);
            before.push(before[place] + usize::from(is_marked[point.index()]));
        }
        Tally { cuts: self, before, is_marked }
    }
}

/// Counts of marked points, by side.
pub(super) struct Tally<'a> {
    cuts: &'a Cuts,
    /// The number of marked points before each place in the list.
    before: Vec<usize>,
    is_marked: Vec<bool>,
}

impl Tally<'_> {
    /// The marked points in each part that the piece of `point` falls into without it. The last part may have no
    /// points at all. All tallies of one graph list the parts in the same order.
    pub(super) fn sides(&self, point: Point) -> impl Iterator<Item = usize> {
        let count = |run: &Range<usize>| self.before[run.end] - self.before[run.start];
        let branches = self.cuts.branches[point.index()].iter().map(count);
        let others = count(&self.cuts.piece[point.index()]) - usize::from(self.is_marked[point.index()]);
        let rest = others - branches.clone().sum::<usize>();
        branches.chain([rest])
    }
}
