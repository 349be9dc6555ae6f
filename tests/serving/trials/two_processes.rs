//! Two processes on one PostgreSQL.

use std::sync::Barrier;

use anygo_wire::Color::{self, Black, White};
use serde_json::{Value, json};

use crate::harness::takeover::take_over;
use crate::harness::{Database, Server, TestGame, anygo};

/// Sends an action to each process at the same moment, and gives the statuses.
fn race(tables: &[TestGame; 2], color: Color, actions: [Value; 2]) -> [u16; 2] {
    let start = Barrier::new(2);
    let send = |side: usize| {
        start.wait();
        tables[side].act(color, &actions[side]).status
    };
    std::thread::scope(|scope| {
        let other = scope.spawn(|| send(1));
        [send(0), other.join().expect("an answer")]
    })
}

#[test]
fn a_seat_that_races_on_both_makes_one_action_and_everybody_hears_it() {
    let Some(database) = Database::postgres() else { return };
    let servers = [(); 2].map(|()| Server::spawn(anygo(), &database.url())).map(Server::listening);
    let table = servers[0].client().create(&json!({"board": 19}));
    let tables = [table.through(servers[1].client()), table];
    let mut sockets: Vec<_> = tables.iter().flat_map(|table| [table.listen(Black), table.listen(White)]).collect();
    let (mut winners, mut lines) = (Vec::new(), Vec::new());
    for turn in 0..38 {
        let (color, columns) = if turn % 2 == 0 { (Black, ["A", "C"]) } else { (White, ["E", "G"]) };
        let points = columns.map(|column| format!("{column}{}", turn / 2 + 1));
        let statuses = race(&tables, color, points.each_ref().map(|point| json!({"do": "play", "point": point})));
        assert!(statuses == [200, 409] || statuses == [409, 200], "{statuses:?}");
        winners.push(points[usize::from(statuses[1] == 200)].clone());
        for socket in &mut sockets {
            socket.until(|state| state.game.moves == turn + 1);
        }
        // The same request on both is made once, and acknowledged twice.
        let line = format!("line {turn}");
        assert_eq!(race(&tables, color, [(); 2].map(|()| json!({"do": "chat", "text": line, "id": line}))), [200; 2]);
        lines.push(line);
    }
    for table in &tables {
        assert_eq!((table.plays(), table.chat()), (winners.clone(), lines.clone()));
        assert!(sockets.iter().all(|socket| socket.steps == table.history().steps));
    }
}

#[test]
fn what_one_process_has_acknowledged_the_other_shows_at_once() {
    let Some(database) = Database::postgres() else { return };
    let servers = [Server::start(&database), Server::start(&database)];
    let table = servers[0].client().create(&json!({"board": 19}));
    let tables = [table.through(servers[1].client()), table];
    for turn in 0..38 {
        let (color, column) = if turn % 2 == 0 { (Black, "A") } else { (White, "E") };
        let play = json!({"do": "play", "point": format!("{column}{}", turn / 2 + 1)});
        assert_eq!(tables[turn % 2].act(color, &play).status, 200);
        assert_eq!(tables[1 - turn % 2].state().game.moves as usize, turn + 1);
    }
}

#[test]
fn the_other_process_takes_over_the_computer_and_the_clocks() {
    let Some(database) = Database::postgres() else { return };
    // The top level thinks by the clock, so it is still thinking on any machine.
    assert!(take_over(&database, 8).was_thinking);
}
