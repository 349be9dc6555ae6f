//! Where a database is, as people write it.

use std::fmt;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;

use crate::model::error::{Result, StoreError};

/// A path, `sqlite:PATH` or `postgres://…`. It is shown without its password.
#[derive(Clone)]
pub struct Location(pub(crate) Backend);

#[derive(Clone)]
pub(crate) enum Backend {
    File(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

const FORMS: &str = "a database is a file's path, sqlite:PATH or postgres://USER:PASSWORD@HOST/NAME";

impl Location {
    /// The SQLite file at `path`.
    pub fn file(path: &Path) -> Result<Self> {
        let home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        // SQLite reads a special meaning into some relative names, and into no absolute one.
        let path = path::absolute(home.as_deref().unwrap_or(path)).map_err(|_| refused(FORMS))?;
        Ok(Self(Backend::File(path)))
    }

    pub(crate) fn is_same_file(&self, other: &Self) -> bool {
        let (Backend::File(one), Backend::File(other)) = (&self.0, &other.0) else { return false };
        one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
    }

    fn postgres(rest: &str) -> Result<Self> {
        // Otherwise a part of the password would be taken for the database's name, and shown.
        if rest.find(['/', '?', '#']).is_some_and(|end| rest[end..].contains('@')) {
            return Err(refused("in a PostgreSQL user or password, write / as %2F, ? as %3F, # as %23 and @ as %40"));
        }
        let options = PgConnectOptions::from_str(&format!("postgres://{rest}")).map_err(|error| match error {
            sqlx::Error::Configuration(cause) => refused(&format!("the PostgreSQL address cannot be read: {cause}")),
            other => other.into(),
        })?;
        let named = options.get_application_name().is_some();
        Ok(Self(Backend::Postgres(Box::new(if named { options } else { options.application_name("anygo") }))))
    }
}

fn refused(reason: &str) -> StoreError {
    StoreError::Refused(reason.into())
}

impl FromStr for Location {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let (scheme, rest) = text.split_once(':').unwrap_or(("", text));
        let path = match (scheme.to_ascii_lowercase().as_str(), rest.strip_prefix("//")) {
            ("postgres" | "postgresql", Some(rest)) => return Self::postgres(rest),
            ("sqlite" | "sqlite3" | "file", slashed) => slashed.unwrap_or(rest).trim_end_matches("?mode=rwc"),
            ("postgres" | "postgresql", None) => return Err(refused(FORMS)),
            // A mistyped address must not become the name of a file, with its password in it.
            _ if text.contains("://") || text.contains("password=") => return Err(refused(FORMS)),
            _ if scheme.len() > 1 && rest.contains('@') => return Err(refused(FORMS)),
            _ => text,
        };
        if path == ":memory:" {
            return Err(refused("games are never kept in memory alone; name a file"));
        }
        Self::file(Path::new(path))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Backend::File(path) => path.display().fmt(formatter),
            Backend::Postgres(options) => {
                let (user, port) = (options.get_username(), options.get_port());
                let host = options.get_socket().map_or(options.get_host().into(), |socket| socket.to_string_lossy());
                write!(formatter, "postgres://{user}@{host}:{port}/{}", options.get_database().unwrap_or(user))
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
