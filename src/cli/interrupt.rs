//! Ctrl-C, SIGTERM and the closing of the terminal.
//!
//! A command that has nothing to save or to remove leaves these signals to the system, which ends it at once.

use std::fs;
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use anygo_arena::end_programs;
use anyhow::{Context, Result};
use parking_lot::Mutex;

/// The exit status that shells give a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;
/// Work that has been asked to stop has so long to show what it has found.
const GRACE: Duration = Duration::from_millis(1700);

type Handler = Box<dyn Fn() + Send>;

/// The files that a signal removes. Each is made and renamed under this lock.
pub static TEMPORARY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static HANDLER: Mutex<Option<Handler>> = Mutex::new(None);
static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// From now on a signal that has no handler leaves no temporary file and no outside program when it ends this one.
pub fn catch() -> Result<()> {
    if !IS_CAUGHT.swap(true, Relaxed) {
        let react = || HANDLER.lock().as_ref().map_or_else(exit, |handler| handler());
        ctrlc::set_handler(react).context("cannot listen for Ctrl-C")?;
    }
    Ok(())
}

/// From now on a signal only calls `react`.
pub fn handle(react: impl Fn() + Send + 'static) -> Result<()> {
    *HANDLER.lock() = Some(Box::new(react));
    catch()
}

/// From now on a signal asks the work to stop. A second one ends the program, and so does the end of the [`GRACE`].
pub fn listen() -> Result<()> {
    handle(|| {
        let exit_later = || {
            thread::sleep(GRACE);
            exit();
        };
        if IS_STOPPED.swap(true, Relaxed) || thread::Builder::new().spawn(exit_later).is_err() {
            exit();
        }
    })
}

/// Whether the work has been asked to stop.
pub fn is_stopped() -> bool {
    IS_STOPPED.load(Relaxed)
}

/// `status`, unless the work was cut short.
pub fn or_interrupted(status: ExitCode) -> ExitCode {
    if is_stopped() { ExitCode::from(INTERRUPTED) } else { status }
}

fn exit() {
    // The lock is kept, so that no other file is made before the program has ended.
    let files = TEMPORARY_FILES.lock();
    files.iter().for_each(|path| _ = fs::remove_file(path));
    end_programs(|| process::exit(INTERRUPTED.into()))
}
