//! What an operator does: backups, removals, the move to PostgreSQL, upgrades, and a proxy in front.

mod backups;
#[cfg(target_os = "linux")]
mod proxy;
mod removing;
mod sites;
mod stored;

use std::process::Command;

use sqlx::{AssertSqlSafe, Connection, Executor, Row, SqliteConnection};

use crate::harness::{Database, anygo};

/// Runs each `fn(&Database)` on an empty database of each kind.
macro_rules! on_both {
    ($($case:ident),+ $(,)?) => {
        $(mod $case {
            use crate::harness::Database;

            #[test]
            fn sqlite() {
                super::$case(&Database::sqlite());
            }

            #[test]
            fn postgres() {
                Database::postgres().inspect(super::$case);
            }
        })+
    };
}
use on_both;

fn on(database: &Database, args: &[&str]) -> Command {
    let mut command = anygo();
    command.env("ANYGO_DATABASE", database.url()).args(args);
    command
}

fn games(database: &Database, args: &[&str]) -> Command {
    on(database, &[&["games"], args].concat())
}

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

/// Runs SQL behind anygo's back, and gives the number that it selects, or 0.
fn sql(database: &Database, sql: &str) -> i64 {
    if let Database::Postgres(postgres) = database {
        return postgres.sql(&postgres.url(), sql).parse().unwrap_or_default();
    }
    tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime").block_on(async {
        let mut connection = SqliteConnection::connect(&database.url()).await.expect("a connection");
        let rows = connection.fetch_all(AssertSqlSafe(sql)).await.expect("sound SQL");
        connection.close().await.expect("it closes");
        rows.first().map_or(0, |row| row.get(0))
    })
}
