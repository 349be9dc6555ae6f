//! Live updates.

use std::time::Duration;

use serde_json::json;

use crate::harness::{Server, eventually};
use crate::socket::Socket;

#[test]
fn a_socket_gets_the_whole_history_and_then_only_what_is_new() {
    let server = Server::start();
    let game = server.create(json!({"board": 9}));
    let mut socket = Socket::open(&server, &game.id);
    server.play(&game, &game.black, "E5").ok();
    assert_eq!(socket.say(json!({"type": "ping"})), json!({"type": "pong"}));
    let first = socket.say(json!({"type": "hello", "token": game.white}));
    assert_eq!((&first["state"]["you"]["color"], &first["steps_from"]), (&json!("white"), &json!(0)));
    assert_eq!(first["steps"][0]["events"][0]["point"], "E5");

    let state = server.play(&game, &game.white, "C3").ok();
    let next = socket.next();
    assert_eq!((&next["state"], &next["steps_from"]), (&state, &json!(1)));
    assert_eq!(next["steps"].as_array().unwrap().len(), 1);
    let again = socket.say(json!({"type": "hello"}));
    assert_eq!((&again["state"]["you"]["role"], &again["steps_from"]), (&json!("spectator"), &json!(0)));
}

#[test]
fn a_hidden_try_reaches_its_own_seat_alone() {
    let server = Server::start();
    let game = server.create(json!({"board": 9, "visibility": "phantom"}));
    server.play(&game, &game.black, "E5").ok();
    let [mut black, mut white] = [&game.black, &game.white].map(|token| Socket::follow(&server, &game, Some(token)));
    server.play(&game, &game.white, "E5").refused(409, "illegal");
    assert_eq!(white.next()["state"]["tries"], json!(["E5"]));
    assert_eq!(black.say(json!({"type": "ping"}))["type"], "pong");
    server.play(&game, &game.white, "C3").ok();
    assert_eq!(black.next()["state"]["moves"], 2);
}

#[test]
fn a_socket_is_told_why_it_is_closed() {
    let server = Server::start();
    let game = server.create(json!({}));
    let hello = json!({"type": "hello"});
    for (id, message, error) in [
        (game.id.clone(), json!({"type": "hello", "token": "wrong"}), "token"),
        (game.id.clone(), json!({"do": "pass"}), "request"),
        ("0".repeat(game.id.len()), hello.clone(), "not-found"),
        ("nonsense".to_owned(), hello, "not-found"),
    ] {
        let mut socket = Socket::open(&server, &id);
        let refused = socket.say(message);
        assert_eq!((&refused["type"], &refused["error"]), (&json!("refused"), &json!(error)));
        assert_eq!(socket.next()["closed"], 1008);
    }
    eventually(|| server.metric("anygo_sockets") == 0.0);
}

#[test]
fn a_revoked_token_loses_its_socket() {
    let server = Server::start();
    let game = server.create(json!({}));
    let mut socket = Socket::follow(&server, &game, Some(&game.white));
    server.post_as(&game.host, &game.at("invitations"), json!({"seat": {"color": "white"}})).ok();
    assert_eq!(socket.next()["error"], "token");
    assert_eq!(socket.next()["closed"], 1008);
}

#[test]
fn a_game_leaves_memory_while_its_socket_stays() {
    let server = Server::limited(|limits| limits.idle = Duration::ZERO);
    let game = server.create(json!({"board": 9}));
    let mut socket = Socket::follow(&server, &game, None);
    let loads = server.metric("anygo_games_loaded_total");
    eventually(|| server.get(&game.path).status == 200 && server.metric("anygo_games_loaded_total") > loads);
    server.play(&game, &game.black, "E5").ok();
    assert_eq!(socket.next()["state"]["moves"], 1);
}

#[test]
fn a_stop_closes_the_sockets() {
    let mut server = Server::start();
    let mut socket = Socket::follow(&server, &server.create(json!({})), None);
    server.stop();
    assert_eq!(socket.next()["closed"], 1001);
}
