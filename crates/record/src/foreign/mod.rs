//! The formats of servers that do not write SGF.

mod gib;
mod gib_commentary;
mod ngf;
mod ugi;

use anygo_rules::Color;

use crate::coordinates::letters;
use crate::error::quote;
use crate::limits::MAX_NODES;
use crate::tree::NodeId;
use crate::{Problem, RecordError, Tree, encoding};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Format {
    Gib,
    Ngf,
    Ugi,
}

/// A line without the space around it, and its number.
type Line<'a> = (usize, &'a str);

impl Format {
    /// The format of a file that begins with `head`.
    pub(crate) fn recognize(head: &[u8]) -> Option<Self> {
        let lines = head.split(|byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii);
        lines.filter(|line| !line.is_empty()).take(40).find_map(|line| match line {
            b"\\HS" | b"\\GS" => Some(Self::Gib),
            _ if line.eq_ignore_ascii_case(b"[Header]") => Some(Self::Ugi),
            _ => ngf::is_move(line).then_some(Self::Ngf),
        })
    }

    pub(crate) fn read(self, bytes: &[u8]) -> Result<Tree, RecordError> {
        let label = matches!(self, Self::Ugi).then(|| ugi::charset(bytes)).flatten();
        let text = encoding::decode(bytes, encoding::choose(bytes, label));
        let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let lines = lines.map(|line| line.trim_matches(|end: char| end.is_whitespace() || end.is_control()));
        let lines: Vec<Line<'_>> = (1..).zip(lines).take(MAX_NODES + 1).collect();
        if lines.len() > MAX_NODES {
            return Err(RecordError::at(lines.len(), format!("the game has more than {MAX_NODES} lines")));
        }
        match self {
            Self::Gib => gib::read(&lines),
            Self::Ngf => ngf::read(&lines),
            Self::Ugi => ugi::read(&lines),
        }
    }
}

fn unreadable(what: &str, (number, text): Line<'_>) -> RecordError {
    RecordError::at(number, format!("cannot read the {what} \"{}\"", quote(text)))
}

fn board_size(line: Line<'_>) -> Result<usize, RecordError> {
    let size = line.1.parse().ok().filter(|size| (1..=anygo_board::MAX_SIDE).contains(size));
    size.ok_or_else(|| unreadable("board size", line))
}

/// A play, by column and row from the top left, or a pass.
type Turn = (Color, Option<(usize, usize)>);

/// Adds a node to the main line, which must be built before any variation. Its place is then the move's number.
fn add_move(tree: &mut Tree, color: Color, point: Option<(usize, usize)>) {
    tree.add_next();
    write_move(tree, (color, point));
}

/// Adds a move of a variation after the node `parent`.
fn add_branch(tree: &mut Tree, parent: NodeId, moves: usize, turn: Turn) -> NodeId {
    // A first child of the game's last node would become part of the game.
    if parent as usize == moves && tree.node(moves).is_some_and(|last| last.first_child().is_none()) {
        tree.add_child(parent);
    }
    let node = tree.add_child(parent);
    write_move(tree, turn);
    node
}

fn write_move(tree: &mut Tree, (color, point): Turn) {
    tree.add(crate::coordinates::letter(color), &point.map(letters).unwrap_or_default());
}

fn skipped_move((number, text): Line<'_>) -> Problem {
    Problem::truncated(number, format!("\"{}\" is no part of the game, and was skipped with any like it", quote(text)))
}

fn off_the_board((number, text): Line<'_>) -> Problem {
    Problem::syntax(number, format!("the move \"{}\" is not on the board, and was taken as a pass", quote(text)))
}

/// Adds the date as SGF writes it, if `text` begins with a year, a month and a day.
fn add_date(tree: &mut Tree, text: &str) {
    let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    match numbers[..] {
        [date, ..] if date.len() == 8 => tree.add("DT", &format!("{}-{}-{}", &date[..4], &date[4..6], &date[6..])),
        [year, month, day, ..] if year.len() == 4 => tree.add("DT", &format!("{year}-{month:0>2}-{day:0>2}")),
        _ => tree.add_given("DT", text),
    }
}
