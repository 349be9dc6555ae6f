//! Acting in a game.

use std::sync::Arc;

use anygo_table::{Table, TableAction, TableCommand};
use anygo_wire::ActionRequest;
use axum::extract::State;

use crate::app::AppState;
use crate::common::clients::ClientKey;
use crate::common::error::ApiResult;
use crate::guards::further_games;
use crate::http::body::Body;
use crate::http::caller::Caller;
use crate::http::extract::NamedGame;
use crate::http::json::JsonBody;
use crate::tables::Cost;

/// Act in a game
///
/// The answer comes once the action is durable. After a 503 or a lost answer, send it again with the same `id`.
#[utoipa::path(post, path = "/api/games/{id}/actions", tag = "games", security(("token" = [])),
    request_body = ActionRequest, responses(
    (status = 200, description = "The state after the action.", body = anygo_wire::State),
    (status = 403, description = "The token, or the game, does not allow this action."),
    (status = 409, description = "The rules or the state of the game refuse it.")))]
pub async fn act(
    State(app): AppState,
    client: ClientKey,
    NamedGame(slot): NamedGame,
    Caller(caller): Caller,
    body: Body,
) -> ApiResult<JsonBody> {
    app.guards.actions.spend(client)?;
    let cost = body.cost();
    let action = body.parse_with(&app, TableAction::parse).await?;
    let is_rematch = action.as_ref().is_ok_and(|action| action.command == TableCommand::Rematch);
    let shared = Arc::clone(&app);
    let change = move |table: &mut Table, now| {
        let role = table.actor(&caller, action.as_ref().ok())?;
        // A missing game or a wrong token is told before a faulty action.
        let action = action.as_ref().map_err(Clone::clone)?;
        if matches!(action.command, TableCommand::Chat(_)) {
            shared.guards.chat.spend((table.id().to_owned(), role))?;
        } else if is_rematch {
            shared.guards.games.spend_many(client, 1 + further_games(table.header_bytes()))?;
        }
        table.roles(&caller)?.into_iter().for_each(|present| table.visit(present, now));
        table.act(role, action, now)?;
        JsonBody::plain(&table.state(role, now))
    };
    app.tables.write(&slot, if is_rematch { Cost::Heavy } else { cost }, change).await
}
