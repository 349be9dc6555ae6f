//! The fair komi where no game need be played.

use anygo_rules::{ByColor, Game, Points, Rules};
use anygo_solver::{Limits, solve};

/// With more empty points than this, the solver would only use up its time.
const MOST_EMPTY_POINTS: usize = 25;

/// Whether the colours bid from an empty board, so that none has anything that the others lack.
pub fn is_symmetric(rules: &Rules) -> bool {
    rules.has_bidding() && rules.handicap < 2 && rules.setup.is_empty()
}

/// The komi with which perfect play is a draw, if the solver finds it in time.
pub fn solved(rules: &Rules, limits: Limits) -> Option<Points> {
    if rules.board.len() - rules.first_stones().count() > MOST_EMPTY_POINTS {
        return None;
    }
    let mut rules = rules.clone();
    rules.komi = ByColor::default();
    solve(&Game::new(rules), limits).ok()?.value()
}
