//! Random borders between a black and a white group on 9x9.
//!
//! Each group has a wall down one side, with three eyes behind it. Two bars across the board part what lies between
//! the walls into three strips, so that nothing in one strip touches another.

use std::ops::Range;
use std::sync::Arc;

use anygo_board::{Board, Point};
use anygo_rules::{Color, Position};
use anygo_solver::Region;
use fastrand::Rng;

pub const SIDE: usize = 9;
/// The rows of each strip.
pub const STRIPS: [Range<usize>; 3] = [0..2, 3..6, 7..9];
/// The columns between the walls.
const BETWEEN: Range<usize> = 2..7;
/// About so many points of a strip are left empty.
const EMPTY_POINTS: f32 = 4.5;

/// A position in the making.
#[derive(Clone)]
pub struct BoardDraft {
    board: Arc<Board>,
    /// By row and column.
    cells: [[Option<Color>; SIDE]; SIDE],
    /// Whether rows and columns change places on the board, and whether the columns run backwards.
    turn: [bool; 2],
}

impl BoardDraft {
    /// The walls and bars, with settled strips between them.
    pub fn new(board: Arc<Board>, rng: &mut Rng) -> Self {
        let mut sketch = Self { board, cells: [[None; SIDE]; SIDE], turn: [rng.bool(), rng.bool()] };
        for (row, cells) in sketch.cells.iter_mut().enumerate() {
            let is_bar = !STRIPS.iter().any(|strip| strip.contains(&row));
            let border = rng.usize(4..=5);
            for (column, cell) in cells.iter_mut().enumerate() {
                let is_stone = is_bar || [1, 3, 4, 5, 7].contains(&column);
                *cell = is_stone.then_some(if column < border { Color::Black } else { Color::White });
            }
        }
        sketch
    }

    /// Fills a strip anew, with each colour the likelier the nearer its wall.
    pub fn scatter(&mut self, strip: usize, rng: &mut Rng) {
        let emptiness = EMPTY_POINTS / (STRIPS[strip].len() * BETWEEN.len()) as f32;
        for row in STRIPS[strip].clone() {
            for column in BETWEEN {
                let is_black = rng.f32() < (BETWEEN.end as f32 - 0.5 - column as f32) / BETWEEN.len() as f32;
                let stone = if is_black { Color::Black } else { Color::White };
                self.cells[row][column] = (rng.f32() >= emptiness).then_some(stone);
            }
        }
    }

    fn point(&self, row: usize, column: usize) -> Point {
        let column = if self.turn[1] { SIDE - 1 - column } else { column };
        let place = if self.turn[0] { [row, column] } else { [column, row] };
        self.board.grid().and_then(|grid| grid.point_at(&place)).expect("the sketch fits its board")
    }

    pub fn position(&self) -> Position {
        let cells = (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column)));
        let stones = cells.filter_map(|(row, column)| Some((self.cells[row][column]?, self.point(row, column))));
        Position::with_stones(self.board.clone(), stones)
    }

    /// The enclosed regions of a strip, unless it has a chain without a liberty.
    pub fn regions(&self, strip: usize) -> Option<Vec<Region>> {
        let position = self.position();
        if position.without_liberty().next().is_some() {
            return None;
        }
        let walls = position.whole_chains(&[self.point(0, 1), self.point(0, 7)]);
        let cells = STRIPS[strip].clone().flat_map(|row| BETWEEN.map(move |column| self.point(row, column)));
        let inside: Vec<Point> = cells.filter(|point| !walls.contains(point)).collect();
        let parts = self.board.pieces(|point| inside.contains(&point).then_some(()));
        parts.iter().map(|part| Region::enclosed(&position, part).ok()).collect()
    }
}
