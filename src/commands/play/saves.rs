//! Where a game is saved. No file is replaced unless it holds this game and nothing else.

use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anygo_record::GameInfo;
use anygo_rules::Game;
use anyhow::{Context, Result, bail};

use crate::cli::output::{Output, is_read_only, printable};

const STEM: &str = "anygo-game";

pub struct Saves {
    pub info: GameInfo,
    /// The file that was last saved to or resumed from.
    path: Option<PathBuf>,
    /// The game as it was resumed and each time that it was saved, by which its files are known.
    texts: Vec<String>,
    has_written: bool,
}

impl Saves {
    pub fn new(info: GameInfo) -> Self {
        Self { info, path: None, texts: Vec::new(), has_written: false }
    }

    /// A record with comments, variations or anything else that saving would drop is not this game's own file.
    pub fn resumed(info: GameInfo, path: &Path, game: &Game) -> Self {
        Self { texts: vec![anygo_record::save(game, &info)], info, path: Some(path.to_owned()), has_written: false }
    }

    fn text(&self, game: &Game) -> String {
        anygo_record::save(game, &self.info)
    }

    /// Whether leaving now would lose nothing.
    pub fn has(&self, game: &Game) -> bool {
        let (Some(path), Some(text)) = (&self.path, self.texts.last()) else { return game.entries().len() == 0 };
        *text == self.text(game) && (!self.has_written || self.owns(path))
    }

    /// Saves to the file that a player has named.
    pub fn save_as(&mut self, game: &Game, path: &Path) -> Result<PathBuf> {
        if path == Path::new("-") {
            bail!("a game is saved to a file; name one");
        }
        if self.owns(path) {
            self.write(game, path)?;
        } else if !self.create(game, path)? {
            bail!("the file {} is not this game's, so it stays as it is; choose another name", path.display());
        }
        Ok(path.to_owned())
    }

    /// Saves to this game's file, or else to a new one in the current folder.
    pub fn save(&mut self, game: &Game) -> Result<PathBuf> {
        let is_writable = |path: &Path| fs::metadata(path).is_ok_and(|file| !is_read_only(path, &file));
        match self.path.clone().filter(|path| self.owns(path)) {
            Some(path) if is_writable(&path) => self.write(game, &path).map(|()| path),
            _ => self.save_in(game, Path::new("")),
        }
    }

    /// Saves a game that is being left, wherever that can be done, and says where.
    pub fn rescue(&mut self, game: &Game) -> Result<()> {
        let mut saved = self.save(game);
        for folder in [Some(PathBuf::new()), env::home_dir(), Some(env::temp_dir())].into_iter().flatten() {
            saved = saved.or_else(|error| self.save_in(game, &folder).map_err(|_| error));
        }
        let path = saved.inspect_err(|_| _ = io::stdout().write_all(self.text(game).as_bytes()));
        let path = path.context("the game could not be saved, so its record is printed instead")?;
        let hint = if game.outcome().is_none() { "; give that file to `anygo play` to go on" } else { "" };
        // The game is safe, whether or not anybody is left to hear it.
        _ = writeln!(io::stdout(), "Saved to {}{hint}", printable(&path.display().to_string()));
        Ok(())
    }

    /// Saves to a new file in `folder`.
    fn save_in(&mut self, game: &Game, folder: &Path) -> Result<PathBuf> {
        let (mut path, mut number) = (folder.join(format!("{STEM}.sgf")), 1);
        while !self.create(game, &path)? {
            number += 1;
            path = folder.join(format!("{STEM}-{number}.sgf"));
        }
        Ok(path)
    }

    /// Saves to `path` if nothing is there. Claiming the name first keeps two games from taking the same one.
    fn create(&mut self, game: &Game, path: &Path) -> Result<bool> {
        match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            claim => drop(claim.with_context(|| format!("cannot write {}", path.display()))?),
        }
        self.write(game, path).inspect_err(|_| _ = fs::remove_file(path))?;
        Ok(true)
    }

    fn write(&mut self, game: &Game, path: &Path) -> Result<()> {
        let text = self.text(game);
        Output::new(path, None, "this game's", |file| self.is_own(file))?.write(text.as_bytes())?;
        self.texts.push(text);
        (self.path, self.has_written) = (Some(path.to_owned()), true);
        Ok(())
    }

    fn owns(&self, path: &Path) -> bool {
        path.is_file() && File::open(path).is_ok_and(|file| self.is_own(file))
    }

    fn is_own(&self, file: impl Read) -> bool {
        let (longest, mut bytes) = (self.texts.iter().map(String::len).max().unwrap_or(0), Vec::new());
        let is_read = file.take(longest as u64 + 1).read_to_end(&mut bytes).is_ok();
        is_read && self.texts.iter().any(|text| text.as_bytes() == bytes)
    }
}
