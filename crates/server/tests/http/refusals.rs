//! Bad requests are told why, and change nothing.

use std::io::Write;

use serde_json::json;

use crate::harness::{Server, hear_out};

#[test]
fn a_refused_action_changes_nothing() {
    let server = Server::limited(|limits| limits.body_bytes = 100_000);
    let invited = json!([{"color": "red", "kind": "invited"}]);
    let game = server.create(json!({"board": 9, "colors": 3, "seats": invited, "clock": {"kind": "days", "days": 1}}));
    let other = server.create(json!({}));
    server.play(&game, &game.black, "E5").ok();
    let (before, actions) = (server.get(&game.at("history")).ok(), game.at("actions"));
    let play = json!({"do": "play", "point": "C3"});

    let missing = server.post(&actions, play.clone());
    assert!(missing.refused(401, "token").contains("Bearer") && missing.header("www-authenticate") == "Bearer");
    for token in ["wrong", "", &other.white, game.created["seats"][2]["invitation"]["code"].as_str().unwrap()] {
        server.act(&game, token, play.clone()).refused(401, "token");
        server.get_as(token, &game.path).refused(401, "token");
    }
    server.ask("POST", &actions, &[("authorization", &game.white)], play.to_string()).refused(401, "token");
    server.act(&game, &game.black, play.clone()).refused(409, "turn");
    server.act(&game, &game.host, play.clone()).refused(403, "forbidden");
    server.act(&game, &game.black, json!({"do": "play", "color": "white", "point": "C3"})).refused(403, "forbidden");
    for verb in ["timeout", "end", "edit", "force"] {
        server.act(&game, &game.white, json!({"do": verb})).refused(403, "forbidden");
    }
    let reissue = json!({"seat": {"color": "black", "player": 1}});
    server.post_as(&game.white, &game.at("invitations"), &reissue).refused(403, "forbidden");
    server.post(&game.at("invitations"), reissue).refused(401, "token");
    server.post(&game.at("claims"), json!({"code": "guess"})).refused(409, "invitation");
    assert!(server.post(&game.at("claims"), json!({"kode": "a"})).refused(400, "request").contains("kode"));
    server.play(&game, &game.white, "E5").refused(409, "occupied");
    server.play(&game, &game.white, "Z99").refused(400, "point");
    for body in ["", "{", "[]", "null", "{\"do\":\"fly\"}", "{\"do\":7}", &"[".repeat(90_000)] {
        server.post_as(&game.white, &actions, body).refused(400, "request");
    }
    assert!(server.post_as(&game.white, &actions, "{\n\"do\" 1}").refused(400, "request").contains("line 2 column 6"));
    let padded = format!("{play}{}", " ".repeat(8 << 20));
    assert!(server.post_as(&game.white, &actions, padded).refused(413, "too-large").contains("100000 bytes"));

    assert_eq!(server.get(&game.at("history")).ok(), before);
    assert_eq!(server.restart().get(&game.at("history")).ok(), before);
}

#[test]
fn an_action_may_not_be_as_large_as_a_board() {
    let server = Server::start();
    let (game, padding) = (server.create(json!({})), " ".repeat(1 << 20));
    server.ask("POST", "/api/games", &[], &padding).ok();
    server.post_as(&game.black, &game.at("actions"), format!(r#"{{"do":"pass"}}{padding}"#)).refused(413, "too-large");
}

#[test]
fn what_does_not_exist_is_refused_in_json() {
    let server = Server::start();
    let game = server.create(json!({}));
    let absent = format!("/api/games/{}", "0".repeat(game.id.len()));
    for path in [absent.as_str(), "/api/games/x", "/api/games/%ff/setup", "/api", "/api/none", "/assets/none.js"] {
        server.get(path).refused(404, "not-found");
    }
    server.post_as(&game.black, &format!("{absent}/actions"), json!({"do": "pass"})).refused(404, "not-found");
    server.post("/elsewhere", json!({})).refused(404, "not-found");
    server.get(&game.at("live")).refused(400, "request");
    let wrong = server.ask("DELETE", &game.path, &[], "");
    assert!(wrong.refused(405, "request").contains("DELETE") && wrong.header("allow").contains("GET"));
    assert_eq!(wrong.header("x-content-type-options"), "nosniff");
}

#[test]
fn a_body_of_unknown_length_is_cut_off_at_the_limit() {
    let server = Server::limited(|limits| limits.body_bytes = 2_000);
    let mut stream =
        server.connect("POST /api/games HTTP/1.1\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n");
    write!(stream, "{}0\r\n\r\n", format!("400\r\n{}\r\n", " ".repeat(0x400)).repeat(3)).unwrap();
    assert!(hear_out(stream).starts_with("HTTP/1.1 413"));
    let asking = "POST /api/records HTTP/1.1\r\nContent-Length: 999999999999\r\nExpect: 100-continue\r\n\r\n";
    assert!(hear_out(server.connect(asking)).starts_with("HTTP/1.1 413"));
    assert_eq!(server.metric("anygo_games_created_total"), 0.0);
}

#[test]
fn another_site_cannot_post_but_a_proxys_password_does_no_harm() {
    let server = Server::start();
    server.ask("POST", "/api/games", &[("sec-fetch-site", "cross-site")], "").refused(403, "forbidden");
    let game = server.create(json!({}));
    server.ask("GET", &game.path, &[("sec-fetch-site", "cross-site"), ("authorization", "Basic YTpi")], "").ok();
}
