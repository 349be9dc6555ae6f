//! Drawings of any board with its stones: as text for a terminal, and as SVG or PNG for print.

mod notes;
pub mod png;
pub mod svg;
pub mod text;

use anygo_rules::Color;

pub use notes::board_title;

/// What a drawing shows on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Stone(Color),
    /// A stone whose colour the viewer may not know.
    Unknown,
    Dead(Color),
    /// An empty point that counts for this colour.
    Territory(Color),
}
