//! Helpers that the tests of anygo share: random games, games from diagrams, and finding the corpus and outside
//! programs, or saying that they are missing.
//!
//! [`new_game`] and [`diagram`] start a [`TestGame`], which is played with the names of points. [`random`] makes seeded
//! settings and games for property tests. [`corpus`] finds the folder of real records.

mod diagram;
#[cfg(unix)]
mod mock_katago;
#[cfg(unix)]
mod postgres;
pub mod random;
mod weights;

use std::collections::HashMap;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use diagram::{TestGame, diagram, new_game};
#[cfg(unix)]
pub use mock_katago::MockKataGo;
#[cfg(unix)]
pub use postgres::{Postgres, free_port, postgres, postgres_in};
pub use weights::lazy_weights;

/// The named folder of the corpus of real records, or `None` after saying that the test is skipped.
///
/// The corpus is not in the repository, so even CI may go without it. A corpus that lacks the folder is an error.
pub fn corpus(folder: &str) -> Option<PathBuf> {
    let Some(root) = env::var_os("ANYGO_CORPUS").filter(|root| !root.is_empty()) else {
        say_skipped("ANYGO_CORPUS is not set, so there are no real records");
        return None;
    };
    let path = Path::new(&root).join(folder);
    assert!(path.is_dir(), "ANYGO_CORPUS is set, but {} is no folder", path.display());
    Some(path)
}

/// The rows of a corpus folder's `index.tsv`, each keyed by its column's name.
pub fn index(folder: &Path) -> Vec<HashMap<String, String>> {
    let text = std::fs::read_to_string(folder.join("index.tsv")).expect("every corpus folder has an index");
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let columns: Vec<String> = lines.next().expect("an index has a header").collect();
    lines.map(|cells| columns.iter().cloned().zip(cells).collect()).collect()
}

/// The path of an outside program, or `None` after saying that the test is skipped.
pub fn program(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    // Debian installs GNU Go and nginx in folders that are often not on the path.
    let folders = env::split_paths(&path).chain(["/usr/games", "/usr/sbin"].map(PathBuf::from));
    let found = folders.map(|folder| folder.join(name)).find(|file| file.is_file());
    found.or_else(|| skip(&format!("{name} is not installed")))
}

/// The path of a Python that can import `module`, or `None` after saying that the test is skipped.
pub fn python_with(module: &str) -> Option<PathBuf> {
    let python = program("python3")?;
    let import = Command::new(&python).args(["-c", &format!("import {module}")]).output();
    if import.is_ok_and(|output| output.status.success()) {
        return Some(python);
    }
    skip(&format!("python3 cannot import {module}"))
}

/// KataGo and its model b10c128, as `scripts/setup` installs them, or `None` after saying that the test is skipped.
pub fn katago() -> Option<(PathBuf, PathBuf)> {
    let file = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_file());
    let found = file("ANYGO_TEST_KATAGO").zip(file("ANYGO_TEST_KATAGO_MODEL"));
    found.or_else(|| skip("ANYGO_TEST_KATAGO and ANYGO_TEST_KATAGO_MODEL do not name KataGo and its model"))
}

/// Says that the test is skipped, which in CI is a failure.
pub fn skip<T>(reason: &str) -> Option<T> {
    assert!(env::var_os("CI").is_none(), "no test may be skipped in CI: {reason}");
    say_skipped(reason);
    None
}

fn say_skipped(reason: &str) {
    let thread = std::thread::current();
    // Written past the test harness, which would hide `eprintln!` from a test that passes.
    let _ = writeln!(std::io::stderr(), "SKIPPED {}: {reason}", thread.name().unwrap_or("a test"));
}
