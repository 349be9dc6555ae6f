//! A temporary file that takes the place of another once it is whole, and is otherwise removed, also on a signal.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::NamedTempFile;

use crate::cli::interrupt;
use parking_lot::Mutex;

/// The drafts that exist. Each is made and renamed under this lock.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub struct Draft {
    file: NamedTempFile,
    /// Dropped after the file, so that the file is listed for as long as it exists.
    _listing: Listing,
}

struct Listing(PathBuf);

impl Draft {
    /// An empty draft in the folder of `target`, with the permissions of that file, and a handle to write it.
    pub fn beside(target: &Path) -> Result<(Self, File)> {
        interrupt::catch()?;
        let draft = {
            let (mut drafts, folder) = (DRAFTS.lock(), target.parent().unwrap_or(target));
            let file = tempfile::Builder::new().prefix(".anygo-").make_in(folder, |path| File::create_new(path))?;
            drafts.push(file.path().to_owned());
            Self { _listing: Listing(file.path().to_owned()), file }
        };
        let file = draft.file.as_file().try_clone()?;
        if let Ok(old) = fs::metadata(target) {
            file.set_permissions(old.permissions())?;
        }
        Ok((draft, file))
    }

    pub fn persist(self, target: &Path) -> Result<()> {
        self.file.as_file().sync_all()?;
        let _drafts = DRAFTS.lock();
        self.file.persist(target).map_err(|error| error.error)?;
        Ok(())
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        DRAFTS.lock().retain(|path| *path != self.0);
    }
}

/// Removes every draft, and lets no other be made until `exit` has ended the program.
pub fn remove_all<T>(exit: impl FnOnce() -> T) -> T {
    let drafts = DRAFTS.lock();
    drafts.iter().for_each(|path| _ = fs::remove_file(path));
    exit()
}
