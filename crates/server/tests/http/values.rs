//! Regions and problems.

use serde_json::json;

use crate::harness::Server;

/// A corridor of three points on the lower edge, which White can enter from E1.
const CORRIDOR: &str = "(;SZ[7]RU[Japanese]AB[af][ag][bf][cf][df]AW[ef][eg];B[bb])";

fn region_route(server: &Server) -> String {
    let record = server.ask("POST", "/api/records", &[], CORRIDOR).ok();
    format!("/api/games/{}/region", record["id"].as_str().expect("an id"))
}

#[test]
fn a_region_has_its_thermograph_also_after_a_variation() {
    let server = Server::start();
    let route = region_route(&server);
    let value = server.post(&route, json!({"points": ["B1", "c1", "D1"]})).ok();
    assert_eq!([&value["mean"], &value["temperature"], &value["initiative"]], ["1.25", "0.75", "gote"]);
    assert_eq!(value["first"]["white"]["best"], json!(["D1"]));
    let entered = json!({"points": ["B1", "C1"], "actions": [{"do": "play", "color": "white", "point": "D1"}]});
    assert_eq!(server.post(&route, entered).ok()["temperature"], "0.5");
}

#[test]
fn a_region_that_will_not_do_is_refused_with_the_reason() {
    let server = Server::start();
    let route = region_route(&server);
    let reason = |points, code| server.post(&route, json!({"points": points})).refused(400, code);
    assert!(reason(json!(["B1", "C1"]), "request").contains("not enclosed: C1 is next to the empty point D1"));
    assert!(reason(json!(["Z9"]), "point").contains("Z9"));
    let all: Vec<_> = "ABCDEFG".chars().flat_map(|column| (1..=7).map(move |row| format!("{column}{row}"))).collect();
    assert!(reason(json!(all), "request").contains("too large"));
}

#[test]
fn a_game_that_is_being_played_has_no_regions() {
    let server = Server::start();
    let game = server.create(json!({"board": 2}));
    server.post(&game.at("region"), json!({"points": ["A1"]})).refused(403, "forbidden");
}

#[test]
fn a_problem_comes_with_its_board_and_its_answer() {
    let server = Server::start();
    let problem = server.get("/api/problem?kind=largest&level=2&number=5").ok();
    assert_eq!(problem["geometry"]["spec"], "9x9");
    assert_eq!(problem["regions"].as_array().unwrap().len(), 3);
    assert_eq!(server.get("/api/problem").ok()["kind"], "bid");
    assert!(server.get("/api/problem?level=4").refused(400, "request").contains("from 1 to 3"));
    assert!(server.get("/api/problem?kind=hard").refused(400, "request").contains("largest"));
}
