//! What surrounds a grid: its coordinates, the titles of its layers and the marks of its joined sides.

use anygo_board::{Grid, Layout, Wrap, column_name};

use super::page::{Page, PagePosition};
use super::{LABEL, LINE};
use crate::diagram::notes;

/// How far a line runs on past a joined side.
const STUB: f64 = 0.7;
const LABEL_SIZE: f64 = 0.42;

/// How far from the outer lines the labels stand, across and up.
fn label_offsets(grid: &Grid) -> [f64; 2] {
    [0, 1].map(|axis| if grid.wraps()[axis] == Wrap::Open { 0.95 } else { 1.3 })
}

pub fn margin(grid: &Grid) -> f64 {
    label_offsets(grid)[0] + if grid.dimensions().len() > 2 { 0.9 } else { 0.65 }
}

pub fn draw_frames(page: &mut Page, grid: &Grid) {
    let [columns, rows, ..] = grid.extents();
    let (right, top) = ((columns - 1) as f64, (rows - 1) as f64);
    let [aside, below] = label_offsets(grid);
    for layer in grid.layers() {
        let corner = Layout::layer_corner(grid, layer);
        let at = |x: f64, y: f64| [corner[0] + x, corner[1] + y];
        let suffix = notes::layer_suffix(grid, layer);
        // Layers are labelled on two sides only, which leaves room for their titles.
        let sides = if suffix.is_empty() { 2 } else { 1 };
        for column in 0..columns {
            for &y in &[-below, top + below][..sides] {
                page.text(at(column as f64, y), LABEL_SIZE, LABEL, &column_name(column));
            }
        }
        for row in 0..rows {
            for &x in &[-aside, right + aside][..sides] {
                page.text(at(x, row as f64), LABEL_SIZE, LABEL, &(row + 1).to_string());
            }
        }
        if !suffix.is_empty() {
            page.text(at(right / 2.0, top + below + 0.05), 0.5, "#000", &suffix);
        }
        for axis in (0..2).filter(|&axis| grid.wraps()[axis] != Wrap::Open) {
            draw_join(page, grid, layer, axis);
        }
    }
}

/// Runs each line on past the two sides, and marks the sides with arrows that point the same way once joined.
fn draw_join(page: &mut Page, grid: &Grid, layer: [usize; 2], axis: usize) {
    let corner = Layout::layer_corner(grid, layer);
    let (depth, breadth) = (grid.dimensions()[axis], grid.dimensions()[1 - axis]);
    let at = |out: f64, along: f64| -> PagePosition {
        if axis == 0 { [corner[0] + out, corner[1] + along] } else { [corner[0] + along, corner[1] + out] }
    };
    for (side, outward) in [(0, -1.0), (depth - 1, 1.0)] {
        let crosses = |&line: &usize| {
            let [x, y] = if axis == 0 { [side, line] } else { [line, side] };
            let point = grid.point_at(&[x, y, layer[0], layer[1]]);
            point.and_then(|point| grid.step(point, axis, outward > 0.0)).is_some()
        };
        let seam = side as f64 + outward * STUB;
        let stubs = (0..breadth).filter(crosses).map(|line| [at(side as f64, line as f64), at(seam, line as f64)]);
        page.lines(stubs, LINE);
        let seam_line = [at(seam, -0.5), at(seam, breadth as f64 - 0.5)];
        page.lines([seam_line], r##"stroke="#888" stroke-dasharray="2 4""##);

        let heading = if grid.wraps()[axis] == Wrap::Twisted { -outward } else { 1.0 };
        // Between two lines; one arrowhead for left and right, and two for top and bottom.
        let middle = (breadth / 2) as f64 - 0.5;
        let arrowhead = |count: usize| {
            let tip = middle + heading * (0.12 + 0.1 * axis as f64 - 0.2 * count as f64);
            let back = tip - heading * 0.24;
            [at(seam - 0.17, back), at(seam, tip), at(seam + 0.17, back)]
        };
        page.lines((0..=axis).map(arrowhead), r##"stroke="#000" stroke-width="1.8""##);
    }
}
