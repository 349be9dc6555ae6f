//! The rule sets side by side.

use std::sync::Arc;

use anygo_wire::comparison::{Comparison, ComparisonRequest, RuleBook};
use axum::extract::State;
use tokio::sync::OnceCell;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::fetch;
use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::error::ApiResult;
use crate::http::body::Body;
use crate::http::extract::GameSlot;
use crate::http::json::JsonBody;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(compare)).routes(routes!(get_rule_book))
}

/// Count a record or a finished game under every rule set
#[utoipa::path(post, path = "/api/games/{id}/comparison", tag = "study", request_body = ComparisonRequest, responses(
    (status = 200, description = "The counts, and why they differ.", body = Comparison),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn compare(State(app): AppState, client: ClientKey, GameSlot(slot): GameSlot, body: Body) -> ApiResult<JsonBody> {
    app.guards.costly.spend(client)?;
    let request: ComparisonRequest = body.parse(&app).await?;
    let study = fetch::study(&app, &slot).await?;
    app.study_pool.run(client, move |_| JsonBody::compressible(&study.compare(&request)?)).await?
}

/// How the rule sets differ
#[utoipa::path(get, path = "/api/rules", tag = "study", responses(
    (status = 200, description = "Their switches, diagrams of the differences, and tables of komi.", body = RuleBook)))]
async fn get_rule_book(State(app): AppState, client: ClientKey) -> ApiResult<JsonBody> {
    static KEPT: OnceCell<JsonBody> = OnceCell::const_new();
    let make = async || app.workers.run(client, |_| JsonBody::compressible(&anygo_study::rule_book()?)).await?;
    KEPT.get_or_try_init(make).await.cloned()
}
