//! Writing results: to a terminal safely, and to a file wholly or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// `text` with its control characters shown as escapes, so that a record cannot command the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() { shown.extend(character.escape_default()) } else { shown.push(character) }
    }
    shown
}

/// Whether the name ends in this extension, in any letter case.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Writes `bytes` to the file at `path`, or for `-` to standard output.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_file_with(path, |out| Ok(out.write_all(bytes)?))
}

/// Has `write` fill the file at `path`, or for `-` standard output. If it fails, an older file stays as it was.
pub fn write_file_with(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    if path == Path::new("-") {
        return fill(io::stdout().lock(), write);
    }
    let failure = || format!("cannot write {}", path.display());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return fill(fs::File::create(path).with_context(failure)?, write);
    }
    // A link stays a link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| fs::File::create_new(path);
    let draft = tempfile::Builder::new().prefix(".anygo-").make_in(folder, create).with_context(failure)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions()).with_context(failure)?;
    }
    fill(draft.as_file(), write)?;
    draft.as_file().sync_all().with_context(failure)?;
    draft.persist(&target).map_err(|error| error.error).with_context(failure)?;
    Ok(())
}

fn fill(out: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(out);
    write(&mut out)?;
    Ok(out.flush()?)
}
