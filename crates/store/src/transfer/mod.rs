//! Backups, restores and moves. Each is the same copy, from one snapshot into one transaction.

mod backup;
mod rows;
mod tables;

use std::fs::File;
use std::path::Path;

use sqlx::{Executor, query_scalar};

use crate::database::connection::Connection;
use crate::database::snapshot::Snapshot;
use crate::model::error::{Result, StoreError};
use crate::model::location::{Backend, Location};
use crate::{postgres, sqlite};

pub use backup::{Damage, Saved, backup};
pub use rows::{Check, Totals};

/// Copies a backup into a database that has no games, no players and no running server.
pub async fn restore(file: &Path, to: &Location) -> Result<Totals> {
    let from = Location::file(file)?;
    fill(Snapshot::open(&from).await.map_err(|error| error.at(&from))?, &from, to).await
}

/// As [`restore`], from any database that no server is using: what one stored afterwards would be left behind.
pub async fn copy(from: &Location, to: &Location) -> Result<Totals> {
    let unused = async {
        let mut source = Snapshot::open(from).await?;
        let Backend::File(path) = &from.0 else {
            return require_unused(&mut source.connection).await.map(|()| (source, None));
        };
        // A server may write until the lock is ours, so the snapshot is taken again.
        source.close().await?;
        let lock = sqlite::lock(path).await?;
        Ok((Snapshot::open(from).await?, Some(lock)))
    };
    let (source, _lock) = unused.await.map_err(|error| error.at(from))?;
    fill(source, from, to).await
}

async fn fill(mut source: Snapshot, from: &Location, to: &Location) -> Result<Totals> {
    if from.is_same_file(to) {
        return Err(StoreError::Refused("a database cannot be copied into itself".into()));
    }
    let (mut target, _lock) = empty_target(to).await.map_err(|error| error.at(to))?;
    let mut copy = rows::Target::new(&mut target);
    for id in rows::ids(&mut source).await.map_err(|error| error.at(from))? {
        let game = rows::GameRows::read(&mut source, &id, |_| Ok(())).await?;
        let advice = "nothing was copied. A backup of this database would save its other games";
        copy.add(game.map_err(|cause| StoreError::Damaged(format!("game {id}: {cause}; {advice}")).at(from))?).await?;
    }
    let totals = copy.finish(&mut source).await?;
    if let Connection::Postgres(connection) = &mut target {
        connection.execute("ANALYZE anygo_games, anygo_log, anygo_members").await?;
    }
    source.close().await?;
    commit(target).await?;
    Ok(totals)
}

/// A transaction in a database with our tables and no games or players. No server can start there until it ends.
async fn empty_target(location: &Location) -> Result<(Connection, Option<File>)> {
    let (mut connection, lock) = match &location.0 {
        Backend::File(path) => {
            // A backup is the very cure for a file that has been cut to nothing.
            let taken =
                if sqlite::is_empty(path) { sqlite::take_existing(path).await } else { sqlite::take(path).await };
            let (mut connection, lock) = taken?;
            connection.execute("BEGIN IMMEDIATE").await?;
            (Connection::Sqlite(connection), Some(lock))
        }
        Backend::Postgres(options) => {
            let mut connection = postgres::connect(options).await?;
            connection.execute("BEGIN").await?;
            postgres::migrate(&mut connection).await?;
            (Connection::Postgres(connection), None)
        }
    };
    require_unused(&mut connection).await?;
    let Totals { games, players, .. } = rows::totals(&mut connection).await?;
    if games > 0 || players > 0 {
        connection.close().await?;
        let held = if games > 0 { "games" } else { "players" };
        return Err(StoreError::Refused(format!(
            "it already holds {held}, and was left as it is; name a new database"
        )));
    }
    Ok((connection, lock))
}

/// For a SQLite file it is the lock that tells.
async fn require_unused(connection: &mut Connection) -> Result<()> {
    let Connection::Postgres(connection) = connection else { return Ok(()) };
    if query_scalar(postgres::IN_USE).fetch_one(connection).await? { Err(StoreError::InUse) } else { Ok(()) }
}

async fn commit(mut connection: Connection) -> Result<()> {
    connection.execute("COMMIT").await?;
    connection.close().await
}
