//! The rule sets side by side.

use std::sync::Arc;

use anygo_wire::comparison::{Comparison, ComparisonRequest, RuleBook};
use axum::extract::State;
use tokio::sync::OnceCell;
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
    OpenApiRouter::new().routes(routes!(compare)).routes(routes!(get_rule_book))
}

/// Count a record or a finished game under every rule set
#[utoipa::path(post, path = "/api/games/{id}/comparison", tag = "study", request_body = ComparisonRequest, responses(
    (status = 200, description = "The counts, and why they differ.", body = Comparison),
    (status = 403, description = "The game is still being played, or was played at a wooden board.")))]
async fn compare(State(app): Shared, client: ClientKey, Game(slot): Game, gzip: Gzip, body: Body) -> Outcome<Answer> {
    app.guards.costly.spend(client)?;
    let request: ComparisonRequest = body.parse(&app).await?;
    let job = app.games.read(&slot, Effort::Whole, move |table, _| Ok(table.compare(&request)?)).await?;
    app.students.run(client, move |_| Answer::packed(&job.run()?, gzip)).await?
}

/// How the rule sets differ
#[utoipa::path(get, path = "/api/rules", tag = "study", responses(
    (status = 200, description = "Their switches, diagrams of the differences, and tables of komi.", body = RuleBook)))]
async fn get_rule_book(State(app): Shared, client: ClientKey, gzip: Gzip) -> Outcome<Answer> {
    // It never changes: one is kept plain, and one packed.
    static KEPT: [OnceCell<Answer>; 2] = [const { OnceCell::const_new() }; 2];
    let make =
        async || app.workers.run(client, move |_| Answer::packed(&anygo_table::comparison::rule_book()?, gzip)).await?;
    KEPT[usize::from(gzip.0)].get_or_try_init(make).await.cloned()
}
