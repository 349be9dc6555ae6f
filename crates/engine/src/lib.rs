//! Internal to anygo, with no stable interface: the computer player.

pub mod fast;
pub mod life;
pub mod playout;
mod tuning;

pub use tuning::Tuning;
