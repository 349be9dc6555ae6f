//! What goes into a commit besides its appends, and what comes of it.

/// What a process says of itself with every write.
#[derive(Clone, Copy)]
pub(crate) struct Heartbeat {
    pub server: i64,
    pub up: i64,
}

/// The outcome of a batch.
pub(crate) struct Written {
    /// For each append, whether it was made.
    pub made: Vec<bool>,
    /// The furthest service clock of any other process.
    pub others_up: i64,
}
