//! `anygo backup`, `restore` and `copy-database`, beside real servers.

use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anygo_wire::Color::{Black, White};
use serde_json::{Value, json};

use super::{fails, games, on, on_both, sql, succeeds};
use crate::harness::{Database, Server, anygo};

on_both!(a_backup_is_replaced_only_if_no_game_is_lost, a_damaged_game_is_named_and_the_rest_are_saved);

#[test]
fn a_sealed_bid_survives_a_move_to_postgres_a_backup_and_a_restore() {
    let (first, Some(second), third) = (Database::sqlite(), Database::postgres(), Database::sqlite()) else { return };
    let mut server = Server::start(&first);
    let table = server.client().create(&json!({"board": 9, "rules": "bid"}));
    assert_eq!(table.act(Black, &json!({"do": "bid", "amount": "6.5"})).status, 200);

    let mut copy = anygo();
    copy.args(["copy-database", "--from", &first.url(), "--to", &second.url().replace('@', ":secret@")]);
    fails(&mut copy, 1, "another anygo is using this database");
    assert!(server.stop().success());
    assert_eq!(succeeds(&mut copy), format!("Copied 1 game from {} to {}\n", first.url(), second.url()));
    fails(&mut copy, 1, "already holds games");

    let (_running, folder) = (Server::start(&second), tempfile::tempdir().unwrap());
    let file = folder.path().join("monday.db");
    let report = succeeds(anygo().env("ANYGO_DATABASE", second.url()).args(["backup", "--json"]).arg(&file));
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["games"], 1);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    succeeds(anygo().arg("restore").arg(&file).args(["--database", &third.url()]));

    let server = Server::start(&third);
    let table = table.through(server.client());
    assert!(!table.client.get(&table.path("/history"), Some(table.token(White))).body.contains("\"6.5\""));
    assert_eq!(table.act(White, &json!({"do": "bid", "amount": "4"})).read::<Value>()["bids"]["black"], "6.5");
}

#[test]
fn mistakes_are_explained_and_leave_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (args, status, words) in [
        ("backup b.db --database none.db", 1, "none.db: there is no such file"),
        ("backup - --database none.db", 2, "a backup is a file with a name"),
        ("backup postgres://u:secret@h/d", 2, "the database is named with --database"),
        ("backup b.db --database mysql://u:secret@h/d", 2, "--database: a database is a file's path"),
        ("restore none.db --database new.db", 1, "none.db: there is no such file"),
        ("copy-database --from none.db --to new.db", 1, "none.db: there is no such file"),
    ] {
        fails(anygo().current_dir(&folder).args(args.split(' ')), status, words);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    for command in ["serve", "backup", "restore", "copy-database"] {
        let help = succeeds(anygo().env("ANYGO_DATABASE", "postgres://u:secret@h/d").args([command, "--help"]));
        assert!(help.contains("ANYGO_DATABASE") && !help.contains(":secret"), "{help}");
    }
}

fn create_games<const N: usize>(database: &Database) -> [String; N] {
    let mut server = Server::start(database);
    let ids = [(); N].map(|()| {
        let table = server.client().create(&json!({"board": 9}));
        assert_eq!(table.act(Black, &json!({"do": "play", "point": "E5"})).status, 200);
        table.created.id
    });
    assert!(server.stop().success());
    ids
}

/// The ids of the games that a backup restores.
fn restored(file: &Path) -> Vec<String> {
    let database = Database::sqlite();
    succeeds(on(&database, &["restore"]).arg(file));
    let list = succeeds(&mut games(&database, &["list"]));
    list.lines().rev().filter_map(|line| line.split(' ').next()).filter(|&id| id != "Game").map(str::to_owned).collect()
}

fn a_backup_is_replaced_only_if_no_game_is_lost(database: &Database) {
    let (folder, empty) = (tempfile::tempdir().expect("a folder"), Database::sqlite());
    let ([erased, lost, kept], [], file) = (create_games(database), create_games(&empty), folder.path().join("b.db"));
    succeeds(on(database, &["backup"]).arg(&file));
    let full = fs::read(&file).expect("a backup");
    fails(on(&empty, &["backup"]).arg(&file), 1, "holds 3 games");

    succeeds(&mut games(database, &["erase", &erased]));
    // What was erased is still known after a move to another database.
    let moved = Database::sqlite();
    succeeds(anygo().args(["copy-database", "--from", &database.url(), "--to", &moved.url()]));
    sql(database, &format!("DELETE FROM anygo_games WHERE id = '{lost}'; DELETE FROM anygo_log WHERE game = '{lost}'"));
    fails(on(database, &["backup"]).arg(&file), 1, &format!("holds the game {lost}, which the database lacks"));
    assert!(fs::read(&file).is_ok_and(|bytes| bytes == full));
    succeeds(on(&moved, &["backup"]).arg(&file));
    assert_eq!(restored(&file), [lost.clone(), kept.clone()]);

    // A backup is still one after a game has been erased from it.
    succeeds(anygo().args(["games", "erase", &lost, "--database"]).arg(&file));
    succeeds(on(database, &["backup"]).arg(&file));
    assert_eq!(restored(&file), [kept]);
}

fn a_damaged_game_is_named_and_the_rest_are_saved(database: &Database) {
    let folder = tempfile::tempdir().expect("a folder");
    let ([old, new], ids) = (["old.db", "new.db"].map(|name| folder.path().join(name)), create_games::<5>(database));
    succeeds(on(database, &["backup"]).arg(&old));
    let [sound, headless, cut, garbled, unlisted] = &ids;
    for damage in [
        format!("DELETE FROM anygo_log WHERE game = '{headless}' AND length = 1"),
        format!("DELETE FROM anygo_log WHERE game = '{cut}' AND length > 1"),
        format!("UPDATE anygo_log SET entries = replace(entries, 'acted', 'xxxxx') WHERE game = '{garbled}'"),
        format!("DELETE FROM anygo_games WHERE id = '{unlisted}'"),
    ] {
        sql(database, &damage);
    }
    for (file, fate, saved) in [(&new, "is left out", &ids[..1]), (&old, "is saved as the earlier", &ids[..])] {
        let output = on(database, &["backup", "--json"]).arg(file).output().expect("the program runs");
        let (said, report) = (String::from_utf8_lossy(&output.stderr), serde_json::from_slice::<Value>(&output.stdout));
        assert!(ids[1..].iter().all(|id| said.contains(&format!("game {id} is damaged, and {fate}"))), "{said}");
        assert!(output.status.code() == Some(1) && !said.contains(sound), "{output:?}");
        assert_eq!(report.expect("a report")["damaged"].as_array().map(Vec::len), Some(4));
        assert_eq!(restored(file), saved);
    }
    succeeds(games(database, &["erase"]).args(&ids[1..]));
    succeeds(on(database, &["backup"]).arg(&old));
}

#[test]
fn a_ruined_page_costs_a_backup_only_the_game_on_it() {
    const PAGE: usize = 4096;
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let ([sound], mut server) = (create_games(&database), Server::start(&database));
    let record = format!("(;SZ[9]C[{}])", "~".repeat(5 * PAGE));
    let id = server.client().try_ask("/api/records", None, Some(&record)).unwrap().read::<Value>()["id"].take();
    server.stop();
    let page =
        fs::read(database.url()).unwrap().chunks(PAGE).position(|page| page[4..].iter().all(|&byte| byte == b'~'));
    let mut file = fs::File::options().write(true).open(database.url()).unwrap();
    file.seek(SeekFrom::Start((page.unwrap() * PAGE) as u64)).and_then(|_| file.write_all(&[0xff; PAGE])).unwrap();
    let backup = folder.path().join("backup.db");
    fails(on(&database, &["backup"]).arg(&backup), 1, &format!("game {} is damaged", id.as_str().unwrap()));
    assert_eq!(restored(&backup), [sound]);
}

#[test]
fn a_database_that_was_cut_to_nothing_is_refused_until_it_is_restored() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let ([id], backup, log) = (create_games(&database), folder.path().join("backup.db"), database.url() + "-wal");
    succeeds(on(&database, &["backup"]).arg(&backup));
    fs::write(database.url(), "").and_then(|()| fs::write(&log, "the latest actions")).unwrap();
    fails(&mut on(&database, &["serve", "--listen", "127.0.0.1:0"]), 1, "the file is empty");
    fails(on(&database, &["backup"]).arg(&backup), 1, "the file is empty");
    fails(&mut games(&database, &["erase", &id]), 1, "the file is empty");
    assert_eq!([database.url(), log].map(|file| fs::metadata(file).unwrap().len()), [0, 18]);
    succeeds(on(&database, &["restore"]).arg(&backup));
    assert_eq!(Server::start(&database).client().get(&format!("/api/games/{id}"), None).status, 200);
}

#[test]
fn a_start_on_a_read_only_database_names_every_file_to_mend() {
    const NOBODY: u32 = 65_534;
    let (database, programs) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let ([_], file) = (create_games(&database), database.url());
    let (folder, lock) = (Path::new(&file).parent().unwrap(), file.clone() + "-lock");
    let permit = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    // Root may write to any file, so it has another user run a copy of the program that this user can reach.
    let (is_root, copy) = (folder.metadata().unwrap().uid() == 0, programs.path().join("anygo"));
    if is_root {
        permit(programs.path(), 0o755);
        let built = env!("CARGO_BIN_EXE_anygo");
        fs::hard_link(built, &copy).or_else(|_| fs::copy(built, &copy).map(drop)).unwrap();
        [folder, file.as_ref(), lock.as_ref()].iter().for_each(|path| chown(path, Some(NOBODY), None).unwrap());
    }
    let program = || {
        let mut command = if is_root { Command::new(&copy) } else { anygo() };
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    };
    let serve = ["serve", "--listen", "127.0.0.1:0", "--database", &file];
    permit(file.as_ref(), 0o400);
    fails(program().args(serve), 1, &format!("cannot write to {file}; mend"));
    assert_eq!(folder.read_dir().unwrap().count(), 2);

    // Whoever reads a read-only database leaves read-only files beside it.
    succeeds(program().args(["games", "list", "--database", &file]));
    permit(file.as_ref(), 0o600);
    fails(program().args(serve), 1, &format!("cannot write to {file}-wal, {file}-shm; mend"));
    ["-wal", "-shm"].iter().for_each(|ending| permit((file.clone() + ending).as_ref(), 0o600));
    assert!(Server::spawn(program(), &file).listening().stop().success());
}
