//! The peer: bare durable commits of one small row each, through the same driver.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{Connection, PgConnection, SqliteConnection, query};

use crate::harness::Database;

const CREATE: &str = "CREATE TABLE bare (entry TEXT NOT NULL)";
const INSERT: &str = "INSERT INTO bare VALUES ($1)";
/// About the size of a play in a game's log.
const ROW_BYTES: usize = 250;
const TIME: Duration = Duration::from_secs(2);
const MOST_COMMITS: usize = 200_000;

/// Commits a second, by the number of connections. SQLite has one writer, while PostgreSQL shares a flush among many.
pub async fn rates(database: &Database) -> Result<Vec<(usize, f64)>> {
    let row = "x".repeat(ROW_BYTES);
    match database {
        Database::Sqlite(folder) => {
            // The server keeps its own file to itself, so this one lies beside it, with the same settings.
            let options = SqliteConnectOptions::new().filename(folder.path().join("bare.db")).create_if_missing(true);
            let options = options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
            let mut connection = SqliteConnection::connect_with(&options.pragma("fullfsync", "ON")).await?;
            query(CREATE).execute(&mut connection).await?;
            Ok(vec![(1, rate(async || query(INSERT).bind(&row).execute(&mut connection).await).await?)])
        }
        Database::Postgres(postgres) => {
            let (url, mut rates) = (postgres.url(), Vec::new());
            postgres.sql(&url, CREATE);
            for count in [1, 16] {
                let mut connections = try_join_all((0..count).map(|_| PgConnection::connect(&url))).await?;
                let row = &row;
                let each = connections
                    .iter_mut()
                    .map(|one| rate(async move || query(INSERT).bind(row).execute(&mut *one).await));
                rates.push((count, try_join_all(each).await?.iter().sum()));
            }
            Ok(rates)
        }
    }
}

async fn rate<T>(mut commit: impl AsyncFnMut() -> sqlx::Result<T>) -> Result<f64> {
    let (start, mut commits) = (Instant::now(), 0);
    while start.elapsed() < TIME && commits < MOST_COMMITS {
        commit().await?;
        commits += 1;
    }
    Ok(commits as f64 / start.elapsed().as_secs_f64())
}
