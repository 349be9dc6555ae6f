//! Reads the points of a region.

use anygo_board::{Board, Point};
use anygo_rules::excerpt;
use anyhow::{Result, anyhow};

/// Names, and on a grid rectangles such as `A1-C3`, between commas or spaces.
pub fn read(board: &Board, text: &str) -> Result<Vec<Point>> {
    let words = text.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';'));
    let mut points = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        let named = board.point(word).map(|point| vec![point]).or_else(|| rectangle(board, word));
        let fault = || anyhow!("region: the board has no point or rectangle {:?}", excerpt(word));
        points.extend(named.ok_or_else(fault)?);
    }
    Ok(points)
}

fn rectangle(board: &Board, word: &str) -> Option<Vec<Point>> {
    let (grid, (first, last)) = (board.grid()?, word.split_once(['-', '–'])?);
    let (first, last) = (grid.coordinates(board.point(first)?), grid.coordinates(board.point(last)?));
    let is_within = |&point: &Point| {
        let mut axes = grid.coordinates(point).into_iter().zip(first.into_iter().zip(last));
        axes.all(|(place, (one, other))| (one.min(other)..=one.max(other)).contains(&place))
    };
    Some(board.points().filter(is_within).collect())
}
