//! Copying the rows, a bounded number at a time, and counting them on both sides.

use futures_util::{Stream, StreamExt, TryStreamExt};
use sqlx::{QueryBuilder, query, query_as, query_scalar};

use crate::append::count_entries;
use crate::connection::{Connection, either};
use crate::error::{Result, StoreError};
use crate::queries;

const CHUNK_ROWS: usize = 500;
const CHUNK_BYTES: usize = 1 << 20;

/// How much a database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// Games.
    pub games: i64,
    /// The entries of all their logs.
    pub entries: i64,
    /// The rows that hold those entries.
    rows: i64,
}

type Game = (String, i64, i64, String, bool, Option<i64>, bool);
const READ_GAMES: &str = "SELECT id, created, length, summary, listed, deadline, has_work FROM anygo_games";
const WRITE_GAMES: &str = "INSERT INTO anygo_games (id, created, length, summary, listed, deadline, has_work) ";

type Lines = (String, i64, String);
const READ_LOG: &str = "SELECT game, length, entries FROM anygo_log";
const WRITE_LOG: &str = "INSERT INTO anygo_log (game, length, entries) ";

pub(super) async fn totals(connection: &mut Connection) -> Result<Totals> {
    const TOTALS: &str = "
        SELECT count(*), CAST(coalesce(sum(length), 0) AS BIGINT), (SELECT count(*) FROM anygo_log) FROM anygo_games";
    let (games, entries, rows) = either!(connection, c => query_as(TOTALS).fetch_one(c).await)?;
    Ok(Totals { games, entries, rows })
}

/// Copies every game and the service clock. Claims stay behind, with the servers that made them.
pub(super) async fn copy(source: &mut Connection, target: &mut Connection) -> Result<Totals> {
    let expected = totals(source).await?;
    copy_games(source, target).await?;
    let entries = copy_log(source, target).await?;
    copy_clock(source, target).await?;
    let found = totals(target).await?;
    if found != expected || entries != expected.entries {
        return Err(StoreError::Damaged(format!(
            "it should hold {} games with {} entries, but {} with {entries} were found; nothing was copied",
            expected.games, expected.entries, found.games
        )));
    }
    Ok(expected)
}

async fn copy_games(source: &mut Connection, target: &mut Connection) -> Result<()> {
    let mut games = either!(source, c => query_as::<_, Game>(READ_GAMES).fetch(c)).fuse();
    while let Some(chunk) = next_chunk(&mut games, |game| game.3.len()).await? {
        either!(&mut *target, connection => {
            let mut insert = QueryBuilder::new(WRITE_GAMES);
            insert.push_values(chunk, |mut row, (id, created, length, summary, listed, deadline, has_work)| {
                row.push_bind(id).push_bind(created).push_bind(length).push_bind(summary);
                row.push_bind(listed).push_bind(deadline).push_bind(has_work);
            });
            insert.build().execute(connection).await?;
        });
    }
    Ok(())
}

/// Returns the number of entries.
async fn copy_log(source: &mut Connection, target: &mut Connection) -> Result<i64> {
    let mut log = either!(source, c => query_as::<_, Lines>(READ_LOG).fetch(c)).fuse();
    let mut entries = 0;
    while let Some(chunk) = next_chunk(&mut log, |lines| lines.2.len()).await? {
        entries += chunk.iter().map(|lines| count_entries(&lines.2)).sum::<i64>();
        either!(&mut *target, connection => {
            let mut insert = QueryBuilder::new(WRITE_LOG);
            insert.push_values(chunk, |mut row, (game, length, lines)| {
                row.push_bind(game).push_bind(length).push_bind(lines);
            });
            insert.build().execute(connection).await?;
        });
    }
    Ok(entries)
}

/// The target's own reading is dropped: were it the later one, the difference would be charged to every player.
async fn copy_clock(source: &mut Connection, target: &mut Connection) -> Result<()> {
    let up: i64 = either!(source, c => query_scalar(queries::CLOCK).fetch_one(c).await)?;
    either!(target, connection => {
        query("DELETE FROM anygo_servers").execute(&mut *connection).await?;
        query("INSERT INTO anygo_servers (id, up, seen) VALUES (0, $1, 0)").bind(up).execute(connection).await?;
    });
    Ok(())
}

async fn next_chunk<T>(
    rows: &mut (impl Stream<Item = sqlx::Result<T>> + Unpin),
    size: fn(&T) -> usize,
) -> Result<Option<Vec<T>>> {
    let (mut chunk, mut bytes) = (Vec::new(), 0);
    while chunk.len() < CHUNK_ROWS
        && bytes < CHUNK_BYTES
        && let Some(row) = rows.try_next().await?
    {
        bytes += size(&row);
        chunk.push(row);
    }
    Ok((!chunk.is_empty()).then_some(chunk))
}
