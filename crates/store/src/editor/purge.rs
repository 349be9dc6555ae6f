//! Taking what was erased out of the database's files.
//!
//! Both databases leave old rows in the free space of their pages, where a row that was often updated has many copies.
//! Only writing the tables anew is sure to drop them all.

use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Executor, PgConnection, SqliteConnection, query_as, query_scalar};
use tokio::time::sleep;

use super::{Editor, PATIENCE};
use crate::database::catalog::quoted;
use crate::database::connection::{Connection, either};
use crate::model::error::{Result, StoreError};

/// A try holds up the servers' writes, so they get this long between two.
const BETWEEN_TRIES: Duration = Duration::from_millis(300);
const LOCK_NOT_AVAILABLE: &str = "55P03";

impl Editor {
    /// Writes the tables anew, without anything that was deleted. The servers' writes wait meanwhile.
    pub async fn purge(&mut self) -> Result<()> {
        let (start, tables) = (Instant::now(), self.connection.tables().await?);
        match &mut self.connection {
            Connection::Sqlite(connection) => purge_sqlite(connection, start).await,
            Connection::Postgres(connection) => purge_postgres(connection, tables.into_keys().collect(), start).await,
        }
    }

    /// The bytes that a purge would go through.
    pub async fn size(&mut self) -> Result<i64> {
        let size = match self.connection {
            Connection::Sqlite(_) => "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
            Connection::Postgres(_) => {
                "
                SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
                WHERE relkind = 'r' AND starts_with(relname::text, 'anygo_') AND pg_table_is_visible(oid)"
            }
        };
        Ok(either!(&mut self.connection, c => query_scalar(size).fetch_one(c).await)?)
    }
}

async fn purge_sqlite(connection: &mut SqliteConnection, start: Instant) -> Result<()> {
    connection.execute("VACUUM").await?;
    connection.execute("PRAGMA busy_timeout = 300").await?;
    // The new pages are in the write-ahead log, after older ones. They replace the file's once nobody reads those.
    const CHECKPOINT: &str = "PRAGMA wal_checkpoint(TRUNCATE)";
    while query_as::<_, (bool, i64, i64)>(CHECKPOINT).fetch_one(&mut *connection).await?.0 {
        pause(start).await?;
    }
    Ok(())
}

async fn purge_postgres(connection: &mut PgConnection, tables: Vec<String>, start: Instant) -> Result<()> {
    /// A rewrite keeps the rows that an older transaction can still see.
    const IS_STILL_SEEN: &str = "
        SELECT EXISTS (
            SELECT 1 FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid() AND usesysid IS NOT NULL
                AND greatest(age(backend_xmin), age(backend_xid)) >= age($1::text::xid8::xid)
        )";
    const OWNS: &str = "SELECT bool_and(pg_has_role(relowner, 'USAGE')) FROM pg_class WHERE oid IN (
        'anygo_games'::regclass, 'anygo_log'::regclass)";
    // For anybody else PostgreSQL skips the tables, with no more than a warning.
    if !query_scalar::<_, bool>(OWNS).fetch_one(&mut *connection).await? {
        return Err(StoreError::Refused("only the user who owns the tables can write them anew".into()));
    }
    let erased: String = query_scalar("SELECT pg_current_xact_id()::text").fetch_one(&mut *connection).await?;
    while query_scalar(IS_STILL_SEEN).bind(&erased).fetch_one(&mut *connection).await? {
        pause(start).await?;
    }
    connection.execute("SET lock_timeout = '500ms'").await?;
    for table in tables {
        while let Err(error) = connection.execute(AssertSqlSafe(format!("VACUUM FULL {}", quoted(&table)))).await {
            if error.as_database_error().and_then(|error| error.code()).as_deref() != Some(LOCK_NOT_AVAILABLE) {
                return Err(error.into());
            }
            pause(start).await?;
        }
    }
    Ok(())
}

async fn pause(start: Instant) -> Result<()> {
    if start.elapsed() > PATIENCE {
        return Err(StoreError::Refused("a backup or another program is still reading the database".into()));
    }
    sleep(BETWEEN_TRIES).await;
    Ok(())
}
