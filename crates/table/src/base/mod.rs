//! Small values that the whole crate uses.

pub(crate) mod boards;
pub(crate) mod limits;
pub(crate) mod roles;
pub(crate) mod secrets;

/// A time, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970. It is only shown.
    pub wall: i64,
    /// On the service clock, which stands still while no server runs. The game's clocks run on it.
    pub up: i64,
}
