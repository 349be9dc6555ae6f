//! The connected pieces of a board, and the colours around its empty ones.

use anygo_board::{Board, Point};

use crate::{Color, ColorSet};

/// The colours that touch each empty region.
pub(crate) struct Regions(Vec<ColorSet>);

impl Regions {
    pub fn new(board: &Board, stones: &[Option<Color>]) -> Self {
        let mut borders = vec![ColorSet::EMPTY; board.len()];
        for region in pieces(board, |point| stones[point.index()].is_none().then_some(())) {
            let around = region.iter().flat_map(|&point| board.neighbors(point));
            let colors = around.filter_map(|neighbor| stones[neighbor.index()]).collect();
            region.iter().for_each(|point| borders[point.index()] = colors);
        }
        Self(borders)
    }

    /// The colours that touch the region of an empty point; none for a stone.
    pub fn borders(&self, point: Point) -> ColorSet {
        self.0[point.index()]
    }
}

/// The connected pieces of points that are of one kind. A point of no kind is in none.
pub fn pieces<K: PartialEq>(board: &Board, kind: impl Fn(Point) -> Option<K>) -> Vec<Vec<Point>> {
    let mut is_found = vec![false; board.len()];
    let mut pieces = Vec::new();
    for start in board.points() {
        if kind(start).is_none() || std::mem::replace(&mut is_found[start.index()], true) {
            continue;
        }
        let mut piece = vec![start];
        let mut searched = 0;
        while let Some(&point) = piece.get(searched) {
            searched += 1;
            for &neighbor in board.neighbors(point) {
                if !is_found[neighbor.index()] && kind(neighbor) == kind(start) {
                    is_found[neighbor.index()] = true;
                    piece.push(neighbor);
                }
            }
        }
        pieces.push(piece);
    }
    pieces
}
