//! The review of a game: what each position is worth, what each move cost, and notes on it.
//! docs/internals/study.md has the method.
//!
//! Each position is read by itself, so readings may be made in any order, on any thread, and come out the same.

mod annotation;
mod findings;
mod judges;
mod notes;
mod reviewer;
mod timeline;
mod variation;
mod verdict;

pub use annotation::annotate;
pub use findings::{Mistake, bid_words, largest_mistakes, lead_words, misjudged_words};
pub use judges::Judges;
pub use notes::notes;
pub use reviewer::{Depth, Reviewer};
pub use timeline::Timeline;
pub use variation::play_out;
pub(crate) use variation::{in_turn, requested_action};

use std::time::Duration;

use anygo_board::{Board, Point};

/// How a pass is named among points.
pub const PASS: &str = "pass";
/// One request begins no further position after so long.
pub(crate) const LONGEST_REQUEST: Duration = Duration::from_millis(700);
/// The mistakes that an answer lists.
pub(crate) const MOST_MISTAKES: usize = 8;

fn move_name(board: &Board, point: Option<Point>) -> String {
    point.map_or(PASS, |point| board.name(point)).to_owned()
}

/// No estimate is finer than a tenth of a point. Adding 0 turns -0 into 0.
fn tenths(points: f32) -> f32 {
    (points * 10.0).round() / 10.0 + 0.0
}
