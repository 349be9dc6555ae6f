//! `anygo backup`, `restore` and `copy-database`, beside real servers.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use anygo_wire::Color::{Black, White};
use serde_json::{Value, json};

use crate::harness::{Database, Server, anygo};

#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let output = command.output().expect("the program runs");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[track_caller]
fn fails(command: &mut Command, status: i32, words: &str) {
    let output = command.output().expect("the program runs");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(words) && !said.contains("secret"), "{output:?}");
}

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
