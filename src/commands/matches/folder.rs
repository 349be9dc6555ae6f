//! A match on disk. A game counts once its line is whole, and all else about it is written before that.

use std::fs::{self, File, TryLockError};
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anygo_arena::{Match, PlayerSpec, Report, Side};
use anygo_record::GameInfo;
use anygo_rules::{Game, excerpt, json::text};
use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};

use crate::cli::output::write_file;

const TERMS: &str = "match.json";
const GAMES: &str = "games.jsonl";
const FORMAT: u32 = 1;

pub struct Folder {
    path: PathBuf,
    players: [String; 2],
    /// The list of games, locked against other matches.
    games: File,
    /// The terms, until the first game is saved: a match that is refused leaves the folder free.
    unwritten: Option<Value>,
}

impl Folder {
    /// The folder, and the games that it holds already.
    pub fn open(path: &Path, terms: &Match, players: [&PlayerSpec; 2], resumes: bool) -> Result<(Self, Vec<Report>)> {
        let (shown, list) = (path.display(), path.join(GAMES));
        let options = File::options().read(true).append(true).create(true).clone();
        let games = fs::create_dir_all(path).and_then(|()| options.open(&list));
        let games = games.with_context(|| format!("cannot keep a match in {shown}"))?;
        // Some file systems have no locks, and a match can do without.
        ensure!(!matches!(games.try_lock(), Err(TryLockError::WouldBlock)), "another match is running in {shown}");
        let players = players.map(ToString::to_string);
        let wanted = describe(terms, &players);
        let mut folder = Self { path: path.to_owned(), players, games, unwritten: None };
        let stored = path.join(TERMS);
        match fs::read(&stored) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let is_free = folder.games.metadata()?.len() == 0 && !folder.has_records()?;
                ensure!(is_free, "{shown} holds games but no {TERMS}, so they stay as they are; choose another folder");
                folder.unwritten = Some(wanted.into());
                Ok((folder, Vec::new()))
            }
            Ok(_) if !resumes => bail!("{shown} holds a match; go on with it by --resume, or choose another folder"),
            bytes => {
                let read = bytes.map_err(anyhow::Error::from).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
                let stored = read.with_context(|| format!("cannot read {}", stored.display()))?;
                check_same(&stored, &wanted).with_context(|| format!("cannot resume the match in {shown}"))?;
                let reports = folder.read_games().with_context(|| format!("cannot read {}", list.display()))?;
                Ok((folder, reports))
            }
        }
    }

    fn has_records(&self) -> Result<bool> {
        let mut names = fs::read_dir(&self.path)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.any(|name| name.starts_with("game-") && name.ends_with(".sgf")))
    }

    /// Reads the whole lines, and drops a last one that was cut short.
    fn read_games(&self) -> Result<Vec<Report>> {
        let (mut reader, mut line) = (BufReader::new(&self.games), Vec::new());
        let (mut reports, mut length) = (Vec::new(), 0);
        while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            let number = reports.len() + 1;
            if !line.trim_ascii().is_empty() {
                let report: Report = serde_json::from_slice(&line).with_context(|| format!("game {number}"))?;
                ensure!(report.game == number, "game {} stands where game {number} should", report.game);
                reports.push(report);
            }
            length += line.len() as u64;
            line.clear();
        }
        if !line.is_empty() {
            // A file that is open for appending cannot be shortened on every system.
            File::options().write(true).open(self.path.join(GAMES))?.set_len(length)?;
        }
        Ok(reports)
    }

    pub fn add(&mut self, report: &Report, game: &Game) -> Result<()> {
        if let Some(terms) = self.unwritten.take() {
            write_file(&self.path.join(TERMS), format!("{terms:#}\n").as_bytes())?;
        }
        let record = anygo_record::save(game, &self.info(report, game));
        write_file(&self.path.join(format!("game-{:04}.sgf", report.game)), record.as_bytes())?;
        let line = serde_json::to_string(report)? + "\n";
        let written = self.games.write_all(line.as_bytes()).and_then(|()| self.games.sync_data());
        written.with_context(|| format!("cannot write {}", self.path.join(GAMES).display()))
    }

    fn info(&self, report: &Report, game: &Game) -> GameInfo {
        let sides = game.rules().colors.iter().map(|color| Side::of(color, report.first_color));
        let mut names = sides.map(|side| self.players[side as usize].clone());
        let title = Some(super::summary::game(report));
        GameInfo { black: names.next(), white: names.next(), others: names.collect(), title, ..GameInfo::default() }
    }
}

/// All that decides how the games go. Their number, the jobs, the timeout and the test may change.
fn describe(terms: &Match, [first, second]: &[String; 2]) -> Map<String, Value> {
    let fields = [
        ("format", json!(FORMAT)),
        ("first", json!(first)),
        ("second", json!(second)),
        ("settings", terms.rules.settings().to_json()),
        ("seed", json!(terms.seed)),
        ("opening", json!(terms.opening)),
        ("max_moves", json!(terms.max_moves)),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn check_same(stored: &Value, wanted: &Map<String, Value>) -> Result<()> {
    for (name, value) in wanted.iter().filter(|&(name, value)| stored[name] != *value) {
        if let Some(settings) = value.as_object().filter(|_| name == "settings") {
            check_same(&stored[name], settings)?;
        } else {
            bail!("it has {name} {}, not {}", excerpt(&text(&stored[name])), excerpt(&text(value)));
        }
    }
    Ok(())
}
