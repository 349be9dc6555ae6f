//! An editor beside a server that is writing.

use std::time::Duration;

use anygo_store::{Editor, Index, Notice, Snapshot, StoreError};

use crate::{at, lines, on_both, open, summary};

on_both!(
    a_server_that_has_not_heard_of_an_edit_cannot_undo_it,
    an_append_never_brings_an_erased_game_back,
    a_game_is_removed_only_if_it_has_always_been_unjoined_and_is_old,
    a_purge_waits_for_a_reader_who_still_sees_what_was_erased,
);

async fn editor(database: &str) -> Editor {
    Editor::open(&at(database)).await.expect("the database opens")
}

async fn a_server_that_has_not_heard_of_an_edit_cannot_undo_it(database: &str) {
    let (store, mut editor) = (open(database).await, editor(database).await);
    let mut notices = store.notices();
    assert_eq!(store.append("g", 0, lines("a name"), summary("name")).await, Ok(()));
    let to = |log| move |_, _| Ok::<_, StoreError>(Some((lines(log), summary("nameless"))));
    assert!(editor.rewrite("g", to("as long")).await.is_err());
    assert_eq!(editor.rewrite("g", to("a - erased")).await, Ok(true));
    assert_eq!(store.append("g", 2, lines("b"), summary("name")).await, Err(StoreError::Conflict));
    assert_eq!(notices.recv().await, Ok(Notice::Edited { id: "g".into() }));
    assert_eq!(store.read("g", 2).await, Ok(lines("erased")));
    assert_eq!(store.summaries(&lines("g")).await, Ok(lines("nameless")));
}

async fn an_append_never_brings_an_erased_game_back(database: &str) {
    let (store, mut editor) = (open(database).await, editor(database).await);
    for id in (0..30).map(|game| game.to_string()) {
        assert_eq!(store.append(&id, 0, lines("a"), summary("name")).await, Ok(()));
        let play = async {
            for at in 1..20 {
                if store.append(&id, at, lines("b"), summary("name")).await.is_err() {
                    break;
                }
            }
        };
        assert_eq!(tokio::join!(play, editor.erase(&id)).1, Ok(true));
        assert_eq!((store.read_existing(&id, 0).await, editor.has(&id).await), (Ok(None), Ok(false)));
    }
}

async fn a_game_is_removed_only_if_it_has_always_been_unjoined_and_is_old(database: &str) {
    let store = open(database).await;
    for (id, states) in [("always", [true, true]), ("at-first", [true, false]), ("later", [false, true])] {
        for (at, unjoined) in (0..).zip(states) {
            assert_eq!(store.append(id, at, lines("a"), Index { unjoined, ..Index::default() }).await, Ok(()));
        }
    }
    assert_eq!(store.remove_unjoined(Duration::from_secs(3_600), 9).await, Ok(vec![]));
    tokio::time::sleep(Duration::from_millis(2)).await;
    assert_eq!(store.remove_unjoined(Duration::ZERO, 9).await, Ok(lines("always")));
}

async fn a_purge_waits_for_a_reader_who_still_sees_what_was_erased(database: &str) {
    let (store, mut editor) = (open(database).await, editor(database).await);
    assert_eq!(store.append("g", 0, lines("a"), Index::default()).await, Ok(()));
    let mut reader = Snapshot::open(&at(database)).await.expect("a snapshot");
    assert_eq!(editor.erase("g").await, Ok(true));
    let mut purge = std::pin::pin!(editor.purge());
    assert!(tokio::time::timeout(Duration::from_millis(500), &mut purge).await.is_err());
    assert_eq!(reader.read("g").await, Ok(lines("a")));
    assert_eq!((reader.close().await, purge.await), (Ok(()), Ok(())));
}
