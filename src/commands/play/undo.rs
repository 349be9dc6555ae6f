//! Taking back a person's last action, with all that the computer has done since.

use anygo_rules::{Action, Effect, Entry, Game, Seat};

use super::lineup::Lineup;
use super::seats;
use crate::cli::undo::before_move;

/// Says what was taken back.
pub fn undo(game: &mut Game, lineup: &Lineup) -> Result<String, String> {
    let is_watched = lineup.people().next().is_none();
    let is_own = |entry: Entry| {
        let seat = entry.action.seat().or(entry.action.color().map(Seat::from));
        is_watched || seat.is_none_or(|seat| lineup.is_person(seat))
    };
    let own = game.entries().rposition(is_own).ok_or("there is nothing to take back")?;
    let taken: Vec<_> = game.entries().skip(own).collect();
    let is_bid = |entry: &Entry| matches!(entry.action, Action::Bid { .. });
    let opens_bids = |entry: &Entry| entry.effects.iter().any(|effect| matches!(effect, Effect::RoundBegan(_)));
    let takes_bids = is_bid(&taken[0]) && taken.iter().any(opens_bids);
    let what = match taken[0].action.color() {
        _ if takes_bids => "the bids of this round".to_owned(),
        Some(color) => format!("{}'s {}", color.title(), noun(&taken[0].action)),
        None => "the record's setup".to_owned(),
    };
    let has_more = taken[1..].iter().any(|entry| !(takes_bids && is_bid(entry)));
    game.truncate(before_move(game, own));
    // Bids that have been opened are no secret, so all must be made anew.
    while takes_bids && !game.status().have_bid.is_empty() && game.entries().next_back().as_ref().is_some_and(is_bid) {
        game.undo();
    }
    // One partner's no is the team's.
    while seats::resigning(&game.view(None)).is_some() {
        game.undo();
    }
    Ok(format!("Took back {what}{}.", if has_more { ", and what followed" } else { "" }))
}

fn noun(action: &Action) -> &'static str {
    match action {
        Action::Accept { .. } => "acceptance",
        Action::Resign { .. } => "resignation",
        Action::Force { point: Some(_), .. } => "play",
        Action::Force { point: None, .. } => "pass",
        _ => action.verb(),
    }
}
