//! New games and records.

use anygo_table::Table;
use anygo_wire::{Created, NewGame, StoredRecord};
use axum::Json;
use axum::extract::State;
use serde_json::Value;

use crate::app::{App, Shared};
use crate::failure::Outcome;
use crate::games::Effort;
use crate::guards::clients::ClientKey;
use crate::guards::further_games;
use crate::http::body::Body;
use crate::http::extract::Game;
use crate::http::links::PublicUrl;

/// Create a game
///
/// The answer holds tokens and invitations that are never shown again.
#[utoipa::path(post, path = "/api/games", tag = "games", request_body = NewGame, responses(
    (status = 200, description = "The game is stored.", body = Created),
    (status = 403, description = "The game that `from` names may not be played on from."),
    (status = 404, description = "The game that `from` names does not exist.")))]
pub async fn create_game(State(app): Shared, client: ClientKey, url: PublicUrl, body: Body) -> Outcome<Json<Created>> {
    app.guards.games.spend(client)?;
    let now = app.games.now();
    let read = move |_| -> Outcome<_> {
        let body = body.object()?;
        Ok(match Table::origin_of(&body).map(str::to_owned) {
            Some(origin) => Opening::From(origin, body, url),
            None => Opening::Done(Box::new(Table::open(body, None, &url.0, now)?)),
        })
    };
    let (table, created) = match app.workers.run(client, read).await?? {
        Opening::Done(opened) => *opened,
        Opening::From(origin, body, url) => {
            let open = move |origin: &Table, now| Ok(Table::open(body, Some(origin), &url.0, now)?);
            app.games.read(&Game::named(&origin, &app)?.0, Effort::Whole, open).await?
        }
    };
    app.games.check_computer_queue(&table)?;
    store(&app, client, table).await?;
    Ok(Json(created))
}

enum Opening {
    Done(Box<(Table, Created)>),
    /// It needs the game with this id.
    From(String, Value, PublicUrl),
}

/// Store a record
///
/// It becomes a game without seats, to step through, count or play on from.
#[utoipa::path(post, path = "/api/records", tag = "study",
    request_body(description = "An SGF, GIB, NGF or UGI file.", content(("application/octet-stream"))),
    responses((status = 200, description = "The record is stored.", body = StoredRecord),
              (status = 413, description = "The file is too large, or the record too long.")))]
pub async fn store_record(State(app): Shared, client: ClientKey, body: Body) -> Outcome<Json<StoredRecord>> {
    app.guards.costly.spend(client)?;
    app.guards.games.spend(client)?;
    let now = app.games.now();
    let table = app.workers.run(client, move |_| Table::of_record(body.bytes(), now)).await??;
    let id = table.id().to_owned();
    store(&app, client, table).await?;
    Ok(Json(StoredRecord { id }))
}

async fn store(app: &App, client: ClientKey, mut table: Table) -> Outcome<()> {
    let entries = table.take_unsaved();
    app.guards.games.spend_many(client, further_games(table.bytes()))?;
    app.games.create(table, entries).await
}
