//! Backups, which never cost a game that the earlier one held.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteJournalMode;

use super::commit;
use super::rows::{self, Check, GameRows, Target, Totals};
use crate::database::connection::Connection;
use crate::database::snapshot::Snapshot;
use crate::editor::hash_of;
use crate::model::error::{Result, StoreError};
use crate::model::location::Location;
use crate::sqlite;

/// What a backup holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// How much.
    pub totals: Totals,
    /// The games that could not be read.
    pub damaged: Vec<Damage>,
}

/// A game that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// The game.
    pub id: String,
    /// What is wrong with it.
    pub cause: String,
    /// Whether the backup holds it as the earlier backup did. Otherwise it is left out.
    pub kept_earlier: bool,
}

/// Writes all sound games as they are at one moment to a SQLite file, while servers go on. The file appears whole or
/// not at all. It may replace only an earlier backup, each of whose games the database still has or has erased.
pub async fn backup(from: &Location, file: &Path, check: Check) -> Result<Saved> {
    let at_source = |error: StoreError| error.at(from);
    let at_file = |error: StoreError| error.at(file.display());
    let mut source = Snapshot::open(from).await.map_err(at_source)?;
    let ids = rows::ids(&mut source).await.map_err(at_source)?;
    // A link stays a link.
    let target = fs::canonicalize(file).or_else(|_| std::path::absolute(file))?;
    let mut earlier = earlier_backup(&target, from).await.map_err(at_file)?;
    if let Some(earlier) = &mut earlier {
        let erased = rows::erased(&mut source).await.map_err(at_source)?;
        require_no_loss(earlier, &ids, &erased).await.map_err(at_file)?;
    }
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
    connection.execute("BEGIN").await?;
    let saved = save(ids, &mut source, earlier, Target::new(&mut connection), check).await?;
    commit(connection).await?;
    source.close().await?;

    draft.as_file().sync_all()?;
    draft.persist(&target).map_err(|error| at_file(error.error.into()))?;
    #[cfg(unix)]
    File::open(folder)?.sync_all()?;
    Ok(saved)
}

async fn save(
    ids: BTreeSet<String>,
    source: &mut Snapshot,
    mut earlier: Option<Snapshot>,
    mut target: Target<'_>,
    check: Check,
) -> Result<Saved> {
    let mut damaged = Vec::new();
    for id in ids {
        match GameRows::read(source, &id, check).await? {
            Ok(game) => target.add(game).await?,
            Err(cause) => {
                let kept = match &mut earlier {
                    Some(earlier) => GameRows::read(earlier, &id, check).await?.ok(),
                    None => None,
                };
                damaged.push(Damage { id, cause, kept_earlier: kept.is_some() });
                if let Some(game) = kept {
                    target.add(game).await?;
                }
            }
        }
    }
    if let Some(earlier) = earlier {
        earlier.close().await?;
    }
    Ok(Saved { totals: target.finish(source).await?, damaged })
}

async fn require_no_loss(earlier: &mut Snapshot, ids: &BTreeSet<String>, erased: &BTreeSet<String>) -> Result<()> {
    let held = rows::ids(earlier).await?;
    let lost: Vec<_> = held.difference(ids).filter(|id| !erased.contains(&hash_of(id))).collect();
    let games = match lost[..] {
        [] => return Ok(()),
        [only] => format!("the game {only}, which"),
        [first, ..] => format!("{} games, such as {first}, which", lost.len()),
    };
    Err(StoreError::Refused(format!(
        "this earlier backup holds {games} the database lacks and did not erase, so it was left as it is; \
         check --database, or name another file"
    )))
}

/// A backup is a database of ours that no server has opened, for a server turns on the write-ahead log.
async fn earlier_backup(file: &Path, source: &Location) -> Result<Option<Snapshot>> {
    /// The byte of SQLite's header that is 1 without a write-ahead log.
    const WRITE_VERSION: usize = 18;
    // These are empty as a rule, and a server may depend on them all the same.
    let name = file.to_string_lossy();
    let mut owners = ["-lock", "-wal", "-shm", "-journal"].into_iter().filter_map(|ending| name.strip_suffix(ending));
    if owners.any(|database| Path::new(database).is_file()) {
        return Err(StoreError::Refused("that name belongs to the database beside it; choose another".into()));
    }
    match fs::metadata(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if found.is_file() && found.len() == 0 => return Ok(None),
        _ => sqlite::require_file(file)?,
    }
    let (location, mut header) = (Location::file(file)?, [0; WRITE_VERSION + 1]);
    if !location.is_same_file(source)
        && File::open(file)?.read_exact(&mut header).is_ok()
        && header[WRITE_VERSION] == 1
        && let Ok(earlier) = Snapshot::open(&location).await
    {
        return Ok(Some(earlier));
    }
    Err(StoreError::Refused("it exists and is not an earlier backup, so it was left as it is".into()))
}
