//! The colours around the empty regions of a board.

use anygo_board::{Board, Point};

use crate::{Color, ColorSet};

/// The colours that touch each empty region.
pub(crate) struct Regions(Vec<ColorSet>);

impl Regions {
    pub fn new(board: &Board, stones: &[Option<Color>]) -> Self {
        let mut borders = vec![ColorSet::EMPTY; board.len()];
        for region in board.pieces(|point| stones[point.index()].is_none().then_some(())) {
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
