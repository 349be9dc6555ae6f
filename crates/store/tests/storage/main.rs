//! One suite for both databases, and what is peculiar to each.
#![cfg(unix)]

mod clocks;
mod editing;
mod files;
mod locations;
mod logs;
mod outages;
mod players;
mod sharing;
mod transfers;

use std::path::Path;
use std::time::{Duration, Instant};

use anygo_store::{Index, Location, Store, StoreError, Totals};
use anygo_testkit::Postgres;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, SqliteConnection};
use tempfile::TempDir;

/// Makes empty databases of one kind.
enum Databases {
    Sqlite(TempDir),
    Postgres(Postgres),
}

impl Databases {
    fn sqlite() -> Self {
        Self::Sqlite(tempfile::tempdir().expect("a temporary folder"))
    }

    fn fresh(&self) -> String {
        match self {
            Self::Sqlite(folder) => format!("sqlite:{}/{}.db", folder.path().display(), fastrand::u64(..)),
            Self::Postgres(server) => server.new_database(),
        }
    }
}

/// Runs each `async fn(&str)` on an empty database of each kind. They share a PostgreSQL, which is slow to set up.
macro_rules! on_both {
    ($($case:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $case() {
                let databases = crate::Databases::sqlite();
                super::$case(&databases.fresh()).await;
            })+
        }

        #[tokio::test]
        async fn postgres() {
            let Some(server) = anygo_testkit::postgres() else { return };
            $(println!(stringify!($case));
            $case(&server.new_database()).await;)+
        }
    };
}
use on_both;

async fn open(database: &str) -> Store {
    Store::open(database).await.expect("the database opens")
}

fn at(database: &str) -> Location {
    database.parse().expect("a database's name")
}

/// A backup of logs whose entries may be any text.
async fn save(from: &Location, file: &Path) -> Result<Totals, StoreError> {
    anygo_store::backup(from, file, |_| Ok(())).await.map(|saved| saved.totals)
}

fn lines(words: &str) -> Vec<String> {
    words.split_whitespace().map(str::to_owned).collect()
}

fn summary(text: &str) -> Index {
    Index { summary: text.into(), ..Index::default() }
}

fn work() -> Index {
    Index { has_work: true, ..Index::default() }
}

/// Changes a database behind the store's back.
async fn tamper(database: &str, sql: &str) {
    if database.starts_with("postgres") {
        let mut connection = PgConnection::connect(database).await.expect("a connection");
        connection.execute(AssertSqlSafe(sql)).await.expect("sound SQL");
    } else {
        let mut connection = SqliteConnection::connect(&format!("{database}?mode=rwc")).await.expect("a connection");
        connection.execute(AssertSqlSafe(sql)).await.expect("sound SQL");
        connection.close().await.expect("it closes");
    }
}

/// Waits for something that must come, however slow the machine.
async fn eventually(what: &str, mut has_come: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !has_come().await {
        assert!(start.elapsed() < Duration::from_secs(60), "{what} never came");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// Does `work` with a store, and then ends it as `kill -9` would: its tasks stop wherever they are.
async fn killed_after<T: Send + 'static>(database: &str, work: impl AsyncFnOnce(&Store) -> T + Send + 'static) -> T {
    let database = database.to_owned();
    let process = tokio::task::spawn_blocking(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        let store = runtime.block_on(open(&database));
        let result = runtime.block_on(work(&store));
        drop(runtime);
        result
    });
    process.await.expect("the work succeeds")
}
