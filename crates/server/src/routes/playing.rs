//! Changing a game.

use std::sync::Arc;

use anygo_table::Table;
use anygo_wire::{ActionRequest, Claim, Claimed, Invitation, InvitationRequest};
use axum::Json;
use axum::extract::State;
use serde_json::Value;

use crate::app::Shared;
use crate::failure::Outcome;
use crate::games::Effort;
use crate::guards::clients::ClientKey;
use crate::guards::further_games;
use crate::http::answers::Answer;
use crate::http::body::Body;
use crate::http::extract::{Game, Token};
use crate::http::links::PublicUrl;

/// Act in a game
///
/// The answer comes once the action is durable. After a 503 or a lost answer, send it again with the same `id`.
#[utoipa::path(post, path = "/api/games/{id}/actions", tag = "games", security(("token" = [])),
    request_body = ActionRequest, responses(
    (status = 200, description = "The state after the action.", body = anygo_wire::State),
    (status = 403, description = "The token, or the game, does not allow this action."),
    (status = 409, description = "The rules or the state of the game refuse it.")))]
pub async fn act(State(app): Shared, client: ClientKey, Game(slot): Game, token: Token, body: Body) -> Outcome<Answer> {
    app.guards.actions.spend(client)?;
    let effort = body.effort();
    let action: Value = body.parse(&app).await?;
    let asks = |verb| action["do"].as_str().is_some_and(|asked| asked.trim().eq_ignore_ascii_case(verb));
    let (is_chat, is_rematch) = (asks("chat"), asks("rematch"));
    let shared = Arc::clone(&app);
    let change = move |table: &mut Table, now| {
        let role = token.holder(table)?;
        if is_chat {
            shared.guards.chat.spend((table.id().to_owned(), role))?;
        } else if is_rematch {
            shared.guards.games.spend_many(client, 1 + further_games(table.opening_bytes()))?;
        }
        table.act(role, action.clone(), now)?;
        Answer::plain(&table.state(role, now))
    };
    app.games.write(&slot, if is_rematch { Effort::Whole } else { effort }, change).await
}

/// Take a seat
///
/// With the code of an invitation, or without one an open seat.
#[utoipa::path(post, path = "/api/games/{id}/claims", tag = "seats", request_body = Claim, responses(
    (status = 200, description = "The seat's token.", body = Claimed),
    (status = 409, description = "The invitation no longer works, no seat is open, or the game is over.")))]
pub async fn claim_seat(State(app): Shared, client: ClientKey, Game(slot): Game, body: Body) -> Outcome<Json<Claimed>> {
    app.guards.actions.spend(client)?;
    let effort = body.effort();
    let claim: Claim = body.parse(&app).await?;
    app.games.write(&slot, effort, move |table, now| Ok(Json(table.claim(&claim, now)?))).await
}

/// Make an invitation
///
/// To one's own place, for another device; or, for the creator, to a seat whose token is lost.
#[utoipa::path(post, path = "/api/games/{id}/invitations", tag = "seats", security(("token" = [])),
    request_body = InvitationRequest, responses(
    (status = 200, description = "The invitation.", body = Invitation),
    (status = 403, description = "The token does not allow this, or the seat cannot be reissued."),
    (status = 409, description = "The state of the game refuses it.")))]
pub async fn invite(
    State(app): Shared,
    client: ClientKey,
    Game(slot): Game,
    token: Token,
    url: PublicUrl,
    body: Body,
) -> Outcome<Json<Invitation>> {
    app.guards.actions.spend(client)?;
    let request: InvitationRequest = body.parse(&app).await?;
    let change = move |table: &mut Table, now| Ok(Json(table.invite(token.holder(table)?, &request, &url.0, now)?));
    app.games.write(&slot, Effort::Slight, change).await
}
