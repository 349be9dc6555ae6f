//! `anygo referee`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::{anygo, anygo_with_input, command};

/// The answers to these requests, one a line.
fn referee(requests: &str) -> Vec<Value> {
    let run = anygo_with_input(["referee"], requests);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    let answers = run.json();
    assert_eq!(answers.len(), requests.lines().filter(|line| !line.trim().is_empty()).count());
    answers
}

#[track_caller]
fn assert_has(answer: &Value, expected: Value) {
    for (field, value) in expected.as_object().expect("fields") {
        assert_eq!(answer.get(field), Some(value), "{field} in {answer}");
    }
}

#[test]
fn a_refusal_has_its_reason_field_and_values() {
    let cases = [
        (
            r#"{"do":"new","bid_step":0}"#,
            "settings",
            "not-a-multiple",
            json!("bid_step"),
            json!({"value": "0", "step": "1/1200"}),
        ),
        (r#"{"do":"new","komi":"lots"}"#, "settings", "not-a-number", json!("komi"), json!({"text": "lots"})),
        (r#"{"do":"new","board":"99"}"#, "settings", "side-range", json!("board"), json!({"max": 52})),
        (
            r#"{"do":"play","color":"white","point":"A1"}"#,
            "turn",
            "other-colors-turn",
            json!(null),
            json!({"color": "black"}),
        ),
        (
            r#"{"do":"play","color":"black","point":"Z99"}"#,
            "point",
            "no-such-point",
            json!(null),
            json!({"point": "Z99"}),
        ),
        (r#"{"do":"play","color":"black"}"#, "request", "missing-field", json!("point"), json!({"name": "point"})),
        (r#"{"do":"bid","color":"black","amount":1}"#, "phase", "no-bidding", json!(null), json!({})),
        (r#"{"do":"load","sgf":"(;GM[2])"}"#, "request", "other-game", json!("sgf"), json!({"game": "2"})),
    ];
    for (request, error, reason, field, values) in cases {
        let answer = referee(request).remove(0);
        assert_has(&answer, json!({"ok": false, "error": error, "reason": reason, "values": values}));
        assert_eq!(answer["field"], field, "{answer}");
    }
}

#[test]
fn a_game_of_bid_go_from_the_first_bid_to_the_count() {
    let answers = referee(
        r#"{"do":"new","board":"3","rules":"bid"}
        {"do":"legal"}
        {"do":"bid","color":"black","amount":"1/2"}
        {"do":"bid","color":"white","amount":-1}
        {"do":"play","color":"black","point":"B2"}
        {"do":"pass","color":"white"}
        {"do":"pass","color":"black"}
        {"do":"pass","color":"white"}
        {"do":"accept","color":"black","dead":[]}
        {"do":"accept","color":"white"}"#,
    );
    let start = json!({
        "ok": true, "phase": "bidding", "to_act": ["black", "white"], "player": 1,
        "stones": {"black": [], "white": []}, "lost": {"black": 0, "white": 0},
        "temperature": null, "pass_income": {"black": "0", "white": "0"},
        "score": null, "winners": null, "result": null, "last_action": null, "confirming": false,
    });
    assert_has(&answers[0], start);
    assert_has(&answers[1], json!({"points": [], "pass": false, "bid": {"min": "-1", "max": "18", "step": "1/1200"}}));
    assert_has(&answers[2], json!({"to_act": ["white"], "last_action": {"do": "bid", "color": "black"}}));
    let bids = json!({"black": "0.5", "white": "-1"});
    assert_has(&answers[3], json!({"temperature": "-0.25", "round": 1, "starter": "black", "bids": bids}));
    assert_has(&answers[6], json!({"phase": "playing", "pass_stops_round": true}));
    assert_has(&answers[7], json!({"phase": "counting", "score": null}));
    let score = json!({"black": "7.75", "white": "-0.5"});
    assert_has(&answers[9], json!({"to_act": [], "score": score, "winners": ["black"], "result": "B+8.25"}));
}

#[test]
fn legal_history_and_undo() {
    let answers = referee(
        r#"{"do":"new","board":"4x1","rules":"aga"}
        {"do":"undo"}
        {"do":"play","color":"black","point":"B1"}
        {"do":"legal"}
        {"do":"pass","color":"white"}
        {"do":"pass","color":"black"}
        {"do":"history"}
        {"do":"undo"}"#,
    );
    assert_has(&answers[1], json!({"ok": false, "error": "request"}));
    assert_eq!(answers[3], json!({"ok": true, "points": ["C1", "D1"], "pass": true}));
    assert_has(&answers[6]["settings"], json!({"board": "4x1", "rules": "aga-territory", "komi": "7.5"}));
    let actions = json!([
        {"do": "play", "color": "black", "point": "B1"},
        {"do": "pass", "color": "white"},
        {"do": "pass", "color": "black"},
        {"do": "pass", "color": "white", "referee": true},
    ]);
    assert_eq!(answers[6]["actions"], actions);
    assert_eq!(answers[7], answers[4]);
}

#[test]
fn a_view_hides_what_its_seat_may_not_know() {
    let answers = referee(
        r#"{"do":"new","board":"5","visibility":"phantom"}
        {"do":"play","color":"black","point":"C3"}
        {"do":"play","color":"white","point":"C3"}
        {"do":"view","color":"black"}
        {"do":"view"}
        {"do":"view","color":"red"}
        {"do":"view","color":"white"}"#,
    );
    assert_has(&answers[2], json!({"ok": false, "error": "illegal"}));
    assert_has(&answers[3], json!({"stones": {"black": ["C3"], "white": []}, "tries": []}));
    assert!(answers[4]["ok"] == true && !answers[4].to_string().contains("C3"), "{}", answers[4]);
    assert_has(&answers[5], json!({"ok": false}));
    assert_has(&answers[6], json!({"stones": {"black": [], "white": []}, "tries": ["C3"]}));
}

#[test]
fn disputes_resignations_and_the_hosts_actions() {
    let answers = referee(
        r#"{"do":"new","board":"5","rules":"japanese"}
        {"do":"edit","stones":{"black":["A1"],"white":["E5"]},"to_play":"white"}
        {"do":"force","color":"black","point":"B2"}
        {"do":"pass","color":"white"}
        {"do":"pass","color":"black"}
        {"do":"dispute","color":"black"}
        {"do":"timeout","color":"black"}
        {"do":"undo"}
        {"do":"resign","color":"white"}"#,
    );
    assert_has(&answers[1], json!({"to_act": ["white"]}));
    assert_has(&answers[5], json!({"confirming": true, "real_stones": {"black": ["A1", "B2"], "white": ["E5"]}}));
    assert_has(&answers[6], json!({"result": "W+T"}));
    assert_has(&answers[8], json!({"result": "B+R", "score": null}));
}

#[test]
fn a_bad_line_is_refused_with_its_cause_and_changes_nothing() {
    let deep = "[".repeat(1_000_000);
    let bad_lines = [
        ("hello", "request", "not JSON"),
        (&deep, "request", "not JSON"),
        ("[1]", "request", "object"),
        ("{}", "request", "\"do\""),
        (r#"{"do":"dance"}"#, "request", "dance"),
        (r#"{"do":"play","color":"white"}"#, "request", "point"),
        (r#"{"do":"play","color":"pink","point":"A1"}"#, "request", "pink"),
        (r#"{"do":"pass","color":"white","pont":"A1"}"#, "request", "pont"),
        (r#"{"do":"play","color":"white","point":"I1"}"#, "point", "I1"),
        (r#"{"do":"play","color":"white","point":"A1"}"#, "occupied", "A1"),
        (r#"{"do":"play","color":"black","point":"A2"}"#, "turn", "White"),
        (r#"{"do":"pass","color":"white","player":2}"#, "turn", "player 2"),
        (r#"{"do":"bid","color":"white","amount":1}"#, "phase", "no bidding"),
        (r#"{"do":"new","board":"53"}"#, "settings", "53"),
        (r#"{"do":"new","board":"52x52x52x52"}"#, "settings", "096"),
        (r#"{"do":"new","komi":1e300}"#, "settings", "komi"),
        (r#"{"do":"new","rules":"bid","ko":"basic"}"#, "settings", "ko"),
    ];
    let mut input = r#"{"do":"play","color":"black","point":"A1"}"#.to_owned();
    for (line, ..) in bad_lines {
        input += &format!("\n{line}\n{}", r#"{"do":"view"}"#);
    }
    let answers = referee(&input);
    for (pair, (_, code, cause)) in answers[1..].chunks(2).zip(bad_lines) {
        assert_has(&pair[0], json!({"ok": false, "error": code}));
        assert!(pair[0]["message"].as_str().unwrap().contains(cause), "{}", pair[0]);
        assert_eq!(pair[1], answers[0]);
    }
}

#[test]
fn a_line_that_is_not_text_or_too_long_does_not_stop_the_next() {
    let input = [b"\xff\xfe\n", "x".repeat(17 << 20).as_bytes(), b"\n{\"do\":\"view\"}"].concat();
    let answers = anygo_with_input(["referee"], input).json();
    assert_eq!(answers.iter().map(|answer| &answer["ok"]).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn case_space_blank_lines_and_a_byte_order_mark_make_no_difference() {
    let typed = "\u{feff}{\"do\":\" Play\",\"color\":\"BLACK \",\"point\":\" e5 \"} \r\n\r\n";
    assert_eq!(referee(typed), referee(r#"{"do":"play","color":"black","point":"E5"}"#));
}

#[test]
fn flags_set_the_first_game_and_fill_the_gaps_of_later_ones() {
    let input = "{\"do\":\"history\"}\n{\"do\":\"new\",\"rules\":\"nz\"}\n{\"do\":\"history\"}";
    let answers = anygo_with_input(["referee", "--board", "torus:5", "--rules", "jp"], input).json();
    assert_has(&answers[0]["settings"], json!({"board": "torus:5x5", "rules": "japanese"}));
    assert_has(&answers[2]["settings"], json!({"board": "torus:5x5", "rules": "new-zealand"}));
    let refused = anygo(["referee", "--colors", "9"]);
    assert!(refused.status == 2 && refused.stderr.contains("2 to 6"), "{refused:?}");
}

#[test]
fn each_answer_comes_before_the_next_request() {
    let mut child = command().arg("referee").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut requests, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (color, next) in [("black", "playing"), ("white", "counting")] {
        writeln!(requests, "{}", json!({"do": "pass", "color": color})).unwrap();
        assert_has(&serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap(), json!({"phase": next}));
    }
    drop(requests);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_suggestion_is_repeatable_changes_nothing_and_can_be_sent_back_in_every_phase() {
    let mut child = command().arg("referee").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("anygo");
    let (mut input, output) = (child.stdin.take().expect("an input"), child.stdout.take().expect("an output"));
    let mut lines = BufReader::new(output).lines();
    let mut ask = move |request: Value| {
        writeln!(input, "{request}").expect("a listener");
        let answer: Value = serde_json::from_str(&lines.next().expect("a line").expect("text")).expect("JSON");
        assert_eq!(answer["ok"], true, "{request}: {answer}");
        answer
    };
    let mut state = ask(json!({"do": "new", "board": "4", "rules": "bid", "handicap": 2}));
    let mut phases = Vec::new();
    while state["phase"] != "finished" && phases.len() < 1000 {
        phases.push(state["phase"].clone());
        let request = json!({"do": "suggest", "color": state["to_act"][0], "playouts": 30, "seed": 3, "resign": false});
        let (history, answer) = (ask(json!({"do": "history"})), ask(request.clone()));
        assert_eq!((&ask(request), ask(json!({"do": "history"}))), (&answer, history));
        state = ask(answer["action"].clone());
    }
    assert!(state["score"].is_object(), "{state}");
    assert!(["handicap", "bidding", "playing", "counting"].iter().all(|&phase| phases.contains(&phase.into())));
    drop(ask);
    assert!(child.wait().expect("an end").success());
}

#[test]
fn a_suggestion_depends_on_no_sealed_bid_and_no_unseen_stone() {
    let suggestion = |settings: &str, action: String| {
        let suggest = r#"{"do":"suggest","color":"white","playouts":100,"seed":1}"#;
        let answer = referee(&format!("{{\"do\":\"new\",\"board\":\"5\",{settings}}}\n{action}\n{suggest}")).remove(2);
        assert_eq!(answer["action"]["color"], "white", "{answer}");
        answer
    };
    let bid =
        |amount| suggestion(r#""rules":"bid""#, json!({"do": "bid", "color": "black", "amount": amount}).to_string());
    assert_eq!(bid(0), bid(40));
    let play = |point| {
        suggestion(r#""visibility":"phantom""#, json!({"do": "play", "color": "black", "point": point}).to_string())
    };
    assert_eq!(play("C3"), play("A1"));
}

#[test]
fn a_suggestion_is_refused_past_its_limits_and_out_of_turn() {
    let answers = referee(
        r#"{"do":"suggest","color":"black","playouts":0}
        {"do":"suggest","color":"black","playouts":1000001}
        {"do":"suggest","color":"black","seed":-1}
        {"do":"suggest","color":"black","resign":"perhaps"}
        {"do":"suggest","color":"black","depth":3}
        {"do":"suggest"}
        {"do":"suggest","color":"white"}
        {"do":"suggest","color":"red"}
        {"do":"resign","color":"black"}
        {"do":"suggest","color":"white"}"#,
    );
    let errors: Vec<_> = answers.iter().map(|answer| answer["error"].as_str().unwrap_or("none")).collect();
    assert_eq!(errors, [&["request"; 6][..], &["turn", "turn", "none", "phase"]].concat());
}

#[test]
fn a_records_play_on_an_occupied_point_is_taken_back_whole() {
    let answers = referee("{\"do\":\"load\",\"sgf\":\"(;SZ[3];B[bb];W[bb])\"}\n{\"do\":\"undo\"}");
    assert_has(&answers[1], json!({"stones": {"black": ["B2"], "white": []}, "to_act": ["white"]}));
}
