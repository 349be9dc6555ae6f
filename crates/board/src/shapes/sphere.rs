//! The three balls. Each is turned so that its south pole lies in the middle of a face, where a map can cut it open.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_4, PI, TAU};

use super::Mesh;
use crate::vector::{Vector, cross, distance, dot, rounded, scaled, sum, unit};

const GOLDEN: f64 = 1.618_033_988_749_895;

/// One point in each cell of a cube's faces.
pub(crate) fn ball(side: usize) -> Mesh {
    // In half cells from the cube's centre, so that the middles of cells and of their borders are whole.
    let half = side as i32;
    let mut positions = Vec::new();
    let mut borders = Vec::new();
    for (axis, face) in (0..3).flat_map(|axis| [(axis, -half), (axis, half)]) {
        let lines = (1 - half..half).step_by(2);
        for (u, v) in lines.clone().flat_map(|u| lines.clone().map(move |v| (u, v))) {
            let place = |u: i32, v: i32| {
                let mut place = [face, u, v];
                place.rotate_right(axis);
                place
            };
            let around = [place(u - 1, v), place(u + 1, v), place(u, v - 1), place(u, v + 1)];
            borders.extend(around.map(|border| (border, positions.len())));
            // Equal angles rather than equal steps keep the cells near a corner from shrinking.
            positions.push(unit(place(u, v).map(|at| (FRAC_PI_4 * f64::from(at) / f64::from(half)).tan())));
        }
    }
    let south = if side.is_multiple_of(2) { [0.0, 0.0, 1.0] } else { [1.0; 3] };
    globe(Mesh { positions, edges: across(borders) }, south)
}

pub(crate) fn geodesic(frequency: usize) -> Mesh {
    let (positions, triangles) = triangulation(frequency);
    let edges = triangles.iter().flat_map(|&triangle| sides(triangle)).collect();
    let centres = triangles.iter().map(|&triangle| centre(&positions, triangle));
    // The middle of a face of the icosahedron, or the first triangle beside it if a point is there.
    let nearness = |centre: &Vector| (dot(*centre, [1.0; 3]) * 1e9).round() as i64;
    let south = centres.max_by_key(nearness).expect("a sphere has triangles");
    globe(Mesh { positions, edges }, south)
}

pub(crate) fn goldberg(frequency: usize) -> Mesh {
    let (corners, triangles) = triangulation(frequency);
    let positions = triangles.iter().map(|&triangle| centre(&corners, triangle)).collect();
    let borders = triangles.iter().enumerate().flat_map(|(index, &triangle)| sides(triangle).map(|side| (side, index)));
    globe(Mesh { positions, edges: across(borders.collect()) }, [0.0, 1.0, GOLDEN])
}

/// Joins the two cells on either side of each border.
fn across<Border: Ord>(mut borders: Vec<(Border, usize)>) -> Vec<[usize; 2]> {
    borders.sort_unstable();
    borders.chunks_exact(2).map(|pair| [pair[0].1, pair[1].1]).collect()
}

fn sides([a, b, c]: [usize; 3]) -> [[usize; 2]; 3] {
    [[a, b], [b, c], [c, a]].map(|[from, to]| [from.min(to), from.max(to)])
}

fn centre(positions: &[Vector], [a, b, c]: [usize; 3]) -> Vector {
    unit(sum(sum(positions[a], positions[b]), positions[c]))
}

fn icosahedron() -> (Vec<Vector>, Vec<[usize; 3]>) {
    let rectangle = [(1.0, GOLDEN), (1.0, -GOLDEN), (-1.0, GOLDEN), (-1.0, -GOLDEN)];
    let corners: Vec<Vector> = rectangle.iter().flat_map(|&(a, b)| [[0.0, a, b], [a, b, 0.0], [b, 0.0, a]]).collect();
    let triples = (0..12).flat_map(|c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
    let is_edge = |&[a, b]: &[usize; 2]| distance(corners[a], corners[b]) < 2.01;
    let faces = triples.filter(|&triple| sides(triple).iter().all(is_edge)).collect();
    (corners, faces)
}

/// An icosahedron with each edge cut in `frequency` parts, on the unit sphere: its points and its triangles.
fn triangulation(frequency: usize) -> (Vec<Vector>, Vec<[usize; 3]>) {
    let (corners, faces) = icosahedron();
    let mut positions = Vec::new();
    let mut triangles = Vec::new();
    // A point is known by its whole weights on the twelve corners, so faces share their border points exactly.
    let mut known = BTreeMap::new();
    for [a, b, c] in faces {
        let mut point = |(i, j): (usize, usize)| {
            let mut weights = [0; 12];
            (weights[a], weights[b], weights[c]) = (i, j, frequency - i - j);
            *known.entry(weights).or_insert_with(|| {
                let parts = [a, b, c].map(|corner| scaled(corners[corner], weights[corner] as f64));
                positions.push(unit(parts.into_iter().fold([0.0; 3], sum)));
                positions.len() - 1
            })
        };
        for (i, j) in (0..frequency).flat_map(|i| (0..frequency - i).map(move |j| (i, j))) {
            triangles.push([(i, j), (i + 1, j), (i, j + 1)].map(&mut point));
            if i + j + 1 < frequency {
                triangles.push([(i + 1, j + 1), (i + 1, j), (i, j + 1)].map(&mut point));
            }
        }
    }
    (positions, triangles)
}

/// Turns a mesh on the unit sphere so that `south` is down, blows it up until its edges average 1, and
/// orders its points in bands from the north pole, each clockwise.
fn globe(mesh: Mesh, south: Vector) -> Mesh {
    let up = scaled(unit(south), -1.0);
    let ahead = unit(cross(up, [1.0, 0.0, 0.0]));
    let right = cross(ahead, up);
    let turned: Vec<Vector> = mesh.positions.iter().map(|&at| [right, ahead, up].map(|axis| dot(at, axis))).collect();
    let total: f64 = mesh.edges.iter().map(|&[a, b]| distance(turned[a], turned[b])).sum();
    let radius = mesh.edges.len() as f64 / total;

    let bands = (turned.len() as f64 * FRAC_PI_4).sqrt();
    let mut order: Vec<usize> = (0..turned.len()).collect();
    order.sort_by_cached_key(|&index| {
        // Rounded, so that points which are level in truth are level on every machine.
        let [x, y, z] = rounded(turned[index]);
        ((z.acos() / PI * bands) as u32, (x.atan2(y).rem_euclid(TAU) * 1e3).round() as u32)
    });
    let mut rank = vec![0; order.len()];
    for (new, &old) in order.iter().enumerate() {
        rank[old] = new;
    }
    Mesh {
        positions: order.iter().map(|&old| scaled(turned[old], radius)).collect(),
        edges: mesh.edges.iter().map(|edge| edge.map(|old| rank[old])).collect(),
    }
}
