//! Settles life and death on copies of the board, one for each colour that has contested stones.

use anygo_board::Point;

use super::Judge;
use crate::trial::{lost_on_copy, split_claims};
use crate::{Color, Effect, Position, Trial};

impl Judge<'_> {
    pub(super) fn begin_confirmation(&mut self) {
        let (status, real) = (self.status(), self.state.field.position());
        let claims: Option<Vec<Vec<Point>>> = status.playing.iter().map(|color| status.named[color].clone()).collect();
        let (agreed_dead, contested) = match claims {
            Some(claims) => split_claims(&claims),
            None => (Vec::new(), real.board().points().filter(|&point| real.at(point).is_some()).collect()),
        };
        self.try_next_color(contested, agreed_dead, Vec::new());
    }

    pub(super) fn end_copy(&mut self) {
        let (real, copy) = (self.state.real_field().position(), self.state.field.position());
        let Some(trial) = self.status().trial.as_deref() else {
            // The single copy of a version 1 dispute tries every stone.
            return self.count(&lost_on_copy(real, copy));
        };
        let mut found_dead = [trial.found_dead.clone(), trial.dead_on(real, copy)].concat();
        found_dead.sort_unstable();
        self.try_next_color(trial.later.clone(), trial.agreed_dead.clone(), found_dead);
    }

    /// Begins the next copy, or counts the game if no stone is left to try.
    fn try_next_color(&mut self, contested: Vec<Point>, agreed_dead: Vec<Point>, found_dead: Vec<Point>) {
        let real = self.state.real_field().position();
        let colors = contested.iter().filter_map(|&stone| real.at(stone));
        let Some(color) = colors.min_by_key(|&color| (color != Color::White, color)) else {
            return self.count(&[agreed_dead, without_touching_rivals(real, found_dead)].concat());
        };
        let (stones, later) = contested.into_iter().partition(|&stone| real.at(stone) == Some(color));
        self.emit(Effect::TrialBegan(Box::new(Trial { color, stones, later, agreed_dead, found_dead })));
        self.emit(Effect::PlayBegan);
        self.emit(Effect::Turn(self.status().playing.after(color)));
    }
}

/// Where whoever starts captures the other's chain, neither is the other's prisoner, so both stand.
fn without_touching_rivals(real: &Position, mut dead: Vec<Point>) -> Vec<Point> {
    let touches_rival = |&stone: &Point| {
        let is_dead_rival = |other: &Point| real.at(*other) != real.at(stone) && dead.binary_search(other).is_ok();
        real.board().neighbors(stone).iter().any(is_dead_rival)
    };
    let standing = real.whole_chains(&dead.iter().copied().filter(touches_rival).collect::<Vec<_>>());
    dead.retain(|stone| standing.binary_search(stone).is_err());
    dead
}
