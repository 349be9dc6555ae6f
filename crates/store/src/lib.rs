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
//! A server has a [`Store`], opened at a [`Location`]. It appends to logs, reads them, and hears by a [`Notice`] that
//! somebody else has written. Beside a running server, a [`Snapshot`] reads and an [`Editor`] rewrites and erases;
//! [`backup`], [`restore`] and [`copy`] move whole databases.

// Each module imports only from those above it.
mod model;

mod postgres;
mod sqlite;

mod database;

mod editor;

mod serving;
mod transfer;

pub use database::snapshot::{Snapshot, StoredGame};
pub use editor::Editor;
pub use model::SCHEMA_VERSION;
pub use model::append::Index;
pub use model::clock::Now;
pub use model::error::StoreError;
pub use model::location::Location;
pub use model::notice::Notice;
pub use serving::Store;
pub use transfer::{Check, Damage, Saved, Totals, backup, copy, restore};
