//! The review of a game.

use serde_json::json;

use crate::harness::Server;

#[test]
fn a_game_is_reviewed_only_once_it_is_over() {
    let server = Server::start();
    let game = server.create(json!({"board": 5}));
    server.play(&game, &game.black, "A1").ok();
    let no_notes = json!({"notes": {"comments": [], "variations": []}});
    for (route, body) in [("review", json!({})), ("variation", json!({"actions": []})), ("annotated", no_notes)] {
        server.post_as(&game.black, &game.at(route), body).refused(403, "forbidden");
    }
    server.post(&game.at("mistakes"), json!({"readings": []})).refused(403, "forbidden");
    server.get(&game.at("notes")).refused(403, "forbidden");
    server.act(&game, &game.white, json!({"do": "resign"})).ok();
    let reading = server.post(&game.at("review"), json!({"count": 1})).ok()["readings"][0].take();
    assert_eq!((&reading["line"][0], &reading["played"]["confirmed"]), (&json!("C3"), &json!(true)), "{reading}");
    let readings = [2, 3, 4].map(|cost| {
        let mut other = reading.clone();
        (other["moves"], other["played"]["cost"]) = (json!(100 * cost), json!(cost));
        other["played"]["confirmed"] = json!(cost < 4);
        other
    });
    assert_eq!(server.post(&game.at("mistakes"), json!({"readings": readings})).ok(), json!({"moves": [300, 200]}));
    server.post(&game.at("review"), json!({"effort": "endless"})).refused(400, "request");
}

#[test]
fn a_saved_file_opens_with_its_notes() {
    let server = Server::start();
    let upload =
        |sgf: &str| format!("/api/games/{}", server.ask("POST", "/api/records", &[], sgf).ok()["id"].as_str().unwrap());
    let record = upload("(;SZ[5];B[cc]C[theirs];W[bb])");
    let mut notes = server.get(&format!("{record}/notes")).ok();
    assert_eq!(notes, json!({"comments": [{"steps": 1, "text": "theirs"}], "variations": []}));

    let tried = json!({"steps": 1, "actions": [{"do": "play", "color": "white", "point": "D2"}]});
    assert_eq!(
        server.post(&format!("{record}/variation"), tried.clone()).ok()["state"]["stones"]["white"],
        json!(["D2"])
    );
    notes["variations"] =
        json!([{"steps": 1, "actions": tried["actions"], "comments": [{"steps": 1, "text": "mine"}]}]);
    let saved = server.post(&format!("{record}/annotated"), json!({"notes": notes})).ok();
    assert_eq!(server.get(&format!("{}/notes", upload(saved["sgf"].as_str().unwrap()))).ok(), notes);
}
