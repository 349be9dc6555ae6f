//! The server itself.

use anygo_wire::ServerInfo;
use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

use crate::app::Shared;
use crate::failure::{Failure, Outcome};
use crate::guards::metrics::MetricsReader;
use crate::http::links::PublicUrl;

/// The release, and the address in links
#[utoipa::path(get, path = "/api/server", tag = "server",
    responses((status = 200, description = "The server.", body = ServerInfo)))]
pub async fn get_server(url: PublicUrl) -> Json<ServerInfo> {
    let version = env!("CARGO_PKG_VERSION").to_owned();
    Json(ServerInfo { version, local_only: url.is_local_only(), public_url: url.0 })
}

/// Whether the process is alive
#[utoipa::path(get, path = "/healthz", tag = "server",
    responses((status = 200, description = "It is, whatever the state of its database.", body = String)))]
pub async fn get_health() -> &'static str {
    "ok\n"
}

/// Whether the database answers
#[utoipa::path(get, path = "/readyz", tag = "server",
    responses((status = 200, description = "It does.", body = String)))]
pub async fn get_readiness(State(app): Shared) -> Outcome<&'static str> {
    app.games.store.ping().await.map_err(|error| app.games.failed(&error))?;
    Ok("ok\n")
}

/// Figures for Prometheus
///
/// For the holder of the token that the operator has set, or without one for the server's own machine.
#[utoipa::path(get, path = "/metrics", tag = "server", responses(
    (status = 200, description = "The figures.", body = String, content_type = "application/openmetrics-text"),
    (status = 401, description = "The token is missing or wrong."),
    (status = 403, description = "The request comes from another machine, or through a proxy.")))]
pub async fn get_metrics(State(app): Shared, _: MetricsReader) -> Outcome<impl IntoResponse> {
    let text = app.metrics.text().map_err(|_| Failure::internal())?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
