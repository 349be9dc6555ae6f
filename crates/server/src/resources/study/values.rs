//! What plays are worth: regions and problems.

use std::sync::Arc;

use anygo_wire::values::{ProblemKind, RegionRequest, RegionValue, ValueProblem};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::fetch;
use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::error::{ApiError, ApiResult};
use crate::http::body::Body;
use crate::http::extract::GameSlot;
use crate::http::json::JsonBody;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(region)).routes(routes!(problem))
}

/// What a play is worth in an enclosed region
#[utoipa::path(post, path = "/api/games/{id}/region", tag = "study", request_body = RegionRequest, responses(
    (status = 200, description = "Its thermograph.", body = RegionValue),
    (status = 400, description = "The region is not enclosed, is too large, or turns on a long cycle."),
    (status = 403, description = "The game is still being played, or was played at a wooden board."),
    (status = 409, description = "The rules refuse one of the actions.")))]
async fn region(State(app): AppState, client: ClientKey, GameSlot(slot): GameSlot, body: Body) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let request: RegionRequest = body.parse(&app).await?;
    let study = fetch::study(&app, &slot).await?;
    app.study_pool.run(client, move |_| JsonBody::compressible(&study.region(&request)?)).await?
}

#[derive(Deserialize)]
struct ProblemQuery {
    kind: Option<ProblemKind>,
    level: Option<u32>,
    number: Option<u32>,
}

/// An endgame problem, with its answer
#[utoipa::path(get, path = "/api/problem", tag = "study",
    params(("kind" = Option<ProblemKind>, Query, description = "What it asks; `bid` unless given."),
           ("level" = Option<u32>, Query, description = "From 1, as it is unless given, to 3."),
           ("number" = Option<u32>, Query, description = "Which one; any unless given.")),
    responses((status = 200, description = "The problem.", body = ValueProblem),
              (status = 400, description = "There is no such kind, level or number.")))]
async fn problem(
    State(app): AppState,
    client: ClientKey,
    query: Result<Query<ProblemQuery>, QueryRejection>,
) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let Query(wanted) = query.map_err(|fault| ApiError::malformed(fault.body_text()))?;
    let (kind, level) = (wanted.kind.unwrap_or_default(), wanted.level.unwrap_or(1));
    let number = wanted.number.unwrap_or_else(|| fastrand::u32(..1_000_000));
    app.study_pool
        .run(client, move |_| JsonBody::compressible(&anygo_study::value_problem(kind, level, number)?))
        .await?
}
