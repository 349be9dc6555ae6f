//! A file into which reviews go.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::page;
use super::report::Report;
use crate::cli::Usage;
use crate::cli::output::{has_extension, write_file};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Sgf,
    Json,
    Page,
}

pub struct Output {
    path: PathBuf,
    format: Format,
    /// One for each game.
    parts: Vec<String>,
}

impl Output {
    /// A name that will not do is refused now, and not after a minute's work.
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let output = |format| Self { path: path.to_owned(), format, parts: Vec::new() };
        if path == Path::new("-") {
            return Ok(output(Format::Sgf));
        }
        let name = path.display();
        let formats = [("sgf", Format::Sgf), ("json", Format::Json), ("html", Format::Page), ("htm", Format::Page)];
        let Some((_, format)) = formats.into_iter().find(|(extension, _)| has_extension(path, extension)) else {
            bail!(Usage(format!("{name}: the name of a review must end in .sgf, .json or .html")));
        };
        let mut inputs = inputs.iter().flat_map(fs::canonicalize);
        let is_input = fs::canonicalize(path).is_ok_and(|out| inputs.any(|input| input == out));
        ensure!(!is_input, Usage(format!("{name} is a record to be reviewed; write the review elsewhere")));
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "cannot write {name}: there is no such folder");
        Ok(output(format))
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
            Format::Page => write_file(&self.path, page::frame(input, &self.parts).as_bytes()),
            _ => write_file(&self.path, self.parts.concat().as_bytes()),
        }
    }
}
