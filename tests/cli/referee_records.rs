//! The referee's requests `save` and `load`.

use serde_json::{Value, json};

use crate::program::anygo_with_input;

fn answers(requests: &[Value]) -> Vec<Value> {
    anygo_with_input(["referee"], requests.iter().map(|request| format!("{request}\n")).collect::<String>()).json()
}

#[test]
fn a_saved_game_loads_unchanged_with_its_sealed_bid() {
    let before = answers(&[
        json!({"do": "new", "board": "torus:5", "rules": "bid"}),
        json!({"do": "bid", "color": "black", "amount": "1/3"}),
        json!({"do": "save"}),
    ]);
    let after = answers(&[
        json!({"do": "load", "sgf": before[2]["sgf"]}),
        json!({"do": "save"}),
        json!({"do": "bid", "color": "white", "amount": "0"}),
    ]);
    assert_eq!(after[..2], before[1..]);
    assert_eq!(after[2]["temperature"], "1/6");
}

#[test]
fn a_record_is_loaded_as_it_stands_and_keeps_its_names() {
    let sgf = "(;CA[GB2312]SZ[9]PB[古力];B[ee];W[ee])";
    let answers = answers(&[json!({"do": "load", "sgf": sgf}), json!({"do": "save"})]);
    assert_eq!(answers[0]["stones"], json!({"black": [], "white": ["E5"]}));
    assert_eq!(answers[0]["problems"], json!(["move 2: E5 is occupied"]));
    assert!(answers[1]["sgf"].as_str().is_some_and(|sgf| sgf.contains("PB[古力]")), "{}", answers[1]);
}

#[test]
fn a_refused_load_changes_nothing() {
    for sgf in [json!(""), json!("no record"), json!("(;SZ[99])"), json!(7), Value::Null] {
        let play = json!({"do": "play", "color": "black", "point": "D4"});
        let answers =
            answers(&[play, json!({"do": "history"}), json!({"do": "load", "sgf": sgf}), json!({"do": "history"})]);
        assert_eq!(answers[2]["error"], "request", "{sgf}");
        assert_eq!(answers[1], answers[3]);
    }
}
