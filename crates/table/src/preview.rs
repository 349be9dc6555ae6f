//! A game that is only imagined: for the form that starts one, and for the lesson.

use anygo_rules::{Action, Game, Outcome, Phase, Request, Rules, Settings};
use anygo_wire::{Preview, Refusal};
use serde_json::Value;

use crate::limits::MAX_PREVIEW_ACTIONS;
use crate::reading::{faulty, forbidden};
use crate::views::{StepFacts, bid_range, plain_setup, sheet};

/// Plays the game that `body`, a `PreviewRequest`, describes.
pub fn preview(body: Value) -> Result<Preview, Refusal> {
    if !body.is_object() {
        return Err(faulty(r#"a preview is a JSON object of settings, such as {"board":"9"}"#));
    }
    let mut request = Request::new(body)?;
    let actions = request.optional("actions", |actions| match actions.as_array() {
        Some(actions) if actions.len() <= MAX_PREVIEW_ACTIONS => Ok(actions.clone()),
        _ => Err(anygo_rules::Reason::malformed(format!("expected a list of at most {MAX_PREVIEW_ACTIONS}"))),
    })?;
    let mut game = Game::new(Rules::new(&Settings::from_json(&request.rest())?)?);
    let mut steps = Vec::new();
    for action in actions.iter().flatten() {
        act(&mut game, action).map_err(|refusal| match steps.len() + 1 {
            // The last is the one that a person has just tried.
            number if Some(number) == actions.as_ref().map(Vec::len) => refusal,
            number => Refusal::new(refusal.error, format!("action {number}: {refusal}")),
        })?;
        steps.push(StepFacts::of_last(&game).step(&game.whole_view(), steps.len()));
    }
    let dead = match game.outcome() {
        Some(Outcome::Counted { dead, .. }) => Some(dead),
        _ => (game.phase() == Phase::Counting).then_some(&game.status().proposal),
    };
    Ok(Preview {
        setup: plain_setup(game.rules()),
        state: game.whole_view().state(),
        steps,
        bid_range: bid_range(game.rules(), game.status()),
        count: dead.map(|dead| sheet(&game, &game.count(dead))),
    })
}

fn act(game: &mut Game, action: &Value) -> Result<(), Refusal> {
    let action = Action::from_json(action)?;
    action.seat().ok_or_else(|| forbidden(format!("no player may send {}", action.verb())))?;
    Ok(game.act_named(&action)?)
}
