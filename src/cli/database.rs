//! The `--database` flag.

use anygo_store::{Editor, Location, Snapshot, Store};
use anyhow::{Context, Result};

use super::Usage;
use super::data_folder::in_data_folder;

#[derive(clap::Args)]
pub struct DatabaseArgs {
    /// A SQLite file, or postgres://USER:PASSWORD@HOST/NAME [default: games.db in your data folder]
    // Kept as text, since clap would repeat a value that it refuses, with its password.
    #[arg(long, env = "ANYGO_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
}

impl DatabaseArgs {
    /// Where the database is. It can be shown, since that leaves out the password.
    pub fn location(&self) -> Result<Location> {
        named_or_default("--database", self.database.as_deref())
    }

    /// Opens the database to read it, beside any server.
    pub async fn snapshot(&self) -> Result<Snapshot> {
        let location = self.location()?;
        Snapshot::open(&location).await.with_context(|| format!("cannot open {location}"))
    }

    /// Opens the database to change it, beside any server.
    pub async fn editor(&self) -> Result<Editor> {
        let location = self.location()?;
        Editor::open(&location).await.with_context(|| format!("cannot open {location}"))
    }

    /// Opens the database for a server.
    pub async fn open(&self) -> Result<Store> {
        let location = self.location()?;
        Store::open_at(&location).await.with_context(|| format!("cannot open {location}"))
    }
}

/// The database that `flag` names, or else the file in the user's data folder.
pub fn named_or_default(flag: &str, name: Option<&str>) -> Result<Location> {
    if let Some(name) = name {
        return name.parse().map_err(|error| Usage(format!("{flag}: {error}")).into());
    }
    let file = in_data_folder("games.db")
        .ok_or_else(|| Usage(format!("this user has no data folder; name a file with {flag}")))?;
    Ok(Location::file(&file)?)
}
