//! Logs and indexes.

use anygo_store::{Index, Store, StoreError};
use futures_util::future::join_all;

use crate::{eventually, lines, on_both, open, summary, tamper, work};

type Outcome = Result<(), StoreError>;

on_both!(
    a_log_is_read_from_any_entry_after_reopening,
    an_append_at_the_wrong_length_changes_nothing,
    one_racer_wins_and_the_losers_fail_no_other_game,
    any_line_of_text_is_kept_and_nothing_else,
    a_long_record_is_kept_whole,
    games_are_found_by_their_latest_index,
    work_is_claimed_once_and_recalled_until_done,
    closing_finishes_what_waits_and_refuses_the_rest,
    a_gap_in_a_log_is_reported,
    a_newer_schema_is_refused,
);

async fn a_log_is_read_from_any_entry_after_reopening(database: &str) {
    let store = open(database).await;
    for (at, entries) in [(0, "a b c"), (3, "d"), (4, ""), (4, "e f")] {
        assert_eq!(store.append("g", at, lines(entries), Index::default()).await, Ok(()));
    }
    store.close().await;
    let store = open(database).await;
    for from in 0..=6 {
        assert_eq!(store.read("g", from).await, Ok(lines("a b c d e f").split_off(from as usize)));
    }
    for (id, from) in [("g", 7), ("g", u64::MAX), ("G", 0), ("g\0", 0)] {
        assert_eq!(store.read(id, from).await, Ok(vec![]));
    }
}

async fn an_append_at_the_wrong_length_changes_nothing(database: &str) {
    let store = open(database).await;
    assert_eq!(store.append("g", 0, lines("a b"), summary("first")).await, Ok(()));
    for (id, at) in [("g", 0), ("g", 1), ("g", 3), ("g", u64::MAX), ("none", 2)] {
        assert_eq!(store.append(id, at, lines("x"), summary("wrong")).await, Err(StoreError::Conflict));
    }
    assert_eq!(store.read("g", 0).await, Ok(lines("a b")));
    assert_eq!(store.read("none", 0).await, Ok(vec![]));
    assert_eq!(store.summaries(&lines("g none")).await, Ok(lines("first")));
}

async fn one_racer_wins_and_the_losers_fail_no_other_game(database: &str) {
    race(&[open(database).await], 3).await;
}

/// Four racers append to each of 100 games at once, from these stores in turn and in shuffled order.
pub async fn race(stores: &[Store], rounds: u64) {
    let mut random = fastrand::Rng::with_seed(7);
    for round in 0..rounds {
        let mut tries: Vec<_> = (0..400).map(|racer| (format!("g{}", racer / 4), racer)).collect();
        random.shuffle(&mut tries);
        let outcomes: Vec<Outcome> = join_all(tries.iter().map(|(id, racer)| {
            stores[racer % stores.len()].append(id, round, vec![racer.to_string()], summary(&racer.to_string()))
        }))
        .await;
        assert_eq!(outcomes.iter().filter(|outcome| outcome.is_ok()).count(), 100, "{outcomes:?}");
        for ((id, racer), outcome) in tries.into_iter().zip(outcomes) {
            if outcome != Err(StoreError::Conflict) {
                assert_eq!((outcome, stores[0].read(&id, round).await), (Ok(()), Ok(vec![racer.to_string()])));
                assert_eq!(stores[0].summaries(&[id]).await, Ok(vec![racer.to_string()]));
            }
        }
    }
}

async fn any_line_of_text_is_kept_and_nothing_else(database: &str) {
    let store = open(database).await;
    let odd = ["", "'); DROP TABLE anygo_log; --", "碁 🀄 \\ \" {,} NULL", "\r", "007", ""].map(str::to_owned).to_vec();
    let long_id = "x".repeat(9_000);
    let outcomes = tokio::join!(
        store.append("nul", 0, vec!["a\0".into()], Index::default()),
        store.append("two", 0, vec!["a\nb".into()], Index::default()),
        store.append(&long_id, 0, lines("a"), Index::default()),
        store.append(&odd[2], 0, odd.clone(), summary(&odd[1])),
    );
    use StoreError::Refused;
    assert!(matches!(outcomes, (Err(Refused(_)), Err(Refused(_)), Err(Refused(_)), Ok(()))), "{outcomes:?}");
    assert_eq!(store.summaries(&odd).await, Ok(vec![odd[1].clone()]));
    assert_eq!(store.read(&odd[2], 0).await, Ok(odd));
}

async fn a_long_record_is_kept_whole(database: &str) {
    let store = open(database).await;
    let record: Vec<String> = (0..50_000).map(|entry| format!("{entry:080}")).collect();
    assert_eq!(store.append("g", 0, record.clone(), Index::default()).await, Ok(()));
    assert!(store.read("g", 0).await == Ok(record));
}

async fn games_are_found_by_their_latest_index(database: &str) {
    let store = open(database).await;
    for (id, listed, deadline) in [("a", true, Some(30)), ("b", false, Some(10)), ("c", true, None)] {
        let index = Index { listed, deadline, ..summary(id) };
        assert_eq!(store.append(id, 0, lines("x"), index).await, Ok(()));
        tokio::time::sleep(std::time::Duration::from_millis(3)).await;
    }
    assert_eq!(store.summaries(&lines("c none a c")).await, Ok(lines("c a")));
    assert_eq!((store.listed(9).await, store.listed(1).await), (Ok(lines("c a")), Ok(lines("c"))));
    assert_eq!((store.due(9, 9).await, store.due(10, 9).await), (Ok(vec![]), Ok(lines("b"))));
    assert_eq!((store.due(30, 9).await, store.due(30, 1).await), (Ok(lines("b a")), Ok(lines("b"))));

    assert_eq!(store.append("a", 1, lines("y"), summary("over")).await, Ok(()));
    assert_eq!((store.listed(9).await, store.due(99, 9).await), (Ok(lines("c")), Ok(lines("b"))));
    assert_eq!(store.summaries(&lines("a")).await, Ok(lines("over")));
}

async fn work_is_claimed_once_and_recalled_until_done(database: &str) {
    let store = open(database).await;
    for (id, index) in [("a", work()), ("b", work()), ("idle", Index::default())] {
        assert_eq!(store.append(id, 0, lines("x"), index).await, Ok(()));
    }
    let claimed = store.now().up;
    assert_eq!(store.claim("a").await, Ok(true));
    assert_eq!(store.claim_orphans(1).await, Ok(lines("b")));
    assert_eq!(store.append("b", 1, lines("done"), Index::default()).await, Ok(()));
    eventually("the reminder", async || {
        let orphans = store.claim_orphans(9).await.expect("an answer");
        assert!(orphans.is_empty() || (orphans == ["a"] && store.now().up >= claimed + 2_000), "{orphans:?}");
        !orphans.is_empty()
    })
    .await;
    store.close().await;
    assert_eq!(open(database).await.claim_orphans(9).await, Ok(lines("a")));
}

async fn closing_finishes_what_waits_and_refuses_the_rest(database: &str) {
    let store = open(database).await;
    assert_eq!(store.ping().await, Ok(()));
    let (appended, ()) = tokio::join!(biased; store.append("g", 0, lines("a"), Index::default()), store.close());
    assert_eq!(appended, Ok(()));
    assert!(matches!(store.append("g", 1, lines("b"), Index::default()).await, Err(StoreError::Unavailable(_))));
    assert!(store.ping().await.is_err());
    store.close().await;
    assert_eq!(open(database).await.read("g", 0).await, Ok(lines("a")));
}

async fn a_gap_in_a_log_is_reported(database: &str) {
    let store = open(database).await;
    for at in 0..3 {
        assert_eq!(store.append("g", at, lines("x"), Index::default()).await, Ok(()));
    }
    tamper(database, "DELETE FROM anygo_log WHERE length = 2").await;
    assert_eq!(store.read("g", 0).await, Err(StoreError::Damaged("the log of game g breaks at entry 1".into())));
}

async fn a_newer_schema_is_refused(database: &str) {
    let store = open(database).await;
    store.close().await;
    let newer = if store.is_shared() { "UPDATE anygo_schema SET version = 99" } else { "PRAGMA user_version = 99" };
    tamper(database, newer).await;
    assert_eq!(Store::open(database).await.err(), Some(StoreError::Newer(99)));
}
