//! Requests, parsed as leniently as the referee parses its own. Nothing here looks at a table.

mod action;
mod credential;
mod fields;
mod plan;

pub use action::{TableAction, TableCommand};
pub use credential::{Credential, Owner};
pub use fields::player_name;
pub use plan::GamePlan;
