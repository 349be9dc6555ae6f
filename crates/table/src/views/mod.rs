//! What a table shows. All that concerns stones and bids comes through the referee's view for that role.

mod history;
mod setup;
mod sheet;
mod state;
mod summary;

use std::collections::BTreeMap;

use anygo_board::{Board, Point};
use anygo_rules::{Color, ColorSet, View};
use anygo_wire::Role;

use crate::Table;
use crate::places::{for_referee, seat_of};
pub use history::Cursor;
pub(crate) use history::StepFacts;
pub(crate) use setup::plain_setup;
pub(crate) use sheet::sheet;
pub(crate) use state::bid_range;
pub use summary::Index;

impl Table {
    pub(crate) fn view(&self, role: Role) -> View<'_> {
        match role {
            Role::Referee => self.game.whole_view(),
            _ => self.game.view(seat_of(role).map(|seat| for_referee(&self.rules, seat))),
        }
    }
}

pub(crate) fn names(board: &Board, points: impl IntoIterator<Item = Point>) -> Vec<String> {
    points.into_iter().map(|point| board.name(point).to_owned()).collect()
}

pub(crate) fn by_color<T>(colors: ColorSet, value: impl Fn(Color) -> T) -> BTreeMap<anygo_wire::Color, T> {
    colors.iter().map(|color| (color, value(color))).collect()
}
