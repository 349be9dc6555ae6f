//! A full disk: a small file system where the test may mount one, and a limit on the size of files anywhere.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use anygo_testkit::skip;
use anygo_wire::Color::{Black, White};
use serde_json::json;
use tempfile::TempDir;

use super::{insist, unavailable};
use crate::harness::{Database, Server, eventually};

/// Far more than fits into the pages that a database has begun.
const MOST_LINES: usize = 1000;

struct Disk(TempDir);

impl Disk {
    /// `None` if the test is skipped.
    fn mount(megabytes: u32) -> Option<Self> {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let options = format!("size={megabytes}m,mode=1777");
        let mount = Command::new("mount").args(["-t", "tmpfs", "-o", &options, "tmpfs"]).arg(folder.path()).output();
        match mount {
            Ok(mount) if mount.status.success() => Some(Self(folder)),
            Ok(mount) => {
                skip(&format!("no file system may be mounted: {}", String::from_utf8_lossy(&mount.stderr).trim()))
            }
            Err(error) => skip(&format!("mount cannot be run: {error}")),
        }
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn set_full(&self, is_full: bool) {
        let filler = self.path().join("filler");
        if is_full {
            let filled = io::copy(&mut io::repeat(1).take(1 << 28), &mut File::create(filler).expect("a new file"));
            assert_eq!(filled.map_err(|error| error.kind()), Err(io::ErrorKind::StorageFull));
        } else {
            fs::remove_file(filler).expect("the file is ours");
        }
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        _ = Command::new("umount").arg("--lazy").arg(self.path()).status();
    }
}

/// Gives the message with which the server refused.
fn play_through(database: &Database, mut server: Server, set_full: impl Fn(bool)) -> String {
    let table = server.client().create(&json!({"board": 9}));
    let mut opponent = table.listen(White);
    assert_eq!(table.act(Black, &json!({"do": "play", "point": "E5"})).status, 200);

    set_full(true);
    let line = |number: usize| format!("{number} {}", "x".repeat(400));
    let chat = |number: usize| json!({"do": "chat", "text": line(number), "id": number.to_string()});
    let mut answers = (0..MOST_LINES).map(|number| (number, table.act(Black, &chat(number))));
    let (acknowledged, refusal) = answers.find(|(_, answer)| answer.status != 200).expect("a refusal");
    let message = unavailable(&refusal);
    assert_eq!(table.chat(), (0..acknowledged).map(line).collect::<Vec<_>>(), "the game can still be read");
    assert_eq!(table.client.get("/healthz", None).status, 200);

    set_full(false);
    insist(&table, Black, &chat(acknowledged));
    insist(&table, White, &json!({"do": "play", "point": "C3", "id": "play"}));
    opponent.until(|state| state.game.moves == 2);
    eventually("readiness", || (table.client.get("/readyz", None).status == 200).then_some(()));

    server.kill();
    let server = Server::start(database);
    let table = table.through(server.client());
    assert_eq!(table.chat(), (0..=acknowledged).map(line).collect::<Vec<_>>());
    assert_eq!(table.plays(), ["E5", "C3"]);
    message
}

#[test]
fn a_full_disk_under_sqlite_is_a_clear_refusal_until_there_is_room() {
    let Some(disk) = Disk::mount(8) else { return };
    let database = Database::sqlite_in(disk.path());
    let message = play_through(&database, Server::start(&database), |is_full| disk.set_full(is_full));
    assert!(message.contains("full"), "{message}");
}

#[test]
fn a_full_disk_under_postgres_is_a_clear_refusal_until_there_is_room() {
    let Some(disk) = Disk::mount(96) else { return };
    let Some(database) = anygo_testkit::postgres_in(disk.path()).map(Database::Postgres) else { return };
    let message = play_through(&database, Server::start(&database), |is_full| disk.set_full(is_full));
    assert!(message.contains("full"), "{message}");
}

#[test]
fn files_that_may_not_grow_are_a_refusal_until_they_may() {
    let Some(prlimit) = anygo_testkit::program("prlimit") else { return };
    // Unless this signal is ignored, a write past the limit kills the process instead of failing.
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_anygo")]);
    let database = Database::sqlite();
    let server = Server::spawn(command, &database.url()).listening();
    let process = server.process.id().to_string();
    play_through(&database, server, |is_full| {
        let limit = if is_full { "--fsize=32768:" } else { "--fsize=unlimited:" };
        assert!(Command::new(&prlimit).args(["--pid", &process, limit]).status().unwrap().success());
    });
}
