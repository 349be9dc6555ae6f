//! What is peculiar to a SQLite file.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use anygo_store::{Index, Location, Store, StoreError, restore};

use crate::{lines, open, save, tamper};

fn url(path: &Path) -> String {
    format!("sqlite:{}", path.display())
}

async fn refusal(path: &Path) -> Option<StoreError> {
    Store::open_at(&Location::file(path).expect("a path")).await.err()
}

#[tokio::test]
async fn the_files_and_their_new_folder_are_private_and_closing_leaves_no_log() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("new 100%?/data");
    let store = open(folder.join("games.db").to_str().unwrap()).await;
    store.append("g", 0, lines("a"), Index::default()).await.unwrap();
    assert_eq!(store.read("g", 0).await, Ok(lines("a")));
    for name in [".", "games.db", "games.db-wal", "games.db-shm", "games.db-lock"] {
        assert_eq!(folder.join(name).metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
    store.close().await;
    assert!(!folder.join("games.db-wal").exists());
}

#[tokio::test]
async fn a_second_server_is_refused_under_any_name_until_the_first_stops() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("games.db"), folder.path().join("link.db"));
    let first = open(&url(&file)).await;
    symlink(&file, &link).unwrap();
    assert_eq!(refusal(&link).await, Some(StoreError::InUse));
    assert_eq!(first.append("g", 0, lines("a"), Index::default()).await, Ok(()));
    first.close().await;
    assert_eq!(open(&url(&link)).await.read("g", 0).await, Ok(lines("a")));
}

#[tokio::test]
async fn a_newer_or_foreign_file_keeps_every_byte() {
    let folder = tempfile::tempdir().unwrap();
    let [newer, foreign, text, byte] = ["newer", "foreign", "text", "byte"].map(|name| folder.path().join(name));
    open(&url(&newer)).await.close().await;
    tamper(&url(&newer), "PRAGMA user_version = 99").await;
    tamper(&url(&foreign), "CREATE TABLE recipes (name TEXT)").await;
    fs::write(&text, "(;GM[1]SZ[19];B[pd])".repeat(50)).unwrap();
    fs::write(&byte, "x").unwrap();
    use StoreError::{Foreign, Newer};
    for (file, expected) in [(newer, Newer(99)), (foreign, Foreign), (text, Foreign), (byte, Foreign)] {
        let before = fs::read(&file).unwrap();
        assert_eq!(refusal(&file).await, Some(expected));
        assert!(fs::read(&file).unwrap() == before, "{file:?} has changed");
    }
    assert!(refusal(folder.path()).await.unwrap().to_string().contains("this is a folder"));
}

#[tokio::test]
async fn a_backup_takes_no_name_that_a_database_needs_and_is_not_restored_into_itself() {
    let folder = tempfile::tempdir().unwrap();
    let [games, lock, copy] = ["games.db", "games.db-lock", "copy.db"].map(|name| folder.path().join(name));
    let store = open(&url(&games)).await;
    let from = Location::file(&games).unwrap();
    assert!(save(&from, &lock).await.unwrap_err().to_string().contains("belongs to the database"));
    assert_eq!(refusal(&games).await, Some(StoreError::InUse));
    save(&from, &copy).await.unwrap();
    let into_itself = restore(&copy, &Location::file(&copy).unwrap()).await.unwrap_err();
    assert_eq!(into_itself.to_string(), "a database cannot be copied into itself");
    store.close().await;
}
