//! Shares the positions of a game among threads, and hands on their readings in order.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::thread;

use anygo_study::review::{Course, Depth, Mistake, Reviewer, lead_words};
use anygo_wire::review::Reading;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::interrupt;
use crate::cli::output::printable;

pub struct Sweep {
    pub depth: Depth,
    pub seed: u64,
    pub threads: usize,
}

impl Sweep {
    /// Reads `positions`, or after Ctrl-C those that are begun, and shows each to `show` as soon as it is due.
    pub fn read(
        &self,
        course: &Course,
        positions: RangeInclusive<usize>,
        mut show: impl FnMut(&Reading) -> io::Result<()>,
    ) -> Result<Vec<Reading>> {
        // Until the work begins there is nothing to keep, so Ctrl-C ends the program as usual.
        interrupt::listen()?;
        let (first, count) = (*positions.start(), positions.clone().count());
        let (next, progress) = (AtomicUsize::new(first), progress(count));
        let work = |sender: mpsc::Sender<(usize, Reading)>| {
            let (mut reviewer, mut course) = (Reviewer::new(self.depth, self.seed), course.clone());
            while !interrupt::is_stopped() {
                let at = next.fetch_add(1, Relaxed);
                if at > *positions.end() || sender.send((at, reviewer.read(&mut course, at))).is_err() {
                    break;
                }
            }
        };
        let readings = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, self.threads.min(count)) {
                thread::Builder::new().spawn_scoped(scope, || work(sender)).context("cannot start a thread")?;
            }
            let (mut readings, mut early) = (Vec::new(), BTreeMap::new());
            for (at, reading) in receiver {
                early.insert(at, reading);
                while let Some(reading) = early.remove(&(first + readings.len())) {
                    progress.suspend(|| show(&reading))?;
                    progress.set_message(printable(&news(&reading)));
                    progress.inc(1);
                    readings.push(reading);
                }
            }
            Ok(readings)
        });
        progress.finish_and_clear();
        readings
    }
}

fn progress(positions: usize) -> ProgressBar {
    match ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left. {wide_msg}") {
        Ok(style) if io::stderr().is_terminal() => ProgressBar::new(positions as u64).with_style(style),
        _ => ProgressBar::hidden(),
    }
}

fn news(reading: &Reading) -> String {
    let mistake = Mistake::of(reading).map(|mistake| format!("; {}", mistake.words())).unwrap_or_default();
    format!("{}{mistake}", lead_words(reading))
}
