//! The trial of one colour's stones on a copy of the board.

use std::collections::BTreeSet;

use anygo_board::Point;

use crate::regions::Regions;
use crate::{Color, Position};

/// The copy that is being played on, and what the dispute has settled so far. All stones are those of the real board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The colour whose stones are tried. The next colour plays first.
    pub color: Color,
    /// Its contested stones.
    pub stones: Vec<Point>,
    /// The contested stones of other colours, which later copies will try.
    pub later: Vec<Point>,
    /// The stones that every colour has named dead.
    pub agreed_dead: Vec<Point>,
    /// The stones that earlier copies have found dead.
    pub found_dead: Vec<Point>,
}

impl Trial {
    /// The stones on trial that are dead if the copy ends as it stands.
    pub fn dead_on(&self, real: &Position, copy: &Position) -> Vec<Point> {
        let mut dead = lost_on_copy(real, copy);
        dead.retain(|stone| self.stones.contains(stone));
        dead
    }
}

/// Of several sets of dead stones, the stones that all name and those that only some do, each in order.
pub fn split_claims(claims: &[Vec<Point>]) -> (Vec<Point>, Vec<Point>) {
    let named: BTreeSet<Point> = claims.iter().flatten().copied().collect();
    named.into_iter().partition(|stone| claims.iter().all(|claim| claim.binary_search(stone).is_ok()))
}

/// The stones of the real chains that have no point left that their colour holds or touches on the copy.
pub(crate) fn lost_on_copy(real: &Position, copy: &Position) -> Vec<Point> {
    let regions = Regions::new(copy.board(), copy.stones());
    let survives = |&point: &Point| match (real.at(point), copy.at(point)) {
        (None, _) => false,
        (Some(color), None) => regions.borders(point).contains(color),
        (color, stone) => color == stone,
    };
    let living = real.whole_chains(&real.board().points().filter(survives).collect::<Vec<_>>());
    real.board().points().filter(|point| real.at(*point).is_some() && living.binary_search(point).is_err()).collect()
}
