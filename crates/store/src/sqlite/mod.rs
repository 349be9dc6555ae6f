//! Games in a SQLite file, which one server has to itself.

mod claims;
mod file;
mod permissions;

use sqlx::{Executor, SqliteConnection, query, query_scalar};
use tokio::sync::broadcast::Sender;

use crate::append::Append;
use crate::clock::wall;
use crate::connection::{Beat, Written};
use crate::error::Result;
use crate::store::Notice;

pub(crate) use claims::Claims;
pub(crate) use file::*;
pub(crate) use permissions::require_writable;

pub(crate) const SUMMARIES: &str = "SELECT id, summary FROM anygo_games WHERE id IN (SELECT value FROM json_each($1))";
pub(crate) const WORK: &str = "SELECT id FROM anygo_games WHERE has_work";

const CREATE: &str = "
    INSERT INTO anygo_games (id, length, summary, listed, deadline, has_work, created, unjoined)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
pub(crate) const EXTEND: &str = "
    UPDATE anygo_games
    SET length = $2, summary = $3, listed = $4, deadline = $5, has_work = $6, unjoined = unjoined AND $8
    WHERE id = $1 AND length = $7";
const LOG: &str = "INSERT INTO anygo_log (game, length, entries) VALUES ($1, $2, $3)";
/// Successive servers share one row, since no two run at once.
const BEAT: &str = "
    INSERT INTO anygo_servers (id, up, seen) VALUES (0, $1, 0) ON CONFLICT DO UPDATE SET up = max(up, excluded.up)";
const TAKE_NOTICES: &str = "DELETE FROM anygo_notices RETURNING game";

/// The connection can be used again after an error.
pub(crate) async fn write(
    connection: &mut SqliteConnection,
    batch: &[&Append],
    beat: Beat,
    notices: &Sender<Notice>,
) -> Result<Written> {
    let outcome = transact(connection, batch, beat, notices).await;
    if outcome.is_err() {
        // After some errors SQLite has rolled back by itself, and then this fails.
        let _ = connection.execute("ROLLBACK").await;
    }
    outcome
}

async fn transact(
    connection: &mut SqliteConnection,
    batch: &[&Append],
    beat: Beat,
    notices: &Sender<Notice>,
) -> Result<Written> {
    connection.execute("BEGIN IMMEDIATE").await?;
    // They are passed on before the commit, by which the editor knows that they have been heard.
    for id in query_scalar(TAKE_NOTICES).fetch_all(&mut *connection).await? {
        let _ = notices.send(Notice::Edited { id });
    }
    let mut made = Vec::with_capacity(batch.len());
    for &Append { id, at, length, lines, index } in batch {
        let (statement, last) = if *at == 0 { (CREATE, wall()) } else { (EXTEND, *at) };
        let game = query(statement).bind(id).bind(length).bind(&index.summary).bind(index.listed);
        let game = game.bind(index.deadline).bind(index.has_work).bind(last).bind(index.unjoined);
        let fits = game.execute(&mut *connection).await?.rows_affected() == 1;
        if fits && length > at {
            query(LOG).bind(id).bind(length).bind(lines).execute(&mut *connection).await?;
        }
        made.push(fits);
    }
    query(BEAT).bind(beat.up).execute(&mut *connection).await?;
    connection.execute("COMMIT").await?;
    Ok(Written { made, others_up: 0 })
}
