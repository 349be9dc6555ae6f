//! The review of a game. Its work is for the students' threads, so it holds up no game that is being played.

use std::sync::Arc;

use anygo_wire::review::{Annotated, AnnotationRequest, Notes, Review, ReviewRequest, VariationRequest, Varied};
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::{App, Shared};
use crate::failure::Outcome;
use crate::games::Effort;
use crate::guards::clients::ClientKey;
use crate::http::answers::{Answer, Gzip};
use crate::http::body::Body;
use crate::http::extract::Game;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(review))
        .routes(routes!(try_variation))
        .routes(routes!(get_notes))
        .routes(routes!(annotate))
}

/// Review some positions of a record or a finished game
#[utoipa::path(post, path = "/api/games/{id}/review", tag = "study", request_body = ReviewRequest, responses(
    (status = 200, description = "The readings, and where to go on.", body = Review),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn review(State(app): Shared, client: ClientKey, Game(slot): Game, gzip: Gzip, body: Body) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let request: ReviewRequest = body.parse(&app).await?;
    let study = app.games.read(&slot, Effort::Whole, |table, _| Ok(table.study()?)).await?;
    app.students.run(client, move |_| Answer::packed(&study.review(&request)?, gzip)).await?
}

/// Try a variation of a record or a finished game
#[utoipa::path(post, path = "/api/games/{id}/variation", tag = "study", request_body = VariationRequest, responses(
    (status = 200, description = "What it comes to.", body = Varied),
    (status = 403, description = "The game is still being played, or was played at a wooden board."),
    (status = 409, description = "The referee refuses one of its actions.")))]
async fn try_variation(
    State(app): Shared,
    client: ClientKey,
    Game(slot): Game,
    gzip: Gzip,
    body: Body,
) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let request: VariationRequest = body.parse(&app).await?;
    // Without a reading there is nothing to think about, and a stone should not wait behind a review.
    let pool = if request.read.is_some() { &app.students } else { &app.workers };
    let study = app.games.read(&slot, Effort::Whole, |table, _| Ok(table.study()?)).await?;
    pool.run(client, move |_| Answer::packed(&study.vary(&request)?, gzip)).await?
}

/// Read the comments and variations of a record
#[utoipa::path(get, path = "/api/games/{id}/notes", tag = "study", responses(
    (status = 200, description = "Those of an uploaded record; a game that was played here has none.", body = Notes),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn get_notes(State(app): Shared, client: ClientKey, Game(slot): Game, gzip: Gzip) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let manuscript = app.games.read(&slot, Effort::Whole, |table, _| Ok(table.manuscript()?)).await?;
    app.students.run(client, move |_| Answer::packed(&manuscript.notes()?, gzip)).await?
}

/// Write comments, variations and a review's findings into the SGF of a game
#[utoipa::path(post, path = "/api/games/{id}/annotated", tag = "study", request_body = AnnotationRequest, responses(
    (status = 200, description = "The record, with all that it held before. Nothing is stored.", body = Annotated),
    (status = 403, description = "The game is still being played, or was played at a wooden board."),
    (status = 409, description = "The referee refuses an action of a variation.")))]
async fn annotate(State(app): Shared, client: ClientKey, Game(slot): Game, gzip: Gzip, body: Body) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let request: AnnotationRequest = body.parse(&app).await?;
    let manuscript = app.games.read(&slot, Effort::Whole, |table, _| Ok(table.manuscript()?)).await?;
    app.students.run(client, move |_| Answer::packed(&manuscript.annotated(request)?, gzip)).await?
}
