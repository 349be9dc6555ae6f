//! Records that are uploaded.

use std::sync::Arc;

use anygo_table::Table;
use anygo_wire::StoredRecord;
use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::error::ApiResult;
use crate::http::body::Body;
use crate::http::caller::NewOwner;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(store_record))
}

/// Store a record
///
/// It becomes a game without seats, to step through, count or play on from.
#[utoipa::path(post, path = "/api/records", tag = "study", security((), ("token" = [])),
    request_body(description = "An SGF, GIB, NGF or UGI file.", content(("application/octet-stream"))),
    responses((status = 200, description = "The record is stored.", body = StoredRecord),
              (status = 413, description = "The file is too large, or the record too long.")))]
async fn store_record(
    State(app): AppState,
    client: ClientKey,
    sender: NewOwner,
    body: Body,
) -> ApiResult<Json<StoredRecord>> {
    sender.check_admitted(&app)?;
    app.guards.costly.spend(client)?;
    app.guards.games.spend(client)?;
    let now = app.tables.now();
    let table = app.workers.run(client, move |_| Table::of_record(body.bytes(), now)).await??;
    let id = table.id().to_owned();
    app.store_table(client, table).await?;
    Ok(Json(StoredRecord { id }))
}
