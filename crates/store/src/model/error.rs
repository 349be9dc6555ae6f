//! What can go wrong, in words that never hold a password.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use crate::model::SCHEMA_VERSION;

/// How long the database may take over one request of a server.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) type Result<T> = std::result::Result<T, StoreError>;

/// Why the store did not do something. After `Full` or `Unavailable` an append may or may not have been stored, and
/// only reading the log tells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The log's length was not the one given. Nothing was written.
    #[error("the game has changed in the meantime")]
    Conflict,
    /// Too many appends are waiting. Nothing was written.
    #[error("the database cannot keep up")]
    Busy,
    /// There is no room for more.
    #[error("the database's disk is full")]
    Full,
    /// The database failed, or did not answer in time.
    #[error("the database failed: {0}")]
    Unavailable(String),
    /// Another process has the database.
    #[error("another anygo is using this database; stop it first, or name another database")]
    InUse,
    /// A later release has written the database.
    #[error(
        "a newer anygo wrote this database (its schema is version {0}, and this one knows up to {SCHEMA_VERSION}); \
         it was left untouched, so upgrade anygo to open it"
    )]
    Newer(i64),
    /// The database is something else.
    #[error("this is not a database of anygo; it was left untouched")]
    Foreign,
    /// What is stored contradicts itself.
    #[error("the database is damaged: {0}")]
    Damaged(String),
    /// The request cannot be met as it stands.
    #[error("{0}")]
    Refused(String),
}

impl StoreError {
    pub(crate) fn silent() -> Self {
        Self::Unavailable("it does not answer".into())
    }

    /// The same in words that say which of two databases it is about.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self::Refused(format!("{place}: {self}"))
    }

    pub(crate) fn closed() -> Self {
        Self::Unavailable("it has been closed".into())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            // SQLite's codes are short numbers, and PostgreSQL's have five characters.
            sqlx::Error::Database(error) => match error.code().as_deref() {
                Some("13" | "53100") => Self::Full,
                Some("26") => Self::Foreign,
                Some("11" | "779" | "XX001" | "XX002") => Self::Damaged(error.message().into()),
                _ => Self::Unavailable(error.message().into()),
            },
            sqlx::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::Unavailable("it closed the connection".into())
            }
            sqlx::Error::Io(error) => error.into(),
            sqlx::Error::ColumnDecode { .. } => Self::Damaged("a stored value cannot be read".into()),
            sqlx::Error::PoolTimedOut => Self::silent(),
            sqlx::Error::PoolClosed => Self::closed(),
            other => Self::Unavailable(other.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::StorageFull { Self::Full } else { Self::Unavailable(error.to_string()) }
    }
}

/// Gives up on `work` after [`PATIENCE`].
pub(crate) async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work).await.unwrap_or_else(|_| Err(StoreError::silent()))
}

/// How many migrations a database of this version has had.
pub(crate) fn known_version(version: i64) -> Result<usize> {
    match usize::try_from(version) {
        Ok(known) if known <= SCHEMA_VERSION => Ok(known),
        Ok(_) => Err(StoreError::Newer(version)),
        Err(_) => Err(StoreError::Foreign),
    }
}
