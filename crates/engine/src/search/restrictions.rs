//! Moves that a user keeps out of a search, so as to study one part of the board.

use std::collections::BTreeMap;

use anygo_board::Point;
use anygo_rules::Color;

use super::spot;
use crate::fast::{NOWHERE, Spot, Stone};
use crate::playout::stone;

/// What each colour may not try in the first moves of a line. A depth counts the moves of all colours, so a depth of
/// 1 binds only the first. A colour that is left without any move passes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restrictions {
    /// The depth to which a colour has only its allowed moves.
    confined: BTreeMap<Stone, usize>,
    allowed: Depths,
    avoided: Depths,
}

type Depths = BTreeMap<(Stone, Spot), usize>;

impl Restrictions {
    /// Confines `color` to these moves, and to any others that are allowed as deep. `None` is a pass.
    pub fn allow(&mut self, color: Color, moves: &[Option<Point>], depth: usize) {
        deepen(&mut self.confined, [stone(color)], depth);
        deepen(&mut self.allowed, keys(color, moves), depth);
    }

    /// Forbids `color` these moves, even if they are allowed.
    pub fn avoid(&mut self, color: Color, moves: &[Option<Point>], depth: usize) {
        deepen(&mut self.avoided, keys(color, moves), depth);
    }

    /// Whether nothing is forbidden.
    pub fn is_empty(&self) -> bool {
        self.confined.is_empty() && self.avoided.is_empty()
    }

    /// Whether `color` has only its allowed moves, after so many moves of a line.
    pub(crate) fn confines(&self, color: Stone, ply: usize) -> bool {
        self.confined.get(&color).is_some_and(|&depth| ply < depth)
    }

    /// Whether `color` may not play on `spot`, or on [`NOWHERE`] pass, after so many moves of a line.
    #[inline]
    pub(crate) fn forbids(&self, color: Stone, spot: Spot, ply: usize) -> bool {
        let is_in = |depths: &Depths| depths.get(&(color, spot)).is_some_and(|&depth| ply < depth);
        !self.is_empty() && (is_in(&self.avoided) || (self.confines(color, ply) && !is_in(&self.allowed)))
    }
}

fn keys(color: Color, moves: &[Option<Point>]) -> impl Iterator<Item = (Stone, Spot)> {
    moves.iter().map(move |point| (stone(color), point.map_or(NOWHERE, spot)))
}

fn deepen<K: Ord>(depths: &mut BTreeMap<K, usize>, keys: impl IntoIterator<Item = K>, depth: usize) {
    for key in keys.into_iter().filter(|_| depth > 0) {
        let known = depths.entry(key).or_default();
        *known = depth.max(*known);
    }
}
