//! Boards drawn as text: `.` or `+` is a point, and `#` or a space is none.

use crate::{Board, Grid, MAX_SIDE, Wrap};

/// The grid with holes that `text` draws, or the cause of its fault. Blank margins are no part of it.
pub(crate) fn read(text: &str) -> Result<Board, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    check_characters(&text)?;
    if !text.contains(['.', '+']) {
        return Err("it has no point; draw each as . or +".to_owned());
    }
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let lines: Vec<&str> = lines.take(MAX_SIDE + 1).collect();
    let drawn = lines.iter().filter(|line| !line.is_empty());
    let margin = drawn.map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
    let rows: Vec<&[u8]> = lines.iter().rev().map(|line| line.as_bytes().get(margin..).unwrap_or_default()).collect();
    let columns = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    if is_spaced_out(&rows, columns) {
        let remedy = "remove the spaces between the points, or write # where a gap is meant";
        return Err(format!("every second column is blank, so no point has a neighbour beside it; {remedy}"));
    }
    if columns > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(format!("a picture has at most {MAX_SIDE} columns and {MAX_SIDE} rows"));
    }
    let grid = Grid::new(&[columns, rows.len()], [Wrap::Open; 4], |_| true);
    let cells = rows.iter().flat_map(|row| (0..columns).map(|column| row.get(column)));
    let is_hole: Vec<bool> = cells.map(|cell| !matches!(cell, Some(b'.' | b'+'))).collect();
    Ok(Board::from_grid(format!("{columns}x{}", rows.len()), grid).with_holes(&is_hole))
}

fn check_characters(text: &str) -> Result<(), String> {
    for (line, number) in text.lines().zip(1..) {
        if let Some((other, column)) = line.trim_end().chars().zip(1..).find(|(c, _)| !".+# ".contains(*c)) {
            let allowed = "a picture has . or + for a point, and # or a space for none";
            return Err(format!("line {number}, column {column}: found {other:?}, but {allowed}"));
        }
    }
    Ok(())
}

/// Whether the picture looks like a Go diagram, `. . .`, which read strictly would be a set of separate columns.
fn is_spaced_out(rows: &[&[u8]], columns: usize) -> bool {
    rows.len() > 1 && columns > 3 && rows.iter().all(|row| row.iter().skip(1).step_by(2).all(|&cell| cell == b' '))
}
