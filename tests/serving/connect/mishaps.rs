//! Lost answers, restarts and crashes.

use std::os::unix::fs::PermissionsExt;

use anygo_wire::Color::{Black, White};
use anygo_wire::{NoteKind, State};
use serde_json::json;

use super::{QUICK, Scene, link};
use crate::harness::{Server, TestGame};
use crate::relay::{Faults, Relay};

/// Black plays a stone, and the bot answers it.
fn exchange(table: &TestGame) {
    let state = table.state();
    let is_empty = |point: &String| state.game.stones.values().all(|stones| !stones.contains(point));
    let point = (1..=9).map(|row| format!("E{row}")).find(is_empty);
    let moves = table.act(Black, &json!({"do": "play", "point": point})).read::<State>().game.moves;
    assert_eq!(table.listen(Black).until(|state| state.game.moves > moves).game.moves, moves + 1);
}

fn resign(table: &TestGame) {
    assert_eq!(table.act(Black, &json!({"do": "resign"})).status, 200);
}

fn relayed(scene: &Scene, table: &TestGame, faults: Faults) -> (Relay, String) {
    let relay = Relay::new(Faults { server: Some(scene.server.address.clone()), ..faults });
    let link = link(table, White).replace(&scene.server.address, &relay.address);
    assert!(link.contains(&relay.address));
    (relay, link)
}

#[test]
fn a_bot_outlasts_lost_answers_and_a_restart() {
    let mut scene = Scene::new();
    let table = scene.invite(json!({"board": 9}), &[White]);
    let (relay, link) = relayed(&scene, &table, Faults { loses_answers: true, ..Faults::default() });
    let bot = scene.connect(&[&link, QUICK]);
    (0..2).for_each(|_| exchange(&table));

    relay.faults().server = None;
    scene.server.kill();
    scene.server = Server::start(&scene.database);
    relay.faults().server = Some(scene.server.address.clone());
    let table = table.through(scene.server.client());
    (0..2).for_each(|_| exchange(&table));
    resign(&table);
    let end = bot.finishes(&table);
    assert!(end.stderr.contains("trying again") && relay.faults().lost >= 3, "{end:?}");
    assert_eq!((table.state().game.moves, table.history().notes.len()), (8, 1));
}

#[test]
fn a_bot_plays_where_no_socket_gets_through() {
    let scene = Scene::new();
    let table = scene.invite(json!({"board": 9}), &[White]);
    let (_relay, link) = relayed(&scene, &table, Faults { refuses_sockets: true, ..Faults::default() });
    let bot = scene.connect(&[&link, QUICK]);
    (0..2).for_each(|_| exchange(&table));
    resign(&table);
    bot.finishes(&table);
}

#[test]
fn the_same_command_takes_the_seat_up_again_after_a_crash() {
    let scene = Scene::new();
    let table = scene.invite(json!({"board": 9}), &[White]);
    let mut first = scene.connect(&[link(&table, White), QUICK]);
    exchange(&table);
    first.0.kill().unwrap();
    let first = first.end();

    let [file] = &scene.key_files()[..] else { panic!("one file of keys") };
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let keys = std::fs::read_to_string(file).unwrap();
    let token = keys.lines().last().unwrap();
    assert_eq!(table.client.get(&table.path(""), Some(token)).status, 200);
    // As if the crash had come before the token could be written down.
    std::fs::write(file, keys.replace(token, "").trim_end().to_owned() + "\n").unwrap();
    let second = scene.connect(&[link(&table, White), QUICK]);
    exchange(&table);
    drop(second);

    let third = scene.connect(&[link(&table, White), QUICK]);
    exchange(&table);
    resign(&table);
    let code = link(&table, White).split_once('#').unwrap().1;
    for end in [first, third.finishes(&table)] {
        assert!(![token, code].iter().any(|secret| end.stderr.contains(secret) || end.stdout.contains(secret)));
    }
    assert!(matches!(&table.history().notes[..], [note] if matches!(note.kind, NoteKind::Joined { .. })));
}

#[test]
fn a_bot_that_breaks_the_rules_keeps_its_seat_for_a_better_one() {
    let scene = Scene::new();
    let table = scene.invite(json!({"board": 9}), &[Black]);
    let player = r#"json:sh -c 'read -r _; echo {\"ok\":true}; read -r _; echo {\"do\":\"dispute\"}'"#;
    scene.connect(&[link(&table, Black), player]).fails(1, "acted illegally: no dispute now");
    let _bot = scene.connect(&[link(&table, Black), QUICK]);
    table.listen(White).until(|state| state.game.moves == 1);
}

#[test]
fn a_bot_stops_when_its_seat_is_reissued() {
    let scene = Scene::new();
    let table = scene.invite(json!({"board": 9}), &[White]);
    let bot = scene.connect(&[link(&table, White), QUICK]);
    exchange(&table);
    let seat = json!({"seat": {"color": "white", "player": 1}});
    assert_eq!(table.client.post(&table.path("/invitations"), Some(&table.created.host_token), &seat).status, 200);
    bot.fails(1, "moved or reissued");
}
