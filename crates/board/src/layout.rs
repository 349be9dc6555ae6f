//! Every board on a flat page.

use crate::vector::{Vector, Vector2, between, bounds, difference, distance, length, scaled, sum};
use crate::{Board, Grid, Point, spacing};

/// Where each point of a board goes on a flat page, with x to the right and y up, both from 0.
///
/// The unit is the width of a stone: no two points are less than 1 apart. A grid keeps its rows and columns, with
/// its layers side by side. A ball becomes a map around its north pole, true in distance from there.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    places: Vec<Vector2>,
    lines: Vec<Line>,
    size: Vector2,
}

/// The two ends of an edge, and the places that it passes through.
type Line = ([Point; 2], Vec<Vector2>);

impl Layout {
    /// Works out where each point of `board` goes.
    pub fn of(board: &Board) -> Self {
        let positions: Vec<Vector> = board.points().map(|point| board.position(point)).collect();
        let is_round = board.spec().is_some_and(|spec| spec.starts_with("round:"));
        if let Some(grid) = board.grid() {
            Self::of_grid(board, grid)
        } else if is_round {
            Self::curved(board, positions.iter().map(|&[x, y, _]| [x, y]).collect(), |a, b, fraction| {
                around_origin([a[0], a[1]], [b[0], b[1]], fraction)
            })
        } else if let Some(places) = map_of_ball(board, &positions) {
            Self::curved(board, places, |a, b, fraction| from_north_pole(between(a, b, fraction)))
        } else {
            let places = spacing::spread(projected(&positions), board.adjacency());
            let lines = board.edges().map(|ends| (ends, ends.map(|end| places[end.index()]).to_vec())).collect();
            Self::framed(places, lines)
        }
    }

    fn of_grid(board: &Board, grid: &Grid) -> Self {
        let place = |at: [usize; 4]| sum(Self::layer_corner(grid, [at[2], at[3]]), [at[0] as f64, at[1] as f64]);
        let places: Vec<Vector2> = board.points().map(|point| place(grid.coordinates(point))).collect();
        let lines = board.edges().map(|ends| (ends, ends.map(|end| places[end.index()]).to_vec()));
        let lines = lines.filter(|(_, path)| distance(path[0], path[1]) < 1.5).collect();
        let [columns, rows, ..] = grid.extents();
        let [_, size] = bounds(grid.layers().map(|[z, w]| place([columns - 1, rows - 1, z, w])));
        Self { places, lines, size }
    }

    /// Where the first column and row of a grid's layer are, whether or not there is a point.
    ///
    /// The third dimension runs to the right and the fourth down. A long row of layers is broken like a line of text.
    pub fn layer_corner(grid: &Grid, [z, w]: [usize; 2]) -> [f64; 2] {
        const GAP: usize = 3;
        const WIDEST_ROW: usize = 48;
        let [columns, rows, depth, fourth] = grid.extents();
        let (width, height) = (columns + GAP, rows + GAP);
        let stays_whole = fourth > 1 || depth * width <= WIDEST_ROW;
        let across = if stays_whole { depth } else { depth.min(((depth * height).div_ceil(width) - 1).isqrt() + 1) };
        let (index, last) = (w * depth + z, depth * fourth - 1);
        [(index % across * width) as f64, ((last / across - index / across) * height) as f64]
    }

    /// `along` gives the place that is a fraction of the way between two positions.
    fn curved(board: &Board, places: Vec<Vector2>, along: impl Fn(Vector, Vector, f64) -> Vector2) -> Self {
        let scale = 1.0 / spacing::closest(&places).unwrap_or(1.0);
        let line = |[a, b]: [Point; 2]| {
            let steps = ((distance(places[a.index()], places[b.index()]) * scale * 6.0) as u32).clamp(4, 96);
            let place = |step| along(board.position(a), board.position(b), f64::from(step) / f64::from(steps));
            ([a, b], (0..=steps).map(|step| scaled(place(step), scale)).collect())
        };
        let lines = board.edges().map(line).collect();
        Self::framed(places.iter().map(|&place| scaled(place, scale)).collect(), lines)
    }

    /// Moves the lower left corner of the drawing to the origin.
    fn framed(mut places: Vec<Vector2>, mut lines: Vec<Line>) -> Self {
        let [low, high] = bounds(places.iter().chain(lines.iter().flat_map(|(_, path)| path)).copied());
        for place in places.iter_mut().chain(lines.iter_mut().flat_map(|(_, path)| path)) {
            *place = difference(*place, low);
        }
        Self { places, lines, size: difference(high, low) }
    }

    /// Where this point is.
    pub fn place(&self, point: Point) -> [f64; 2] {
        self.places[point.index()]
    }

    /// Each edge to draw, with the places that its line passes through from the first end to the second.
    ///
    /// On a grid, the edges between layers and across joined sides have no line. Every other edge has one.
    pub fn lines(&self) -> impl Iterator<Item = ([Point; 2], &[[f64; 2]])> {
        self.lines.iter().map(|(ends, path)| (*ends, path.as_slice()))
    }

    /// The width and the height that hold every point and line.
    pub fn size(&self) -> [f64; 2] {
        self.size
    }
}

/// Along a ring or a spoke of a dartboard.
fn around_origin(a: Vector2, b: Vector2, fraction: f64) -> Vector2 {
    let turn = (a[0] * b[1] - a[1] * b[0]).atan2(a[0] * b[0] + a[1] * b[1]);
    let (sin, cos) = (a[1].atan2(a[0]) + turn * fraction).sin_cos();
    scaled([cos, sin], length(a) + (length(b) - length(a)) * fraction)
}

/// The azimuthal equidistant projection, which stretches but never shrinks, so stones that fit on the ball fit on it.
fn from_north_pole([x, y, z]: Vector) -> Vector2 {
    let (sin, cos) = y.atan2(x).sin_cos();
    scaled([cos, sin], x.hypot(y).atan2(z))
}

/// The map of a board that lies on a sphere around the origin, unless some of its points crowd each other.
fn map_of_ball(board: &Board, positions: &[Vector]) -> Option<Vec<Vector2>> {
    let radius = length(positions[0]);
    let on_sphere = positions.iter().all(|&position| (length(position) - radius).abs() < 1e-3 * radius);
    let [low, high] = bounds(positions.iter().copied());
    if !on_sphere || (0..3).any(|axis| low[axis] == high[axis]) {
        return None;
    }
    let places: Vec<Vector2> = positions.iter().map(|&position| from_north_pole(position)).collect();
    (spacing::closest(&places)? > 0.2 * spacing::usual_edge(&places, board.adjacency())).then_some(places)
}

/// Positions as seen from the front if they lie in a plane of two axes, and else from above and to the right.
fn projected(positions: &[Vector]) -> Vec<Vector2> {
    let [low, high] = bounds(positions.iter().copied());
    let flat_axis = (0..3).rev().find(|&axis| low[axis] == high[axis]);
    let place = |&[x, y, z]: &Vector| match flat_axis {
        Some(0) => [y, z],
        Some(1) => [x, z],
        Some(_) => [x, y],
        None => sum([x, y], scaled([0.43, 0.29], z)),
    };
    positions.iter().map(place).collect()
}
