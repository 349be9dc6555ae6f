//! Dead stones, seki and ownership.

mod benson;
mod boards;
mod doubt;
mod room;
mod shapes;

use anygo_board::Point;
use anygo_rules::{Color, Position};

/// The position after a play on an empty point, which may be a suicide.
fn played(position: &Position, color: Color, point: Point) -> Position {
    let removed = position.removed_by(color, point).into_iter().map(|stone| (stone, None));
    position.edited(&[(point, Some(color))].into_iter().chain(removed).collect::<Vec<_>>())
}
