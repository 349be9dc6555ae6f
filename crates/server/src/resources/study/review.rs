//! The review of a game. Its work is for the threads for study, so it holds up no game that is being played.

use std::sync::Arc;

use anygo_wire::review::{
    Annotated, AnnotationRequest, Mistakes, MistakesRequest, Notes, Review, ReviewRequest, VariationRequest, Varied,
};
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::fetch;
use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::error::ApiResult;
use crate::http::body::Body;
use crate::http::extract::GameSlot;
use crate::http::json::JsonBody;
use crate::tables::Cost;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(review))
        .routes(routes!(rank_mistakes))
        .routes(routes!(try_variation))
        .routes(routes!(get_notes))
        .routes(routes!(annotate))
}

/// Review some positions of a record or a finished game
#[utoipa::path(post, path = "/api/games/{id}/review", tag = "study", request_body = ReviewRequest, responses(
    (status = 200, description = "The readings, and where to go on.", body = Review),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn review(State(app): AppState, client: ClientKey, GameSlot(slot): GameSlot, body: Body) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let request: ReviewRequest = body.parse(&app).await?;
    let study = fetch::study(&app, &slot).await?;
    app.study_pool.run(client, move |_| JsonBody::compressible(&study.review(&request)?)).await?
}

/// Rank the mistakes among the readings of a review
///
/// The server keeps nothing of a review, so the readings are sent back to it. It makes no search.
#[utoipa::path(post, path = "/api/games/{id}/mistakes", tag = "study", request_body = MistakesRequest, responses(
    (status = 200, description = "The largest mistakes.", body = Mistakes),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn rank_mistakes(
    State(app): AppState,
    client: ClientKey,
    GameSlot(slot): GameSlot,
    body: Body,
) -> ApiResult<JsonBody> {
    let request: MistakesRequest = body.parse(&app).await?;
    app.tables.read(&slot, Cost::Light, |table, _| Ok(table.finished_game().map(drop)?)).await?;
    app.workers.run(client, move |_| JsonBody::plain(&anygo_study::mistakes(request))).await?
}

/// Try a variation of a record or a finished game
#[utoipa::path(post, path = "/api/games/{id}/variation", tag = "study", request_body = VariationRequest, responses(
    (status = 200, description = "What it comes to.", body = Varied),
    (status = 403, description = "The game is still being played, or was played at a wooden board."),
    (status = 409, description = "The referee refuses one of its actions.")))]
async fn try_variation(
    State(app): AppState,
    client: ClientKey,
    GameSlot(slot): GameSlot,
    body: Body,
) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let request: VariationRequest = body.parse(&app).await?;
    // Without a reading there is nothing to think about, and a stone should not wait behind a review.
    let pool = if request.read.is_some() { &app.study_pool } else { &app.workers };
    let study = fetch::study(&app, &slot).await?;
    pool.run(client, move |_| JsonBody::compressible(&study.vary(&request)?)).await?
}

/// Read the comments and variations of a record
#[utoipa::path(get, path = "/api/games/{id}/notes", tag = "study", responses(
    (status = 200, description = "Those of an uploaded record; a game that was played here has none.", body = Notes),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn get_notes(State(app): AppState, client: ClientKey, GameSlot(slot): GameSlot) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let record = fetch::record(&app, &slot).await?;
    app.study_pool.run(client, move |_| JsonBody::compressible(&record.notes()?)).await?
}

/// Write comments, variations and a review's findings into the SGF of a game
#[utoipa::path(post, path = "/api/games/{id}/annotated", tag = "study", request_body = AnnotationRequest, responses(
    (status = 200, description = "The record, with all that it held before. Nothing is stored.", body = Annotated),
    (status = 403, description = "The game is still being played, or was played at a wooden board."),
    (status = 409, description = "The referee refuses an action of a variation.")))]
async fn annotate(
    State(app): AppState,
    client: ClientKey,
    GameSlot(slot): GameSlot,
    body: Body,
) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let request: AnnotationRequest = body.parse(&app).await?;
    let record = fetch::record(&app, &slot).await?;
    app.study_pool.run(client, move |_| JsonBody::compressible(&record.annotated(request)?)).await?
}
