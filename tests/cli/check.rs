//! `anygo check`.

use std::fs;

use anygo_testkit::{corpus, index};
use serde_json::{Value, json};

use crate::program::{anygo, anygo_with_input};

#[test]
fn a_sound_record_is_described() {
    let sgf = "(;SZ[9:13]KM[6,5]RE[B+Resign];B[aa];W[])";
    let expected = json!({
        "file": "-", "game": 1, "board": "9x13", "rules": "japanese", "handicap": 0, "moves": 2, "komi": "6.5",
        "recorded": "B+R", "problems": [],
        "assumed": [{
            "setting": "rules", "value": "japanese",
            "message": "The record names no rules, so Japanese rules are assumed.",
        }],
    });
    assert_eq!(anygo_with_input(["check", "-", "--json"], sgf).json(), [expected]);
    assert_eq!(anygo_with_input(["check", "-"], sgf).text(), "-: 9x13, japanese, komi 6.5, 2 moves, B+R: ok\n");
}

#[test]
fn an_illegal_move_is_named_under_the_rules_asked_for() {
    let suicide = "(;SZ[3]AB[ca][ab][bb]AW[aa];W[ba])";
    let run = anygo_with_input(["check", "-", "--json"], suicide);
    let problem = json!({"move": 1, "error": "suicide", "message": "move 1: B3 would be suicide"});
    assert_eq!((run.status, &run.json()[0]["problems"]), (1, &json!([problem])));
    assert_eq!(anygo_with_input(["check", "-", "--rules", "NZ"], suicide).status, 0);
    assert_eq!(anygo_with_input(["check", "-", "--rules", "chess"], suicide).status, 2);
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    let files = [
        ("a.sgf", ""),
        ("b.SGF", "(;B[aa])"),
        ("c.sgf", "(;SZ[99])"),
        ("sub/d.sgf", "(;)"),
        (".e.sgf", ""),
        ("f.txt", ""),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let run = anygo(["check", "--json", "missing.sgf", folder.path().to_str().unwrap()]);
    let moves: Vec<Value> = run.json().iter().map(|game| game["moves"].clone()).collect();
    assert_eq!((run.status, moves), (1, vec![json!(1), json!(0)]));
    let faults = ["missing.sgf: ", "a.sgf: the file is empty", "c.sgf: SZ[99] is no board"];
    assert_eq!(run.stderr.lines().count(), faults.len(), "{run:?}");
    assert!(run.stderr.lines().zip(faults).all(|(line, fault)| line.contains(fault)), "{run:?}");
}

#[test]
fn a_folder_without_records_is_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    let run = anygo(["check", folder.path().to_str().unwrap()]);
    assert!(run.status == 1 && run.stderr.contains("holds no SGF"), "{run:?}");
}

#[test]
fn every_game_of_a_collection_has_its_line() {
    let run = anygo_with_input(["check", "-", "--json"], "(;SZ[0])(;GM[2])(;SZ[5])");
    let lines: Vec<Value> = run.json().iter().map(|line| json!([line["game"], line["board"]])).collect();
    assert_eq!((run.status, lines), (1, vec![json!([1, null]), json!([2, null]), json!([3, "5x5"])]));
    assert!(run.stderr.starts_with("anygo: -, game 1: SZ[0]"), "{run:?}");
}

#[test]
fn a_record_cannot_command_the_terminal() {
    let run = anygo_with_input(["check", "-"], "(;RE[\u{1b}c]RU[\u{1b}c];B[\u{1b}c])");
    assert!(run.stderr.contains("no known rule set") && run.stdout.contains("1 problem"), "{run:?}");
    assert!(!run.stdout.contains('\u{1b}') && !run.stderr.contains('\u{1b}'), "{run:?}");
}

#[test]
fn a_record_nested_twenty_thousand_deep_is_ordinary() {
    let sgf = format!("(;SZ[9]{}{})", "(;B[](;W[]".repeat(10_000), ")".repeat(20_000));
    let run = anygo_with_input(["check", "-", "--json"], sgf);
    assert_eq!((run.status, &run.json()[0]["moves"]), (0, &json!(20_000)));
}

#[test]
fn counted_games_read_as_their_index_says() {
    let Some(folder) = corpus("scored") else { return };
    let games = anygo(["check", "--json", folder.to_str().unwrap()]).json();
    for row in index(&folder) {
        let game = games.iter().find(|game| game["file"] == folder.join(&row["file"]).to_str().unwrap()).unwrap();
        let handicap = row["handicap"].parse::<u64>().unwrap().max(1);
        let read = json!([game["moves"].to_string(), game["recorded"], game["handicap"].as_u64().unwrap().max(1)]);
        assert_eq!(read, json!([row["moves"], row["result"], handicap]), "{}", row["file"]);
        assert_eq!(game["problems"], json!([]), "{}", row["file"]);
    }
}
