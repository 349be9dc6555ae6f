//! The secrets of a seat, in a file that only the user can read, so that a crash does not lose the seat.
//!
//! The file's lines are the link, the key that makes its claim safe to repeat, and then the token. A running command
//! holds a lock on it, so that several can use one link to a game with several open seats.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::link::Link;
use super::random_text;
use crate::cli::data_folder::in_data_folder;

pub struct Keys {
    pub retry_key: String,
    pub token: Option<String>,
    /// Whether an earlier run may have claimed a seat with them.
    pub are_old: bool,
    path: PathBuf,
    file: File,
}

impl Keys {
    /// Those that an earlier run with this link has left, or else new ones.
    pub fn for_link(link: &Link, folder: Option<PathBuf>) -> Result<Self> {
        let folder = folder
            .or_else(|| in_data_folder("seats"))
            .context("this user has no data folder; name a folder with --seats")?;
        let heading = format!("{}#{}", link.page(), link.codes.join(",").escape_default());
        let keys = Self::find(&folder, link, &heading).transpose();
        keys.unwrap_or_else(|| Self::create(&folder, link, &heading))
            .with_context(|| format!("cannot keep the seat's key in {}; name a folder with --seats", folder.display()))
    }

    fn find(folder: &Path, link: &Link, heading: &str) -> Result<Option<Self>> {
        fs::create_dir_all(folder)?;
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.file_stem().is_none_or(|stem| *stem != *link.game) {
                continue;
            }
            let Ok(mut file) = OpenOptions::new().read(true).append(true).open(&path) else { continue };
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => continue,
                locked => locked.map_err(io::Error::from)?,
            }
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            let mut lines = text.lines().map(str::to_owned);
            if let (Some(_), Some(retry_key)) = (lines.next().filter(|line| line == heading), lines.next()) {
                let token = lines.next_back().filter(|_| text.ends_with('\n'));
                return Ok(Some(Self { retry_key, token, are_old: true, path, file }));
            }
        }
        Ok(None)
    }

    fn create(folder: &Path, link: &Link, heading: &str) -> Result<Self> {
        // Such a file is made for its owner alone.
        let draft = tempfile::Builder::new().prefix(&format!("{}.", link.game)).append(true).tempfile_in(folder)?;
        draft.as_file().lock()?;
        let retry_key = random_text()?;
        draft.as_file().write_all(format!("{heading}\n{retry_key}\n").as_bytes())?;
        draft.as_file().sync_all()?;
        let (file, path) = draft.keep()?;
        Ok(Self { retry_key, token: None, are_old: false, path, file })
    }

    pub fn keep_token(&mut self, token: &str) -> Result<()> {
        let written = self.file.write_all(format!("\n{token}\n").as_bytes()).and_then(|()| self.file.sync_all());
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Removes the file, once it opens nothing that is of use.
    pub fn discard(self) {
        // A file that stays does no harm.
        _ = fs::remove_file(&self.path);
    }
}
