//! A match: many games between two sides, which come out the same however many are played at once.

mod game;
mod report;
mod standing;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use anygo_rules::{Color, Game, Rules, View};
use thiserror::Error;

use crate::{Fault, Player};
pub use report::{Forfeit, Report, Side};
pub use standing::{Estimate, Sprt, Standing, Verdict};

/// Starts a player for the seat of a view, with a seed. Every seat of every game gets a new one.
pub type PlayerFactory<'a> = &'a (dyn Fn(&View, u64) -> Result<Box<dyn Player + 'a>, Fault> + Sync);

/// The terms of a match. The first side takes each colour in turn, and the second side all the others.
#[derive(Clone, Debug)]
pub struct Match {
    /// The rules of every game.
    pub rules: Arc<Rules>,
    /// The most games.
    pub games: usize,
    /// The source of all that is random.
    pub seed: u64,
    /// The number of games that are played at once.
    pub jobs: usize,
    /// The number of random plays with which each game begins.
    pub opening: usize,
    /// The plays and passes after which a game is stopped, with no result.
    pub max_moves: usize,
    /// The test that may end the match early.
    pub sprt: Option<Sprt>,
}

/// A side that cannot play the match at all.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the {side} player cannot play: {reason}")]
pub struct CannotPlay {
    /// Which.
    pub side: Side,
    /// Why.
    pub reason: String,
}

impl Match {
    /// A match of so many games, one at a time.
    pub fn new(rules: Arc<Rules>, games: usize) -> Self {
        let max_moves = 200 + 5 * rules.colors.len() * rules.board.len();
        Self { rules, games, seed: 0, jobs: 1, opening: 0, max_moves, sprt: None }
    }

    /// The standing before the first game.
    pub fn standing(&self) -> Standing {
        Standing::new(self.rules.colors.len())
    }

    /// Whether no game follows this standing.
    pub fn is_over(&self, standing: &Standing) -> bool {
        standing.games >= self.games || self.sprt.is_some_and(|sprt| sprt.verdict(standing).is_some())
    }

    /// Plays the games that follow `standing`, adds each to it, and shows each to `watch`, in their order.
    pub fn run<E: From<CannotPlay>>(
        &self,
        entrants: [PlayerFactory<'_>; 2],
        standing: &mut Standing,
        mut watch: impl FnMut(&Report, &Game, &Standing) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.is_over(standing) {
            return Ok(());
        }
        let (next, is_called_off) = (&AtomicUsize::new(standing.games), &AtomicBool::new(false));
        thread::scope(|scope| {
            let _call_off = SetOnDrop(is_called_off);
            let (done, finished) = mpsc::channel();
            for done in vec![done; self.jobs.clamp(1, self.games - standing.games)] {
                scope.spawn(move || {
                    let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    for index in indices.take_while(|&index| index < self.games) {
                        let play = || game::play(self, index, entrants, is_called_off).transpose();
                        let played = panic::catch_unwind(AssertUnwindSafe(play)).transpose();
                        if played.is_none_or(|played| done.send((index, played)).is_err()) {
                            break;
                        }
                    }
                });
            }
            let mut early = BTreeMap::new();
            for (index, played) in finished {
                early.insert(index, played.unwrap_or_else(|panic| panic::resume_unwind(panic)));
                while let Some(played) = early.remove(&standing.games) {
                    let (report, game) = played?;
                    standing.add(&report);
                    watch(&report, &game, standing)?;
                    if self.is_over(standing) {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }

    /// The first side's colour in the game with this index.
    fn first_color(&self, index: usize) -> Color {
        Color::ALL[index % self.rules.colors.len()]
    }

    /// The seed of one use of chance, which no other shares, in this match or in one with a nearby seed.
    fn seed_for(&self, index: usize, purpose: usize) -> u64 {
        let mix = |seed: u64, part: usize| fastrand::Rng::with_seed(seed).u64(..) ^ part as u64;
        [index, purpose, 0].into_iter().fold(self.seed, mix)
    }
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
