//! What the computer thinks of a position.

use std::sync::Arc;

use anygo_table::Table;
use anygo_wire::{Advice, CountRequest, CountSheet};
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::fetch;
use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::error::ApiResult;
use crate::http::body::Body;
use crate::http::caller::Caller;
use crate::http::extract::GameSlot;
use crate::http::json::JsonBody;
use crate::tables::Cost;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(get_advice)).routes(routes!(count))
}

/// Ask for a hint and an estimate
#[utoipa::path(get, path = "/api/games/{id}/advice", tag = "study", security(("token" = [])), responses(
    (status = 200, description = "What the computer thinks.", body = Advice),
    (status = 403, description = "The game was created without hints, or the token is no seat's."),
    (status = 409, description = "The game is over.")))]
async fn get_advice(
    State(app): AppState,
    client: ClientKey,
    GameSlot(slot): GameSlot,
    Caller(caller): Caller,
) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let look = move |table: &Table, _| Ok(table.view_for_hint(table.actor(&caller, None)?)?);
    let (view, seat, seq) = app.tables.read(&slot, Cost::Heavy, look).await?;
    let weights = app.config.weights.clone();
    app.advice_pool
        .run(client, move |_| JsonBody::compressible(&anygo_study::advice(&view, seat, seq, weights)))
        .await?
}

/// Count a record or a finished game
#[utoipa::path(post, path = "/api/games/{id}/count", tag = "study", request_body = CountRequest, responses(
    (status = 200, description = "The count, with its working.", body = CountSheet),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn count(State(app): AppState, client: ClientKey, GameSlot(slot): GameSlot, body: Body) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let request: CountRequest = body.parse(&app).await?;
    // With the dead stones given there is nothing to think about, and no need to wait behind those who do think.
    let pool = if request.dead.is_some() { &app.workers } else { &app.advice_pool };
    let study = fetch::study(&app, &slot).await?;
    pool.run(client, move |_| JsonBody::compressible(&study.count(&request)?)).await?
}
