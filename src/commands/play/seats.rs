//! Whom to ask next. The referee may wait for several seats at once, but one keyboard takes them in turn.

use anygo_board::Point;
use anygo_rules::{Action, Color, Effect, Event, Game, Motion, Phase, Rules, Seat, Status, View};

use super::lineup::Lineup;

/// How often a computer player may name the dead stones, with no person between, before it has to dispute them.
const MAX_PROPOSALS: usize = 2;

/// What comes next.
pub enum Turn {
    /// A person is asked or, without a seat, the game is over.
    Person(Option<Seat>),
    Computer(Seat),
    /// A computer player has no choice but this.
    Bound(Action),
}

/// The order in which the colours are asked while counting.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Computer players who go along with their partner.
    Following,
    /// A computer player who has not spoken yet, or a team that has begun to vote.
    Due,
    Person,
    /// A computer player who has been contradicted by another.
    Again,
}

pub fn next(game: &Game, lineup: &Lineup) -> Turn {
    let (view, status) = (game.view(None), game.status());
    if let Some(color) = resigning(&view) {
        return answer(status, lineup, color, &Motion::Resign);
    }
    if status.phase == Phase::Counting {
        return next_to_count(game, lineup);
    }
    match status.to_act().iter().next().map(|color| of(&view, color)) {
        Some(seat) if !lineup.is_person(seat) => Turn::Computer(seat),
        seat => Turn::Person(seat),
    }
}

/// The computer names the dead stones first, so that a person need only agree.
fn next_to_count(game: &Game, lineup: &Lineup) -> Turn {
    let (view, status) = (game.view(None), game.status());
    let proposer = |action: &Action| match *action {
        Action::Accept { by, .. } if !lineup.is_person(by) => Some(by),
        _ => None,
    };
    let proposers: Vec<_> = game.entries().rev().map_while(|entry| proposer(&entry.action)).collect();
    let turns = status.to_act().iter().map(|color| match (last_acceptance(status, color), lineup.person_of(color)) {
        (Some(motion), None) => (Rank::Following, answer(status, lineup, color, motion)),
        (Some(motion), Some(_)) => (Rank::Due, answer(status, lineup, color, motion)),
        (None, Some(person)) => (Rank::Person, Turn::Person(Some(person))),
        (None, None) => {
            let seat = of(&view, color);
            match proposers.iter().filter(|&&by| by == seat).count() {
                0 => (Rank::Due, Turn::Computer(seat)),
                1..MAX_PROPOSALS => (Rank::Again, Turn::Computer(seat)),
                _ => (Rank::Again, Turn::Bound(Action::Dispute { by: seat, dead: None })),
            }
        }
    });
    turns.min_by_key(|&(rank, _)| rank).map_or(Turn::Person(None), |(_, turn)| turn)
}

/// The next partner to answer a motion. Only people have a say in it, and the computer follows.
fn answer(status: &Status, lineup: &Lineup, color: Color, motion: &Motion) -> Turn {
    let has_voted = |seat: Seat| {
        status.votes.iter().any(|vote| (vote.color, Some(vote.player), &vote.motion) == (color, seat.player, motion))
    };
    let waiting = lineup.team(color).filter(|&(seat, _)| !has_voted(seat));
    match (waiting.min_by_key(|(_, occupant)| !occupant.is_person()), motion) {
        (Some((by, occupant)), Motion::Resign) if !occupant.is_person() => Turn::Bound(Action::Resign { by }),
        (Some((by, occupant)), Motion::Accept(dead)) if !occupant.is_person() => {
            Turn::Bound(Action::Accept { by, dead: dead.clone() })
        }
        (person, _) => Turn::Person(Some(person.map_or(color.into(), |(seat, _)| seat))),
    }
}

/// The seat that takes a colour's next turn.
pub fn of(view: &View, color: Color) -> Seat {
    let rules = view.rules();
    Seat { color, player: (rules.team_size[color] > 1).then(|| view.status().next_player(rules, color)) }
}

/// The team in which a player has just proposed to resign.
pub fn resigning(view: &View) -> Option<Color> {
    view.last_events().iter().find_map(|event| match event {
        Event::Seen(Effect::Proposed(vote)) if vote.motion == Motion::Resign => Some(vote.color),
        _ => None,
    })
}

/// The dead stones that the next seat is asked to agree to.
pub fn proposal<'a>(game: &'a Game, lineup: &Lineup) -> &'a [Point] {
    let (status, Turn::Person(seat)) = (game.status(), next(game, lineup)) else { return &game.status().proposal };
    match seat.and_then(|seat| last_acceptance(status, seat.color)) {
        Some(Motion::Accept(dead)) => dead,
        _ => &status.proposal,
    }
}

fn last_acceptance(status: &Status, color: Color) -> Option<&Motion> {
    let votes = status.votes.iter().filter(|vote| vote.color == color);
    votes.map(|vote| &vote.motion).rfind(|&motion| *motion != Motion::Resign)
}

/// `Black`, or in a team `Black 2`.
pub fn name(rules: &Rules, seat: Seat) -> String {
    match seat.player.filter(|_| rules.team_size[seat.color] > 1) {
        Some(player) => format!("{} {player}", seat.color.title()),
        None => seat.color.title().to_owned(),
    }
}
