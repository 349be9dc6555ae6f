//! SGF's points: two letters, for the column and for the row from the top.

use std::cell::RefCell;
use std::sync::Arc;

use anygo_board::{Board, BoardError, Point};
use anygo_rules::Color;
use anygo_rules::Rules;

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The letters of a column and a row, both counted from 0 at the top left.
pub(crate) fn letters((column, row): (usize, usize)) -> String {
    [column, row].iter().map(|&line| char::from(LETTERS[line])).collect()
}

/// The edges that are joined on one of q5Go's boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joined {
    None,
    Sides,
    /// Our tubes are joined at the sides, so this one is turned a quarter clockwise.
    TopAndBottom,
    Both,
}

impl Joined {
    /// The value of `GM` under which q5Go's `TO` counts. It keeps other programs from showing a flat board.
    pub(crate) const GAME: &str = "q5go-1";

    /// Reads a value of `TO`, which has a bit for each pair of edges.
    pub(crate) fn read(value: &str) -> Option<Self> {
        [Self::None, Self::Sides, Self::TopAndBottom, Self::Both].get(value.parse::<usize>().ok()?).copied()
    }
}

/// The size of a board that plain SGF can describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) joined: Joined,
}

impl Size {
    pub(crate) fn of(board: &Board) -> Option<Self> {
        board.rectangle().map(|(columns, rows)| Self { columns, rows, joined: Joined::None })
    }

    /// The size, if standard properties can describe a game under these rules.
    pub(crate) fn of_game(rules: &Rules) -> Option<Self> {
        Self::of(&rules.board).filter(|_| rules.colors.len() == 2)
    }

    /// Reads a value of `SZ`.
    pub(crate) fn read(value: &str) -> Option<Self> {
        let (columns, rows) = value.split_once([':', 'x', 'X']).unwrap_or((value, value));
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LETTERS.len()).contains(side));
        Some(Self { columns: side(columns)?, rows: side(rows)?, joined: Joined::None })
    }

    /// The value of `SZ`.
    pub(crate) fn value(self) -> String {
        if self.columns == self.rows { self.rows.to_string() } else { format!("{}:{}", self.columns, self.rows) }
    }

    /// The board. The last one is kept, since the games of a collection mostly share it.
    pub(crate) fn board(self) -> Result<Arc<Board>, BoardError> {
        thread_local!(static LAST: RefCell<Option<(Size, Arc<Board>)>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| match last {
            Some((size, board)) if *size == self => Ok(board.clone()),
            _ => {
                let board = Arc::new(Board::from_spec(&self.spec())?);
                Ok(last.insert((self, board)).1.clone())
            }
        })
    }

    fn spec(self) -> String {
        let Self { columns, rows, joined } = self;
        match joined {
            Joined::None => format!("{columns}x{rows}"),
            Joined::Sides => format!("tube:{columns}x{rows}"),
            Joined::TopAndBottom => format!("tube:{rows}x{columns}"),
            Joined::Both => format!("torus:{columns}x{rows}"),
        }
    }

    /// Whether a move's value means a pass: `tt` does wherever it is no point.
    pub(crate) fn is_pass(self, value: &str) -> bool {
        let value = value.trim();
        value.is_empty() || value.eq_ignore_ascii_case("pass") || value == "tt" && self.cell(value).is_none()
    }

    /// The column and row that two letters name.
    pub(crate) fn cell(self, value: &str) -> Option<(usize, usize)> {
        let line = |letter: char| match u8::try_from(letter).ok()? {
            letter @ b'a'..=b'z' => Some(usize::from(letter - b'a')),
            // Where capitals can mean no further lines, they mean the same as small letters.
            letter @ b'A'..=b'Z' => {
                Some(usize::from(letter - b'A') + if self.columns.max(self.rows) > 26 { 26 } else { 0 })
            }
            _ => None,
        };
        // A record that was mailed may have a line break anywhere, and one from a web page a no-break space.
        let mut letters = value.chars().filter(|letter| !letter.is_whitespace());
        let (column, row) = (line(letters.next()?)?, line(letters.next()?)?);
        (column < self.columns && row < self.rows && letters.next().is_none()).then_some((column, row))
    }

    /// The cells of one value of a list, which may be a rectangle such as `aa:cc`.
    pub(crate) fn cells(self, value: &str) -> Option<impl Iterator<Item = (usize, usize)> + use<>> {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let ((left, top), (right, bottom)) = (self.cell(first)?, self.cell(last)?);
        let rows = top.min(bottom)..=top.max(bottom);
        Some(rows.flat_map(move |row| (left.min(right)..=left.max(right)).map(move |column| (column, row))))
    }

    /// The point of `board`, which has this size, in a cell.
    pub(crate) fn point(self, board: &Board, (column, row): (usize, usize)) -> Option<Point> {
        let (x, y) = (column, self.rows - 1 - row);
        board.grid()?.point_at(&if self.joined == Joined::TopAndBottom { [y, self.columns - 1 - x] } else { [x, y] })
    }

    /// The letters of a point of `board`, which has this size.
    pub(crate) fn letters(self, board: &Board, point: Point) -> String {
        let [x, y, ..] = board.grid().map_or([0; 4], |grid| grid.coordinates(point));
        let (x, y) = if self.joined == Joined::TopAndBottom { (self.columns - 1 - y, x) } else { (x, y) };
        letters((x, self.rows - 1 - y))
    }
}

/// The property for a move of `color`.
pub(crate) fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}
