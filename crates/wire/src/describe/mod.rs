//! The referee's values as the types of the API, for a live game and for study alike.

mod count;
mod setup;
mod steps;
mod values;

pub use count::{count_sheet, sum_sheet};
pub use setup::{geometry, setup};
pub use steps::StepLog;
pub use values::{banned_points, bid_range, named_point, named_stone, names};
