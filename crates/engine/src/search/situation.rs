//! A position to search from.

use anygo_board::Point;
use anygo_rules::{Ko, Position, View};

use super::Stakes;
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
}

impl<'t> Situation<'t> {
    /// The game of `view`, if its stones were those of `position`.
    pub fn new(topology: &'t Topology, view: &View<'_>, position: &Position) -> Self {
        let (rules, status) = (view.rules(), view.status());
        let mut goban = Goban::with_stones(topology, position.stones());
        if rules.ko == Ko::Tibetan && !status.confirming {
            goban.ban_cleared_points();
        }
        let (color, next) = (status.to_play, status.playing.after(status.to_play));
        let is_barred = |&point: &Point| view.field().is_some_and(|field| field.check(color, point, next).is_err());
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
        }
    }

    /// What follows a play, or on [`NOWHERE`] a pass.
    pub fn after(&self, spot: Spot) -> Self {
        let mut next = self.with_turn(self.stakes.order.after(self.to_play));
        next.goban.play(self.to_play, spot);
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

    /// Whether the rules let the colour to play pass.
    pub fn may_pass(&self) -> bool {
        !self.barred.contains(&NOWHERE)
    }

    /// Whether the last move was a play that is known.
    pub fn follows_play(&self) -> bool {
        self.recent[0] != NOWHERE
    }

    /// Takes out of some moves those that the rules forbid. A pass stays if nothing else does.
    pub fn bar<T>(&self, moves: &mut Vec<T>, spot: impl Fn(&T) -> Spot) {
        moves.retain(|choice| spot(choice) == NOWHERE || !self.barred.contains(&spot(choice)));
        if moves.len() > 1 && !self.may_pass() {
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
