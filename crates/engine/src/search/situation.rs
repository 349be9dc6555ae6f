//! A position to search from.

use anygo_board::Point;
use anygo_rules::{Ko, Position, View};

use super::{Restrictions, Stakes};
use crate::fast::{Goban, NOWHERE, Spot, Stone, Topology};
use crate::network::Recent;
use crate::playout::stone;

/// The stones, whose turn it is, and what is at stake.
#[derive(Clone)]
pub(crate) struct Situation<'t> {
    pub goban: Goban<'t>,
    pub to_play: Stone,
    pub recent: Recent,
    pub stakes: Stakes,
    pub has_handicap: bool,
    /// What the colour to play may not do for reasons that the stones do not show. A pass is [`NOWHERE`].
    pub barred: Vec<Spot>,
    /// What the user keeps out of the search, and the moves since the position from which that counts.
    restrictions: &'t Restrictions,
    ply: usize,
}

impl<'t> Situation<'t> {
    /// The game of `view`, if its stones were those of `position`.
    pub fn new(topology: &'t Topology, view: &View, position: &Position, restrictions: &'t Restrictions) -> Self {
        let (rules, status) = (view.rules(), view.status());
        let mut goban = Goban::with_stones(topology, position.stones());
        if rules.ko == Ko::Tibetan && !status.confirming {
            goban.ban_cleared_points();
        }
        let (color, next) = (status.to_play, status.playing.after(status.to_play));
        let is_barred = |&point: &Point| view.recall().is_some_and(|field| field.check(color, point, next).is_err());
        let empty = rules.board.points().filter(|&point| position.at(point).is_none());
        let mut barred: Vec<Spot> = empty.filter(is_barred).chain(view.recent_tries()).map(spot).collect();
        barred.extend(status.must_play.then_some(NOWHERE));
        let mut moves = view.last_moves();
        let recent = std::array::from_fn(|_| moves.next().flatten().map_or(NOWHERE, spot));
        Self {
            goban,
            to_play: stone(color),
            recent,
            stakes: Stakes::new(rules, status, position),
            has_handicap: rules.handicap >= 2,
            barred,
            restrictions,
            ply: 0,
        }
    }

    /// What follows a play, or on [`NOWHERE`] a pass.
    pub fn after(&self, spot: Spot) -> Self {
        let mut next = self.with_turn(self.stakes.order.after(self.to_play));
        next.goban.play(self.to_play, spot);
        next.ply += 1;
        next.recent = [spot, self.recent[0], self.recent[1]];
        if spot != NOWHERE {
            next.stakes.banked[usize::from(self.to_play)] -= self.stakes.tax;
        }
        next
    }

    /// The same stones with another colour to play, which has nothing to answer.
    pub fn with_turn(&self, to_play: Stone) -> Self {
        Self { goban: self.goban.clone(), to_play, recent: [NOWHERE; 3], barred: Vec::new(), ..*self }
    }

    /// Whether the rules and the restrictions let the colour to play pass.
    pub fn may_pass(&self) -> bool {
        !self.barred.contains(&NOWHERE) && !self.is_restricted(self.to_play, NOWHERE, 0)
    }

    pub fn has_restrictions(&self) -> bool {
        !self.restrictions.is_empty()
    }

    /// Whether the restrictions forbid this move after so many moves from here.
    #[inline]
    pub fn is_restricted(&self, color: Stone, spot: Spot, ply: usize) -> bool {
        self.restrictions.forbids(color, spot, self.ply + ply)
    }

    /// Whether the restrictions name the only moves that `color` has after so many moves from here.
    pub fn is_confined(&self, color: Stone, ply: usize) -> bool {
        self.restrictions.confines(color, self.ply + ply)
    }

    /// Whether the last move was a play that is known.
    pub fn follows_play(&self) -> bool {
        self.recent[0] != NOWHERE
    }

    /// Takes out of the moves that `color` has after `ply` moves those that the restrictions forbid, and out of the
    /// first moves also those that the rules do. A pass stays if nothing else does.
    pub fn bar<T>(&self, moves: &mut Vec<T>, color: Stone, ply: usize, spot: impl Fn(&T) -> Spot) {
        if ply > 0 && !self.has_restrictions() {
            return;
        }
        let is_open = |spot: Spot| !(ply == 0 && self.barred.contains(&spot) || self.is_restricted(color, spot, ply));
        moves.retain(|choice| spot(choice) == NOWHERE || is_open(spot(choice)));
        if moves.len() > 1 && !is_open(NOWHERE) {
            moves.retain(|choice| spot(choice) != NOWHERE);
        }
    }

    /// The same, with the stakes that measure what plays are worth.
    pub fn untaxed(self) -> Self {
        Self { stakes: self.stakes.untaxed(), ..self }
    }

    pub fn topology(&self) -> &'t Topology {
        self.goban.topology()
    }
}

/// A point as the fast board has it.
pub(crate) fn spot(point: Point) -> Spot {
    point.index() as Spot
}

/// The referee's point, or `None` for a pass.
pub(crate) fn point(spot: Spot) -> Option<Point> {
    (spot != NOWHERE).then(|| Point::new(spot.into()))
}
