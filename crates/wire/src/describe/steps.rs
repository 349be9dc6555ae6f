//! The steps of a game, as viewers are told of them.

use std::collections::BTreeMap;

use anygo_rules::{ByColor, Color, Game, Points, View, push_tightly};

use crate::Step;

/// What each step shows besides its events. It is noted while the step is the last, since a game keeps only its
/// present status.
#[derive(Clone, Debug)]
pub struct StepLog {
    /// The steps before the first that was noted.
    start: usize,
    facts: Vec<StepFacts>,
    lost: RunningTotals<usize>,
    pass_income: RunningTotals<Points>,
}

#[derive(Clone, Copy, Debug)]
struct StepFacts {
    player: Option<u8>,
    moves: u32,
    confirming: bool,
}

impl StepLog {
    /// For the steps that will follow those that `game` has.
    pub fn after(game: &Game) -> Self {
        let (start, colors, status) = (game.entries().len(), game.rules().colors.len(), game.status());
        let lost = RunningTotals::new(start, colors, &status.lost);
        Self { start, facts: Vec::new(), lost, pass_income: RunningTotals::new(start, colors, &status.pass_income) }
    }

    /// Notes the step that `game` has just made.
    pub fn note_last(&mut self, game: &Game) {
        let (seat, status) = (game.actions().next_back().and_then(|action| action.seat()), game.status());
        let player = seat.map(|seat| seat.player.unwrap_or(1) as u8);
        push_tightly(&mut self.facts, StepFacts { player, moves: status.moves as u32, confirming: status.confirming });
        self.lost.note(game.entries().len(), &status.lost);
        self.pass_income.note(game.entries().len(), &status.pass_income);
    }

    /// Forgets all but the game's first `steps`.
    pub fn truncate(&mut self, steps: usize) {
        self.facts.truncate(steps - self.start);
        self.lost.truncate(steps);
        self.pass_income.truncate(steps);
    }

    /// The steps that follow the game's first `from`.
    pub fn seen_by(&self, view: &View, from: usize) -> Vec<Step> {
        let step = |(index, facts): (usize, &StepFacts)| Step {
            events: view.report_of(index),
            player: facts.player.map(u32::from),
            moves: facts.moves,
            confirming: facts.confirming,
            lost: self.lost.changed_by(index, |&lost| lost as u32),
            pass_income: self.pass_income.changed_by(index, Points::to_string),
        };
        (from..).zip(self.facts.iter().skip(from - self.start)).map(step).collect()
    }
}

/// Every colour's total at the start, and after each step that changed one. Each has the number of steps before it.
#[derive(Clone, Debug)]
struct RunningTotals<T>(Vec<(usize, Box<[T]>)>);

impl<T: Copy + PartialEq> RunningTotals<T> {
    fn new(steps: usize, colors: usize, totals: &ByColor<T>) -> Self {
        Self(vec![(steps, Color::ALL[..colors].iter().map(|&color| totals[color]).collect())])
    }

    fn note(&mut self, steps: usize, totals: &ByColor<T>) {
        let (_, last) = &self.0[self.0.len() - 1];
        let now = || Color::ALL[..last.len()].iter().map(|&color| totals[color]);
        if !now().eq(last.iter().copied()) {
            let totals = now().collect();
            self.0.push((steps, totals));
        }
    }

    fn truncate(&mut self, steps: usize) {
        self.0.truncate(self.0.partition_point(|change| change.0 <= steps));
    }

    fn changed_by<U>(&self, index: usize, show: impl Fn(&T) -> U) -> Option<BTreeMap<Color, U>> {
        let found = self.0.binary_search_by_key(&(index + 1), |change| change.0).ok()?;
        Some(Color::ALL.iter().copied().zip(self.0[found].1.iter().map(show)).collect())
    }
}
