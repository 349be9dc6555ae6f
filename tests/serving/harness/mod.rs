//! Servers and their clients, for the tests and the benchmark.

mod client;
mod server;
mod socket;
pub mod takeover;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use client::{Answer, Client, TestGame};
pub use server::{Database, Server, anygo};
pub use socket::Socket;

/// Only a test that is about to fail waits so long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The first thing that `probe` finds.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let (start, mut pause) = (Instant::now(), Duration::from_millis(1));
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        sleep(pause);
        pause = (2 * pause).min(Duration::from_millis(50));
    }
}
