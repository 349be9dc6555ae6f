//! Internal to anygo, with no stable interface: games in SQLite or PostgreSQL.
//!
//! A game is a log of lines of text, and an [`Index`] that says what the server looks games up by. This crate knows
//! nothing of Go. These tables hold it all:
//!
//! | table | a row is |
//! |---|---|
//! | `anygo_games` | a game's index, and the length of its log |
//! | `anygo_log` | the entries of one append, a line each, so that a long record costs one row |
//! | `anygo_servers` | a process's last reading of the service clock, and when it was last seen |
//! | `anygo_erased` | the hash of the id of a game that was removed on purpose, so that no backup misses it |
//! | `anygo_notices` | in SQLite, a game that was edited beside the server, until the server has heard of it |
//!
//! A server has a [`Store`]. Beside it, a [`Snapshot`] reads and an [`Editor`] rewrites and erases.

mod append;
mod batch;
mod clock;
mod connection;
mod editor;
mod error;
mod location;
#[cfg(all(test, unix))]
mod plans;
mod postgres;
mod queries;
mod snapshot;
mod sqlite;
mod store;
mod transfer;
mod writer;

pub use append::Index;
pub use clock::Now;
pub use editor::Editor;
pub use error::StoreError;
pub use location::Location;
pub use snapshot::{Snapshot, StoredGame};
pub use store::{Notice, Store};
pub use transfer::{Check, Damage, Saved, Totals, backup, copy, restore};

/// The version of the tables that this release writes. Each database has one migration for every version.
pub const SCHEMA_VERSION: usize = 2;
