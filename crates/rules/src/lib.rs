//! Internal to anygo, with no stable interface: the referee.

mod color;
mod keyword;
mod seki;

pub use color::{ByColor, Color, ColorSet};
pub use keyword::{UnknownWord, excerpt};
pub use seki::{Unscored, unscored_points};
