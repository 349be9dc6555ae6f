//! Internal to anygo, with no stable interface: a game on the server, as a fold of its log.
//!
//! All that happens at a [`Table`] is an entry in its log, and the table is nothing but what those entries add up to.
//! It does no input or output, and is told the time. Its holder saves the new entries before showing it to anyone.
//!
//! ```
//! use anygo_table::{Moment, Table};
//! use serde_json::json;
//!
//! let now = Moment { wall: 0, up: 0 };
//! let (mut table, created) = Table::open(json!({"board": 9}), None, "http://localhost", now)?;
//! let black = table.role(created.seats[0].token.as_deref())?;
//! table.act(black, json!({"do": "play", "point": "E5"}), now)?;
//! let again = Table::load(&created.id, &table.take_unsaved())?;
//! assert_eq!(again.state(black, now).game.stones["black"], ["E5"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod acting;
mod advice;
mod allowance;
mod boards;
mod caveats;
mod clock;
pub mod comparison;
mod counting;
mod ending;
mod erasing;
mod fold;
mod jobs;
mod limits;
mod log;
mod opening;
mod pause;
mod places;
mod presence;
mod preview;
mod reading;
mod records;
mod rematch;
pub mod review;
mod seating;
mod secrets;
mod table;
mod timing;
mod undo;
mod upkeep;
pub mod values;
mod views;
mod wooden;

pub use advice::AdviceJob;
pub use counting::CountJob;
pub use erasing::{ChatLine, Transcript};
pub use jobs::{Answer, Job, RefusedAnswer};
pub use limits::{MAX_ACTIONS, MAX_CHAT_LINES, MAX_RECORD_ACTIONS, MAX_SIDE_ACTIONS};
pub use log::LogError;
pub use preview::preview;
pub use secrets::is_game_id;
pub use table::{Moment, Table};
pub use views::{Cursor, Index};
