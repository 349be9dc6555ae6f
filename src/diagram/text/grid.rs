//! A grid with its coordinates. Layers stand side by side, and a grid that is too wide is cut into strips.

use std::ops::Range;

use anygo_board::{Grid, column_name};

use super::canvas::Canvas;
use super::{PLAIN, Scene, ink, symbol};
use crate::diagram::{Cell, notes};

const GAP: usize = 3;

/// Some columns of one layer.
struct Panel {
    layer: [usize; 2],
    columns: Range<usize>,
}

pub fn draw(scene: &Scene, grid: &Grid, width: usize) -> Canvas {
    let [columns, rows, depth, fourth] = grid.extents();
    let frame = 2 * digits(rows) + 1;
    let strip = columns.div_ceil(columns.div_ceil((width - frame) / 2));
    let title = grid.layers().map(|layer| digits(rows) + 1 + notes::layer_suffix(grid, layer).len()).max();
    let pitch = (frame + 2 * strip).max(title.unwrap_or(0)) + GAP;

    let mut canvas = Canvas::default();
    let mut corner = [0, 0];
    for layer in grid.layers() {
        for start in (0..columns).step_by(strip) {
            let starts_cube = fourth > 1 && depth > 1 && layer[0] == 0;
            if corner[0] > 0 && (starts_cube || corner[0] + pitch - GAP > width) {
                corner = [0, canvas.height() + 1];
            }
            draw_panel(&mut canvas, scene, grid, &Panel { layer, columns: start..columns.min(start + strip) }, corner);
            corner[0] += pitch;
        }
    }
    canvas
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}

fn draw_panel(canvas: &mut Canvas, scene: &Scene, grid: &Grid, panel: &Panel, [left, mut line]: [usize; 2]) {
    let rows = grid.dimensions()[1];
    let margin = digits(rows);
    let x_of = |column: usize| left + margin + 1 + 2 * (column - panel.columns.start);
    // A name of two letters is written downwards, which keeps the columns as close as the rows.
    let write_letters = |canvas: &mut Canvas, line: usize| {
        let height = column_name(panel.columns.end - 1).len();
        for column in panel.columns.clone() {
            for (up, letter) in column_name(column).chars().rev().enumerate() {
                canvas.write([x_of(column), line + height - 1 - up], letter, PLAIN);
            }
        }
        line + height
    };

    let suffix = notes::layer_suffix(grid, panel.layer);
    if !suffix.is_empty() {
        canvas.write([x_of(panel.columns.start), line], &suffix, PLAIN);
        line += 1;
    }
    line = write_letters(canvas, line);
    let stars = scene.board.star_points();
    for row in (0..rows).rev() {
        canvas.write([left + margin - digits(row + 1), line], row + 1, PLAIN);
        canvas.write([x_of(panel.columns.end), line], row + 1, PLAIN);
        for column in panel.columns.clone() {
            let Some(point) = grid.point_at(&[column, row, panel.layer[0], panel.layer[1]]) else { continue };
            let (x, cell) = (x_of(column), (scene.cell)(point));
            let is_star = cell == Cell::Empty && stars.contains(&point);
            canvas.write([x, line], if is_star { '+' } else { symbol(cell) }, ink(cell));
            let (before, after) = scene.brackets(point);
            // The mark of a dead neighbour matters more than half a bracket.
            for (x, bracket) in [(x - 1, before), (x + 1, after)] {
                if let Some(bracket) = bracket.filter(|_| canvas.is_blank([x, line])) {
                    canvas.write([x, line], bracket, PLAIN);
                }
            }
        }
        line += 1;
    }
    if suffix.is_empty() {
        write_letters(canvas, line);
    }
}
