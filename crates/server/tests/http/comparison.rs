//! The rule sets side by side.

use serde_json::json;

use crate::harness::Server;

#[test]
fn only_a_game_that_is_over_is_compared() {
    let server = Server::start();
    let game = server.create(json!({"board": 3, "komi": 0}));
    server.play(&game, &game.black, "B2").ok();
    assert!(server.post(&game.at("comparison"), json!({})).refused(403, "forbidden").contains("still being played"));
    server.act(&game, &game.white, json!({"do": "resign"})).ok();
    let comparison = server.post(&game.at("comparison"), json!({})).ok();
    assert_eq!([&comparison["plain_result"], &comparison["counts"][1]["sheet"]["result"]], ["B+8", "B+9"]);
    let first = &comparison["differences"][0];
    assert_eq!(json!([first["reason"], first["gains"]["black"], first["points"]]), json!(["stones", "1", ["B2"]]));
    assert!(server.post(&game.at("comparison"), json!({"dead": ["A1"]})).refused(400, "point").contains("A1"));
    server.post(&game.at("comparison"), json!({"rules": "ing"})).refused(400, "request");
}

#[test]
fn the_rule_book_has_the_switches_the_diagrams_and_hutchinsons_table() {
    let book = Server::start().get("/api/rules").ok();
    assert_eq!([&book["rule_sets"][3]["rules"], &book["rule_sets"][3]["komi"]], ["japanese", "6.5"]);
    assert_eq!(book["diagrams"][0]["rulings"][0]["verdict"], json!({"kind": "refused", "turn": 1}));
    let (table, usual) = (&book["komi_tables"][2], &book["komi_tables"][2]["columns"][4]);
    assert_eq!([&usual["komi"], &usual["black_must_exceed"]], ["7.5", "184.25"]);
    assert_eq!([&table["totals"][7], &usual["results"][7]], ["184", "W+0.5"]);
}
