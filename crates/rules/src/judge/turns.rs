//! Board plays and passes, and when they stop play.

use anygo_board::Point;

use super::Judge;
use crate::state::State;
use crate::{Color, ColorSet, Effect, Illegal, Ko, Legal, Outcome, Phase, Points, Reason, Refusal, Rules, Visibility};

/// Under basic ko, the occurrence of a position that ends the game.
const REPETITIONS_TO_VOID: usize = 3;
/// Outside rounds, the pass in one position by one colour that stops play.
const PASSES_TO_STOP: usize = 3;
/// The same in a round, and on a copy of the board.
const PASSES_TO_STOP_ROUND: usize = 2;

/// Whether the stones and their past allow `color` to play on `point`.
fn check_play(state: &State, color: Color, point: Point) -> Result<(), Illegal> {
    if state.status.phase != Phase::Handicap {
        return state.field.check(color, point, state.status.playing.after(color));
    }
    match state.field.position() {
        position if position.at(point).is_some() => Err(Illegal::Occupied),
        position if position.preview(color, point).is_suicide => Err(Illegal::Suicide),
        _ => Ok(()),
    }
}

fn can_play(state: &State, color: Color) -> bool {
    state.field.position().board().points().any(|point| check_play(state, color, point).is_ok())
}

/// Whether the colour to play may pass.
fn may_pass(state: &State) -> bool {
    let status = &state.status;
    status.phase == Phase::Playing && !(status.must_play && can_play(state, status.to_play))
}

/// Whether the colour to play may play on `point`.
pub(crate) fn is_legal(state: &State, point: Point) -> bool {
    matches!(state.status.phase, Phase::Handicap | Phase::Playing)
        && check_play(state, state.status.to_play, point).is_ok()
}

/// What may be done now.
pub(crate) fn legal(rules: &Rules, state: &State) -> Legal {
    Legal {
        points: rules.board.points().filter(|&point| is_legal(state, point)).collect(),
        pass: may_pass(state),
        bid: (state.status.phase == Phase::Bidding).then(|| state.status.bid_range(rules)),
    }
}

impl Judge<'_> {
    pub(super) fn play(&mut self, color: Color, point: Point) -> Result<(), Refusal> {
        if let Err(fault) = check_play(self.state, color, point) {
            let is_hidden =
                !self.status().revealed && matches!(self.rules.visibility, Visibility::Blind | Visibility::Phantom);
            let hidden = || Reason::Hidden { point: self.rules.board.name(point).into() };
            return Err(if is_hidden { hidden() } else { fault.reason(self.rules, point) }.into());
        }
        self.make_play(color, point);
        Ok(())
    }

    pub(super) fn pass(&mut self, color: Color) -> Result<(), Refusal> {
        if !may_pass(self.state) {
            return Err(Reason::MustPlay { color }.into());
        }
        self.make_pass(color);
        Ok(())
    }

    pub(super) fn can_play(&self, color: Color) -> bool {
        can_play(self.state, color)
    }

    pub(super) fn make_play(&mut self, color: Color, point: Point) {
        self.put_stone(color, point);
        if self.status().phase == Phase::Handicap {
            // Among setup stones Black can run out of points, and may not pass.
            if self.status().handicap_left == 0 || !self.can_play(Color::Black) {
                self.begin_game();
            }
            return;
        }
        let next = self.status().playing.after(color);
        self.emit(Effect::Turn(next));
        if self.status().is_auction(self.rules) {
            self.sell_play(color);
        } else if self.state.field.ko() == Ko::Basic && self.state.field.times_arisen(next) >= REPETITIONS_TO_VOID {
            self.finish(Outcome::NoResult);
        }
    }

    fn put_stone(&mut self, color: Color, point: Point) {
        let position = self.state.field.position();
        let removed = position.removed_by(color, point);
        let neighbors = self.rules.board.neighbors(point);
        let at_risk = (self.rules.visibility == Visibility::Phantom && !self.status().revealed).then(|| {
            let is_lone = neighbors.iter().all(|&neighbor| position.at(neighbor) != Some(color));
            let safe = neighbors.iter().copied().filter(|&neighbor| !position.is_in_atari(neighbor));
            safe.chain(is_lone.then_some(point)).collect::<Vec<Point>>()
        });
        self.emit(match self.status().phase {
            Phase::Handicap => Effect::Placed { point, removed },
            _ => Effect::Played { color, point, removed },
        });
        let position = self.state.field.position();
        let in_atari = at_risk.into_iter().flatten().filter(|&stone| position.is_in_atari(stone));
        let colors: ColorSet = in_atari.filter_map(|stone| position.at(stone)).collect();
        if !colors.is_empty() {
            self.emit(Effect::Atari(colors));
        }
    }

    pub(super) fn make_pass(&mut self, color: Color) {
        self.add_pass(color, false);
        let passes_here = self.state.field.passes_here(color);
        let status = self.status();
        if status.phase == Phase::Bidding {
            // Only a forced pass gets here, and there is no round for it to stop.
        } else if status.confirming {
            if passes_here >= PASSES_TO_STOP_ROUND {
                self.end_copy();
            }
        } else if status.is_auction(self.rules) {
            // The buyer has left, and the colour that took its place does not want the play.
            self.emit(Effect::BiddingBegan);
        } else if status.current_round().is_some() {
            if passes_here >= PASSES_TO_STOP_ROUND {
                self.stop_round();
            }
        } else if self.all_have_passed() || passes_here >= PASSES_TO_STOP {
            self.stop_plain_play();
        }
    }

    fn add_pass(&mut self, color: Color, by_referee: bool) {
        let round = self.status().current_round().filter(|_| !self.status().is_auction(self.rules));
        let income = round.map_or(Points::ZERO, |round| round.temperature);
        self.emit(Effect::Passed { color, by_referee, income });
        self.emit(Effect::Turn(self.status().playing.after(color)));
    }

    /// The referee passes for each colour until `next` is to play.
    pub(super) fn pass_until(&mut self, next: Color) {
        while self.status().to_play != next {
            self.add_pass(self.status().to_play, true);
        }
    }

    /// Whether all colours have passed in a row, where that stops play.
    pub(super) fn all_have_passed(&self) -> bool {
        let status = self.status();
        !status.confirming && status.round.is_none() && status.playing.minus(status.passed).is_empty()
    }

    pub(super) fn stop_plain_play(&mut self) {
        if let Some(first) = self.status().playing.iter().next().filter(|_| self.rules.pass_stones) {
            self.pass_until(first);
        }
        self.begin_counting();
    }
}

impl Illegal {
    /// The reason to give for a play on `point`, where nothing is hidden.
    pub fn reason(self, rules: &Rules, point: Point) -> Reason {
        let point = rules.board.name(point).to_owned();
        match self {
            Self::Occupied => Reason::Occupied { point },
            Self::Suicide if rules.suicide => Reason::LoneSuicide { point },
            Self::Suicide => Reason::Suicide { point },
            Self::Repeats(0) => Reason::RepeatsFirst { point },
            Self::Repeats(after_move) => Reason::Repeats { point, after_move },
            Self::JustCleared => Reason::JustCleared { point },
            Self::RetakesKo => Reason::RetakesKo { point },
            Self::HotStone => Reason::HotStone { point },
            Self::OddCycle => Reason::OddCycle { point },
        }
    }
}
