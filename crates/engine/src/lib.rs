//! Internal to anygo, with no stable interface: the computer player.

pub mod fast;
pub mod playout;
mod tuning;

pub use tuning::Tuning;
