//! Where the program keeps a user's data.

use std::path::PathBuf;

use directories::ProjectDirs;

/// The file or folder of this name in the user's data folder, if the user has one.
pub fn in_data_folder(name: &str) -> Option<PathBuf> {
    ProjectDirs::from("", "", "anygo").map(|folders| folders.data_local_dir().join(name))
}
