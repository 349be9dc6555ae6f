//! Making room for a stone on every point.

mod springs;

use std::collections::{HashMap, HashSet};

use crate::adjacency::Adjacency;
use crate::vector::{Vector, Vector2, bounds, difference, distance, rounded, scaled};
use crate::{MAX_POINTS, Point};

/// The most stones that the usual edge may be long. A drawing with a tighter spot has its points moved instead.
const LONGEST_USUAL_EDGE: f64 = 3.0;

/// The distance between the two nearest places, if there are two.
pub(crate) fn closest(places: &[Vector2]) -> Option<f64> {
    let mut sorted = places.to_vec();
    sorted.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]));
    let mut best = f64::INFINITY;
    for (index, &place) in sorted.iter().enumerate() {
        for &other in &sorted[index + 1..] {
            if other[0] - place[0] >= best {
                break;
            }
            best = best.min(distance(place, other));
        }
    }
    best.is_finite().then_some(best)
}

/// The median length of an edge; without edges, the gap that the points would have if spread evenly.
pub(crate) fn usual_edge(places: &[Vector2], adjacency: &Adjacency) -> f64 {
    let from = |a: usize| adjacency.of(Point::new(a)).iter().map(move |b| distance(places[a], places[b.index()]));
    let mut lengths: Vec<f64> = (0..places.len()).flat_map(from).collect();
    if lengths.is_empty() {
        return diagonal(places) / (places.len() as f64).sqrt();
    }
    let middle = lengths.len() / 2;
    *lengths.select_nth_unstable_by(middle, f64::total_cmp).1
}

fn diagonal(places: &[Vector2]) -> f64 {
    let [low, high] = bounds(places.iter().copied());
    distance(low, high)
}

/// The same drawing, as nearly as may be, with no two places less than 1 apart.
pub(crate) fn spread(places: Vec<Vector2>, adjacency: &Adjacency) -> Vec<Vector2> {
    // Positions that are mostly the same, or mostly lost in a corner of the page, say nothing about the drawing.
    let is_telling = usual_edge(&places, adjacency) * (4 * MAX_POINTS) as f64 > diagonal(&places).max(1e-100);
    let mut places = if is_telling { places } else { springs::relax(adjacency) };
    let [low, _] = bounds(places.iter().copied());
    places.iter_mut().for_each(|place| *place = difference(*place, low));
    let Some(gap) = closest(&places) else { return places };
    let usual = usual_edge(&places, adjacency);
    if gap * LONGEST_USUAL_EDGE >= usual {
        return places.into_iter().map(|place| scaled(place, 1.0 / gap)).collect();
    }
    snapped(places.into_iter().map(|place| scaled(place, LONGEST_USUAL_EDGE / usual)))
}

/// Gives each place the nearest cell of a square lattice that is still free.
fn snapped(places: impl Iterator<Item = Vector2>) -> Vec<Vector2> {
    let reach = MAX_POINTS.isqrt() as i64 / 2;
    let mut offsets: Vec<[i64; 2]> = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| [x, y])).collect();
    offsets.sort_by_key(|[x, y]| x * x + y * y);
    let mut taken = HashSet::new();
    // Each cell's search goes on where it stopped, so a heap of points on one spot costs no more than a spread.
    let mut searches = HashMap::new();
    let snap = |place: Vector2| {
        let [x, y] = place.map(|coordinate| coordinate.round() as i64);
        let search = searches.entry([x, y]).or_insert_with(|| offsets.iter());
        let free = search.map(|[right, up]| [x + right, y + up]).find(|&cell| taken.insert(cell));
        free.expect("there are more offsets than points").map(|coordinate| coordinate as f64)
    };
    places.map(snap).collect()
}

/// Flat positions for a graph that came without any.
pub(crate) fn invent_positions(adjacency: &Adjacency) -> Vec<Vector> {
    spread(springs::relax(adjacency), adjacency).into_iter().map(|[x, y]| rounded([x, y, 0.0])).collect()
}
