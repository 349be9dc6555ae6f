//! Whom to ask next. The referee may wait for several seats at once, but one keyboard takes them in turn.

use anygo_board::Point;
use anygo_rules::{Color, Effect, Event, Motion, Phase, Rules, Seat, Status, View};

/// The seat that is asked next, unless the game is over.
pub fn next(view: &View) -> Option<Seat> {
    let (rules, status) = (view.rules(), view.status());
    let (color, motion) = match resigning(view) {
        Some(color) => (color, Some(&Motion::Resign)),
        None => {
            let color = status.to_act().iter().next()?;
            (color, last_acceptance(status, color).filter(|_| status.phase == Phase::Counting))
        }
    };
    let Some(motion) = motion else { return Some(of(view, color)) };
    let has_voted =
        |player| status.votes.iter().any(|vote| (vote.color, vote.player, &vote.motion) == (color, player, motion));
    Some(Seat { color, player: (1..=rules.team_size[color]).find(|&player| !has_voted(player)) })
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
pub fn proposal(status: &Status) -> &[Point] {
    match status.to_act().iter().next().and_then(|color| last_acceptance(status, color)) {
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
