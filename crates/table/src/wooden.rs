//! Bid Go at a wooden board.
//!
//! The ordinary referee keeps the rounds. Each tap for a play puts a stone on a scratch board, where none is ever
//! captured, so the referee sees a new position after every play. On the real board a ko can bring one back, and a
//! round may then need one more pass from each colour than the rules ask. That pays all alike, and changes no margin.

use std::sync::{Arc, LazyLock};

use anygo_board::{Board, Point};
use anygo_rules::{
    Action, ByColor, Color, Counting, Disputes, Effect, Outcome, Phase, Points, Rules, Term, Visibility,
};
use anygo_wire::{ErrorCode, GameEvent, RefereeState, Refusal, Seat, Tap};

use crate::Table;
use crate::log::{Exact, Fact};
use crate::places::for_referee;
use crate::reading::{faulty, forbidden};
use crate::table::Cause;
use crate::undo::opens_bids;

const SCRATCH_COLUMNS: usize = 52;
const SCRATCH_ROWS: usize = 30;

static SCRATCH: LazyLock<Arc<Board>> = LazyLock::new(|| {
    Arc::new(Board::from_spec(&format!("{SCRATCH_COLUMNS}x{SCRATCH_ROWS}")).expect("it is a plain grid"))
});

/// Says why a game under these rules cannot be kept without its stones.
pub(crate) fn check(rules: &Rules) -> Result<(), String> {
    if !rules.has_bidding() {
        Err("the game needs bidding".into())
    } else if rules.handicap > 0 || !rules.setup.is_empty() || rules.visibility != Visibility::Open {
        Err("a handicap, a setup and hidden play are for the players to arrange on their board".into())
    } else if rules.board.len() > SCRATCH.len() {
        Err(format!("the board may have at most {} points", SCRATCH.len()))
    } else {
        Ok(())
    }
}

pub(crate) fn scratch_rules(rules: &Rules) -> Rules {
    let mut scratch = rules.clone();
    // Without a phase of counting there would be no moment to enter the counts.
    (scratch.board, scratch.disputes) = (SCRATCH.clone(), Disputes::Play);
    scratch
}

/// Every third row stays empty, which leaves each stone a liberty.
fn scratch_points() -> impl Iterator<Item = Point> {
    SCRATCH.points().filter(|point| point.index() / SCRATCH_COLUMNS % 3 != 1)
}

/// Takes the scratch board out of a state.
pub(crate) fn hide_scratch(state: &mut RefereeState) {
    state.stones.values_mut().for_each(Vec::clear);
    state.last_action.iter_mut().for_each(|action| action.point = None);
    hide_scratch_points(&mut state.events);
}

pub(crate) fn hide_scratch_points(events: &mut [GameEvent]) {
    for event in events {
        if let GameEvent::Play { point, .. } = event {
            *point = None;
        }
    }
}

impl Table {
    /// Refuses what the scratch board would judge wrongly.
    pub(crate) fn check_wooden(&self, action: &Action<String>) -> Result<(), Refusal> {
        if !self.is_wooden() {
            return Ok(());
        }
        let most = Points::from(2 * self.rules.board.len()).floor_to(self.rules.bid_step);
        match action {
            Action::Play { .. } => Err(forbidden("at a wooden board a play has no point: send played")),
            Action::Accept { .. } | Action::Dispute { .. } | Action::Reopen { .. } => {
                Err(forbidden("at a wooden board the players count for themselves: send tally"))
            }
            Action::Bid { amount, .. } if *amount > most && self.game.phase() == Phase::Bidding => {
                let most = self.status().bid_range(&self.rules).max;
                Err(Refusal::new(ErrorCode::Bid, format!("a bid must be at most {most}")))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn played(&mut self, seat: Seat, cause: &mut Cause) -> Result<(), Refusal> {
        self.needs_wood("played")?;
        let Some(point) = scratch_points().find(|&point| self.game.position().at(point).is_none()) else {
            let reason = format!("a game at a wooden board may have at most {} plays", scratch_points().count());
            return Err(Refusal::new(ErrorCode::Limit, reason));
        };
        self.judge(Action::Play { by: for_referee(&self.rules, seat), point }, cause)
    }

    pub(crate) fn tally(&mut self, seat: Seat, amount: Points, cause: &mut Cause) -> Result<(), Refusal> {
        self.needs_wood("tally")?;
        let color = seat.color;
        if self.game.phase() != Phase::Counting || !self.status().playing.contains(color) {
            return Err(Refusal::new(ErrorCode::Phase, "a count is entered after the last round"));
        }
        self.check_tally(color, amount)?;
        self.write(cause, Fact::Tallied { seat, amount: Exact(amount) });
        let waited_for = self.status().to_act();
        if waited_for.contains(color) {
            let mut effects = vec![Effect::Accepted { color, dead: Vec::new() }];
            if waited_for.len() == 1 {
                let score = ByColor::from_fn(|color| self.tally_lines(color).into_iter().map(|line| line.1).sum());
                let outcome = Outcome::counted(&self.rules, self.status().playing, score, Vec::new());
                effects.push(Effect::Finished(Box::new(outcome)));
            }
            self.game.restore(Action::Accept { by: color.into(), dead: Vec::new() }, effects);
            self.write_last_action(cause);
        }
        Ok(())
    }

    /// No colour holds more than the board. Where lost stones are deducted, it has lost no more than it has put down.
    fn check_tally(&self, color: Color, amount: Points) -> Result<(), Refusal> {
        let passes = if self.rules.pass_stones { self.status().passes[color] } else { 0 };
        let stones = self.game.position().stones_of(color).count() + passes;
        let least = Points::ZERO - Points::from(if self.rules.count == Counting::Territory { stones } else { 0 });
        let (most, name) = (Points::from(self.rules.board.len()), color.title());
        if (least..=most).contains(&amount) {
            return Ok(());
        }
        Err(faulty(format!("amount: on this board {name}'s count must be from {least} to {most}, not {amount}")))
    }

    /// What was tapped after so many steps.
    pub(crate) fn taps_after(&self, steps: usize) -> Vec<Tap> {
        let tap = |action: &Action| {
            let verb = match action {
                Action::Play { .. } => "played",
                Action::Accept { .. } => "tally",
                action => action.verb(),
            };
            Some(Tap { verb: verb.to_owned(), color: action.color()? })
        };
        if !self.is_wooden() {
            return Vec::new();
        }
        self.game.entries().skip(steps).filter_map(|entry| tap(entry.action)).collect()
    }

    /// The sum that makes a colour's score.
    pub(crate) fn tally_lines(&self, color: Color) -> Vec<(Term, Points)> {
        let own_count = (Term::Territory, self.tallies[color]);
        vec![own_count, (Term::Komi, self.rules.komi[color]), (Term::Income, self.status().pass_income[color])]
    }

    /// The number of steps before the last tap. Bids that have been opened are no secret, so all are made anew.
    pub(crate) fn before_last_tap(&self) -> Option<usize> {
        // A loss on time, or an end that the server gave the game, is nobody's tap.
        let last = self.steps.len().checked_sub(1).filter(|&last| self.game.entry(last).action.seat().is_some())?;
        let is_bid = |&index: &usize| matches!(self.game.entry(index).action, Action::Bid { .. });
        let first_bid = (0..=last).rev().take_while(is_bid).last();
        first_bid.filter(|_| opens_bids(self.game.entry(last))).or(Some(last))
    }

    fn needs_wood(&self, verb: &str) -> Result<(), Refusal> {
        if self.is_wooden() { Ok(()) } else { Err(forbidden(format!("{verb} is only for a game at a wooden board"))) }
    }
}
