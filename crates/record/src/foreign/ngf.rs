//! WBaduk's NGF: a header whose lines are known by their order, then a `PM` line for each move.

use anygo_rules::Color;

use super::{Line, add_date, add_move, board_size, off_the_board, unreadable};
use crate::spelling::result_in_words;
use crate::{Problem, RecordError, Tree};

/// `PM`, two letters that number the move, the colour, and then the point twice.
pub(super) fn is_move(line: &[u8]) -> bool {
    matches!(line, [b'P', b'M', _, _, b'B' | b'W', b'@'..=b'z', b'@'..=b'z', ..]) && line.len() <= 9
}

/// Whether a line begins as a move does, or has one at its end.
fn looks_like_move(line: &str) -> bool {
    let bytes = line.as_bytes();
    bytes.get(..2).is_some_and(|start| start.eq_ignore_ascii_case(b"PM"))
        || bytes.last_chunk::<9>().is_some_and(|end| is_move(end))
}

/// Which line of the header holds what.
struct Layout {
    size: usize,
    white: usize,
    black: usize,
    place: usize,
    handicap: usize,
    komi: usize,
    date: usize,
    result: Option<usize>,
    moves: usize,
}

const USUAL: Layout =
    Layout { size: 1, white: 2, black: 3, place: 4, handicap: 5, komi: 7, date: 8, result: Some(10), moves: 11 };
/// The dialect whose header lines begin with `GI`.
const TAGGED: Layout =
    Layout { size: 6, white: 1, black: 2, place: 3, handicap: 7, komi: 9, date: 5, result: None, moves: 10 };

pub(super) fn read(lines: &[Line<'_>]) -> Result<Tree, RecordError> {
    let first_move = lines.iter().position(|line| is_move(line.1.as_bytes())).unwrap_or(lines.len());
    let (header, body) = lines.split_at(first_move);
    let (header, layout) = locate(header);
    if let Some(&damaged) = header.iter().skip(layout.moves).find(|line| looks_like_move(line.1)) {
        return Err(unreadable("move", damaged));
    }
    let field = |index: usize| header.get(index).copied().unwrap_or((first_move, ""));
    let size = board_size(field(layout.size))?;
    let handicap: usize =
        field(layout.handicap).1.parse().map_err(|_| unreadable("handicap", field(layout.handicap)))?;

    let mut tree = Tree::new();
    tree.add("SZ", &size.to_string());
    if handicap > 0 {
        tree.add("HA", &handicap.to_string());
    }
    // The half point of an even game's komi is left out.
    match field(layout.komi).1 {
        komi if handicap == 0 && komi.parse::<i32>().is_ok() => tree.add("KM", &format!("{komi}.5")),
        komi => tree.add_given("KM", komi),
    }
    for (name, rank, index) in [("PB", "BR", layout.black), ("PW", "WR", layout.white)] {
        let player = field(index).1;
        let (player, level) = player.rsplit_once(char::is_whitespace).unwrap_or((player, ""));
        tree.add_given(name, player);
        tree.add_given(rank, level);
    }
    let closing = || body.iter().rev().find_map(|line| comment(line.1)).and_then(|text| result_in_words(text, None));
    match layout.result.map(|index| field(index).1).filter(|result| !result.is_empty()) {
        Some(result) => tree.add("RE", result),
        None => tree.add_list("RE", closing().map(|result| result.value)),
    }
    add_date(&mut tree, field(layout.date).1);
    tree.add_given("GN", field(0).1);
    tree.add_given("PC", field(layout.place).1);

    let moves = add_moves(&mut tree, body, size)?;
    if let Some(stated) = field(layout.moves).1.parse::<usize>().ok().filter(|&stated| stated > moves) {
        tree.problems.push(Problem::truncated(lines.len(), format!("the record ends after {moves} of {stated} moves")));
    }
    Ok(tree)
}

/// The header from its title on, and its layout.
fn locate<'a>(header: &[Line<'a>]) -> (Vec<Line<'a>>, Layout) {
    let untag = |&(number, line): &Line<'a>| Some((number, line.strip_prefix("GI")?.trim()));
    let tagged: Vec<Line<'a>> = header.iter().filter_map(untag).collect();
    if tagged.len() > TAGGED.komi {
        return (tagged, TAGGED);
    }
    // The title may be blank, so the first number, which is the size, shows where the header begins.
    let size = header.iter().skip(1).position(|line| line.1.parse::<u8>().is_ok());
    (header[size.filter(|&title| header.len() - title > USUAL.komi).unwrap_or(0)..].to_vec(), USUAL)
}

fn add_moves(tree: &mut Tree, body: &[Line<'_>], size: usize) -> Result<usize, RecordError> {
    let mut moves = 0;
    for &line in body {
        let bytes = line.1.as_bytes();
        if is_move(bytes) {
            // The first line is B, and a pass is a point off the board.
            let coordinate = |letter: u8| letter.checked_sub(b'B').map(usize::from).filter(|&line| line < size);
            let color = if bytes[4] == b'B' { Color::Black } else { Color::White };
            let (column, row) = (coordinate(bytes[5]), coordinate(bytes[6]));
            add_move(tree, color, column.zip(row));
            if column.is_some() != row.is_some() {
                tree.problems.push(off_the_board(line));
            }
            moves += 1;
        } else if looks_like_move(line.1) {
            return Err(unreadable("move", line));
        } else if let Some(text) = comment(line.1) {
            tree.add_given("C", text);
        }
    }
    Ok(moves)
}

/// The text of a line such as `IDB[211] text[EndTxt]`.
fn comment(line: &str) -> Option<&str> {
    Some(line.strip_prefix("ID")?.split_once(']')?.1.trim_end_matches("[EndTxt]"))
}
