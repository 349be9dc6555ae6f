//! Where a grid's points are in space, once its joined edges are bent round to meet.

use std::f64::consts::TAU;

use crate::vector::{Vector, rounded};
use crate::{Grid, Point, Wrap};

pub(crate) fn grid_position(grid: &Grid, point: Point) -> Vector {
    let [x, y, z, w] = grid.coordinates(point).map(|coordinate| coordinate as f64);
    let [columns, rows] = [0, 1].map(|axis| grid.dimensions()[axis] as f64);
    let around = TAU * x / columns;
    // Measured from the middle row, so that a twist only changes its sign.
    let across = y - (rows - 1.0) / 2.0;
    let (girth, angle) = (rows / TAU, TAU * (y + 0.5) / rows);
    // A cross-section that reaches this far, carried round the z axis without touching it.
    let swept = |reach: f64, [out, up]: [f64; 2]| {
        let radius = (columns / TAU).max(0.5) + reach + out;
        rounded([radius * around.cos(), radius * around.sin(), up])
    };
    let twisted = |[out, up]: [f64; 2]| {
        let (sin, cos) = (around / 2.0).sin_cos();
        [out * cos - up * sin, out * sin + up * cos]
    };
    match grid.wraps() {
        [Wrap::Joined, Wrap::Open] => swept(0.0, [0.0, across]),
        [Wrap::Joined, Wrap::Joined] => swept(girth, [-girth * angle.cos(), -girth * angle.sin()]),
        [Wrap::Twisted, Wrap::Open] => swept(rows / 2.0, twisted([across, 0.0])),
        // A figure of eight, which half a turn maps to itself with its rows reversed.
        [Wrap::Twisted, Wrap::Joined] => {
            swept(2.0 * girth, twisted([1.5 * girth * angle.sin(), 0.75 * girth * (2.0 * angle).sin()]))
        }
        // The cubes of a fourth dimension stand side by side.
        _ => [x + w * (columns + 1.0), y, z],
    }
}
