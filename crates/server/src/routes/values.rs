//! What plays are worth: regions and problems.

use std::sync::Arc;

use anygo_wire::ErrorCode;
use anygo_wire::values::{ProblemKind, RegionRequest, RegionValue, ValueProblem};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::{App, Shared};
use crate::failure::{Failure, Outcome};
use crate::games::Effort;
use crate::guards::clients::ClientKey;
use crate::http::answers::{Answer, Gzip};
use crate::http::body::Body;
use crate::http::extract::Game;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(region)).routes(routes!(problem))
}

/// What a play is worth in an enclosed region
#[utoipa::path(post, path = "/api/games/{id}/region", tag = "study", request_body = RegionRequest, responses(
    (status = 200, description = "Its thermograph.", body = RegionValue),
    (status = 400, description = "The region is not enclosed, is too large, or turns on a long cycle."),
    (status = 403, description = "The game is still being played, or was played at a wooden board."),
    (status = 409, description = "The rules refuse one of the actions.")))]
async fn region(State(app): Shared, client: ClientKey, Game(slot): Game, gzip: Gzip, body: Body) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let request: RegionRequest = body.parse(&app).await?;
    let job = app.games.read(&slot, Effort::Whole, move |table, _| Ok(table.region(&request)?)).await?;
    app.students.run(client, move |_| Answer::packed(&job.run()?, gzip)).await?
}

#[derive(Deserialize)]
struct Wanted {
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
    State(app): Shared,
    client: ClientKey,
    gzip: Gzip,
    query: Result<Query<Wanted>, QueryRejection>,
) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let Query(wanted) = query.map_err(|fault| Failure::new(ErrorCode::Request, fault.body_text()))?;
    let (kind, level) = (wanted.kind.unwrap_or_default(), wanted.level.unwrap_or(1));
    let number = wanted.number.unwrap_or_else(|| fastrand::u32(..1_000_000));
    app.students.run(client, move |_| Answer::packed(&anygo_table::values::problem(kind, level, number)?, gzip)).await?
}
