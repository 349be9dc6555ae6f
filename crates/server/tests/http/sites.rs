//! Pages of other sites, and readers of the metrics. Names appear only in headers, and none is ever looked up.

use anygo_server::Host;
use serde_json::json;

use crate::harness::{Server, hear_out};
use crate::socket::Socket;

fn named() -> Server {
    Server::with(|config| {
        config.public_url = Some("https://club.example".into());
        config.allowed_hosts =
            ["Tunnel.example", "https://side.example:8443/"].map(|name| name.parse().expect("a name")).into();
    })
}

#[test]
fn the_server_answers_to_addresses_localhost_and_the_names_that_it_was_given() {
    let server = named();
    let list = |header, host| server.ask("GET", "/api/games", &[(header, host)], "");
    let addresses = ["192.0.2.7:4646", "[2001:db8::1]:80", "localhost:5173", "go.localhost"];
    for host in addresses.into_iter().chain(["CLUB.example.", "tunnel.example:81", "side.example"]) {
        assert_eq!([list("host", host).status, list("x-forwarded-host", host).status], [200, 200], "{host}");
    }
    for host in ["other.example", "club.example.other.example", "127.0.0.1.other.example", "notlocalhost", "a@[::1]"] {
        for header in ["host", "x-forwarded-host"] {
            assert!(list(header, host).refused(403, "forbidden").contains("--allow-host"), "{host}");
        }
    }
    assert!(hear_out(server.connect("GET /api/games HTTP/1.0\r\n\r\n")).starts_with("HTTP/1.0 200"));
}

#[test]
fn a_page_that_rebinds_its_name_gets_nothing_but_the_health_checks() {
    let server = Server::start();
    let (game, page) =
        (server.create(json!({})), [("host", "other.example:81"), ("origin", "http://other.example:81")]);
    for (method, path) in [("GET", "/"), ("GET", "/metrics"), ("GET", game.path.as_str()), ("POST", "/api/games")] {
        let message = server.ask(method, path, &page, "").refused(403, "forbidden");
        assert!(message.ends_with("--allow-host other.example"), "{message}");
    }
    assert_eq!(Socket::open_with(&server, &game.id, &page).err(), Some(403));
    assert_eq!(["/healthz", "/readyz"].map(|path| server.ask("GET", path, &page, "").status), [200, 200]);
    assert_eq!(server.metric("anygo_guard_refusals_total{guard=\"host\"}"), 5.0);
}

#[test]
fn only_the_servers_own_pages_write_and_open_sockets() {
    let server = named();
    let (game, own) = (server.create(json!({})), server.address.to_string());
    for (host, origin, status) in [
        (own.as_str(), format!("http://{own}").as_str(), 200),
        ("localhost:5173", "http://localhost:5173", 200),
        ("[2001:db8::1]:4646", "http://[2001:db8::1]:4646", 200),
        ("club.example:443", "https://club.example", 200),
        (&own, "https://club.example", 200),
        (&own, "https://tunnel.example", 200),
        ("side.example", "https://side.example:8443", 200),
        (&own, "http://other.example", 403),
        (&own, "null", 403),
        (&own, "", 403),
        ("localhost:4646", "http://localhost:3000", 403),
        ("192.0.2.7:4646", "http://192.0.2.8:4646", 403),
        ("tunnel.example", "https://tunnel.example:444", 403),
        ("club.example", "http://club.example", 403),
        ("club.example", "https://club.example.other.example", 403),
    ] {
        let headers = [("host", host), ("origin", origin)];
        assert_eq!(server.ask("POST", "/api/games", &headers, "").status, status, "{origin} at {host}");
        assert_eq!(Socket::open_with(&server, &game.id, &headers).err().unwrap_or(200), status, "{origin} at {host}");
    }
}

#[test]
fn every_route_that_takes_a_post_refuses_another_site_and_names_the_flag() {
    let server = Server::start();
    let (game, description) = (server.create(json!({})), server.get("/api/openapi.json").ok());
    let routes = description["paths"].as_object().unwrap().iter().filter(|(_, item)| item.get("post").is_some());
    let paths: Vec<_> = routes.map(|(path, _)| path.replace("{id}", &game.id)).collect();
    assert!(paths.contains(&game.at("actions")));
    let token = format!("Bearer {}", game.black);
    for path in paths {
        let headers = [("origin", "http://other.example:81"), ("authorization", &token)];
        let message = server.ask("POST", &path, &headers, r#"{"do":"pass"}"#).refused(403, "forbidden");
        assert!(message.ends_with("--allow-host other.example:81"), "{message}");
    }
    assert_eq!(server.get(&game.path).ok()["moves"], 0);
}

#[test]
fn an_allowed_host_is_one_whole_name() {
    for text in ["", "*", "*.example.org", ".example.org", "example.org/go", "example.org:http", "a b"] {
        assert!(text.parse::<Host>().is_err(), "{text}");
    }
}

#[test]
fn the_metrics_do_not_answer_through_a_proxy() {
    let server = named();
    assert_eq!(server.ask("GET", "/metrics", &[("host", "localhost:4646")], "").status, 200);
    for header in [
        ("x-forwarded-for", "127.0.0.1"),
        ("x-forwarded-proto", "https"),
        ("forwarded", "for=192.0.2.1"),
        ("via", "1.1 proxy"),
        ("x-real-ip", "192.0.2.1"),
        ("host", "club.example"),
        ("host", "192.0.2.7"),
    ] {
        assert!(server.ask("GET", "/metrics", &[header], "").refused(403, "forbidden").contains("--metrics-token"));
    }
}

#[test]
fn with_a_token_the_metrics_answer_its_holder_anywhere_and_nobody_else() {
    let server = Server::with(|config| config.metrics_token = Some("sesame".into()));
    let remote = [("authorization", "Bearer sesame"), ("x-forwarded-for", "192.0.2.1"), ("host", "anygo:4646")];
    assert!(server.ask("GET", "/metrics", &remote, "").text.contains("anygo_connections"));
    assert!(server.get("/metrics").refused(401, "token").contains("--metrics-token"));
    for wrong in ["sesam", "sesame2", "SESAME"] {
        server.get_as(wrong, "/metrics").refused(401, "token");
    }
}
