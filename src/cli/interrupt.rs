//! Ctrl-C for work that has something to show when it is cut short.

use std::process::{self, ExitCode};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};

/// The exit status that shells give a program that Ctrl-C has ended.
pub const INTERRUPTED: i32 = 130;

static IS_LISTENING: AtomicBool = AtomicBool::new(false);
static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// From now on a first Ctrl-C only asks the work to stop. A second one ends the program.
pub fn listen() -> Result<()> {
    let stop = || {
        if IS_STOPPED.swap(true, Relaxed) {
            process::exit(INTERRUPTED);
        }
    };
    if !IS_LISTENING.swap(true, Relaxed) {
        ctrlc::set_handler(stop).context("cannot listen for Ctrl-C")?;
    }
    Ok(())
}

/// Whether Ctrl-C has been pressed.
pub fn is_stopped() -> bool {
    IS_STOPPED.load(Relaxed)
}

/// `status`, unless the work was cut short.
pub fn or_interrupted(status: ExitCode) -> ExitCode {
    if is_stopped() { ExitCode::from(INTERRUPTED as u8) } else { status }
}
