//! The first entry of a new table: from a plan, or from an uploaded record.

mod game;
mod seats;
mod upload;

pub(crate) use game::planned_game;
pub(crate) use upload::uploaded_record;
