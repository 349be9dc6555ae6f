//! A board that is no grid: each point's name where the flat layout puts it, with lines between neighbours.
//!
//! Where that is too wide for the terminal, a list of each point's neighbours takes its place.

use anygo_board::{Layout, Point};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::{FAINT, PLAIN, Scene, ink, symbol};
use crate::diagram::Cell;

const TALLEST: f64 = 240.0;

pub fn draw(scene: &Scene, width: usize) -> Canvas {
    // Room for any stone on any point, so that nothing moves as the game goes on.
    let widest = scene.board.points().map(|point| label(scene.board.name(point), Cell::Unknown).width()).max();
    let slot = widest.unwrap_or(0) + 1;
    let layout = Layout::of(scene.board);
    match arrange(scene, &layout, slot, width) {
        Some(arrangement) => draw_map(scene, &layout, &arrangement),
        None => draw_list(scene, slot, width),
    }
}

/// A point's name, after the symbol of what is on it.
fn label(name: &str, cell: Cell) -> String {
    match cell {
        Cell::Empty => name.to_owned(),
        _ if name.bytes().all(|byte| byte.is_ascii_digit()) => format!("{}{name}", symbol(cell)),
        _ => format!("{}:{name}", symbol(cell)),
    }
}

/// Writes a point's label from this column on. Its brackets take the column on either side.
fn write_label(canvas: &mut Canvas, scene: &Scene, point: Point, [column, row]: [usize; 2]) {
    let cell = (scene.cell)(point);
    let end = canvas.write([column, row], label(scene.board.name(point), cell), ink(cell));
    let (before, after) = scene.brackets(point);
    for (column, bracket) in [(column - 1, before), (end, after)] {
        if let Some(bracket) = bracket.filter(|_| canvas.is_blank([column, row])) {
            canvas.write([column, row], bracket, PLAIN);
        }
    }
}

/// How a layout maps to columns and rows.
struct Arrangement {
    scale: [f64; 2],
    /// The middle of each point's label.
    spots: Vec<[usize; 2]>,
}

/// The smallest drawing within `width` in which no two labels touch, if there is one.
fn arrange(scene: &Scene, layout: &Layout, slot: usize, width: usize) -> Option<Arrangement> {
    let [across, up] = layout.size();
    let margin = slot.div_ceil(2);
    let most = width.checked_sub(2 * margin + 1)? as f64 / across.max(1e-9);
    let columns = most.min(2.0 * (margin + 1) as f64);
    // The rows of triangles are √3/2 apart and those of hexagons 1/2, so one of these lands each on a whole line.
    let mut heights = [2.0, 4.0 / 3.0_f64.sqrt()];
    let roughness = |rows: &f64| -> f64 {
        let lines = scene.board.points().map(|point| (up - layout.place(point)[1]) * rows);
        lines.map(|line| (line - line.round()).abs()).sum()
    };
    heights.sort_by(|a, b| roughness(a).total_cmp(&roughness(b)));
    heights.into_iter().chain([3.0]).filter(|rows| rows * up <= TALLEST && columns >= 2.0).find_map(|rows| {
        let spot = |[x, y]: [f64; 2]| [margin + (x * columns).round() as usize, ((up - y) * rows).round() as usize];
        let wanted = scene.board.points().map(|point| spot(layout.place(point)));
        Some(Arrangement { scale: [columns, rows], spots: make_room(wanted, slot, margin..width - margin)? })
    })
}

/// Moves each label a little from where it is wanted, if an earlier one is in the way.
fn make_room(
    wanted: impl Iterator<Item = [usize; 2]>,
    slot: usize,
    columns: std::ops::Range<usize>,
) -> Option<Vec<[usize; 2]>> {
    const NUDGES: [[isize; 2]; 7] = [[0, 0], [1, 0], [-1, 0], [2, 0], [-2, 0], [0, 1], [0, -1]];
    let mut spots: Vec<[usize; 2]> = Vec::new();
    for [column, row] in wanted {
        let nudged =
            |[right, down]: [isize; 2]| Some([column.checked_add_signed(right)?, row.checked_add_signed(down)?]);
        let is_free = |spot: &[usize; 2]| {
            columns.contains(&spot[0]) && spots.iter().all(|at| at[1] != spot[1] || at[0].abs_diff(spot[0]) >= slot)
        };
        let spot = NUDGES.into_iter().filter_map(nudged).find(is_free)?;
        spots.push(spot);
    }
    Some(spots)
}

fn draw_map(scene: &Scene, layout: &Layout, Arrangement { scale, spots }: &Arrangement) -> Canvas {
    let mut canvas = Canvas::default();
    for point in scene.board.points() {
        let [column, row] = spots[point.index()];
        let width = label(scene.board.name(point), (scene.cell)(point)).width();
        write_label(&mut canvas, scene, point, [column - width / 2, row]);
    }
    for (ends, path) in layout.lines() {
        // Each end follows its label, and the places between move in proportion.
        let last = path.len() - 1;
        let shift = |end: usize, place: [f64; 2]| {
            let [column, row] = spots[ends[end].index()];
            [column as f64 - place[0] * scale[0], row as f64 + place[1] * scale[1]]
        };
        let (first_shift, last_shift) = (shift(0, path[0]), shift(1, path[last]));
        let on_page = |(step, &[x, y]): (usize, &[f64; 2])| {
            let [right, down] = between(first_shift, last_shift, step as f64 / last as f64);
            [x * scale[0] + right, down - y * scale[1]]
        };
        draw_line(&mut canvas, &path.iter().enumerate().map(on_page).collect::<Vec<_>>());
    }
    canvas
}

fn between(a: [f64; 2], b: [f64; 2], fraction: f64) -> [f64; 2] {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * fraction)
}

/// One stroke for each row that a steep line crosses, and for each column that a flat one does.
fn draw_line(canvas: &mut Canvas, path: &[[f64; 2]]) {
    for pair in path.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let (right, down) = (to[0] - from[0], to[1] - from[1]);
        let (axis, stroke) = match (right / down).abs() {
            ..0.8 => (1, '|'),
            ..3.6 => (1, if right * down > 0.0 { '\\' } else { '/' }),
            _ => (0, '-'),
        };
        let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
        for step in low.ceil() as usize..=high.floor() as usize {
            let spot = between(from, to, (step as f64 - from[axis]) / (to[axis] - from[axis]));
            let spot = spot.map(|coordinate| coordinate.round() as usize);
            if high > low && canvas.is_blank(spot) {
                canvas.write(spot, stroke, FAINT);
            }
        }
    }
}

fn draw_list(scene: &Scene, slot: usize, width: usize) -> Canvas {
    let board = scene.board;
    let indent = slot + 1;
    let entry = |point| indent + board.neighbors(point).iter().map(|&to| 1 + board.name(to).width()).sum::<usize>();
    let pitch = board.points().map(entry).max().unwrap_or(0) + 2;
    let across = (width / pitch).max(1);
    let mut canvas = Canvas::default();
    canvas.write([0, 0], "Too wide to draw. Points and neighbours:", PLAIN);
    let mut row = 0;
    for point in board.points() {
        let left = point.index() % across * pitch;
        row += usize::from(left == 0);
        write_label(&mut canvas, scene, point, [left + 1, row]);
        let mut column = left + indent;
        for &neighbor in board.neighbors(point) {
            let name = board.name(neighbor);
            if column + 1 + name.width() > width {
                (column, row) = (indent.min(width.saturating_sub(name.width() + 1)), row + 1);
            }
            column = canvas.write([column + 1, row], name, FAINT);
        }
    }
    canvas
}
