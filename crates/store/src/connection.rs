//! Either database, behind one name.

use std::time::Duration;

use sqlx::{Connection as _, Executor, PgConnection, PgPool, SqliteConnection, SqlitePool};
use tokio::sync::broadcast::Sender;

use crate::append::Append;
use crate::error::Result;
use crate::location::{Location, Place};
use crate::store::Notice;
use crate::{postgres, sqlite};

/// How long a query waits for a connection.
pub(crate) const POOL_WAIT: Duration = Duration::from_secs(3);

pub(crate) enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

pub(crate) type Connection = Either<SqliteConnection, PgConnection>;
pub(crate) type Pool = Either<SqlitePool, PgPool>;

/// Compiles one expression for each database.
macro_rules! either {
    ($value:expr, $name:ident => $body:expr) => {
        match $value {
            $crate::connection::Either::Sqlite($name) => $body,
            $crate::connection::Either::Postgres($name) => $body,
        }
    };
}
pub(crate) use either;

/// What a process says of itself with every write.
#[derive(Clone, Copy)]
pub(crate) struct Beat {
    pub server: i64,
    pub up: i64,
}

/// The outcome of a batch.
pub(crate) struct Written {
    /// For each append, whether it was made.
    pub made: Vec<bool>,
    /// The furthest service clock of any other process.
    pub others_up: i64,
}

impl Connection {
    /// A connection for a server's writes, to a database that has its tables.
    pub async fn writing(location: &Location) -> Result<Self> {
        Ok(match &location.0 {
            Place::File(path) => Self::Sqlite(sqlite::connect(path).await?),
            Place::Postgres(options) => Self::Postgres(postgres::connect_for_serving(options).await?),
        })
    }

    /// Commits the beat, and those appends that fit their logs. No two may be to one game.
    pub async fn write(&mut self, batch: &[&Append], beat: Beat, notices: &Sender<Notice>) -> Result<Written> {
        match self {
            Self::Sqlite(connection) => sqlite::write(connection, batch, beat, notices).await,
            Self::Postgres(connection) => postgres::write(connection, batch, beat).await,
        }
    }

    /// Stores the clock's last reading, and lets other processes take this one's work at once.
    pub async fn leave(&mut self, beat: Beat, notices: &Sender<Notice>) -> Result<()> {
        match self {
            Self::Sqlite(connection) => sqlite::write(connection, &[], beat, notices).await.map(drop),
            Self::Postgres(connection) => postgres::leave(connection, beat).await,
        }
    }

    pub async fn execute(&mut self, statements: &'static str) -> Result<()> {
        Ok(either!(self, connection => connection.execute(statements).await.map(drop))?)
    }

    pub async fn ping(&mut self) -> Result<()> {
        Ok(either!(self, connection => connection.ping().await)?)
    }

    pub async fn close(self) -> Result<()> {
        Ok(either!(self, connection => connection.close().await)?)
    }
}

impl Pool {
    pub fn new(location: &Location) -> Self {
        match &location.0 {
            Place::File(path) => Self::Sqlite(sqlite::pool(path)),
            Place::Postgres(options) => Self::Postgres(postgres::pool(options)),
        }
    }
}
