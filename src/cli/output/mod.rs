//! Writing results: to a terminal safely, and to a file wholly or not at all.
//!
//! Every file that the user names is written through an [`Output`], which holds the one rule on what may be replaced:
//! an earlier output of the same kind may, if it is not read-only and holds no game that would be lost.

mod games;
mod stamp;

use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anygo_rules::{Color, ColorSet};
use anyhow::{Context, Result, anyhow, bail, ensure};

use super::draft::Draft;
pub use games::{EarlierGames, RecordFormat};

/// So much of a file is enough to tell its kind.
const HEAD_BYTES: u64 = 1024;

/// `text` with its control characters shown as escapes, so that a record cannot command the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() { shown.extend(character.escape_default()) } else { shown.push(character) }
    }
    shown
}

/// Such as `Black, White and Red`.
pub fn titles(colors: ColorSet) -> String {
    match colors.iter().map(Color::title).collect::<Vec<_>>().split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        only => only.map_or("", |(last, _)| last).to_owned(),
    }
}

/// Whether the name ends in this extension, in any letter case.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The start of a file as text, which is empty if the file cannot be read.
pub fn head(file: impl Read) -> String {
    let mut bytes = Vec::new();
    _ = file.take(HEAD_BYTES).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

#[derive(clap::Args, Clone, Copy)]
pub struct Force {
    /// Replace the output whatever it holds, even if it is read-only
    #[arg(long = "force")]
    pub is_given: bool,
}

/// A place that has been found fit to write to. Make it before the work, so that a refusal costs no time.
pub struct Output {
    path: PathBuf,
    destination: Destination,
    /// `None` in a command that has no `--force`.
    force: Option<Force>,
    /// The file or folder that the records are made from.
    input: Option<PathBuf>,
    /// The games in the old file, all of which the new one must have.
    pub earlier_games: EarlierGames,
}

enum Destination {
    Stdout,
    /// A device or a pipe, which is written to and not replaced.
    Stream,
    /// A file, with every link resolved so that links stay links, and the version of it that was checked.
    File(PathBuf, Option<Version>),
}

type Version = (u64, Option<SystemTime>);

impl Output {
    /// The file at `path`, or for `-` standard output. A file that is there already must be empty or pass `is_own`,
    /// which tests whether it is what `kind` says in words.
    pub fn new(
        path: &Path,
        force: Option<Force>,
        kind: &str,
        is_own: impl FnOnce(BufReader<File>) -> bool,
    ) -> Result<Self> {
        Self::checked(path, force, |file| match is_own(BufReader::new(file)) {
            true => Ok(EarlierGames::default()),
            false => Err(format!("is not {kind}")),
        })
    }

    /// The same for game records. Before writing, account for each of the [`Output::earlier_games`].
    pub fn for_records(path: &Path, force: Option<Force>, format: RecordFormat) -> Result<Self> {
        Self::checked(path, force, |file| EarlierGames::read(file, format))
    }

    /// Names what the records are made from. An output that is as anygo wrote it from this input holds nothing of its
    /// own, so it may lose the notes that the input has lost.
    pub fn made_from(mut self, input: &Path) -> Self {
        if let Destination::File(target, _) = &self.destination {
            self.earlier_games.follows_input = stamp::holds(target, input);
            self.input = Some(input.to_owned());
        }
        self
    }

    /// Whether writing would replace something, and `--force` has not asked for that.
    pub fn is_taken(&self) -> bool {
        matches!(self.destination, Destination::File(_, Some((1.., _)))) && !self.is_forced()
    }

    fn checked(
        path: &Path,
        force: Option<Force>,
        read: impl FnOnce(File) -> Result<EarlierGames, String>,
    ) -> Result<Self> {
        let earlier_games = EarlierGames::default();
        let mut output =
            Self { path: path.to_owned(), destination: Destination::Stdout, force, input: None, earlier_games };
        if path == Path::new("-") || cfg!(unix) && path == Path::new("/dev/stdout") {
            return Ok(output);
        }
        let old = metadata(path).with_context(|| output.failure())?;
        output.destination = Destination::find(path, old.as_ref()).with_context(|| output.failure())?;
        let Some(old) = old.filter(|_| !output.is_forced()) else { return Ok(output) };
        if is_read_only(path, &old) {
            return Err(output.refusal("is read-only"));
        }
        if is_disk(&old) {
            return Err(output.refusal("is a disk"));
        }
        if old.is_file() && old.len() > 0 {
            let file = File::open(path).map_err(|error| format!("cannot be read ({error})"));
            output.earlier_games = file.and_then(read).map_err(|reason| output.refusal(&reason))?;
        }
        Ok(output)
    }

    /// Whether writing would change what is found at `path`. A hard link keeps the old file, so it does not count.
    pub fn replaces(&self, path: &Path) -> bool {
        let Destination::File(target, _) = &self.destination else { return false };
        resolve(path).is_ok_and(|path| path == *target)
    }

    /// Refuses if the old file has a game that has not been accounted for.
    pub fn check_games(&self) -> Result<()> {
        self.earlier_games.loss().map_or(Ok(()), |loss| Err(self.refusal(&loss)))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let mut writer = self.begin()?;
        writer.write_all(bytes).with_context(|| self.failure())?;
        self.finish(writer)
    }

    /// Begins to write piece by piece. An older file stays as it was until [`Output::finish`].
    pub fn begin(&self) -> Result<Writer> {
        let (out, draft): (Box<dyn Write>, _) = match &self.destination {
            Destination::Stdout => (Box::new(io::stdout()), None),
            Destination::Stream => (Box::new(File::create(&self.path).with_context(|| self.failure())?), None),
            Destination::File(target, _) => {
                let (draft, file) = Draft::beside(target).with_context(|| self.failure())?;
                (Box::new(file), Some(draft))
            }
        };
        Ok(Writer { out: BufWriter::new(out), draft })
    }

    pub fn finish(&self, Writer { mut out, draft }: Writer) -> Result<()> {
        out.flush().with_context(|| self.failure())?;
        drop(out);
        let (Destination::File(target, checked), Some(draft)) = (&self.destination, draft) else { return Ok(()) };
        self.check_games()?;
        let present = metadata(target).with_context(|| self.failure())?;
        if !self.is_forced() && present.is_some_and(|present| Some(version(&present)) != *checked) {
            return Err(self.refusal("was changed by another program during the work"));
        }
        draft.persist(target).with_context(|| self.failure())?;
        self.input.iter().for_each(|input| stamp::set(target, input));
        Ok(())
    }

    /// What is said before the cause of a failure to write.
    pub fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }

    fn is_forced(&self) -> bool {
        self.force.is_some_and(|force| force.is_given)
    }

    fn refusal(&self, reason: &str) -> anyhow::Error {
        let advice = if self.force.is_some() { "; write elsewhere, or replace it with --force" } else { "" };
        anyhow!("{} {reason}, so it was left as it is{advice}", self.path.display())
    }
}

/// An [`Output`] that is being written.
pub struct Writer {
    out: BufWriter<Box<dyn Write>>,
    draft: Option<Draft>,
}

impl Writer {
    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }
}

impl Destination {
    fn find(path: &Path, old: Option<&Metadata>) -> Result<Self> {
        let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!ends_in_separator && !old.is_some_and(Metadata::is_dir), "it is a folder");
        if old.is_some_and(|old| !old.is_file()) {
            return Ok(Self::Stream);
        }
        let target = match resolve(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!("there is no such folder"),
            target => target?,
        };
        // Only trying shows whether the folder can be written. This file has no name, so nothing can leave it behind.
        tempfile::tempfile_in(target.parent().unwrap_or(&target)).map_err(|error| io::Error::from(error.kind()))?;
        Ok(Self::File(target, old.map(version)))
    }
}

fn metadata(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        found => found.map(Some),
    }
}

fn version(file: &Metadata) -> Version {
    (file.len(), file.modified().ok())
}

/// As [`fs::canonicalize`], but the file itself need not exist, also where a link points to it.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let path = std::path::absolute(path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
            match fs::read_link(&path) {
                Ok(next) => resolve(&folder.join(next)),
                Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
            }
        }
        resolved => resolved,
    }
}

/// Renaming over a file needs no right to write it, and root has that right anyway, so the system would not refuse.
pub fn is_read_only(path: &Path, file: &Metadata) -> bool {
    #[cfg(unix)]
    let is_marked = std::os::unix::fs::MetadataExt::mode(file) & 0o200 == 0;
    #[cfg(not(unix))]
    let is_marked = file.permissions().readonly();
    let is_denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    is_marked || file.is_file() && File::options().write(true).open(path).is_err_and(is_denied)
}

#[cfg(unix)]
fn is_disk(file: &Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_block_device(&file.file_type())
}

#[cfg(not(unix))]
fn is_disk(_: &Metadata) -> bool {
    false
}
