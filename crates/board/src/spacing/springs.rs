//! Drawing a bare graph, so that distance on the page follows distance along edges.
//!
//! Springs are relaxed one at a time, in random order and ever more gently. In a large graph a few far-flung
//! landmarks stand in for all distant points, which keeps the work in proportion to its size.

use crate::Point;
use crate::adjacency::Adjacency;
use crate::vector::{Vector2, bounds, difference, length, scaled, sum};

/// About how many springs tie points to landmarks. A small graph can afford to make every point one.
const SPRING_BUDGET: usize = 160_000;
const GAP_BETWEEN_PIECES: f64 = 1.5;
const UNREACHED: u16 = u16::MAX;

/// Pulls `point` to a distance of `steps` from `anchor`.
struct Spring {
    point: Point,
    anchor: Point,
    steps: u16,
}

/// A place for each point, with edges about 1 long, and separate pieces in rows like words on a page.
pub(super) fn relax(adjacency: &Adjacency) -> Vec<Vector2> {
    let mut places = vec![[0.0; 2]; adjacency.len()];
    let mut steps = vec![UNREACHED; adjacency.len()];
    let page_width = GAP_BETWEEN_PIECES * (adjacency.len() as f64).sqrt();
    let (mut corner, mut row_height) = ([0.0; 2], 0.0_f64);
    for start in 0..adjacency.len() {
        if steps[start] != UNREACHED {
            continue;
        }
        let piece = explore(adjacency, Point::new(start), &mut steps);
        settle(&piece, springs(adjacency, &piece), &mut places);
        let [low, high] = bounds(piece.iter().map(|point| places[point.index()]));
        for point in &piece {
            places[point.index()] = sum(difference(places[point.index()], low), corner);
        }
        row_height = row_height.max(high[1] - low[1]);
        corner[0] += high[0] - low[0] + GAP_BETWEEN_PIECES;
        if corner[0] >= page_width {
            (corner, row_height) = ([0.0, corner[1] + row_height + GAP_BETWEEN_PIECES], 0.0);
        }
    }
    places
}

/// The points that `start` leads to, nearest first. Their distances go in `steps`.
fn explore(adjacency: &Adjacency, start: Point, steps: &mut [u16]) -> Vec<Point> {
    steps[start.index()] = 0;
    adjacency.flood([start], &mut vec![false; adjacency.len()], |from, to| {
        steps[to.index()] = steps[from.index()] + 1;
        true
    })
}

fn springs(adjacency: &Adjacency, piece: &[Point]) -> Vec<Spring> {
    let along_edges =
        |&point: &Point| adjacency.of(point).iter().map(move |&anchor| Spring { point, anchor, steps: 1 });
    let mut springs: Vec<Spring> = piece.iter().flat_map(along_edges).collect();
    let mut to_landmark = vec![UNREACHED; piece.len()];
    let mut steps = vec![UNREACHED; adjacency.len()];
    for _ in 0..piece.len().min(SPRING_BUDGET / adjacency.len()) {
        let anchor = piece[(0..piece.len()).max_by_key(|&at| to_landmark[at]).unwrap_or(0)];
        explore(adjacency, anchor, &mut steps);
        for (&point, nearest) in piece.iter().zip(&mut to_landmark) {
            let steps = std::mem::replace(&mut steps[point.index()], UNREACHED);
            *nearest = steps.min(*nearest);
            springs.extend((steps > 1).then_some(Spring { point, anchor, steps }));
        }
    }
    springs
}

fn settle(piece: &[Point], mut springs: Vec<Spring>, places: &mut [Vector2]) {
    // Seeded, so that one file always gives one drawing.
    let mut random = fastrand::Rng::with_seed(1);
    for point in piece {
        places[point.index()] = [random.f64(), random.f64()];
    }
    let longest = springs.iter().map(|spring| f64::from(spring.steps)).fold(1.0, f64::max);
    let cooling = if piece.len() > 400 { 0.7 } else { 0.85 };
    let mut heat = 4.0 * longest * longest;
    while heat > 0.02 {
        random.shuffle(&mut springs);
        for spring in &springs {
            let (place, steps) = (places[spring.point.index()], f64::from(spring.steps));
            let towards = difference(places[spring.anchor.index()], place);
            let apart = length(towards).max(1e-9);
            let strength = (heat / (steps * steps)).min(1.0);
            places[spring.point.index()] = sum(place, scaled(towards, strength * (apart - steps) / apart));
        }
        heat *= cooling;
    }
}
