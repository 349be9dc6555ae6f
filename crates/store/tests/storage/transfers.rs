//! Backups, restores and moves, between every pair of databases.

use std::fs;
use std::time::Instant;

use anygo_store::{Index, Location, Store, StoreError, Totals, copy, restore};
use futures_util::future::try_join_all;

use crate::{Databases, at, lines, on_both, open, save, summary, tamper};

on_both!(a_backup_beside_a_busy_server_is_of_one_moment, nothing_is_overwritten, a_damaged_source_copies_nothing);

const GAMES: i64 = 600;
const CLOCK: i64 = 5_000_000;

fn log_of(game: i64) -> Vec<String> {
    vec![format!("碁 {game}"), "x".repeat(if game % 200 == 0 { 700_000 } else { 3 })]
}

async fn fill(database: &str) {
    let store = open(database).await;
    let create = async |game: i64| {
        let (id, deadline) = (game.to_string(), (game == 2).then_some(CLOCK + 9));
        let index = Index { listed: game == 1, deadline, has_work: game == 3, ..summary(&id) };
        store.append(&id, 0, log_of(game), index).await
    };
    try_join_all((0..GAMES).map(create)).await.expect("the games are stored");
    assert_eq!(store.claim("3").await, Ok(true));
    store.close().await;
    tamper(database, &format!("UPDATE anygo_servers SET up = {CLOCK}")).await;
}

async fn assert_filled(database: &str, totals: Result<Totals, StoreError>) {
    assert_eq!(totals.map(|totals| (totals.games, totals.entries)), Ok((GAMES, 2 * GAMES)));
    let opening = Instant::now();
    let store = open(database).await;
    assert!((0..=opening.elapsed().as_millis() as i64).contains(&(store.now().up - CLOCK)));
    for game in 0..GAMES {
        assert!(store.read(&game.to_string(), 0).await == Ok(log_of(game)), "game {game}");
    }
    assert_eq!(store.listed(9).await, Ok(lines("1")));
    assert_eq!((store.due(CLOCK + 8, 9).await, store.due(CLOCK + 9, 9).await), (Ok(vec![]), Ok(lines("2"))));
    assert_eq!(store.claim_orphans(9).await, Ok(lines("3")));
    assert_eq!(store.append("0", 2, lines("on"), Index::default()).await, Ok(()));
}

#[track_caller]
fn assert_refused(outcome: Result<Totals, StoreError>, words: &str) {
    assert!(outcome.as_ref().is_err_and(|error| error.to_string().contains(words)), "{outcome:?}");
}

#[tokio::test]
async fn games_and_clocks_pass_from_either_database_to_either() {
    let Some(server) = anygo_testkit::postgres() else { return };
    let (kinds, folder) = ([Databases::sqlite(), Databases::Postgres(server)], tempfile::tempdir().unwrap());
    let file = folder.path().join("backup.db");
    for source in kinds.iter().map(Databases::fresh) {
        fill(&source).await;
        save(&at(&source), &file).await.unwrap();
        for kind in &kinds {
            let (restored, copied) = (kind.fresh(), kind.fresh());
            // A server has been tried here, and has run for longer.
            open(&restored).await.close().await;
            tamper(&restored, "UPDATE anygo_servers SET up = 99000000").await;
            assert_filled(&restored, restore(&file, &at(&restored)).await).await;
            assert_filled(&copied, copy(&at(&source), &at(&copied)).await).await;
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

async fn a_backup_beside_a_busy_server_is_of_one_moment(database: &str) {
    fill(database).await;
    let (store, folder) = (open(database).await, tempfile::tempdir().expect("a folder"));
    let (location, file) = (at(database), folder.path().join("backup.db"));
    let count = async |store: &Store, from: u64, to: u64| {
        for at in from..to {
            assert_eq!(store.append("g", at, vec![at.to_string()], summary(&(at + 1).to_string())).await, Ok(()));
        }
    };
    count(&store, 0, 5).await;
    tokio::select! {
        totals = save(&location, &file) => assert_eq!(totals.map(|totals| totals.games), Ok(GAMES + 1)),
        () = count(&store, 5, u64::MAX) => {}
    }
    let copy = Store::open_at(&Location::file(&file).expect("a path")).await.expect("a backup is a database");
    let length = copy.read("g", 0).await.expect("a whole log").len();
    assert!(length >= 5);
    assert_eq!(copy.summaries(&lines("g")).await, Ok(vec![length.to_string()]));
}

async fn nothing_is_overwritten(database: &str) {
    let folder = tempfile::tempdir().expect("a folder");
    let [file, served, letter] = ["backup.db", "served.db", "letter.txt"].map(|name| folder.path().join(name));
    let (location, other) = (at(database), Location::file(&served).expect("a path"));
    Store::open_at(&other).await.expect("a new database").close().await;
    assert!(save(&other, &file).await.is_ok());

    let store = open(database).await;
    assert_refused(restore(&file, &location).await, "another anygo is using");
    assert_refused(copy(&location, &other).await, "another anygo is using");
    assert_eq!(store.append("g", 0, lines("a"), Index::default()).await, Ok(()));
    store.close().await;
    assert_refused(restore(&file, &location).await, "already holds games");
    assert_refused(copy(&other, &location).await, "already holds games");

    fs::write(&letter, "Dear Guest, it is your turn.").expect("a file");
    for kept in [&served, &letter] {
        let before = fs::read(kept).ok();
        assert_refused(save(&location, kept).await, "not an earlier backup");
        assert!(fs::read(kept).ok() == before);
    }
    assert_refused(restore(&letter, &other).await, "letter.txt: this is not a database of anygo");
    assert_eq!(open(database).await.read("g", 0).await, Ok(lines("a")));
}

async fn a_damaged_source_copies_nothing(database: &str) {
    fill(database).await;
    let (folder, targets) = (tempfile::tempdir().expect("a folder"), Databases::sqlite());
    let (file, target) = (folder.path().join("backup.db"), targets.fresh());
    assert!(save(&at(database), &file).await.is_ok());
    let good = fs::read(&file).expect("a backup");

    tamper(database, "DELETE FROM anygo_log WHERE game = '77'").await;
    assert_refused(copy(&at(database), &at(&target)).await, "damaged: game 77: its log should have 2 entries");

    fs::write(&file, &good[..good.len() / 2]).expect("half a backup");
    assert_refused(restore(&file, &at(&target)).await, "damaged");
    assert_eq!(open(&target).await.read("1", 0).await, Ok(vec![]));
}
