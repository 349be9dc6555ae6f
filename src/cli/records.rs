//! Turns files, folders and `-` into a stream of games, and keeps the output and the exit status of a run over them.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anygo_record::{Reader, Record, Tree};
use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use walkdir::WalkDir;

use super::complain;
use super::output::{Output, has_extension};

const EXTENSIONS: [&str; 6] = ["sgf", "sgfs", "gib", "ngf", "ugi", "ugf"];
/// Fewer files than this are done before a progress bar could be read.
const LARGE_FOLDER: usize = 100;

/// Where a game was found. It prints as the file, with the game's number if the file has several.
#[derive(Clone, Debug)]
pub struct Source {
    /// The path as given, or `-`.
    pub file: String,
    /// The game's number in its file, from 1.
    pub game: usize,
    pub in_collection: bool,
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.in_collection { write!(f, "{}, game {}", self.file, self.game) } else { f.write_str(&self.file) }
    }
}

/// The games in the files that a command was given. A file that cannot be read is reported and passed over.
pub struct Records {
    files: std::vec::IntoIter<PathBuf>,
    current: Option<(Source, Reader<'static>)>,
    progress: ProgressBar,
    out: BufWriter<Stdout>,
    to_terminal: bool,
    has_fault: bool,
}

impl Records {
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut records = Self {
            files: Vec::new().into_iter(),
            current: None,
            progress: ProgressBar::hidden(),
            out: BufWriter::new(io::stdout()),
            to_terminal: io::stdout().is_terminal(),
            has_fault: false,
        };
        let files: Vec<PathBuf> = paths.iter().flat_map(|path| records.files_in(path)).collect();
        if files.len() >= LARGE_FOLDER && io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left");
            records.progress = ProgressBar::new(files.len() as u64).with_style(style.expect("a sound template"));
        }
        records.files = files.into_iter();
        records
    }

    fn files_in(&mut self, path: &Path) -> Vec<PathBuf> {
        if path == Path::new("-") || !path.is_dir() {
            return vec![path.to_owned()];
        }
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut files = Vec::new();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_record(entry.path()) => files.push(entry.into_path()),
                Ok(_) => {}
                Err(error) => self.fail(path.display(), error),
            }
        }
        if files.is_empty() {
            self.fail(path.display(), "the folder holds no SGF, GIB, NGF or UGI file");
        }
        files
    }

    /// The files that have not been opened yet.
    pub fn files_left(&self) -> &[PathBuf] {
        self.files.as_slice()
    }

    /// Passes over `output`, which may lie in the `folder` that is read, and must not be taken for an input there.
    pub fn leave_out(&mut self, output: &Output, folder: &Path) {
        let had_files = self.files.len() > 0;
        self.files = self.files.by_ref().filter(|file| !output.replaces(file)).collect::<Vec<_>>().into_iter();
        if had_files && self.files.len() == 0 {
            self.fail(folder.display(), "the folder holds no record but the output");
        }
    }

    /// The next game, with all its variations.
    pub fn next_tree(&mut self) -> Option<(Source, Tree)> {
        loop {
            let Some((mut source, mut reader)) = self.current.take() else {
                let path = self.files.next()?;
                self.progress.inc(1);
                let source = Source { file: path.display().to_string(), game: 0, in_collection: false };
                match open(&path) {
                    Ok(reader) => self.current = Some((source, reader)),
                    Err(error) => self.fail(source, error),
                }
                continue;
            };
            match reader.next() {
                Some(Ok(tree)) => {
                    source.game += 1;
                    source.in_collection |= reader.has_more();
                    self.current = Some((source.clone(), reader));
                    return Some((source, tree));
                }
                Some(Err(error)) => self.fail(source.file, error),
                None => {}
            }
        }
    }

    /// The main line of the next game of Go that can be read.
    pub fn next_record(&mut self) -> Option<(Source, Record)> {
        loop {
            let (source, tree) = self.next_tree()?;
            match Record::new(&tree) {
                Ok(record) => return Some((source, record)),
                Err(error) if error.is_other_game() && source.in_collection => self.note(source, error),
                Err(error) => self.fail(source, error),
            }
        }
    }

    /// Says so if the record's rules had to be guessed.
    pub fn note_unknown_rules(&mut self, source: &Source, record: &Record) {
        if let Some(name) = record.unknown_rules() {
            let used = record.rule_set();
            self.note(source, format_args!("RU[{name}] is no known rule set, so {used} is used; choose with --rules"));
        }
    }

    /// Writes a result and a line end to standard output, clear of the progress bar.
    pub fn print(&mut self, result: impl Display) -> io::Result<()> {
        writeln!(self.out, "{result}")?;
        if self.to_terminal { self.progress.suspend(|| self.out.flush()) } else { Ok(()) }
    }

    /// Says something about `place` on standard error.
    pub fn note(&mut self, place: impl Display, message: impl Display) {
        // Results and messages may share a file, and should keep their order. `finish` reports a failure to write.
        let _ = self.out.flush();
        self.progress.suspend(|| complain(format_args!("{place}: {message:#}")));
    }

    /// Reports a fault, which makes the exit status 1.
    pub fn fail(&mut self, place: impl Display, message: impl Display) {
        self.note(place, message);
        self.set_fault();
    }

    /// Makes the exit status 1, for a fault that the results name.
    pub fn set_fault(&mut self) {
        self.has_fault = true;
    }

    pub fn has_fault(&self) -> bool {
        self.has_fault
    }

    /// Ends the output, and gives the exit status.
    pub fn finish(mut self) -> Result<ExitCode> {
        self.progress.finish_and_clear();
        self.out.flush()?;
        Ok(if self.has_fault { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

/// The games of one file, or for `-` of standard input.
pub fn open(path: &Path) -> io::Result<Reader<'static>> {
    Ok(if path == Path::new("-") { Reader::new(io::stdin()) } else { Reader::new(File::open(path)?) })
}

/// The game of one file. Of several it is the first, with a remark that only that is `used` so.
pub fn only_game(path: &Path, used: &str) -> Result<Record> {
    if path.is_dir() {
        bail!("this is a folder, but only one game can be {used}");
    }
    let mut games = open(path)?;
    let tree = match games.next().context("the file is empty")? {
        Ok(tree) => tree,
        Err(error) if has_extension(path, "json") || has_extension(path, "txt") => {
            bail!("{error}; if this is a board, write file:{}", path.display())
        }
        Err(error) => bail!(error),
    };
    if games.has_more() {
        complain(format_args!("{}: only the first game is {used}", path.display()));
    }
    Ok(Record::new(&tree)?)
}

fn is_record(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
