//! Which surrounded points are no territory under Japanese and Korean rules: eyes in seki, and points to be filled.
//!
//! The players have said which stones live, so no fight needs reading out. A group that lives without two eyes can
//! only be in seki, and stones that have no eye of their own must be connected to some that have. Everything is said
//! in points and neighbours, and each colour is judged alone against all the others.

mod cuts;
mod eyes;
mod final_position;
mod gates;
mod groups;
#[cfg(test)]
mod tests;

use anygo_board::{Board, Point};

use crate::Color;
use final_position::FinalPosition;
use gates::Reach;
use groups::Groups;

/// Why a point that one colour surrounds is not its territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unscored {
    /// It is in an eye of a group that lives in seki.
    Seki,
    /// Its owner would have to play there once the neutral points are filled.
    MustFill,
}

/// The points that a plain count gives to a colour but that are no territory, in the board's order.
///
/// `stones` has one entry per point and still holds the dead stones; `dead[i]` marks them (whole chains).
pub fn unscored_points(board: &Board, stones: &[Option<Color>], dead: &[bool]) -> Vec<(Point, Unscored)> {
    let position = FinalPosition::new(board, stones, dead);
    let reach = Reach::new(&position);
    let mut unscored: Vec<_> =
        position.colors().iter().flat_map(|color| Groups::new(&position, &reach, color).unscored()).collect();
    unscored.retain(|&(point, _)| position.is_surrounded(point));
    unscored.sort_by_key(|(point, _)| point.index());
    unscored
}
