//! The commentary that may follow a game in GIB: blocks from `\RS` to `\RE`, with a text, a diagram or both.

use super::Line;

/// One block.
#[derive(Default)]
pub(super) struct Remark<'a> {
    /// The number of the move that it is about, or 0 for the start.
    pub(super) after: usize,
    pub(super) text: String,
    /// The lines of a diagram, which replays the game from its first move and then departs from it.
    pub(super) diagram: Vec<Line<'a>>,
}

/// The remarks in `lines`, and the lines that belong to no text or diagram.
pub(super) fn read<'a>(lines: &[Line<'a>]) -> (Vec<Remark<'a>>, Vec<Line<'a>>) {
    let (mut remarks, mut others) = (Vec::<Remark<'a>>::new(), Vec::new());
    let mut open_field = None;
    for &(number, line) in lines {
        if line == "\\RS" || line == "\\RE" {
            remarks.extend((line == "\\RS").then(Remark::default));
            open_field = None;
            continue;
        }
        let opening = line.strip_prefix("\\[").and_then(|line| line.split_once('='));
        let (field, value) = opening.map_or((open_field, line), |(name, value)| (Some(name), value));
        open_field = field.filter(|_| !value.ends_with("\\]"));
        let value = value.trim_end_matches("\\]").trim();
        match (field, remarks.last_mut()) {
            (Some("REFSUSUN"), Some(remark)) => remark.after = value.parse().unwrap_or(remark.after),
            (Some("REFEXPLAIN"), Some(remark)) => remark.text.extend([value, "\n"]),
            (Some("REFGIBO"), Some(remark)) => remark.diagram.push((number, value)),
            _ => others.push((number, line)),
        }
    }
    (remarks, others)
}
