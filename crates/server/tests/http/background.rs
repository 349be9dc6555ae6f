//! What the server does unasked: the computer's turns, and the clocks.

use serde_json::{Value, json};

use crate::harness::{Server, eventually};
use crate::socket::Socket;

pub fn computer(color: &str) -> Value {
    json!({"color": color, "kind": "computer", "level": 1})
}

#[test]
fn the_computer_bids_and_answers() {
    let server = Server::start();
    let game = server.create(json!({"board": 5, "rules": "bid", "seats": [computer("white")]}));
    let mut socket = Socket::follow(&server, &game, Some(&game.black));
    server.act(&game, &game.black, json!({"do": "bid", "amount": "24"})).ok();
    assert_eq!(socket.until(|state| state["phase"] == "playing")["starter"], "black");
    server.play(&game, &game.black, "C3").ok();
    socket.until(|state| state["moves"] == 2);
}

#[test]
fn a_game_between_computers_goes_on_after_a_restart_for_whoever_asks_for_it() {
    let server = Server::start();
    let game = server.create(json!({"board": 5, "seats": [computer("black"), computer("white")]}));
    let server = server.restart();
    eventually(|| server.get(&game.path).ok()["phase"] == "finished");
}

#[test]
fn the_computer_proposes_dead_stones_to_people() {
    let server = Server::start();
    let setup = json!({"black": ["C1", "C2", "C3", "C4", "C5", "D3", "E3", "B3", "A3"], "white": ["A1"]});
    let game = server.create(json!({"board": 5, "setup": setup}));
    let mut socket = Socket::follow(&server, &game, None);
    server.act(&game, &game.black, json!({"do": "pass"})).ok();
    server.act(&game, &game.white, json!({"do": "pass"})).ok();
    let state = socket.until(|state| state["phase"] == "counting" && state["proposing"] == false);
    assert_eq!(state["count"]["dead"], json!(["A1"]));
}

#[test]
fn time_runs_out_for_a_socket_to_hear() {
    let server = Server::start();
    let game =
        server.create(json!({"clock": {"kind": "absolute", "main": 1}, "seats": [{"color": "white", "kind": "open"}]}));
    let mut socket = Socket::follow(&server, &game, Some(&game.black));
    server.post(&game.at("claims"), json!({})).ok();
    assert_eq!(socket.until(|state| state["phase"] == "finished")["result"], "W+T");
}

#[test]
fn time_runs_out_in_a_game_that_is_not_in_memory() {
    let server = Server::start();
    let game = server.create(json!({"clock": {"kind": "absolute", "main": 2}}));
    for token in [&game.black, &game.white] {
        server.get_as(token, &game.path).ok();
    }
    let server = server.restart();
    eventually(|| server.get(&format!("/api/games?ids={}", game.id)).ok()["games"][0]["result"] == "W+T");
}
