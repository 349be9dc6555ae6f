//! Points, which the log gives by name.

use anygo_board::{Board, Point};

pub(crate) fn point(board: &Board, name: &str) -> Result<Point, String> {
    board.point(name).ok_or_else(|| format!("the board has no point {:?}", anygo_rules::excerpt(name)))
}

pub(crate) fn points(board: &Board, names: &[String]) -> Result<Vec<Point>, String> {
    names.iter().map(|name| point(board, name)).collect()
}
