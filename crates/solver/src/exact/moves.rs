//! The referee's rules on a bitboard: which moves there are, when play stops, and what a dispute leads to.
//!
//! Either side can force a dispute, so perfect players agree on just what a dispute would bring. Nobody
//! reopens play.

use anygo_rules::{Disputes, Ko, LAST_DISPUTE, Rules};

use super::past::{Mark, Past, Trace};
use super::scoring::{Lead, Scoring};
use super::state::{Stage, State};
use crate::bitboard::{Bitboard, Set, Stones, for_side, hash, size};
use crate::safety::Safety;
use crate::symmetry::Symmetries;

/// Under basic ko, the occurrence of a position that ends the game.
const VOID_AT: u64 = 3;

pub struct MoveRules<'a> {
    pub bitboard: &'a Bitboard,
    pub scoring: Scoring<'a>,
    pub symmetries: Symmetries,
    safety: Safety,
    ko: Ko,
    disputes: Disputes,
    suicide: bool,
    plays_cost: bool,
}

/// A board play that the stones allow.
#[derive(Clone, Copy)]
pub struct Play {
    pub after: State,
    /// What forbids it if the past has it.
    pub bans: [Option<Mark>; 2],
    /// On a copy, the ko that it takes.
    taken: Option<Mark>,
}

/// What follows a move.
pub enum Continuation {
    Over(Lead),
    Next(State),
}

impl<'a> MoveRules<'a> {
    pub fn new(bitboard: &'a Bitboard, scoring: Scoring<'a>, rules: &Rules, follows_pass: bool) -> Self {
        let disputes = rules.disputes;
        // Where passes neither lift nor add a ban, resumed play offers nothing that play did not, unless the last
        // pass was a mistake.
        let is_moot =
            disputes == Disputes::Play && rules.ko == Ko::Positional && !rules.filling_costs() && !follows_pass;
        let is_symmetric = scoring.is_plain() && disputes != Disputes::Confirm;
        Self {
            bitboard,
            scoring,
            symmetries: if is_symmetric { Symmetries::of(bitboard) } else { Symmetries::default() },
            safety: Safety::new(bitboard),
            ko: rules.ko,
            disputes: if is_moot { Disputes::None } else { disputes },
            suicide: rules.suicide,
            plays_cost: rules.filling_costs(),
        }
    }

    pub fn ko(&self, stage: Stage) -> Ko {
        if matches!(stage, Stage::Copy { .. }) { Ko::Spight } else { self.ko }
    }

    /// Whether a pass makes the rules forget the positions before it.
    pub fn is_forgetful(&self, stage: Stage) -> bool {
        matches!(self.ko(stage), Ko::Basic | Ko::Spight)
    }

    /// The same state with other stones.
    #[inline]
    pub fn with_stones(&mut self, state: &State, stones: Stones) -> State {
        let safe = [0, 1].map(|side| self.safety.of(self.bitboard, side, stones[side]));
        let has_fallen = [0, 1].map(|side| state.has_fallen[side] || state.safe[side].stones & !safe[side].stones != 0);
        State { stones, image: self.symmetries.first_image(stones), safe, has_fallen, ..*state }
    }

    /// The mark that the past always has when this state stands.
    #[inline]
    pub fn own_mark(&self, state: &State) -> Mark {
        let tells_turns = matches!(self.ko(state.stage), Ko::Situational | Ko::Basic);
        state.mark(if tells_turns { 2 + state.side as u64 } else { 0 })
    }

    #[inline]
    pub fn play(&mut self, state: &State, place: usize) -> Option<Play> {
        let played = self.bitboard.play(state.stones, state.side, place, self.suicide)?;
        let (mut after, ko) = (self.with_stones(state, played.stones), self.ko(state.stage));
        after.barred = if played.takes_ko || ko == Ko::Tibetan { played.cleared } else { 0 };
        (after.side, after.passes) = (1 - state.side, 0);
        let ko_mark = |from: Set, to: Set| Mark::of_position(hash(1, [from, to]), hash(1, [from, to]), [0, 0]);
        let (mut taken, mut retaken) = (None, None);
        match &mut after.stage {
            Stage::Main => after.bank -= for_side(state.side, self.plays_cost.into()),
            Stage::Resumed { is_idle, .. } => *is_idle = false,
            Stage::Copy { .. } if played.takes_ko => {
                (taken, retaken) =
                    (Some(ko_mark(played.cleared, 1 << place)), Some(ko_mark(1 << place, played.cleared)));
            }
            Stage::Copy { .. } => {}
        }
        Some(Play { bans: [(ko != Ko::Basic).then(|| self.own_mark(&after)), retaken], after, taken })
    }

    /// Makes a play that is not banned.
    pub fn make(&self, play: &Play, past: &mut Past, trace: &mut Trace) -> Continuation {
        let Play { after, bans: [stands, _], taken } = play;
        [stands, taken].into_iter().flatten().for_each(|&mark| trace.add(past, mark));
        if stands.is_none() && trace.count(past, |nth| after.mark(2 * nth + after.side as u64)) >= VOID_AT {
            return Continuation::Over(self.scoring.draw());
        }
        Continuation::Next(*after)
    }

    pub fn pass(&mut self, state: &State, past: &mut Past, trace: &mut Trace) -> Continuation {
        let mut after = State { side: 1 - state.side, barred: 0, passes: state.passes + 1, ..*state };
        let is_round = state.stage != Stage::Main && (self.plays_cost || self.disputes == Disputes::Confirm);
        // Under superko no position comes back once somebody has passed in it.
        let passes_here = match self.is_forgetful(state.stage) {
            true => trace.count(past, |nth| state.pass_mark(nth)),
            false => u64::from(after.passes.div_ceil(2)),
        };
        if if is_round { passes_here >= 2 } else { after.passes == 2 || passes_here >= 3 } {
            match self.stop(after, is_round) {
                Continuation::Next(resumed) => after = resumed,
                over => return over,
            }
        }
        if self.is_forgetful(after.stage) {
            trace.forget_positions(past);
        }
        trace.add(past, self.own_mark(&after));
        Continuation::Next(after)
    }

    fn stop(&mut self, state: State, is_round: bool) -> Continuation {
        let (disputes, side) = match state.stage {
            Stage::Copy { found: Some(_), .. } => return Continuation::Over(self.standing(&state)),
            Stage::Copy { real, .. } => return self.try_black(state, real, self.lost(real, state.stones, 1)),
            Stage::Resumed { is_idle: true, .. } => return Continuation::Over(self.standing(&state)),
            Stage::Resumed { disputes, starter, .. } if is_round => (disputes + 1, starter.into()),
            Stage::Resumed { disputes, .. } => (disputes + 1, state.side),
            Stage::Main => (1, state.side),
        };
        let stage = match self.disputes {
            Disputes::Confirm if state.stones[1] == 0 => return self.try_black(state, state.stones, 0),
            Disputes::Confirm => {
                let stage = Stage::Copy { real: state.stones, found: None };
                return Continuation::Next(State { side: 0, stage, passes: 0, ..state });
            }
            Disputes::Play if usize::from(disputes) < LAST_DISPUTE => {
                Stage::Resumed { disputes, starter: if self.plays_cost { side as u8 } else { 0 }, is_idle: true }
            }
            _ => return Continuation::Over(self.standing(&state)),
        };
        Continuation::Next(State { side, stage, passes: 0, ..state })
    }

    /// What follows the trial of White's stones, which has `found` these dead.
    fn try_black(&mut self, state: State, real: Stones, found: Set) -> Continuation {
        if real[0] == 0 {
            return Continuation::Over(self.confirmed(real, [0, found], state.bank));
        }
        let (copy, stage) = (self.with_stones(&state, real), Stage::Copy { real, found: Some(found) });
        // The fresh copy has no past that a capture could bring back.
        Continuation::Next(State { side: 1, stage, passes: 0, has_fallen: [false; 2], ..copy })
    }

    /// The lead if all ended as it stands.
    pub fn standing(&mut self, state: &State) -> Lead {
        match state.stage {
            Stage::Copy { real, found } => {
                let lost = |side| self.lost(real, state.stones, side);
                self.confirmed(real, found.map_or_else(|| [0, lost(1)], |found| [lost(0), found]), state.bank)
            }
            _ => 2 * (self.scoring.area(state.stones, 0) + state.bank),
        }
    }

    /// The real chains of `side` that are dead if their trial ends with this copy.
    fn lost(&self, real: Stones, copy: Stones, side: usize) -> Set {
        real[side] & !self.bitboard.flood(self.bitboard.reach(copy, side), real[side])
    }

    /// The lead once these stones have been `found` dead. Those that touch dead stones of the other side stand.
    fn confirmed(&mut self, real: Stones, found: Stones, bank: i32) -> Lead {
        let standing =
            |side: usize| self.bitboard.flood(self.bitboard.beside(found[1 - side]) & found[side], found[side]);
        let dead = (found[0] | found[1]) & !(standing(0) | standing(1));
        2 * (self.scoring.area(real, dead) + bank)
    }

    /// The lead if `side` always passes, and so loses no more than the board.
    pub fn by_passing(&self, state: &State, side: usize) -> Lead {
        2 * (state.bank - for_side(side, size(self.bitboard.all)))
    }

    /// The lead that `side` can be sure of if it does no more than capture invaders, and only where that is free.
    #[inline]
    pub fn assured(&mut self, state: &State, side: usize) -> Option<Lead> {
        let (held, points) = (state.safe[side].held, size(self.bitboard.all));
        // Else the other side might stop play before the invaders are gone.
        let has_time = state.side == side || (state.passes == 0 && !self.is_forgetful(state.stage));
        let by_passing = has_time.then(|| self.by_passing(state, side));
        if held == 0 || state.has_fallen[side] || !has_time || (self.plays_cost && self.disputes == Disputes::None) {
            return by_passing;
        }
        let area = if self.scoring.is_plain() && self.disputes != Disputes::Confirm {
            for_side(side, 2 * size(held) - points)
        } else if held == self.bitboard.all {
            match state.stage {
                // Black's stones are yet to be tried, on a copy that owes nothing to this one.
                Stage::Copy { found: None, .. } => return by_passing,
                Stage::Copy { real, found: Some(found) } => {
                    return Some(self.confirmed(real, [if side == 0 { 0 } else { real[0] }, found], state.bank));
                }
                _ => self.scoring.area(state.stones, state.stones[1 - side]),
            }
        } else {
            return by_passing;
        };
        Some(2 * (area + state.bank))
    }
}
