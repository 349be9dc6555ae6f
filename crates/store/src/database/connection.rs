//! Either database, behind one name.

use sqlx::{Connection as _, Executor, PgConnection, PgPool, SqliteConnection, SqlitePool};
use tokio::sync::broadcast::Sender;

use crate::model::append::Append;
use crate::model::commit::{Heartbeat, Written};
use crate::model::error::Result;
use crate::model::location::{Backend, Location};
use crate::model::notice::Notice;
use crate::{postgres, sqlite};

pub(crate) enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

pub(crate) type Connection = Either<SqliteConnection, PgConnection>;
pub(crate) type ReadPool = Either<SqlitePool, PgPool>;

/// Compiles one expression for each database.
macro_rules! either {
    ($value:expr, $name:ident => $body:expr) => {
        match $value {
            $crate::database::connection::Either::Sqlite($name) => $body,
            $crate::database::connection::Either::Postgres($name) => $body,
        }
    };
}
pub(crate) use either;

impl Connection {
    /// A connection for a server's writes, to a database that has its tables.
    pub async fn writing(location: &Location) -> Result<Self> {
        Ok(match &location.0 {
            Backend::File(path) => Self::Sqlite(sqlite::connect(path).await?),
            Backend::Postgres(options) => Self::Postgres(postgres::connect_for_serving(options).await?),
        })
    }

    /// Commits the beat, and those appends that fit their logs. No two may be to one game.
    pub async fn write(&mut self, batch: &[&Append], beat: Heartbeat, notices: &Sender<Notice>) -> Result<Written> {
        match self {
            Self::Sqlite(connection) => sqlite::write(connection, batch, beat, notices).await,
            Self::Postgres(connection) => postgres::write(connection, batch, beat).await,
        }
    }

    /// Stores the clock's last reading, and lets other processes take this one's work at once.
    pub async fn leave(&mut self, beat: Heartbeat, notices: &Sender<Notice>) -> Result<()> {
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

impl ReadPool {
    pub fn new(location: &Location) -> Self {
        match &location.0 {
            Backend::File(path) => Self::Sqlite(sqlite::pool(path)),
            Backend::Postgres(options) => Self::Postgres(postgres::pool(options)),
        }
    }
}
