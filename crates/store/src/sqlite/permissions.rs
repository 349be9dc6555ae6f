//! Which of a database's files this user cannot write.

use std::path::{Path, PathBuf};

use super::beside;
use crate::model::error::{Result, StoreError};

/// Names all such files at once, before SQLite is asked. It would name none, and would give the files that it makes
/// beside a read-only database the same permissions, so that mending the database alone would not help.
pub(crate) fn require_writable(path: &Path) -> Result<()> {
    let companions = [beside(path, "-wal")?, beside(path, "-shm")?, beside(path, "-lock")?];
    let folder = companions.iter().find(|file| !file.exists()).and_then(|file| file.parent().map(Path::to_owned));
    let needed = [path.to_owned()].into_iter().chain(companions).chain(folder);
    let shut: Vec<PathBuf> = needed.filter(|file| file.exists() && !is_writable(file)).collect();
    if shut.is_empty() {
        return Ok(());
    }
    let names = shut.iter().map(|file| file.display().to_string()).collect::<Vec<_>>().join(", ");
    Err(StoreError::Refused(format!("this user cannot write to {names}; mend the owner or the permissions of each")))
}

/// The file is not opened: closing it would release the locks that SQLite holds on it in this process.
#[cfg(unix)]
fn is_writable(file: &Path) -> bool {
    use rustix::fs::{Access, access};
    access(file, Access::READ_OK | Access::WRITE_OK).is_ok()
}

#[cfg(not(unix))]
fn is_writable(file: &Path) -> bool {
    file.metadata().is_ok_and(|found| found.is_dir() || !found.permissions().readonly())
}
