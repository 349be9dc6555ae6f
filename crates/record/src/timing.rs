//! The clocks of a timed game, as SGF has them.

use std::time::Duration;

use anygo_rules::Color;

use crate::Tree;

/// A time control, and what the clocks showed as the game went on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timing {
    /// The main time.
    pub main: Duration,
    /// What follows the main time or is added to it, such as `5x30 byo-yomi`.
    pub overtime: String,
    /// For each action of the game, the clock of the colour that moved by it.
    pub left: Vec<Option<TimeLeft>>,
}

/// What a colour's clock showed after its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    /// The colour.
    pub color: Color,
    /// The main time, or in overtime what is left of the period.
    pub time: Duration,
    /// In overtime, the periods of byo-yomi that are left, or the moves still to be made in a Canadian period.
    pub overtime: Option<u32>,
}

impl Timing {
    pub(crate) fn write_control(&self, tree: &mut Tree) {
        tree.add("TM", &seconds(self.main));
        tree.add("OT", &self.overtime);
    }

    /// SGF has properties for the clocks of Black and White only.
    pub(crate) fn write_left(&self, action: usize, tree: &mut Tree) {
        let Some(&Some(TimeLeft { color, time, overtime })) = self.left.get(action) else { return };
        let (time_name, overtime_name) = match color {
            Color::Black => ("BL", "OB"),
            Color::White => ("WL", "OW"),
            _ => return,
        };
        tree.add(time_name, &seconds(time));
        tree.add_list(overtime_name, overtime.map(|count| count.to_string()));
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64()).trim_end_matches('0').trim_end_matches('.').to_owned()
}
