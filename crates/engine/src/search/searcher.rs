//! What both searches run with: their tuning, their threads and their source of chance.

use fastrand::Rng;

use crate::Tuning;
use crate::network::Model;

/// Runs searches.
pub(crate) struct Searcher<'a> {
    pub tuning: &'a Tuning,
    /// Without one, positions are judged by playouts.
    pub network: Option<&'a dyn Model>,
    pub rng: Rng,
}

impl Searcher<'_> {
    /// Does `work` on so many threads, of which this is one, and gives each its own source of chance.
    pub(super) fn on_threads<T: Send>(&mut self, threads: u64, work: impl Fn(Rng) -> T + Sync) -> Vec<T> {
        std::thread::scope(|scope| {
            // A thread that the system refuses only makes the search slower.
            let spawn = |rng| std::thread::Builder::new().spawn_scoped(scope, || work(rng)).ok();
            let others: Vec<_> = (1..threads).map(|_| self.rng.fork()).filter_map(spawn).collect();
            let own = work(self.rng.fork());
            let join = |other: std::thread::ScopedJoinHandle<'_, T>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            others.into_iter().map(join).chain([own]).collect()
        })
    }
}

/// How far chance shifts the logarithm of a play's odds. At a `whim` of 1 the likeliest is one drawn by its odds.
pub(super) fn whimsical_shift(whim: f32, rng: &mut Rng) -> f32 {
    -whim * (-rng.f32().clamp(1e-4, 1.0 - 1e-4).ln()).ln()
}
