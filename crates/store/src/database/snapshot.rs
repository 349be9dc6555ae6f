//! Reading a database of any version as it is at one moment, while servers go on.

use sqlx::{ConnectOptions, Executor, query_as, query_scalar};

use crate::database::connection::{Connection, either};
use crate::model::append::{entries_from, is_storable_id};
use crate::model::error::{Result, StoreError};
use crate::model::location::{Backend, Location};
use crate::model::player::StoredPlayer;
use crate::{postgres, sqlite};

/// A connection that only reads.
pub struct Snapshot {
    pub(crate) connection: Connection,
    pub(crate) version: usize,
}

/// What can be said of a game without reading its log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    /// Its id.
    pub id: String,
    /// When it was stored, in milliseconds since 1970.
    pub created: i64,
    /// The summary of its index.
    pub summary: String,
    /// The size of its log.
    pub bytes: i64,
}

/// A player, and how much it uses the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerActivity {
    /// The player.
    pub player: StoredPlayer,
    /// The devices that are signed in.
    pub devices: i64,
    /// When one of them was last noted to be in use.
    pub seen: Option<i64>,
    /// The games in its list.
    pub games: i64,
}

impl Snapshot {
    /// Sees the database as it is now. It is neither created nor migrated.
    pub async fn open(location: &Location) -> Result<Self> {
        let (version, connection) = match &location.0 {
            Backend::File(path) => {
                sqlite::require_content(path)?;
                let connection = sqlite::options(path).read_only(true).connect().await;
                let mut connection = connection.map_err(|error| sqlite::explain(path, error))?;
                connection.execute("BEGIN").await?;
                (sqlite::version(&mut connection).await?, Connection::Sqlite(connection))
            }
            Backend::Postgres(options) => {
                let mut connection = postgres::connect(options).await?;
                connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SAVEPOINT sound").await?;
                (postgres::version(&mut connection).await?, Connection::Postgres(connection))
            }
        };
        if version == 0 {
            return Err(StoreError::Refused("anygo has never stored anything here".into()));
        }
        Ok(Self { connection, version })
    }

    /// All games, newest first.
    pub async fn games(&mut self) -> Result<Vec<StoredGame>> {
        const GAMES: &str = "
            SELECT id, created, summary,
                (SELECT CAST(coalesce(sum(octet_length(entries)), 0) AS BIGINT) FROM anygo_log WHERE game = id)
            FROM anygo_games ORDER BY created DESC, id";
        let rows: Vec<_> = either!(&mut self.connection, c => query_as(GAMES).fetch_all(c).await)?;
        Ok(rows.into_iter().map(|(id, created, summary, bytes)| StoredGame { id, created, summary, bytes }).collect())
    }

    /// All players, newest first, or those who have had a part in one game.
    pub async fn players(&mut self, game: Option<&str>) -> Result<Vec<PlayerActivity>> {
        const PLAYERS: &str = "
            SELECT id, name, created, banned,
                (SELECT count(*) FROM anygo_devices WHERE player = anygo_players.id),
                (SELECT max(seen) FROM anygo_devices WHERE player = anygo_players.id),
                (SELECT count(*) FROM anygo_members WHERE player = anygo_players.id AND stage > 0)
            FROM anygo_players
            WHERE erased IS NULL AND ($1 IS NULL OR id IN (SELECT player FROM anygo_members WHERE game = $1))
            ORDER BY created DESC, id";
        if self.version < 3 {
            return Ok(Vec::new());
        }
        let rows: Vec<_> = either!(&mut self.connection, c => query_as(PLAYERS).bind(game).fetch_all(c).await)?;
        let activity = |(id, name, created, banned, devices, seen, games)| PlayerActivity {
            player: (id, name, created, banned).into(),
            devices,
            seen,
            games,
        };
        Ok(rows.into_iter().map(activity).collect())
    }

    /// A game's entries: none if there is no such game.
    pub async fn read(&mut self, id: &str) -> Result<Vec<String>> {
        entries_from(id, 0, log_rows(&mut self.connection, id).await?)
    }

    /// The ids of the games whose logs hold this text. It reads every log.
    pub async fn games_with(&mut self, text: &str) -> Result<Vec<String>> {
        const SEARCH: &str = "SELECT DISTINCT game FROM anygo_log WHERE replace(entries, $1, '') <> entries ORDER BY 1";
        Ok(either!(&mut self.connection, c => query_scalar(SEARCH).bind(text).fetch_all(c).await)?)
    }

    /// Goes on after a query has met damage, which in PostgreSQL fails the whole transaction.
    pub(crate) async fn recover(&mut self) -> Result<()> {
        match self.connection {
            Connection::Sqlite(_) => Ok(()),
            Connection::Postgres(_) => self.connection.execute("ROLLBACK TO sound").await,
        }
    }

    /// Ends it. Until then the database keeps whatever it could see.
    pub async fn close(self) -> Result<()> {
        self.connection.close().await
    }
}

/// The rows of a game's log, each with the log's length after its lines.
pub(crate) async fn log_rows(connection: &mut Connection, id: &str) -> Result<Vec<(i64, String)>> {
    const LOG: &str = "SELECT length, entries FROM anygo_log WHERE game = $1 ORDER BY length";
    if !is_storable_id(id) {
        return Ok(Vec::new());
    }
    Ok(either!(connection, c => query_as(LOG).bind(id).fetch_all(c).await)?)
}
