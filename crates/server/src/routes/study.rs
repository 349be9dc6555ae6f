//! What the computer thinks of a position.

use anygo_wire::{Advice, CountRequest, CountSheet};
use axum::extract::State;

use crate::app::Shared;
use crate::failure::Outcome;
use crate::games::Effort;
use crate::guards::clients::ClientKey;
use crate::http::answers::{Answer, Gzip};
use crate::http::body::Body;
use crate::http::extract::{Game, Token};

/// Ask for a hint and an estimate
#[utoipa::path(get, path = "/api/games/{id}/advice", tag = "study", security(("token" = [])), responses(
    (status = 200, description = "What the computer thinks.", body = Advice),
    (status = 403, description = "The game was created without hints, or the token is no seat's."),
    (status = 409, description = "The game is over.")))]
pub async fn get_advice(
    State(app): Shared,
    client: ClientKey,
    Game(slot): Game,
    token: Token,
    gzip: Gzip,
) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let job = app.games.read(&slot, Effort::Whole, move |table, _| Ok(table.advice(token.holder(table)?)?)).await?;
    app.advisers.run(client, move |_| Answer::packed(&job.run(), gzip)).await?
}

/// Count a record or a finished game
#[utoipa::path(post, path = "/api/games/{id}/count", tag = "study", request_body = CountRequest, responses(
    (status = 200, description = "The count, with its working.", body = CountSheet),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
pub async fn count(State(app): Shared, client: ClientKey, Game(slot): Game, gzip: Gzip, body: Body) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let request: CountRequest = body.parse(&app).await?;
    // With the dead stones given there is nothing to think about, and no need to wait behind those who do think.
    let pool = if request.dead.is_some() { &app.workers } else { &app.advisers };
    let job = app.games.read(&slot, Effort::Whole, move |table, _| Ok(table.count(&request)?)).await?;
    pool.run(client, move |_| Answer::packed(&job.run(), gzip)).await?
}
