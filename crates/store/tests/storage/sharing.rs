//! Several processes on one PostgreSQL.

use std::time::{Duration, Instant};

use anygo_store::{Index, Notice, Store, StoreError};
use anygo_testkit::postgres;
use futures_util::future::join_all;

use crate::logs::race;
use crate::{eventually, killed_after, lines, open, work};

#[tokio::test]
async fn processes_start_at_once_and_race_without_deadlock() {
    let Some(server) = postgres() else { return };
    let url = server.url();
    let stores = join_all((0..4).map(|_| open(&url))).await;
    race(&stores, 10).await;
    assert_eq!(server.sql(&url, "SELECT count(*) FROM anygo_log"), "1000");
    assert!(!server.log().contains("deadlock"));
}

#[tokio::test]
async fn a_process_hears_of_the_appends_that_others_have_made() {
    let Some(server) = postgres() else { return };
    let (one, other) = (open(&server.url()).await, open(&server.url()).await);
    let mut notices = one.notices();
    one.append("g", 0, lines("own"), Index::default()).await.unwrap();
    assert_eq!(other.append("g", 0, lines("lost"), Index::default()).await, Err(StoreError::Conflict));
    other.append("g", 1, lines("b c"), Index::default()).await.unwrap();
    assert_eq!(notices.recv().await, Ok(Notice::Appended { id: "g".into(), len: 3 }));
    assert_eq!(one.read("g", 1).await, Ok(lines("b c")));
}

#[tokio::test]
async fn work_passes_on_only_when_it_is_done_or_its_process_has_gone() {
    let Some(server) = postgres() else { return };
    let (one, other) = (open(&server.url()).await, open(&server.url()).await);
    one.append("g", 0, lines("a"), work()).await.unwrap();
    assert_eq!(one.claim("g").await, Ok(true));
    other.append("g", 1, lines("chat"), work()).await.unwrap();
    assert_eq!((other.claim("g").await, other.claim_orphans(9).await), (Ok(false), Ok(vec![])));

    one.append("g", 2, lines("done"), Index::default()).await.unwrap();
    other.append("g", 3, lines("more"), work()).await.unwrap();
    assert_eq!((other.claim("g").await, one.claim("g").await), (Ok(true), Ok(false)));
    other.close().await;
    assert_eq!(one.claim_orphans(9).await, Ok(lines("g")));

    killed_after(&server.url(), async |store| {
        store.append("h", 0, lines("a"), work()).await.unwrap();
        assert_eq!(store.claim("h").await, Ok(true));
    })
    .await;
    eventually("the takeover", async || one.claim_orphans(9).await.unwrap().contains(&"h".into())).await;
}

#[tokio::test]
async fn a_newcomer_joins_the_running_clock_and_busy_processes_do_not_hurry_it() {
    let Some(server) = postgres() else { return };
    let start = Instant::now();
    let first = open(&server.url()).await;
    tokio::time::sleep(Duration::from_millis(700)).await;
    first.append("g", 0, lines("a"), Index::default()).await.unwrap();
    let (before, second) = (first.now().up, open(&server.url()).await);
    eventually("agreement", async || (first.now().up - second.now().up).abs() < 50).await;
    for at in 1..300 {
        [&first, &second][at % 2].append("g", at as u64, lines("a"), Index::default()).await.unwrap();
    }
    assert!((before..=start.elapsed().as_millis() as i64).contains(&second.now().up));
}

#[tokio::test]
async fn a_newer_schema_keeps_every_row() {
    let Some(server) = postgres() else { return };
    let url = server.url();
    open(&url).await.close().await;
    // A server that went on would clear away the first of these rows.
    server.sql(&url, "UPDATE anygo_schema SET version = 99; INSERT INTO anygo_servers VALUES (1, 0, 0), (2, 9, 0)");
    let rows = || server.sql(&url, "TABLE anygo_schema; TABLE anygo_servers");
    let before = rows();
    assert_eq!(Store::open(&url).await.err(), Some(StoreError::Newer(99)));
    assert_eq!(rows(), before);
}
