//! When there is no seat to be had.

use anygo_wire::Color::White;
use serde_json::json;

use super::{QUICK, Scene, link};
use crate::relay::{Faults, Relay};

#[test]
fn a_player_that_cannot_play_leaves_the_invitation_unused() {
    let scene = Scene::new();
    let table = scene.invite(json!({"board": 9, "visibility": "phantom"}), &[White]);
    let gtp = format!("gtp:{} gtp", env!("CARGO_BIN_EXE_anygo"));
    for (player, cause) in [("json:no-such-program", "does not start"), ("json:true", "ended"), (&gtp, "phantom")] {
        scene.connect(&[link(&table, White), player]).fails(1, cause);
    }
    scene.connect(&[link(&table, White), QUICK, "--name", &"x".repeat(41)]).fails(1, "name");
    assert!(!table.state().seats[1].taken && scene.key_files().is_empty());
}

#[test]
fn a_used_invitation_is_refused() {
    let scene = Scene::new();
    let table = scene.invite(json!({"board": 9}), &[White]);
    let code = link(&table, White).split_once('#').unwrap().1;
    assert_eq!(table.client.post(&table.path("/claims"), None, &json!({"code": code})).status, 200);
    let end = scene.connect(&[link(&table, White), QUICK]).fails(1, "this invitation has been used");
    assert!(!end.stderr.contains(code) && scene.key_files().is_empty());
}

#[test]
fn a_bad_link_is_refused_with_the_cause_and_without_its_secret() {
    let scene = Scene::new();
    let wooden = scene.invite(json!({"board": 9, "rules": "bid", "wooden": true}), &[White]);
    let (server, dead_end, id) = (&scene.server.address, Relay::new(Faults::default()), &wooden.created.id);
    let links = [
        ("not a link#SECRET".to_owned(), 2, "is no address"),
        (format!("ftp://{server}/join/{id}#SECRET"), 2, "does not begin with http"),
        (format!("http://{server}/#SECRET"), 2, "names no game"),
        (format!("http://{server}/join/{}#SECRET", &id[1..]), 2, "names no game"),
        (format!("http://{server}/join/{}#SECRET", "0".repeat(id.len())), 1, "no game with this id"),
        (format!("http://{server}/elsewhere/join/{id}#SECRET"), 1, "no anygo server"),
        (format!("https://{}/join/{id}#SECRET", dead_end.address), 1, "cannot reach"),
        (format!("http://{}/join/{id}#SECRET", dead_end.address), 1, "cannot reach"),
        (format!("http://{server}/join/{id}#SECRET"), 1, "wooden board"),
    ];
    for (link, status, cause) in links {
        assert!(!scene.connect(&[&link, QUICK]).fails(status, cause).stderr.contains("SECRET"));
    }
}
