//! A database that fails for a while.

use std::time::Duration;

use anygo_store::{Index, Notice, Store, StoreError};
use anygo_testkit::postgres;
use sqlx::{Connection, Executor, PgConnection, SqliteConnection};

use crate::{Databases, eventually, lines, open, tamper};

async fn append(store: &Store, at: u64) -> Result<(), StoreError> {
    store.append("g", at, vec![at.to_string()], Index::default()).await
}

async fn assert_halted(store: &Store) {
    let up = store.now().up;
    tokio::time::sleep(Duration::from_millis(50)).await;
    assert_eq!(store.now().up, up);
    assert!(store.ping().await.is_err());
}

#[tokio::test]
async fn play_goes_on_after_postgres_stops_or_crashes() {
    let Some(mut server) = postgres() else { return };
    let (store, other) = (open(&server.url()).await, open(&server.url()).await);
    for (at, end) in [(0, anygo_testkit::Postgres::stop as fn(&mut _)), (2, anygo_testkit::Postgres::crash)] {
        append(&store, at).await.unwrap();
        let mut notices = other.notices();
        end(&mut server);
        assert!(matches!(append(&store, at + 1).await, Err(StoreError::Unavailable(_))));
        assert_halted(&store).await;

        server.start();
        assert_eq!(append(&store, at + 1).await, Ok(()));
        eventually("word of the gap", async || notices.try_recv() == Ok(Notice::Missed)).await;
    }
    assert_eq!(other.read("g", 0).await, Ok(lines("0 1 2 3")));
    let (mut notices, mut at) = (other.notices(), 3);
    eventually("a fresh notice", async || {
        at += 1;
        append(&store, at).await.unwrap();
        matches!(notices.try_recv(), Ok(Notice::Appended { len: 5.., .. }))
    })
    .await;
}

#[tokio::test]
async fn a_commit_that_fails_at_its_very_end_is_no_success() {
    const NO_ROOM: &str = "
        CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON anygo_log INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION no_room()";
    let Some(server) = postgres() else { return };
    let store = open(&server.url()).await;
    tamper(&server.url(), NO_ROOM).await;
    assert_eq!(append(&store, 0).await, Err(StoreError::Full));
    // A heartbeat would fit, and must not start the clocks again.
    tokio::time::sleep(Duration::from_millis(700)).await;
    assert_halted(&store).await;
    tamper(&server.url(), "DROP TRIGGER no_room ON anygo_log").await;
    assert_eq!((append(&store, 0).await, store.ping().await), (Ok(()), Ok(())));
}

/// The append fails unwritten while `unblock` is awaited, and succeeds afterwards.
async fn assert_outlasts_a_lock(store: &Store, unblock: impl Future<Output = sqlx::Result<()>>) {
    let mut notices = store.notices();
    assert!(matches!(append(store, 0).await, Err(StoreError::Unavailable(_) | StoreError::Busy)));
    assert_halted(store).await;
    unblock.await.expect("the lock is released");
    assert_eq!(append(store, 0).await, Ok(()));
    assert_eq!(notices.try_recv(), Ok(Notice::Missed));
}

#[tokio::test]
async fn a_stuck_postgres_gives_an_error_and_not_a_hang() {
    let Some(server) = postgres() else { return };
    let store = open(&server.url()).await;
    let mut blocker = PgConnection::connect(&server.url()).await.unwrap();
    blocker.execute("BEGIN; LOCK anygo_log").await.unwrap();
    assert_outlasts_a_lock(&store, blocker.close()).await;
}

#[tokio::test]
async fn a_stuck_sqlite_gives_an_error_and_not_a_hang() {
    let databases = Databases::sqlite();
    let database = databases.fresh();
    let store = open(&database).await;
    let mut blocker = SqliteConnection::connect(&database).await.unwrap();
    blocker.execute("BEGIN IMMEDIATE").await.unwrap();
    assert_outlasts_a_lock(&store, blocker.close()).await;
}
