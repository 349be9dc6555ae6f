//! Files and folders, with errors that name the path.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::Result;

fn failure(verb: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(failure("read", path))
}

/// Makes the file's folders too.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    folders.and_then(|()| fs::write(path, bytes)).map_err(failure("write", path))
}

/// Removes a file or a whole folder, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.map_err(failure("remove", path)),
    }
}

/// The names in a folder, sorted so that builds are repeatable.
pub fn names(folder: &Path) -> Result<Vec<String>> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    let names: io::Result<Vec<_>> = fs::read_dir(folder).and_then(|entries| entries.map(name).collect());
    let mut names = names.map_err(failure("list", folder))?;
    names.sort_unstable();
    Ok(names)
}

/// The files at any depth, as paths from `folder` with forward slashes. Hidden ones are an editor's or a tool's.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for name in names(folder)?.into_iter().filter(|name| !name.starts_with('.')) {
        let inner = folder.join(&name);
        if inner.is_dir() {
            paths.extend(list(&inner)?.iter().map(|path| format!("{name}/{path}")));
        } else {
            paths.push(name);
        }
    }
    Ok(paths)
}

/// Copies a file, or a folder's files.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        return write(to, &read(from)?);
    }
    list(from)?.iter().try_for_each(|path| copy(&from.join(path), &to.join(path)))
}
