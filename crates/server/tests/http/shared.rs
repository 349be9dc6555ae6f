//! Two servers on one PostgreSQL.

use anygo_testkit::postgres;
use serde_json::json;

use crate::background::computer;
use crate::harness::{Server, eventually};
use crate::socket::Socket;

#[test]
fn two_servers_are_as_one() {
    let Some(mut database) = postgres() else { return };
    let [first, mut second] = [(); 2].map(|()| Server::on(&database.url(), |_| {}));
    let game = first.create(json!({"board": 9}));
    let mut socket = Socket::follow(&second, &game, None);

    // Each server reads, and judges by, what the other has only just acknowledged.
    for row in 1..=5 {
        first.play(&game, &game.black, &format!("A{row}")).ok();
        second.play(&game, &game.white, &format!("J{row}")).ok();
        assert_eq!(first.get(&game.path).ok()["moves"], 2 * row);
    }

    for row in 1..=5 {
        let mut statuses = std::thread::scope(|scope| {
            let (game, racers) = (&game, [(&first, "C"), (&second, "D")]);
            let races = racers.map(|(server, column)| {
                scope.spawn(move || server.play(game, &game.black, &format!("{column}{row}")).status)
            });
            races.map(|race| race.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409]);
        first.play(&game, &game.white, &format!("G{row}")).ok();
    }
    socket.until(|state| state["moves"] == 20);

    database.stop();
    let action = json!({"do": "play", "point": "E9", "id": "through the outage"});
    assert!(first.act(&game, &game.black, action.clone()).refused(503, "unavailable").contains("database"));
    assert_eq!([first.get("/healthz").status, first.get("/readyz").status], [200, 503]);
    database.start();
    eventually(|| first.act(&game, &game.black, action.clone()).status == 200);
    socket.until(|state| state["moves"] == 21);

    eventually(|| second.get("/readyz").status == 200);
    let left = second.create(json!({"board": 5, "seats": [computer("black"), computer("white")]}));
    second.stop();
    eventually(|| first.get(&left.path).ok()["phase"] == "finished");
}
