//! What a table shows. All that concerns stones and bids comes through the referee's view for that role.

mod overview;
pub(crate) mod roles;
mod sgf;
mod state;
mod update;

pub use overview::{Membership, Overview};
pub(crate) use sgf::sgf;
pub(crate) use state::{setup, state};
pub use update::Cursor;
pub(crate) use update::update;
