//! The service clock across stops and crashes. Its arithmetic has tests of its own, which never sleep.

use std::time::{Duration, Instant};

use anygo_store::Index;
use tokio::time::sleep;

use crate::{eventually, killed_after, lines, on_both, open};

on_both!(time_while_stopped_is_not_counted, after_a_crash_it_goes_on_from_the_last_append);

async fn time_while_stopped_is_not_counted(database: &str) {
    let store = open(database).await;
    eventually("a running clock", async || store.now().up > 50).await;
    store.close().await;
    let stopped = store.now().up;
    sleep(Duration::from_millis(300)).await;
    assert_eq!(store.now().up, stopped);

    let opening = Instant::now();
    let gained = open(database).await.now().up - stopped;
    assert!((0..=opening.elapsed().as_millis() as i64).contains(&gained), "{gained}");
}

async fn after_a_crash_it_goes_on_from_the_last_append(database: &str) {
    let (logged, died) = killed_after(database, async |store| {
        sleep(Duration::from_millis(300)).await;
        let logged = store.now().up;
        assert_eq!(store.append("g", 0, lines("x"), Index::default()).await, Ok(()));
        (logged, store.now().up)
    })
    .await;
    // Sooner than this, a shared database cannot tell that the process is dead.
    sleep(Duration::from_millis(2_100)).await;
    let opening = Instant::now();
    let up = open(database).await.now().up;
    assert!((logged..=died + opening.elapsed().as_millis() as i64).contains(&up), "{logged}, {died}, {up}");
}
