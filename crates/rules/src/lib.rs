//! Internal to anygo, with no stable interface: the referee.

mod color;
mod keyword;

pub use color::{ByColor, Color, ColorSet};
pub use keyword::{UnknownWord, excerpt};
