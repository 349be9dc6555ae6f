//! The server is ended under load, again and again. `ANYGO_KILLS=200` makes it the long trial.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{scope, sleep};
use std::time::Duration;

use anygo_wire::Color::{Black, White};
use anygo_wire::State;
use serde_json::json;

use super::load::{Load, Tally};
use crate::harness::{Client, Database, Server, anygo, eventually};

const CLIENTS: u64 = 8;
const USUAL_KILLS: usize = 4;
/// In each life the server answers up to so many requests, and the moment is drawn by that count and then by time.
const MOST_REQUESTS: usize = 150;

fn survive(database: &Database, lives: usize, end: impl Fn(&mut Server)) -> Tally {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut loads: Vec<Load> = (0..CLIENTS).map(Load::new).collect();
    let mut server = Server::start(database);
    let parked = server.client().create(&json!({"board": 9, "rules": "bid"}));
    assert_eq!(parked.act(Black, &json!({"do": "bid", "amount": "17.375"})).status, 200);
    for _ in 0..lives {
        let (requests, client) = (AtomicUsize::new(0), server.client());
        scope(|scope| {
            let run = |load| scope.spawn(|| play(load, &client, &requests));
            let threads: Vec<_> = loads.iter_mut().map(run).collect();
            let wanted = rng.usize(CLIENTS as usize..=MOST_REQUESTS);
            let is_time = || requests.load(Ordering::Relaxed) >= wanted || threads.iter().any(|one| one.is_finished());
            eventually("the load", || is_time().then_some(()));
            sleep(Duration::from_micros(rng.u64(..20_000)));
            end(&mut server);
        });
        if rng.u8(..4) == 0 {
            // This one dies while it recovers from the last.
            let mut starting = Server::spawn(anygo(), &database.url());
            sleep(Duration::from_micros(rng.u64(..30_000)));
            starting.kill();
        }
        server = Server::start(database);
        let client = server.client();
        assert!(loads.iter_mut().all(|load| load.audit_last(&client).is_ok()));
    }
    let (client, parked) = (server.client(), parked.through(server.client()));
    assert!(loads.iter_mut().all(|load| load.audit_all(&client).is_ok()));

    let shows_bid = |token| client.get(&parked.path("/history"), token).body.contains("17.375");
    assert_eq!([Some(parked.token(Black)), Some(parked.token(White)), None].map(shows_bid), [true, false, false]);
    let opened: State = parked.act(White, &json!({"do": "bid", "amount": "2.625"})).read();
    assert_eq!(opened.game.temperature.as_deref(), Some("10"));
    let sum = |part: fn(&Tally) -> usize| loads.iter().map(|load| part(&load.tally)).sum();
    Tally {
        acknowledged: sum(|tally| tally.acknowledged),
        made_unanswered: sum(|tally| tally.made_unanswered),
        unmade: sum(|tally| tally.unmade),
        sealed_bids: sum(|tally| tally.sealed_bids),
    }
}

/// Stops at the first request that is cut off, so that none goes to a port that the server has given up.
fn play(load: &mut Load, client: &Client, requests: &AtomicUsize) {
    while load.step(client).is_ok() && requests.fetch_add(1, Ordering::Relaxed) < 1000 * MOST_REQUESTS {}
}

fn survive_kills(database: &Database) {
    let asked = std::env::var("ANYGO_KILLS").ok().map(|kills| kills.parse().expect("ANYGO_KILLS is a number"));
    let tally = survive(database, asked.unwrap_or(USUAL_KILLS), Server::kill);
    assert!(tally.acknowledged > 0 && tally.made_unanswered + tally.unmade > 0, "{tally:?}");
    if let Some(kills) = asked {
        // Past the test harness, which would hide it.
        _ = writeln!(std::io::stderr(), "{kills} kills: {tally:?}");
    }
}

fn survive_stops(database: &Database) {
    let tally = survive(database, 2, |server| {
        let mut socket = server.client().create(&json!({"board": 5})).listen(Black);
        scope(|scope| {
            let closed = scope.spawn(|| socket.is_closed_in_order());
            assert_eq!(server.stop().code(), Some(0));
            assert!(closed.join().expect("the socket's end"));
        });
    });
    assert_eq!(tally.made_unanswered, 0, "a request that is made before a stop is answered");
}

#[test]
fn kills_lose_and_double_nothing_on_sqlite() {
    survive_kills(&Database::sqlite());
}

#[test]
fn kills_lose_and_double_nothing_on_postgres() {
    Database::postgres().inspect(survive_kills);
}

#[test]
fn a_graceful_stop_answers_all_that_it_makes_on_sqlite() {
    survive_stops(&Database::sqlite());
}

#[test]
fn a_graceful_stop_answers_all_that_it_makes_on_postgres() {
    Database::postgres().inspect(survive_stops);
}
