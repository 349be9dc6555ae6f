//! A file into which reviews go.

use std::collections::{HashSet, VecDeque};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anygo_record::Tree;
use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::page;
use super::report::Report;
use crate::cli::Usage;
use crate::cli::output::{Force, Output, RecordFormat, has_extension, head};
use crate::cli::records::{Records, Source};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Sgf,
    Json,
    Page,
}

pub struct ReviewFile {
    output: Output,
    format: Format,
    /// Whether `--force` has it replace the record that is reviewed.
    pub is_input: bool,
    /// One for each game.
    parts: Vec<String>,
}

impl ReviewFile {
    /// The files at `paths`, for the review of the `records` in `input`. A name that will not do is refused now, and
    /// not after a minute's work.
    pub fn all(paths: &[PathBuf], force: Force, input: &Path, records: &mut Records) -> Result<Vec<Self>> {
        let mut files: Vec<Self> = Vec::new();
        for path in paths {
            let file = Self::new(path, force, input, records)?;
            match files.iter().find(|earlier| earlier.output.replaces(path)) {
                None => files.push(file),
                Some(earlier) if earlier.format == file.format => {}
                Some(_) => bail!(Usage(format!("{} is the same file as another output", path.display()))),
            }
        }
        Ok(files)
    }

    fn new(path: &Path, force: Force, input: &Path, records: &mut Records) -> Result<Self> {
        let name = path.display();
        let formats = [("sgf", Format::Sgf), ("json", Format::Json), ("html", Format::Page), ("htm", Format::Page)];
        let format = match formats.into_iter().find(|(extension, _)| has_extension(path, extension)) {
            Some((_, format)) => format,
            None if path == Path::new("-") => Format::Sgf,
            None => bail!(Usage(format!("{name}: the name of a review must end in .sgf, .json or .html"))),
        };
        let (force, is_forced, kind) = (Some(force), force.is_given, "an earlier review of this input");
        let output = match format {
            Format::Sgf => Output::for_records(path, force, RecordFormat::Review).map(|output| output.made_from(input)),
            Format::Json => Output::new(path, force, kind, |file| is_json_review(file, records.files_left())),
            Format::Page => Output::new(path, force, kind, |file| page::is_own(&head(file), input)),
        };
        let mut inputs = records.files_left().iter().flat_map(fs::canonicalize);
        let is_listed = fs::canonicalize(path).is_ok_and(|out| inputs.any(|input| input == out));
        // An earlier review in the folder is not one of its records.
        let is_input = is_listed && !(input.is_dir() && output.is_ok());
        let advice = "write the review elsewhere, or give --force";
        ensure!(!is_input || is_forced, Usage(format!("{name} is a record to be reviewed; {advice}")));
        let output = output?;
        if input.is_dir() {
            records.leave_out(&output, input);
        }
        Ok(Self { output, format, is_input, parts: Vec::new() })
    }

    /// Whether the file holds reviews, which may be replaced only by those of the same games.
    pub fn has_earlier_games(&self) -> bool {
        !self.output.earlier_games.is_empty()
    }

    /// Whether a review that was stopped would replace an earlier one, which may be complete.
    pub fn is_taken(&self) -> bool {
        self.output.is_taken()
    }

    pub fn check_games(&mut self, games: &VecDeque<(Source, Tree)>) -> Result<()> {
        games.iter().for_each(|(_, tree)| self.output.earlier_games.account_for(tree));
        self.output.check_games()
    }

    pub fn add(&mut self, report: &mut Report) -> Result<()> {
        self.parts.push(match self.format {
            Format::Sgf => report.annotated()?,
            Format::Json => format!("{}\n", report.whole()),
            Format::Page => page::article(report, self.parts.len() + 1),
        });
        Ok(())
    }

    /// Writes the reviews of the games in `input`, if there are any.
    pub fn write(&self, input: &Path) -> Result<()> {
        match self.format {
            _ if self.parts.is_empty() => Ok(()),
            Format::Page => self.output.write(page::frame(input, &self.parts).as_bytes()),
            _ => self.output.write(self.parts.concat().as_bytes()),
        }
    }
}

/// Whether `file` holds only reviews of files that have the names of these `inputs`.
fn is_json_review(file: BufReader<File>, inputs: &[PathBuf]) -> bool {
    let names: HashSet<_> = inputs.iter().map(|input| input.file_name()).collect();
    let is_review = |game: Value| {
        ["readings", "points", "mistakes"].iter().all(|name| game[name].is_array())
            && game["file"].as_str().is_some_and(|file| names.contains(&Path::new(file).file_name()))
    };
    serde_json::Deserializer::from_reader(file).into_iter().all(|game| game.is_ok_and(is_review))
}
