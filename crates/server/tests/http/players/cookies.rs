//! A browser's cookie.

use serde_json::{Value, json};

use super::{Device, list, refusal, seat};
use crate::harness::{Game, Reply, Server};
use crate::socket::Socket;

/// The name and value that a browser would send back.
fn pair(reply: &Reply) -> String {
    reply.header("set-cookie").split(';').next().unwrap_or_default().to_owned()
}

fn attributes(reply: &Reply) -> Vec<&str> {
    let mut attributes: Vec<_> = reply.header("set-cookie").split("; ").skip(1).collect();
    attributes.sort_unstable();
    attributes
}

fn sign_up(server: &Server, headers: &[(&str, &str)]) -> Reply {
    server.ask("POST", "/api/players", headers, r#"{"cookie": true}"#)
}

#[test]
fn a_browser_gets_a_cookie_in_place_of_a_token() {
    let server = Server::start();
    let first = sign_up(&server, &[]);
    assert_eq!(first.ok().get("token"), None);
    assert!(pair(&first).starts_with(&format!("anygo-{}=player.", server.address.port())));
    assert_eq!(attributes(&first), ["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=Strict"]);
    assert_eq!(server.post("/api/players", json!({})).header("set-cookie"), "");

    let cookies = format!("other=1; {}", pair(&first));
    let browser = [("cookie", cookies.as_str())];
    let again = sign_up(&server, &browser);
    assert_eq!((again.ok(), again.header("set-cookie")), (first.ok(), ""));
    assert_eq!(server.ask("GET", "/api/me", &browser, "").header("set-cookie"), first.header("set-cookie"));

    let timed = r#"{"board": 9, "clock": {"kind": "absolute", "main": 600}}"#;
    let game = Game::of(server.ask("POST", "/api/games", &browser, timed).ok());
    // Only a request that names a role is an arrival.
    let absent = |path: &str| list(&server.ask("GET", path, &browser, "").ok()["absent"]).len();
    assert_eq!([absent(&game.path), absent(&format!("{}?as=white", game.path))], [2, 1]);
    let mut socket = Socket::open_with(&server, &game.id, &browser).unwrap();
    assert_eq!(socket.say(json!({"type": "hello", "as": seat("white")}))["state"]["you"], seat("white"));
    let with_token = [browser[0], ("authorization", &format!("Bearer {}", game.host))];
    assert_eq!(server.ask("GET", &game.path, &with_token, "").ok()["you"]["role"], "host");

    let erased = server.ask("DELETE", "/api/me", &browser, "");
    assert!(erased.status == 204 && attributes(&erased).contains(&"Max-Age=0"));
    assert_eq!(server.ask("GET", &game.path, &browser, "").ok()["you"]["role"], "spectator");
    assert_eq!(refusal(&server.ask("POST", "/api/games", &browser, "")), "401 signed-out");
    assert_ne!(sign_up(&server, &browser).ok()["id"], first.ok()["id"]);
}

#[test]
fn over_https_the_cookie_is_secure_and_a_plain_one_does_not_count() {
    let server = Server::with(|config| config.public_url = Some("https://go.test".into()));
    for https in [("origin", "https://go.test"), ("x-forwarded-proto", "https"), ("x-forwarded-host", "go.test")] {
        let reply = sign_up(&server, &[https]);
        let cookie = pair(&reply);
        assert!(cookie.starts_with("__Host-anygo=") && attributes(&reply).contains(&"Secure"), "{https:?}");
        let status = |cookie: &str| server.ask("GET", "/api/me", &[https, ("cookie", cookie)], "").status;
        assert_eq!([status(&cookie), status(cookie.trim_start_matches("__Host-"))], [200, 401]);
    }
}

#[test]
fn the_page_of_another_site_cannot_use_the_cookie() {
    let server = Server::start();
    let cookie = pair(&sign_up(&server, &[]));
    let game = Game::of(server.ask("POST", "/api/games", &[("cookie", &cookie)], "").ok());
    // Another port is the same site to a browser, which therefore sends the cookie.
    for origin in ["https://elsewhere.test", "http://127.0.0.1:1", "null"] {
        let foreign = [("cookie", cookie.as_str()), ("origin", origin)];
        let paths = [("DELETE", "/api/me"), ("POST", "/api/me/links"), ("POST", "/api/devices")];
        for (method, path) in paths.into_iter().chain([("POST", game.at("actions").as_str())]) {
            assert_eq!(refusal(&server.ask(method, path, &foreign, "")), "403 foreign-page");
        }
        assert_eq!(Socket::open_with(&server, &game.id, &foreign).err(), Some(403));
    }
    for (site, status) in [("same-site", 401), ("cross-site", 401), ("same-origin", 200), ("none", 200)] {
        let reply = server.ask("GET", "/api/me/export", &[("cookie", &cookie), ("sec-fetch-site", site)], "");
        assert_eq!(reply.status, status, "{site}");
    }
}

#[test]
fn a_browser_becomes_another_player_only_when_it_says_so() {
    let server = Server::start();
    for (choice, games) in [("replace", 0), ("merge", 1)] {
        let (laptop, cookie) = (Device::of_new_player(&server, "One"), pair(&sign_up(&server, &[])));
        let phone = [("cookie", cookie.as_str())];
        let game = Game::of(server.ask("POST", "/api/games", &phone, "").ok());
        let mut request = laptop.link();
        request["cookie"] = true.into();
        let send = |request: &Value| server.ask("POST", "/api/devices", &phone, request.to_string());
        assert_eq!(refusal(&send(&request)), "403 other-player-here");
        request[choice] = true.into();
        let new = pair(&send(&request));
        assert_eq!(server.ask("GET", "/api/me", &[("cookie", &new)], "").ok()["id"], laptop.player);
        assert_eq!(refusal(&server.ask("GET", "/api/me", &phone, "")), "401 signed-out");
        assert_eq!((laptop.games().len(), laptop.play(&game, "E5").status == 200), (games, games == 1));
    }
}
