//! Tests of the manual: its links lead somewhere, and its commands do what it shows.
//!
//! docs/internals/testing.md says how to write an example so that it is run.
#![cfg(all(unix, feature = "cli"))]

mod commands;
mod links;
mod page;

/// Fails with all the faults at once, since a change to a name often breaks several pages.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
