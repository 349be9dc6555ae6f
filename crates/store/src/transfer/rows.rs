//! Copying the games one by one, so that a damaged one is known by name, and counting them on both sides.

use std::collections::BTreeSet;

use futures_util::TryStreamExt;
use sqlx::{QueryBuilder, query, query_as, query_scalar};

use super::tables;
use crate::database::connection::{Connection, either};
use crate::database::queries;
use crate::database::snapshot::{Snapshot, log_rows};
use crate::model::append::count_entries;
use crate::model::error::{Result, StoreError};

const CHUNK_ROWS: usize = 500;
const CHUNK_BYTES: usize = 1 << 20;

/// How much a database holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Games.
    pub games: i64,
    /// The entries of all their logs.
    pub entries: i64,
    /// Players.
    pub players: i64,
    /// The rows that hold the entries.
    rows: i64,
}

/// Says what is wrong with an entry of a log, if anything is.
pub type Check = fn(&str) -> std::result::Result<(), String>;

/// A row of `anygo_games`: the id, when it was created, the log's length, and the index.
type IndexRow = (String, i64, i64, String, bool, Option<i64>, bool, bool);

/// A game whose log is whole.
pub(super) struct GameRows {
    index: IndexRow,
    log: Vec<(i64, String)>,
}

impl GameRows {
    /// Reads a game, or says how it is damaged.
    pub async fn read(source: &mut Snapshot, id: &str, check: Check) -> Result<std::result::Result<Self, String>> {
        let read_index = match source.version {
            1 => {
                "SELECT id, created, length, summary, listed, deadline, has_work, false FROM anygo_games WHERE id = $1"
            }
            _ => {
                "SELECT id, created, length, summary, listed, deadline, has_work, unjoined
                FROM anygo_games WHERE id = $1"
            }
        };
        let rows = async {
            let index = either!(&mut source.connection, c => query_as(read_index).bind(id).fetch_optional(c).await)?;
            Ok((index, log_rows(&mut source.connection, id).await?))
        };
        match rows.await {
            Ok((Some(index), log)) => Ok(Self { index, log }.checked(check)),
            Ok((None, _)) => Ok(Err("it has a log, but is not in the table of games".into())),
            Err(StoreError::Damaged(cause)) => source.recover().await.map(|()| Err(cause)),
            Err(error) => Err(error),
        }
    }

    fn checked(self, check: Check) -> std::result::Result<Self, String> {
        let mut next = 0;
        for (length, lines) in &self.log {
            if next + count_entries(lines) != *length || !lines.ends_with('\n') {
                return Err(format!("its log breaks at entry {next}"));
            }
            for (number, entry) in (next..).zip(lines.split_terminator('\n')) {
                check(entry).map_err(|cause| format!("entry {number}: {cause}"))?;
            }
            next = *length;
        }
        match self.index.2 {
            length if length == next => Ok(self),
            length => Err(format!("its log should have {length} entries, and has {next}")),
        }
    }
}

/// The ids in either table. Where the pages of one cannot all be read, the other still names every game.
pub(super) async fn ids(source: &mut Snapshot) -> Result<BTreeSet<String>> {
    let (mut ids, mut has_failed) = (BTreeSet::new(), false);
    for listing in ["SELECT id FROM anygo_games", "SELECT DISTINCT game FROM anygo_log"] {
        let rows = either!(&mut source.connection, c => query_scalar(listing).fetch(c));
        let outcome = rows.try_for_each(|id| {
            ids.insert(id);
            std::future::ready(Ok(()))
        });
        match outcome.await.map_err(StoreError::from) {
            Err(StoreError::Damaged(_)) if !has_failed => {
                has_failed = true;
                source.recover().await?;
            }
            outcome => outcome?,
        }
    }
    Ok(ids)
}

/// The hashes of the games that were removed on purpose.
pub(super) async fn erased(source: &mut Snapshot) -> Result<BTreeSet<String>> {
    if source.version == 1 {
        return Ok(BTreeSet::new());
    }
    let hashes: Vec<String> =
        either!(&mut source.connection, c => query_scalar("SELECT hash FROM anygo_erased").fetch_all(c).await)?;
    Ok(hashes.into_iter().collect())
}

pub(super) async fn totals(connection: &mut Connection) -> Result<Totals> {
    const TOTALS: &str = "
        SELECT count(*), CAST(coalesce(sum(length), 0) AS BIGINT), (SELECT count(*) FROM anygo_log),
            (SELECT count(*) FROM anygo_players WHERE erased IS NULL)
        FROM anygo_games";
    let (games, entries, rows, players) = either!(connection, c => query_as(TOTALS).fetch_one(c).await)?;
    Ok(Totals { games, entries, players, rows })
}

/// Fills a database that has no games, a bounded number of rows at a time.
pub(super) struct Target<'a> {
    connection: &'a mut Connection,
    games: Vec<IndexRow>,
    log: Vec<(String, i64, String)>,
    waiting_bytes: usize,
    expected: Totals,
}

impl<'a> Target<'a> {
    pub fn new(connection: &'a mut Connection) -> Self {
        Self { connection, games: Vec::new(), log: Vec::new(), waiting_bytes: 0, expected: Totals::default() }
    }

    pub async fn add(&mut self, GameRows { index, log }: GameRows) -> Result<()> {
        self.expected.games += 1;
        self.expected.entries += index.2;
        self.expected.rows += log.len() as i64;
        let id = index.0.clone();
        self.games.push(index);
        for (length, lines) in log {
            self.waiting_bytes += lines.len();
            self.log.push((id.clone(), length, lines));
            if self.log.len() >= CHUNK_ROWS || self.waiting_bytes >= CHUNK_BYTES {
                self.flush().await?;
            }
        }
        Ok(())
    }

    /// Adds the service clock and the other tables, and counts what has arrived. Claims stay behind, with the
    /// servers that made them.
    pub async fn finish(mut self, source: &mut Snapshot) -> Result<Totals> {
        self.flush().await?;
        let up: i64 = either!(&mut source.connection, c => query_scalar(queries::CLOCK).fetch_one(c).await)?;
        tables::copy_all(&mut source.connection, self.connection).await?;
        either!(&mut *self.connection, connection => {
            // The target's own reading is dropped: were it the later one, every player would be charged the difference.
            query("DELETE FROM anygo_servers").execute(&mut *connection).await?;
            let clock = query("INSERT INTO anygo_servers (id, up, seen) VALUES (0, $1, 0)");
            clock.bind(up).execute(&mut *connection).await?;
        });
        let (expected, found) = (self.expected, totals(self.connection).await?);
        if found != (Totals { players: found.players, ..expected }) {
            return Err(StoreError::Damaged(format!(
                "the copy should hold {} games with {} entries, but holds {} with {}; nothing was copied",
                expected.games, expected.entries, found.games, found.entries
            )));
        }
        Ok(found)
    }

    async fn flush(&mut self) -> Result<()> {
        const GAMES: &str =
            "INSERT INTO anygo_games (id, created, length, summary, listed, deadline, has_work, unjoined) ";
        self.waiting_bytes = 0;
        either!(&mut *self.connection, connection => {
            if !self.games.is_empty() {
                let mut insert = QueryBuilder::new(GAMES);
                insert.push_values(self.games.drain(..), |mut row, game| {
                    let (id, created, length, summary, listed, deadline, has_work, unjoined) = game;
                    row.push_bind(id).push_bind(created).push_bind(length).push_bind(summary);
                    row.push_bind(listed).push_bind(deadline).push_bind(has_work).push_bind(unjoined);
                });
                insert.build().execute(&mut *connection).await?;
            }
            if !self.log.is_empty() {
                let mut insert = QueryBuilder::new("INSERT INTO anygo_log (game, length, entries) ");
                insert.push_values(self.log.drain(..), |mut row, (game, length, lines)| {
                    row.push_bind(game).push_bind(length).push_bind(lines);
                });
                insert.build().execute(connection).await?;
            }
        });
        Ok(())
    }
}
