//! The connected pieces of a board.

use anygo_board::{Board, Point};

/// The connected pieces of points that are of one kind. A point of no kind is in none.
pub(super) struct Pieces {
    pub all: Vec<Vec<Point>>,
    index: Vec<Option<usize>>,
}

impl Pieces {
    pub fn new<K: PartialEq>(board: &Board, kind: impl Fn(Point) -> Option<K>) -> Self {
        let (all, mut index) = (board.pieces(kind), vec![None; board.len()]);
        for (number, piece) in all.iter().enumerate() {
            piece.iter().for_each(|point| index[point.index()] = Some(number));
        }
        Self { all, index }
    }

    /// The place in `all` of the piece that holds `point`.
    pub fn of(&self, point: Point) -> Option<usize> {
        self.index[point.index()]
    }

    /// The pieces that touch any of `points`, each once.
    pub fn beside(&self, board: &Board, points: &[Point]) -> Vec<usize> {
        let around = points.iter().flat_map(|&point| board.neighbors(point));
        let mut pieces: Vec<usize> = around.filter_map(|&neighbor| self.of(neighbor)).collect();
        pieces.sort_unstable();
        pieces.dedup();
        pieces
    }
}
