//! The connected pieces of a board.

use anygo_board::{Board, Point};

/// The connected pieces of points that are of one kind. A point of no kind is in none.
pub(super) struct Pieces {
    pub all: Vec<Vec<Point>>,
    index: Vec<Option<usize>>,
}

impl Pieces {
    pub fn new<K: PartialEq>(board: &Board, kind: impl Fn(Point) -> Option<K>) -> Self {
        let (mut all, mut index) = (Vec::new(), vec![None; board.len()]);
        for start in board.points() {
            if kind(start).is_none() || index[start.index()].is_some() {
                continue;
            }
            index[start.index()] = Some(all.len());
            let (mut piece, mut searched) = (vec![start], 0);
            while let Some(&point) = piece.get(searched) {
                searched += 1;
                for &neighbor in board.neighbors(point) {
                    if index[neighbor.index()].is_none() && kind(neighbor) == kind(start) {
                        index[neighbor.index()] = Some(all.len());
                        piece.push(neighbor);
                    }
                }
            }
            all.push(piece);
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
