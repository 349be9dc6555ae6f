//! Pandanet's UGI, also called UGF: sections in brackets, with `Name=value` lines in `[Header]` and moves in `[Data]`.

use std::collections::HashMap;

use anygo_rules::Color;

use super::{Line, add_branch, add_date, add_move, board_size, off_the_board, skipped_move, unreadable};
use crate::coordinates::letters;
use crate::tree::NodeId;
use crate::{RecordError, Tree};

/// The encoding that the header names.
pub(super) fn charset(bytes: &[u8]) -> Option<&[u8]> {
    let mut lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.find_map(|line| line.strip_prefix(b"Lang=")).map(|label| match label.trim_ascii() {
        b"JP" => b"sjis",
        b"EUC" => b"euc-jp".as_slice(),
        label => label,
    })
}

struct Stone {
    color: Color,
    point: Option<(usize, usize)>,
    /// The move's number, or 0 for a handicap stone.
    number: usize,
}

pub(super) fn read(lines: &[Line<'_>]) -> Result<Tree, RecordError> {
    let fields = section(lines, "[Header]").filter_map(|(number, line)| Some((number, line.split_once('=')?)));
    let header: HashMap<String, Line<'_>> =
        fields.map(|(number, (name, value))| (name.trim().to_lowercase(), (number, value.trim()))).collect();
    let text = |name: &str| header.get(name).map_or("", |line| line.1);
    let part = |name: &str, index: usize| text(name).split(',').nth(index).unwrap_or_default().trim();
    let size = header.get("size").map_or(Ok(19), |&line| board_size(line))?;
    if !lines.iter().any(|line| line.1.eq_ignore_ascii_case("[Data]")) {
        return Err(RecordError::at(lines.len(), "the record ends without a [Data] section"));
    }
    let from_bottom = text("coordinatetype").eq_ignore_ascii_case("IGS");
    let stones =
        section(lines, "[Data]").map(|line| stone(line.1, size, from_bottom).ok_or_else(|| unreadable("move", line)));
    let stones = stones.collect::<Result<Vec<Stone>, _>>()?;

    let mut tree = Tree::new();
    tree.add("SZ", &size.to_string());
    tree.add_given("RU", if text("rule") == "JPN" { "Japanese" } else { text("rule") });
    tree.add_given("HA", part("hdcp", 0));
    tree.add_given("KM", part("hdcp", 1));
    for (name, rank, field) in [("PB", "BR", "playerb"), ("PW", "WR", "playerw")] {
        tree.add_given(name, part(field, 0));
        tree.add_given(rank, part(field, 1));
    }
    tree.add_given("RE", &result(part("winner", 0), part("winner", 1)));
    add_date(&mut tree, text("date"));
    for (name, field) in [("GN", "title"), ("PC", "place"), ("CP", "copyright"), ("GC", "comment")] {
        tree.add_given(name, text(field));
    }
    for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
        let setup = stones.iter().filter(|stone| stone.number == 0 && stone.color == color);
        tree.add_list(name, setup.filter_map(|stone| stone.point.map(letters)));
    }
    // Each is used once, or moves that share a number would multiply it.
    let mut comments = comments(lines);
    tree.add_list("C", comments.remove(&0));
    for stone in stones.iter().filter(|stone| stone.number > 0) {
        add_move(&mut tree, stone.color, stone.point);
        tree.add_list("C", comments.remove(&stone.number));
    }
    let data: Vec<Line<'_>> = section(lines, "[Data]").collect();
    let is_stray = |(line, stone): &(&Line<'_>, &Stone)| stone.point.is_none() && !line.1.starts_with(['Y', 'y']);
    tree.problems.extend(data.iter().zip(&stones).find(is_stray).map(|(&line, _)| off_the_board(line)));
    // Figures have moves of the same form, and so has a second game.
    let is_left_out = |line: &&Line<'_>| data.binary_search(line).is_err() && stone(line.1, size, false).is_some();
    tree.problems.extend(lines.iter().find(is_left_out).copied().map(skipped_move));
    add_variations(&mut tree, lines, (size, from_bottom), comments);
    Ok(tree)
}

/// Adds a review's variations. Its nodes are lines such as `NODE,55,2,12,11`: a number, a colour, a column and a row.
fn add_variations(
    tree: &mut Tree,
    lines: &[Line<'_>],
    (size, from_bottom): (usize, bool),
    mut comments: HashMap<usize, String>,
) {
    let moves = tree.nodes().len() - 1;
    let (mut current, mut branches): (NodeId, Vec<NodeId>) = (0, Vec::new());
    for line in section(lines, "[ReviewNode]") {
        let (kind, fields) = line.1.split_once(',').unwrap_or((line.1, ""));
        let numbers: Vec<usize> = fields.split(',').map_while(|field| field.trim().parse().ok()).take(4).collect();
        match (kind, &numbers[..]) {
            ("VARIATION", _) => branches.push(current),
            ("VARIATIONEND", _) => current = branches.pop().unwrap_or(current),
            ("NODE", &[node @ (1..), ..]) if branches.is_empty() && node <= moves + 1 => current = node as NodeId - 1,
            ("NODE", &[_, 0, ..]) => {}
            ("NODE", &[node @ (1..), color @ (1 | 2), column, row]) => {
                let coordinate = |line: usize| line.checked_sub(1).filter(|&line| line < size);
                let row = coordinate(row).map(|row| if from_bottom { size - 1 - row } else { row });
                let color = if color == 1 { Color::Black } else { Color::White };
                current = add_branch(tree, current, moves, (color, coordinate(column).zip(row)));
                tree.add_list("C", comments.remove(&(node - 1)));
            }
            _ if tree.problems.is_empty() => tree.problems.push(skipped_move(line)),
            _ => {}
        }
    }
}

/// The lines of one section that are not blank.
fn section<'a>(lines: &[Line<'a>], title: &str) -> impl Iterator<Item = Line<'a>> {
    let is_title = |line: &str| line.starts_with('[') && line.ends_with(']');
    let body = lines.iter().copied().skip_while(move |line| !line.1.eq_ignore_ascii_case(title)).skip(1);
    body.take_while(move |line| !is_title(line.1)).filter(|line| !line.1.is_empty())
}

/// Reads a line such as `QP,B1,1,0`. A pass is a point off the board.
fn stone(line: &str, size: usize, from_bottom: bool) -> Option<Stone> {
    let mut parts = line.split(',').map(str::trim);
    let &[column, row] = parts.next()?.as_bytes() else { return None };
    let color = parts.next()?.get(..1)?.parse().ok()?;
    let coordinate =
        |letter: u8| letter.to_ascii_uppercase().checked_sub(b'A').map(usize::from).filter(|&at| at < size);
    let row = coordinate(row).map(|row| if from_bottom { size - 1 - row } else { row });
    let number = parts.next()?.parse().ok()?;
    // More fields than the time would be the next move, after a lost line end.
    parts.nth(2).is_none().then_some(Stone { color, point: coordinate(column).zip(row), number })
}

fn result(winner: &str, margin: &str) -> String {
    match (winner, margin) {
        ("B" | "W", "C") => format!("{winner}+R"),
        ("B" | "W", _) => format!("{winner}+{margin}"),
        ("D", _) => "0".into(),
        _ => String::new(),
    }
}

/// A review's comments by move number. It numbers its nodes from 1, which is the empty board.
fn comments(lines: &[Line<'_>]) -> HashMap<usize, String> {
    let mut comments: HashMap<usize, String> = HashMap::new();
    let mut number = None;
    for (_, line) in section(lines, "[ReviewComment]") {
        if let Some(node) = line.strip_prefix(".Comment,") {
            number = node.parse::<usize>().ok().and_then(|node| node.checked_sub(1));
        } else if let Some(number) = number {
            let comment = comments.entry(number).or_default();
            comment.extend([if comment.is_empty() { "" } else { "\n" }, line]);
        }
    }
    comments
}
