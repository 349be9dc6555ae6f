//! What is done alike in both databases: connections, queries, and reading a snapshot.

pub(crate) mod catalog;
mod changes;
pub(crate) mod connection;
#[cfg(all(test, unix))]
mod plans;
pub(crate) mod queries;
pub(crate) mod snapshot;
