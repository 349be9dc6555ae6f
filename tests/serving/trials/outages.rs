//! The server or its database is away for a while.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anygo_testkit::Postgres;
use anygo_wire::Color::{Black, White};
use serde_json::json;

use super::{insist, unavailable};
use crate::harness::{Database, Server, TestGame, anygo, eventually};

const DOWNTIME: Duration = Duration::from_secs(3);
/// Clocks count whole milliseconds, and two processes agree on them only nearly.
const ROUNDING: Duration = Duration::from_millis(50);

fn time_left(table: &TestGame) -> Duration {
    Duration::from_millis(table.state().clocks.expect("clocks")[&Black].main_ms)
}

/// However slow the machine, Black may be charged no more than the time for which a server was running.
fn charges_nobody(database: &Database) {
    let (start, mut server) = (Instant::now(), Server::start(database));
    let table = server.client().create(&json!({"board": 9, "clock": {"kind": "absolute", "main": 600}}));
    table.gather();
    assert!(table.state().clocks.expect("clocks")[&Black].running);
    server.kill();
    sleep(DOWNTIME);
    let server = Server::start(database);
    let table = table.through(server.client());
    let left = time_left(&table);
    let charged = Duration::from_secs(600) - left;
    assert!(charged <= start.elapsed() - DOWNTIME + ROUNDING, "{charged:?}");
    eventually("the clock to run on", || (time_left(&table) < left).then_some(()));
}

#[test]
fn downtime_is_charged_to_nobody_on_sqlite() {
    charges_nobody(&Database::sqlite());
}

#[test]
fn downtime_is_charged_to_nobody_on_postgres() {
    Database::postgres().inspect(charges_nobody);
}

#[test]
fn play_goes_on_after_postgres_has_been_restarted_or_has_crashed() {
    let Some(mut postgres) = anygo_testkit::postgres() else { return };
    let servers = [(); 2].map(|()| Server::spawn(anygo(), &postgres.url()).listening());
    let here = servers[0].client().create(&json!({"board": 9}));
    let mut sockets = [here.listen(Black), here.through(servers[1].client()).listen(White)];
    let play = |point: &str| json!({"do": "play", "point": point, "id": point});
    assert_eq!(here.act(Black, &play("E5")).status, 200);

    let outages: [(fn(&mut Postgres), _, _); 2] = [(Postgres::stop, White, "C3"), (Postgres::crash, Black, "G7")];
    for (moves, (interrupt, color, point)) in (2..).zip(outages) {
        interrupt(&mut postgres);
        let message = unavailable(&here.act(color, &play(point)));
        assert!(message.contains("database"), "{message}");
        assert_eq!([here.client.get("/healthz", None).status, here.client.get("/readyz", None).status], [200, 503]);
        postgres.start();
        insist(&here, color, &play(point));
        for socket in &mut sockets {
            socket.until(|state| state.game.moves == moves);
        }
    }
    assert_eq!(here.plays(), ["E5", "C3", "G7"]);
    assert!(sockets.iter().all(|socket| socket.steps == here.history().steps));
}
