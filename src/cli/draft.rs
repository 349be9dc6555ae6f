//! A temporary file that takes the place of another once it is whole, and is otherwise removed, also on a signal.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::NamedTempFile;

use super::interrupt::{self, TEMPORARY_FILES};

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
            let (mut drafts, folder) = (TEMPORARY_FILES.lock(), target.parent().unwrap_or(target));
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
        let _drafts = TEMPORARY_FILES.lock();
        self.file.persist(target).map_err(|error| error.error)?;
        Ok(())
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        TEMPORARY_FILES.lock().retain(|path| *path != self.0);
    }
}
