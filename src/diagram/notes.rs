//! The words that text and pictures share: what a board is called, and what a flat drawing cannot show.

use anygo_board::{Board, Grid, Wrap, column_name};

/// The board's spec, with its holes counted if they are too many to list.
pub fn board_title(board: &Board) -> String {
    const MOST_LISTED: usize = 8;
    let Some(spec) = board.spec() else { return "graph".to_owned() };
    match spec.split_once('-').map(|(whole, holes)| (whole, holes.split(',').count())) {
        Some((whole, holes)) if holes > MOST_LISTED => format!("{whole} with {holes} holes"),
        _ => spec.to_owned(),
    }
}

/// One sentence for each way in which points are neighbours without a line between them.
pub fn hidden_edges(board: &Board) -> Vec<String> {
    let Some(grid) = board.grid() else { return Vec::new() };
    let [columns, rows, depth, fourth] = grid.extents();
    let mut notes = Vec::new();
    let sides = match grid.wraps() {
        [Wrap::Joined, Wrap::Joined, ..] => "Left and right are joined, and so are top and bottom.".to_owned(),
        [Wrap::Joined, ..] => "Left and right are joined.".to_owned(),
        [Wrap::Twisted, ..] => {
            format!("Left and right are joined with a twist: A1 meets {}{rows}.", column_name(columns - 1))
        }
        _ => String::new(),
    };
    notes.extend((!sides.is_empty()).then_some(sides));
    if grid.wraps() == [Wrap::Twisted, Wrap::Joined] {
        notes.push("Top and bottom are joined.".to_owned());
    }
    if depth * fourth > 1 {
        let which = if grid.dimensions().len() == 3 { "the next layer" } else { "a layer one step away" };
        notes.push(format!("A point also touches the same point of {which}."));
        if grid.wraps()[2] == Wrap::Joined {
            notes.push("The last layer is joined to the first.".to_owned());
        }
    }
    notes
}

/// How the names of a layer's points end, such as `:2`. It is empty on a grid of two dimensions.
pub fn layer_suffix(grid: &Grid, layer: [usize; 2]) -> String {
    layer[..grid.dimensions().len() - 2].iter().map(|coordinate| format!(":{}", coordinate + 1)).collect()
}
