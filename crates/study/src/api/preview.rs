//! A game that is only imagined: for the form that starts one, and for the lesson.

use anygo_rules::{Action, Game, Outcome, Phase, Reason, Request, Rules, Settings};
use anygo_wire::describe::{StepLog, bid_range, count_sheet, setup};
use anygo_wire::{Preview, Refusal, ServerReason, Setup};
use serde_json::Value;

use super::advice::typical_bid;
use crate::review::in_turn;

const MOST_ACTIONS: usize = 1_000;

/// Plays the game that `body`, a `PreviewRequest`, describes.
pub fn preview(body: Value) -> Result<Preview, Refusal> {
    if !body.is_object() {
        return Err(Refusal::malformed(r#"a preview is a JSON object of settings, such as {"board":"9"}"#));
    }
    let mut request = Request::new(body)?;
    let actions = request.optional("actions", |actions| match actions.as_array() {
        Some(actions) if actions.len() <= MOST_ACTIONS => Ok(actions.clone()),
        _ => Err(Reason::malformed(format!("expected a list of at most {MOST_ACTIONS}"))),
    })?;
    let mut game = Game::new(Rules::new(&Settings::from_json(&request.rest())?)?);
    let mut steps = StepLog::after(&game);
    in_turn(&actions.unwrap_or_default(), |action| act(&mut game, action).map(|()| steps.note_last(&game)))?;
    let dead = match game.outcome() {
        Some(Outcome::Counted { dead, .. }) => Some(dead),
        _ => (game.phase() == Phase::Counting).then_some(&game.status().proposal),
    };
    let view = game.whole_view();
    Ok(Preview {
        setup: Setup { typical_bid: typical_bid(game.rules()), ..setup(game.rules()) },
        state: view.state(),
        steps: steps.seen_by(&view, 0),
        bid_range: bid_range(game.rules(), game.status()),
        count: dead.map(|dead| count_sheet(&game, &game.count(dead))),
    })
}

fn act(game: &mut Game, action: &Value) -> Result<(), Refusal> {
    let action = Action::from_json(action)?;
    action.seat().ok_or_else(|| ServerReason::NotForPlayers { action: action.verb().to_owned() })?;
    Ok(game.act_named(&action)?)
}
