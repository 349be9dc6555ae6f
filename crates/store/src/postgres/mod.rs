//! Games in PostgreSQL, which any number of servers share.
//!
//! Every write is one statement, so a process that stalls or dies never holds a lock.

mod notices;
mod session;

use std::collections::HashSet;

use sqlx::{PgConnection, PgPool, query, query_as, query_scalar};

use crate::append::Append;
use crate::clock::{COAST, millis};
use crate::connection::{Beat, Written};
use crate::error::Result;

pub(crate) use notices::{listen, relay};
pub(crate) use session::*;

/// The database's time in milliseconds: the servers' own clocks need not agree.
macro_rules! now {
    () => {
        "(extract(epoch FROM statement_timestamp()) * 1000)::bigint"
    };
}

/// The servers that live. One that has missed five heartbeats is taken for dead.
macro_rules! live {
    () => {
        concat!("(SELECT id FROM anygo_servers WHERE seen > ", now!(), " - 2500)")
    };
}

pub(crate) const SUMMARIES: &str = "SELECT id, summary FROM anygo_games WHERE id = ANY($1)";

/// Games are locked in the order of their ids, so that the batches of two processes cannot deadlock. The clock of a
/// server that has just been seen is taken to have run on since.
pub(crate) const WRITE: &str = concat!(
    "WITH batch AS (
        SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[], $5::text[], $6::boolean[],
            $7::bigint[], $8::boolean[]) AS batch (id, at, length, entries, summary, listed, deadline, has_work)
    ), made AS (
        INSERT INTO anygo_games AS game (id, created, length, summary, listed, deadline, has_work)
        SELECT id, ",
    now!(),
    ", length, summary, listed, deadline, has_work FROM batch
        WHERE at = 0 OR (SELECT true FROM anygo_games WHERE id = batch.id) ORDER BY id COLLATE \"C\"
        ON CONFLICT (id) DO UPDATE SET length = excluded.length, summary = excluded.summary, listed = excluded.listed,
            deadline = excluded.deadline, has_work = excluded.has_work,
            worker = CASE WHEN excluded.has_work THEN game.worker END
        WHERE game.length = $2[array_position($1, excluded.id)]
        RETURNING id, pg_notify('anygo', concat_ws(' ', $9::bigint, length, id))
    ), logged AS (
        INSERT INTO anygo_log (game, length, entries)
        SELECT id, length, entries FROM batch WHERE length > at AND id IN (SELECT id FROM made)
    ), beat AS (
        INSERT INTO anygo_servers (id, up, seen) VALUES ($9, $10, ",
    now!(),
    ") ON CONFLICT (id) DO UPDATE SET up = greatest(anygo_servers.up, excluded.up), seen = excluded.seen
    )
    SELECT array(SELECT id FROM made), coalesce(max(up + CASE WHEN age BETWEEN 0 AND $11
        AND to_timestamp(seen / 1000.0) > pg_postmaster_start_time() THEN age ELSE 0 END), 0)
    FROM (SELECT up, seen, ",
    now!(),
    " - seen AS age FROM anygo_servers WHERE id <> $9) AS others"
);

pub(crate) const CLAIM: &str = concat!(
    "UPDATE anygo_games SET worker = $1, claimed = $2
    WHERE id = $3 AND (worker IS NULL OR worker = $1 OR worker NOT IN ",
    live!(),
    ")"
);

pub(crate) const CLAIM_ORPHANS: &str = concat!(
    "UPDATE anygo_games SET worker = $1, claimed = $2 WHERE id = ANY(array(
        SELECT id FROM anygo_games
        WHERE has_work AND (worker IS NULL OR CASE WHEN worker = $1 THEN claimed <= $3 ELSE worker NOT IN ",
    live!(),
    " END) ORDER BY claimed NULLS FIRST LIMIT $4 FOR UPDATE SKIP LOCKED
    )) RETURNING id"
);

pub(crate) const IN_USE: &str = concat!("SELECT EXISTS ", live!());

/// The row with the furthest clock stays, since the next server goes on from it.
const FORGET_THE_DEAD: &str =
    concat!("DELETE FROM anygo_servers WHERE up < (SELECT max(up) FROM anygo_servers) AND seen < ", now!(), " - 60000");

pub(crate) async fn write(connection: &mut PgConnection, batch: &[&Append], beat: Beat) -> Result<Written> {
    fn column<'a, T>(batch: &[&'a Append], field: impl Fn(&'a Append) -> T) -> Vec<T> {
        batch.iter().copied().map(field).collect()
    }
    // `fetch_one` could return with the row, before the commit has succeeded.
    let rows: Vec<(Vec<String>, i64)> = query_as(WRITE)
        .bind(column(batch, |append| append.id.as_str()))
        .bind(column(batch, |append| append.at))
        .bind(column(batch, |append| append.length))
        .bind(column(batch, |append| append.lines.as_str()))
        .bind(column(batch, |append| append.index.summary.as_str()))
        .bind(column(batch, |append| append.index.listed))
        .bind(column(batch, |append| append.index.deadline))
        .bind(column(batch, |append| append.index.has_work))
        .bind(beat.server)
        .bind(beat.up)
        .bind(millis(COAST))
        .fetch_all(connection)
        .await?;
    let (made, others_up) = rows.into_iter().next().ok_or(sqlx::Error::RowNotFound)?;
    let made: HashSet<String> = made.into_iter().collect();
    Ok(Written { made: column(batch, |append| made.contains(&append.id)), others_up })
}

pub(crate) async fn leave(connection: &mut PgConnection, beat: Beat) -> Result<()> {
    const LEAVE: &str = "UPDATE anygo_servers SET up = $2, seen = 0 WHERE id = $1";
    query(LEAVE).bind(beat.server).bind(beat.up).execute(connection).await?;
    Ok(())
}

pub(crate) async fn claim(pool: &PgPool, server: i64, up: i64, id: &str) -> sqlx::Result<bool> {
    Ok(query(CLAIM).bind(server).bind(up).bind(id).execute(pool).await?.rows_affected() == 1)
}

pub(crate) async fn claim_orphans(
    pool: &PgPool,
    server: i64,
    up: i64,
    stale: i64,
    limit: i64,
) -> sqlx::Result<Vec<String>> {
    query_scalar(CLAIM_ORPHANS).bind(server).bind(up).bind(stale).bind(limit).fetch_all(pool).await
}
