//! Backups, restores and moves. Each is the same copy, from one snapshot into one transaction.

mod rows;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use sqlx::sqlite::SqliteJournalMode;
use sqlx::{ConnectOptions, Executor, query_scalar};

use crate::connection::{Connection, either};
use crate::error::{Result, StoreError};
use crate::location::{Location, Place};
use crate::{postgres, sqlite};

pub use rows::Totals;

/// Writes all games as they are at one moment to a SQLite file, while servers go on. The file appears whole or not at
/// all, and may replace only an earlier backup.
pub async fn backup(from: &Location, file: &Path) -> Result<Totals> {
    let mut source = snapshot(from).await.map_err(|error| error.at(from))?;
    // A link stays a link.
    let target = fs::canonicalize(file).or_else(|_| std::path::absolute(file))?;
    let at_file = |error: StoreError| error.at(file.display());
    require_replaceable(&target, from).await.map_err(at_file)?;
    let folder = target.parent().unwrap_or(&target);
    if !folder.is_dir() {
        return Err(at_file(StoreError::Refused("its folder does not exist".into())));
    }
    let draft = tempfile::Builder::new().prefix(".anygo-backup-").tempfile_in(folder);
    let draft = draft.map_err(|error| at_file(StoreError::Refused(format!("cannot be written: {}", error.kind()))))?;

    // Until it is renamed the draft is nobody's, so it needs no journal on disk.
    let mut connection = sqlite::options(draft.path()).journal_mode(SqliteJournalMode::Memory).connect().await?;
    sqlite::migrate(&mut connection).await?;
    let mut connection = Connection::Sqlite(connection);
    either!(&mut connection, c => c.execute("BEGIN").await.map(drop))?;
    let totals = rows::copy(&mut source, &mut connection).await?;
    commit(connection).await?;
    source.close().await?;

    draft.as_file().sync_all()?;
    draft.persist(&target).map_err(|error| at_file(error.error.into()))?;
    #[cfg(unix)]
    File::open(folder)?.sync_all()?;
    Ok(totals)
}

/// Copies a backup into a database that has no games and no running server.
pub async fn restore(file: &Path, to: &Location) -> Result<Totals> {
    let from = Location::file(file)?;
    fill(snapshot(&from).await.map_err(|error| error.at(&from))?, &from, to).await
}

/// As [`restore`], from any database that no server is using: what one stored afterwards would be left behind.
pub async fn copy(from: &Location, to: &Location) -> Result<Totals> {
    let unused = async {
        let mut source = snapshot(from).await?;
        let Place::File(path) = &from.0 else { return require_unused(&mut source).await.map(|()| (source, None)) };
        // A server may write until the lock is ours, so the snapshot is taken again.
        source.close().await?;
        let lock = sqlite::lock(path).await?;
        Ok((snapshot(from).await?, Some(lock)))
    };
    let (source, _lock) = unused.await.map_err(|error| error.at(from))?;
    fill(source, from, to).await
}

async fn fill(mut source: Connection, from: &Location, to: &Location) -> Result<Totals> {
    if from.is_same_file(to) {
        return Err(StoreError::Refused("a database cannot be copied into itself".into()));
    }
    let (mut target, _lock) = empty_target(to).await.map_err(|error| error.at(to))?;
    let totals = rows::copy(&mut source, &mut target).await?;
    if let Connection::Postgres(connection) = &mut target {
        connection.execute("ANALYZE anygo_games, anygo_log").await?;
    }
    source.close().await?;
    commit(target).await?;
    Ok(totals)
}

/// A connection that only reads, and sees the database as it is now.
async fn snapshot(location: &Location) -> Result<Connection> {
    let (version, connection) = match &location.0 {
        Place::File(path) => {
            sqlite::require_file(path)?;
            let connection = sqlite::options(path).read_only(true).connect().await;
            let mut connection = connection.map_err(|error| sqlite::explain(path, error))?;
            connection.execute("BEGIN").await?;
            (sqlite::version(&mut connection).await?, Connection::Sqlite(connection))
        }
        Place::Postgres(options) => {
            let mut connection = postgres::connect(options).await?;
            connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
            (postgres::version(&mut connection).await?, Connection::Postgres(connection))
        }
    };
    if version == 0 { Err(StoreError::Refused("anygo has never stored anything here".into())) } else { Ok(connection) }
}

/// A transaction in a database with our tables and no games. No server can start there until it ends.
async fn empty_target(location: &Location) -> Result<(Connection, Option<File>)> {
    let (mut connection, lock) = match &location.0 {
        Place::File(path) => {
            let (mut connection, lock) = sqlite::take(path).await?;
            connection.execute("BEGIN IMMEDIATE").await?;
            (Connection::Sqlite(connection), Some(lock))
        }
        Place::Postgres(options) => {
            let mut connection = postgres::connect(options).await?;
            connection.execute("BEGIN").await?;
            postgres::migrate(&mut connection).await?;
            (Connection::Postgres(connection), None)
        }
    };
    require_unused(&mut connection).await?;
    if rows::totals(&mut connection).await?.games > 0 {
        connection.close().await?;
        return Err(StoreError::Refused("it already holds games, and was left as it is; name a new database".into()));
    }
    Ok((connection, lock))
}

/// For a SQLite file it is the lock that tells.
async fn require_unused(connection: &mut Connection) -> Result<()> {
    let Connection::Postgres(connection) = connection else { return Ok(()) };
    if query_scalar(postgres::IN_USE).fetch_one(connection).await? { Err(StoreError::InUse) } else { Ok(()) }
}

async fn commit(mut connection: Connection) -> Result<()> {
    either!(&mut connection, c => c.execute("COMMIT").await.map(drop))?;
    connection.close().await
}

/// A backup is a database of ours that no server has opened, for a server turns on the write-ahead log.
async fn require_replaceable(file: &Path, source: &Location) -> Result<()> {
    /// The byte of SQLite's header that is 1 without a write-ahead log.
    const WRITE_VERSION: usize = 18;
    // These are empty as a rule, and a server may depend on them all the same.
    let name = file.to_string_lossy();
    let mut owners = ["-lock", "-wal", "-shm", "-journal"].into_iter().filter_map(|ending| name.strip_suffix(ending));
    if owners.any(|database| Path::new(database).is_file()) {
        return Err(StoreError::Refused("that name belongs to the database beside it; choose another".into()));
    }
    match fs::metadata(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        Ok(found) if found.is_file() && found.len() == 0 => return Ok(()),
        _ => sqlite::require_file(file)?,
    }
    let (location, mut header) = (Location::file(file)?, [0; WRITE_VERSION + 1]);
    if !location.is_same_file(source)
        && File::open(file)?.read_exact(&mut header).is_ok()
        && header[WRITE_VERSION] == 1
        && let Ok(earlier) = snapshot(&location).await
    {
        return earlier.close().await;
    }
    Err(StoreError::Refused("it exists and is not an earlier backup, so it was left as it is".into()))
}
