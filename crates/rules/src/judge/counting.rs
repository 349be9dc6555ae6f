//! Agreeing on the dead stones, and what follows when the colours do not.

use anygo_board::Point;

use super::Judge;
use crate::regions::Regions;
use crate::{ByColor, Code, Color, Count, Disputes, Effect, LAST_DISPUTE, Motion, Position, Refusal, Round, Seat};

impl Judge<'_> {
    pub(super) fn begin_counting(&mut self) {
        if self.rules.disputes == Disputes::None || self.status().resumed_without_play {
            self.count(&[]);
        } else {
            self.emit(Effect::CountingBegan);
        }
    }

    pub(super) fn accept(&mut self, by: Seat, named: &[Point]) -> Result<(), Refusal> {
        let position = self.state.field.position();
        if let Some(&point) = named.iter().find(|&&point| position.at(point).is_none()) {
            return Err(Refusal::new(Code::Point, format!("there is no stone on {}", self.rules.board.name(point))));
        }
        let dead = position.whole_chains(named);
        if self.team_agrees(by, Motion::Accept(dead.clone())) {
            self.emit(Effect::Accepted { color: by.color, dead });
            self.count_if_agreed();
        }
        Ok(())
    }

    pub(super) fn count_if_agreed(&mut self) {
        if self.status().to_act().is_empty() {
            self.count(&self.status().proposal.clone());
        }
    }

    pub(super) fn dispute(&mut self, color: Color) {
        self.emit(Effect::Disputed(color));
        let next = self.status().to_play;
        if self.rules.disputes == Disputes::Confirm {
            self.emit(Effect::ConfirmationBegan);
            self.emit(Effect::PlayBegan);
            self.emit(Effect::Turn(next));
        } else if self.status().disputes >= LAST_DISPUTE {
            self.count(&[]);
        } else if self.rules.filling_costs() || self.rules.has_bidding() {
            let temperature = self.rules.lowest_temperature();
            self.begin_round(Round { bids: ByColor::default(), temperature, starter: next });
        } else {
            self.emit(Effect::PlayBegan);
        }
    }

    pub(super) fn end_confirmation(&mut self) {
        self.count(&confirmed_dead(self.state.real_field().position(), self.state.field.position()));
    }

    fn count(&mut self, dead: &[Point]) {
        self.finish(Count::new(self.rules, self.status(), self.state.real_field().position(), dead).outcome);
    }
}

/// The stones of the real chains that have no point left that their colour holds or touches on the copy.
fn confirmed_dead(real: &Position, copy: &Position) -> Vec<Point> {
    let regions = Regions::new(copy.board(), copy.stones());
    let survives = |&point: &Point| match (real.at(point), copy.at(point)) {
        (None, _) => false,
        (Some(color), None) => regions.borders(point).contains(color),
        (color, stone) => color == stone,
    };
    let living = real.whole_chains(&real.board().points().filter(survives).collect::<Vec<_>>());
    real.board().points().filter(|point| real.at(*point).is_some() && living.binary_search(point).is_err()).collect()
}
