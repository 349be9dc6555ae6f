//! The position at the end of a game.

use anygo_board::{Board, Point};

use crate::{Color, ColorSet};

/// A board with its living and dead stones told apart.
pub(super) struct FinalPosition<'a> {
    pub(super) board: &'a Board,
    stones: &'a [Option<Color>],
    dead: &'a [bool],
    surrounded: Vec<bool>,
}

impl<'a> FinalPosition<'a> {
    pub(super) fn new(board: &'a Board, stones: &'a [Option<Color>], dead: &'a [bool]) -> Self {
        let mut position = Self { board, stones, dead, surrounded: vec![false; board.len()] };
        for region in board.pieces_joined(|point| position.is_open(point), |_, _| true) {
            let border: ColorSet = position.around(&region).filter_map(|point| position.living(point)).collect();
            for point in region {
                position.surrounded[point.index()] = border.len() == 1;
            }
        }
        position
    }

    /// The colours that have living stones.
    pub(super) fn colors(&self) -> ColorSet {
        self.board.points().filter_map(|point| self.living(point)).collect()
    }

    /// The colour of the living stone on `point`.
    pub(super) fn living(&self, point: Point) -> Option<Color> {
        self.stones[point.index()].filter(|_| !self.dead[point.index()])
    }

    /// Whether `point` is empty once the dead stones are removed.
    pub(super) fn is_open(&self, point: Point) -> bool {
        self.living(point).is_none()
    }

    /// Whether `point` is empty even before the dead stones are removed.
    pub(super) fn is_empty(&self, point: Point) -> bool {
        self.stones[point.index()].is_none()
    }

    /// Whether `point` holds a living stone of a colour other than `color`.
    pub(super) fn is_rival(&self, point: Point, color: Color) -> bool {
        self.living(point).is_some_and(|other| other != color)
    }

    /// Whether `point` holds a dead stone of a colour other than `color`.
    pub(super) fn is_prisoner(&self, point: Point, color: Color) -> bool {
        self.dead[point.index()] && self.stones[point.index()].is_some_and(|other| other != color)
    }

    /// Whether a plain count gives `point` to some colour.
    pub(super) fn is_surrounded(&self, point: Point) -> bool {
        self.surrounded[point.index()]
    }

    /// The points next to `point`.
    pub(super) fn neighbors(&self, point: Point) -> impl Iterator<Item = Point> + Clone + use<'a> {
        self.board.neighbors(point).iter().copied()
    }

    /// Every neighbour of each of `points`, with repeats.
    pub(super) fn around(&self, points: &[Point]) -> impl Iterator<Item = Point> {
        points.iter().flat_map(|&point| self.neighbors(point))
    }

    /// Whether a living stone of `color` is next to `point`.
    pub(super) fn touches(&self, point: Point, color: Color) -> bool {
        self.neighbors(point).any(|next| self.living(next) == Some(color))
    }
}
