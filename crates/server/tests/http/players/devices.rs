//! Links, recovery codes and signing out.

use serde_json::{Value, json};

use super::{Device, list, refusal, text};
use crate::harness::Server;
use crate::socket::Socket;

#[test]
fn a_link_signs_in_one_more_device_once() {
    let server = Server::start();
    let laptop = Device::of_new_player(&server, "One");
    let link = laptop.post("/api/me/links", json!({})).ok();
    let code = text(&link["code"]);
    assert_eq!(link["url"], format!("http://{}/link#{code}", server.address));
    let typed = json!({"code": code.to_lowercase().replace('-', " ").replace('0', "O"), "device_name": "Phone"});
    let phone = Device::signed_in(&server, &server.post("/api/devices", typed.clone()));
    assert_eq!(refusal(&server.post("/api/devices", typed)), "403 code-invalid");
    assert!(phone.player == laptop.player && phone.token != laptop.token);

    let devices = phone.get("/api/me/devices").ok();
    let current = list(&devices["devices"]).iter().filter(|one| one["current"] == true).map(|one| &one["name"]);
    assert_eq!((list(&devices["devices"]).len(), Vec::from_iter(current)), (2, vec![&json!("Phone")]));
    let game = laptop.create(json!({"board": 9}));
    let mut socket = Socket::follow(&server, &game, Some(&laptop.token));
    phone.play(&game, "E5").ok();
    socket.until(|state| state["moves"] == 1);
}

/// `near` and `far` share a database, and may be one.
fn assert_signing_out_ends_all(near: &Server, far: &Server) {
    let laptop = Device::of_new_player(near, "One");
    let (phone, game) = (laptop.another(far), laptop.create(json!({"board": 9})));
    let [mut kept, mut closed] = [&laptop, &phone].map(|device| Socket::follow(far, &game, Some(&device.token)));
    let link = phone.link();
    assert_eq!(laptop.delete(&phone.path()).status, 204);
    assert_eq!(refusal(&phone.play(&game, "E5")), "401 signed-out");
    assert_eq!(refusal(&far.post("/api/devices", link)), "403 code-invalid");
    assert_eq!((closed.next()["reason"].take(), closed.next()), (json!("signed-out"), json!({"closed": 1008})));
    laptop.play(&game, "E5").ok();
    kept.until(|state| state["moves"] == 1);
}

#[test]
fn signing_out_ends_a_devices_token_links_and_sockets() {
    let server = Server::start();
    assert_signing_out_ends_all(&server, &server);
}

#[test]
fn two_servers_agree_on_devices_and_codes() {
    let Some(database) = anygo_testkit::postgres() else { return };
    let servers = [(); 2].map(|()| Server::on(&database.url(), |_| {}));
    assert_signing_out_ends_all(&servers[0], &servers[1]);
    let [black, white] = servers.each_ref().map(|server| Device::of_new_player(server, "One"));
    for _ in 0..5 {
        let link = &black.link();
        let mut statuses = std::thread::scope(|scope| {
            let races =
                servers.each_ref().map(|one| scope.spawn(move || one.post("/api/devices", link.clone()).status));
            races.map(|race| race.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 403]);
    }
    let game = black.against(&white, json!({"board": 9}));
    black.play(&game, "E5").ok();
    assert_eq!((black.games(), white.games()), (vec![(game.id.clone(), false)], vec![(game.id.clone(), true)]));
}

#[test]
fn a_recovery_code_outlives_all_devices_until_it_is_replaced() {
    let server = Server::start();
    let device = Device::of_new_player(&server, "One");
    assert_eq!(device.get("/api/me").ok()["recovery_code_at"], Value::Null);
    let [old, new] = [(); 2].map(|()| device.post("/api/me/recovery", json!({})).ok());
    assert_eq!(device.delete(&device.path()).status, 204);
    assert_eq!(refusal(&server.post("/api/devices", old)), "403 code-invalid");
    for _ in 0..2 {
        let me = Device::signed_in(&server, &server.post("/api/devices", new.clone())).get("/api/me").ok();
        assert!(me["id"] == device.player && me["recovery_code_at"].is_i64());
    }
}

#[test]
fn only_the_recovery_code_passes_the_limit_on_devices() {
    let server = Server::limited(|limits| limits.per_client = false);
    let device = Device::of_new_player(&server, "One");
    (1..100).for_each(|_| drop(device.another(&server)));
    assert_eq!(refusal(&server.post("/api/devices", device.link())), "409 device-limit");
    server.post("/api/devices", device.post("/api/me/recovery", json!({})).ok()).ok();
}

#[test]
fn guessing_is_limited_even_if_a_guess_is_right() {
    let server = Server::limited(|limits| (limits.codes_per_minute, limits.players_per_hour) = (1, 1));
    let right = Device::of_new_player(&server, "One").link();
    assert_eq!(refusal(&server.post("/api/devices", json!({"code": "0000"}))), "403 code-invalid");
    assert_eq!(refusal(&server.post("/api/devices", right)), "429 too-many-codes");
    assert_eq!(refusal(&server.post("/api/players", json!({}))), "429 too-many-players");
}
