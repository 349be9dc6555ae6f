//! What a seat may know. Players, pages and programs get nothing else, so what is hidden has no second way out.

use std::sync::Arc;

use anygo_board::Point;

use crate::{
    Action, Color, Effect, Entry, Field, Game, Legal, Motion, Phase, Points, Rules, Seat, Status, Try, Visibility, Vote,
};

/// A game as one seat, a spectator or the referee may know it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    game: &'a Game,
    seat: Option<Seat>,
    /// What applies now: everything is open to the referee, and to all once counting has begun.
    visibility: Visibility,
}

/// What is seen on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// No stone, though in hidden play there may be one.
    Nothing,
    /// A stone of this colour.
    Stone(Color),
    /// A stone whose colour is not shown.
    Unknown,
}

/// Something that a seat has witnessed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields say what they are")]
pub enum Event<'a> {
    /// An effect, in full.
    Seen(&'a Effect),
    /// A colour put a stone somewhere, which took the `removed` stones off the board.
    PlayedUnseen { color: Color, removed: &'a [Point] },
    /// A colour made a sealed bid.
    BidUnseen(Color),
    /// The board was edited, and these of the seat's own stones were put on it.
    EditedUnseen(Vec<(Point, Option<Color>)>),
    /// The seat's own play was refused for a hidden reason.
    Tried(Point),
}

impl<'a> View<'a> {
    pub(crate) fn of_seat(game: &'a Game, seat: Option<Seat>) -> Self {
        let visibility = if game.status().revealed { Visibility::Open } else { game.rules().visibility };
        Self { game, seat, visibility }
    }

    pub(crate) fn of_referee(game: &'a Game) -> Self {
        Self { game, seat: None, visibility: Visibility::Open }
    }

    /// The rules.
    pub fn rules(&self) -> &'a Arc<Rules> {
        self.game.rules()
    }

    /// Whose view this is.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// How much of the board is shown now.
    pub fn visibility(&self) -> Visibility {
        self.visibility
    }

    /// Everything but the stones and the sealed bids.
    pub fn status(&self) -> &'a Status {
        self.game.status()
    }

    /// What is seen on a point.
    pub fn at(&self, point: Point) -> Sight {
        match (self.game.position().at(point), self.visibility) {
            (Some(color), Visibility::Open) => Sight::Stone(color),
            (Some(color), Visibility::Phantom) if self.is_own(color) => Sight::Stone(color),
            (Some(_), Visibility::OneColor) => Sight::Unknown,
            _ => Sight::Nothing,
        }
    }

    /// The board and its past, if every play has been announced, so that a perfect memory would know them.
    pub fn field(&self) -> Option<&'a Field> {
        (self.visibility != Visibility::Phantom).then(|| self.game.field())
    }

    /// The real board, while play is on a copy.
    pub fn real_field(&self) -> Option<&'a Field> {
        self.game.state.real.as_deref()
    }

    /// The seat's own bid, until the bids are opened. A partner does not see it: that would be a private channel.
    pub fn sealed_bid(&self) -> Option<Points> {
        let color = self.seat?.color;
        let bidder = self.status().next_player(self.rules(), color);
        self.game.state.sealed_bids[color].filter(|_| self.is_seat(color, bidder))
    }

    /// Whether a pass by the colour to play would stop the round or end the copy, as far as this seat can tell.
    pub fn pass_stops_round(&self) -> bool {
        let status = self.status();
        let has_passed_here = match self.field() {
            Some(field) => field.passes_here(status.to_play) > 0,
            None => status.passed.contains(status.to_play),
        };
        let stops = has_passed_here || (status.is_auction(self.rules()) && !status.must_play);
        status.phase == Phase::Playing && (status.current_round().is_some() || status.confirming) && stops
    }

    /// What players should know while they can still capture dead stones.
    pub fn warning(&self) -> Option<String> {
        let status = self.status();
        if status.confirming && self.pass_stops_round() {
            let name = status.to_play.title();
            return Some(format!(
                "a pass by {name} now ends this copy, and stones on trial that were not captured live"
            ));
        }
        status.warning().map(str::to_owned)
    }

    /// What the seat may do now. Where stones are unseen, the points are those that are still worth a try.
    pub fn legal(&self) -> Legal {
        let status = self.status();
        if !self.seat.is_some_and(|seat| status.to_act().contains(seat.color)) {
            return Legal { points: Vec::new(), pass: false, bid: None };
        }
        if self.field().is_some() || status.phase == Phase::Bidding {
            return self.game.legal();
        }
        let tries = self.recent_tries();
        let is_untried = |&point: &Point| self.at(point) == Sight::Nothing && !tries.contains(&point);
        let points: Vec<Point> = self.rules().board.points().filter(is_untried).collect();
        Legal { pass: status.phase == Phase::Playing && (!status.must_play || points.is_empty()), points, bid: None }
    }

    /// The action that joins the team's last vote, unless the seat has cast that vote already.
    pub fn joining_vote(&self) -> Option<Action> {
        let (by, votes) = (self.seat?, &self.status().votes);
        let own = Vote { player: by.player?, ..votes.iter().rfind(|vote| vote.color == by.color)?.clone() };
        (!votes.contains(&own)).then_some(match own.motion {
            Motion::Resign => Action::Resign { by },
            Motion::Accept(dead) => Action::Accept { by, dead },
        })
    }

    /// The seat's refused tries since the last action.
    pub fn recent_tries(&self) -> Vec<Point> {
        self.tries_after(self.game.entries().len()).collect()
    }

    /// All that the seat has witnessed, in order.
    pub fn events(&self) -> impl Iterator<Item = Event<'a>> {
        let actions = (0..self.actions()).flat_map(|index| self.events_of(index));
        actions.chain(self.recent_tries().into_iter().map(Event::Tried))
    }

    /// The seat's refused tries just before the action with this index, and what it witnessed of that action.
    pub fn events_of(&self, index: usize) -> impl Iterator<Item = Event<'a>> {
        let tries = self.tries_after(index).map(Event::Tried);
        tries.chain(self.game.entry(index).effects.iter().map(|effect| self.witness(effect)))
    }

    /// The point of the last board play, if that was the last move and the seat knows it.
    pub fn last_play(&self) -> Option<Point> {
        self.last_moves().next().flatten()
    }

    /// The moves from the last one back, each with its point if it was a board play that the seat knows.
    pub fn last_moves(&self) -> impl Iterator<Item = Option<Point>> {
        let effects = self.game.entries().rev().flat_map(|entry| entry.effects.iter().rev());
        effects.filter_map(|effect| match self.witness(effect) {
            Event::Seen(&Effect::Played { point, .. } | &Effect::Placed { point, .. }) => Some(Some(point)),
            Event::Seen(Effect::Passed { .. } | Effect::Edited(_)) | Event::PlayedUnseen { .. } => Some(None),
            _ => None,
        })
    }

    /// The number of actions so far.
    pub fn actions(&self) -> usize {
        self.game.entries().len()
    }

    /// What the seat witnessed of the last action.
    pub fn last_events(&self) -> Vec<Event<'a>> {
        self.last_entry().iter().flat_map(|entry| entry.effects).map(|effect| self.witness(effect)).collect()
    }

    pub(crate) fn last_entry(&self) -> Option<Entry<'a>> {
        self.game.entries().next_back()
    }

    /// Whether the points that `action` names may be shown.
    pub(crate) fn sees_points_of(&self, action: &Action) -> bool {
        self.visibility != Visibility::Phantom || action.color().is_some_and(|color| self.is_own(color))
    }

    fn witness(&self, effect: &'a Effect) -> Event<'a> {
        let is_phantom = self.visibility == Visibility::Phantom;
        match *effect {
            // The amounts are announced with the round that they open.
            Effect::Bid { color, .. } => Event::BidUnseen(color),
            Effect::Played { color, ref removed, .. } if is_phantom && !self.is_own(color) => {
                Event::PlayedUnseen { color, removed }
            }
            Effect::Placed { ref removed, .. } if is_phantom && !self.is_own(Color::Black) => {
                Event::PlayedUnseen { color: Color::Black, removed }
            }
            Effect::Edited(ref changes) if is_phantom => {
                let own = changes.iter().filter(|(_, stone)| stone.is_some_and(|color| self.is_own(color)));
                Event::EditedUnseen(own.copied().collect())
            }
            _ => Event::Seen(effect),
        }
    }

    fn tries_after(&self, actions: usize) -> impl Iterator<Item = Point> {
        let tries = self.game.tries();
        let from_here = &tries[tries.partition_point(|tried| tried.after < actions)..];
        let here = from_here.iter().take_while(move |tried| tried.after == actions);
        here.filter(|tried: &&Try| self.is_seat(tried.color, tried.player)).map(|tried| tried.point)
    }

    fn is_own(&self, color: Color) -> bool {
        self.seat.is_some_and(|seat| seat.color == color)
    }

    fn is_seat(&self, color: Color, player: usize) -> bool {
        self.seat.is_some_and(|seat| seat.color == color && seat.player.is_none_or(|own| own == player))
    }
}
