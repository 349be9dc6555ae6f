//! Plays out a variation under the referee.

use anygo_rules::{Action, Game, Points};
use anygo_wire::{ActionRequest, Command, ErrorCode, Refusal};
use serde_json::json;

/// The most actions in one variation.
pub(super) const LONGEST_VARIATION: usize = 1_000;

/// Goes on with `game` by plays, passes and bids, and shows it to `after_each`.
pub fn play_out(game: &mut Game, actions: &[ActionRequest], mut after_each: impl FnMut(&Game)) -> Result<(), Refusal> {
    if actions.len() > LONGEST_VARIATION {
        return Err(Refusal::new(ErrorCode::TooLarge, format!("a variation may have {LONGEST_VARIATION} actions")));
    }
    for (number, request) in (1..).zip(actions) {
        act(game, request).map_err(|refusal| match number == actions.len() {
            // The last is the one that a person has just tried.
            true => refusal,
            false => Refusal::new(refusal.error, format!("action {number}: {refusal}")),
        })?;
        after_each(game);
    }
    Ok(())
}

fn act(game: &mut Game, request: &ActionRequest) -> Result<(), Refusal> {
    let status = game.status();
    let color = request.color.or(status.to_act().iter().next()).unwrap_or(status.to_play);
    let action = match &request.command {
        Command::Play { point } => Action::play(color, point.clone()),
        Command::Pass { .. } => Action::pass(color),
        Command::Bid { amount } => {
            let unreadable = |error: anygo_rules::Reason| Refusal::new(ErrorCode::Bid, error.to_string());
            Action::Bid { by: color.into(), amount: Points::from_json(&json!(amount)).map_err(unreadable)? }
        }
        _ => return Err(Refusal::new(ErrorCode::Request, "a variation has only plays, passes and bids")),
    };
    Ok(game.act_named(&action)?)
}
