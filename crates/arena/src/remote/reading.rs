//! The referee's values, from their names in JSON.

use std::collections::BTreeMap;

use anygo_board::Point;
use anygo_rules::{Action, ByColor, ColorSet, Motion, Outcome, Points, Rules, Seat, Trial, Vote, excerpt};
use anygo_wire::{self as wire, PastAction, RefereeState};
use serde_json::json;

use super::Nonsense;

pub fn point(rules: &Rules, name: &str) -> Result<Point, Nonsense> {
    rules.board.point(name).ok_or_else(|| Nonsense(format!("the board has no point {:?}", excerpt(name))))
}

pub fn points(rules: &Rules, names: &[String]) -> Result<Vec<Point>, Nonsense> {
    names.iter().map(|name| point(rules, name)).collect()
}

pub fn amount(text: &str) -> Result<Points, Nonsense> {
    Points::from_printed(text).ok_or_else(|| Nonsense(format!("{:?} is no number", excerpt(text))))
}

pub fn amounts(texts: &BTreeMap<wire::Color, String>) -> Result<ByColor<Option<Points>>, Nonsense> {
    let mut amounts = ByColor::default();
    for (&color, text) in texts {
        amounts[color] = Some(amount(text)?);
    }
    Ok(amounts)
}

/// The action, with anything in place of a hidden amount or point.
pub fn action(rules: &Rules, action: &PastAction) -> Result<Action, Nonsense> {
    let mut request = json!(action);
    match action.verb.as_str() {
        "bid" => request["amount"] = json!(0),
        "play" if action.point.is_none() => request["point"] = json!(rules.board.name(Point::new(0))),
        _ => {}
    }
    Action::from_json(&request).and_then(|action| action.on(&rules.board)).map_err(|refusal| Nonsense(refusal.message))
}

pub fn vote(rules: &Rules, request: &PastAction) -> Result<Vote, Nonsense> {
    match action(rules, request)? {
        Action::Resign { by: Seat { color, player: Some(player) } } => {
            Ok(Vote { color, player, motion: Motion::Resign })
        }
        Action::Accept { by: Seat { color, player: Some(player) }, dead } => {
            Ok(Vote { color, player, motion: Motion::Accept(dead) })
        }
        action => Err(Nonsense(format!("this {} is no vote", action.verb()))),
    }
}

/// The outcome with this result. Only that of the game as it stands shows the score and the dead stones of `state`.
pub fn outcome(rules: &Rules, result: &str, state: &RefereeState) -> Result<Outcome, Nonsense> {
    let named = |name: &str| {
        let winner = rules.colors.iter().find(|color| color.name() == name || color.title()[..1] == *name);
        winner.ok_or_else(|| Nonsense(format!("{:?} is no result", excerpt(result))))
    };
    let (winners, margin): (ColorSet, _) = match result.split_once('+') {
        None if result == "Void" => return Ok(Outcome::NoResult),
        Some((winner, "R")) => return named(winner).map(Outcome::Resignation),
        Some((winner, "T")) => return named(winner).map(Outcome::Time),
        Some((winner, margin)) => ([named(winner)?].into_iter().collect(), amount(margin)?),
        None => match state.winners.as_ref().filter(|winners| winners.len() > 1) {
            Some(winners) => (winners.iter().copied().collect(), Points::ZERO),
            None => (rules.colors, Points::ZERO),
        },
    };
    let score = state.score.as_ref().map(amounts).transpose()?.unwrap_or_default();
    let dead = points(rules, state.dead.as_deref().unwrap_or_default())?;
    Ok(Outcome::Counted { dead, score: ByColor::from_fn(|color| score[color].unwrap_or_default()), winners, margin })
}

pub fn trial(rules: &Rules, trial: &anygo_wire::TrialReport) -> Result<Trial, Nonsense> {
    Ok(Trial {
        color: trial.color,
        stones: points(rules, &trial.stones)?,
        later: points(rules, &trial.later)?,
        agreed_dead: points(rules, &trial.agreed_dead)?,
        found_dead: points(rules, &trial.found_dead)?,
    })
}
