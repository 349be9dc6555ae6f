//! Real records of every awkward kind, and positions that test repetition, from the corpus.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anygo_record::{Reader, Record};
use anygo_rules::{Ko, Settings};
use anygo_testkit::{corpus, index};
use serde_json::{Value, json};

use crate::program::{anygo, anygo_with_input};

fn check(path: &Path, flags: &[&str]) -> Vec<Value> {
    anygo([&["check", "--json", &path.to_string_lossy()], flags].concat()).json()
}

fn assert_as_indexed(games: &[Value], row: &HashMap<String, String>) {
    let given = |column: &str| Some(&row[column]).filter(|&cell| cell != "-");
    let (columns, rows) = row["size"].split_once(':').unwrap_or((&row["size"], &row["size"]));
    let game = &games[0];
    // The index leaves out Tygem's reverse komi, and notes that it does.
    let komi = if row["notes"].contains("DUM:5") { Some("-5") } else { given("komi").map(String::as_str) };
    assert_eq!(
        json!([games.len().to_string(), game["board"], game["moves"].to_string(), game["komi"], game["recorded"]]),
        json!([row["games"], format!("{columns}x{rows}"), row["moves"], komi, given("result")]),
        "{}",
        row["file"]
    );
    assert_eq!(game["handicap"].to_string(), row["handicap"], "{}", row["file"]);
}

#[test]
fn every_wild_file_reads_as_its_index_says() {
    let Some(folder) = corpus("wild") else { return };
    for row in index(&folder) {
        let path = folder.join(&row["file"]);
        assert_as_indexed(&check(&path, &[]), &row);
        // The index calls any repeated position irregular, as Chinese rules do.
        let first = check(&path, &["--rules", "chinese"])[0]["problems"].get(0).map_or("-".into(), |problem| {
            format!("{}@{}", problem["error"].as_str().unwrap().replace("ko", "repeat"), problem["move"])
        });
        assert_eq!(first, row["first_irregular_move"], "{}", row["file"]);
    }
}

#[test]
fn every_wild_file_converts_to_the_same_game_and_then_stays_as_it_is() {
    let Some(folder) = corpus("wild") else { return };
    for row in index(&folder) {
        let path = folder.join(&row["file"]);
        let sgf = anygo(["convert", path.to_str().unwrap()]).text();
        assert_as_indexed(&anygo_with_input(["check", "-", "--json"], &sgf).json(), &row);
        assert_eq!(anygo_with_input(["convert", "-"], &sgf).text(), sgf, "{}", row["file"]);
        let original = fs::read(&path).unwrap();
        assert_eq!(comments(sgf.as_bytes()), comments(&original), "{}", row["file"]);
        assert!(row["encoding"].contains("broken") || !sgf.contains('\u{fffd}'), "{}", row["file"]);
        let stones = |bytes: &[u8]| {
            Record::parse(bytes).unwrap().replay(&Settings::default()).unwrap().game.position().stones().to_vec()
        };
        assert_eq!(stones(sgf.as_bytes()), stones(&original), "{}", row["file"]);
    }
}

/// The words of every comment in every variation.
fn comments(bytes: &[u8]) -> Vec<String> {
    let mut words = Vec::new();
    for tree in Reader::new(bytes).map(Result::unwrap) {
        let comments = tree.nodes().flat_map(|node| node.properties()).filter(|property| property.name() == "C");
        comments.for_each(|comment| words.extend(comment.value().split_whitespace().map(str::to_owned)));
    }
    words
}

#[test]
fn repetitions_are_judged_as_fuego_judges_them() {
    let Some(folder) = corpus("rules") else { return };
    let rows: Vec<_> = index(&folder).into_iter().filter(|row| row["file"].starts_with("ko-")).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let (color, point) = row["test_move"].split_once(' ').unwrap();
        let sgf = fs::read_to_string(folder.join(&row["file"])).unwrap();
        let sgf = format!("{};{color}[{point}])", sgf.trim_end().strip_suffix(')').unwrap());
        let record = Record::parse(sgf.as_bytes()).unwrap();
        let verdicts = [Ko::Basic, Ko::Situational, Ko::Positional].map(|ko| {
            let problems = record.replay(&Settings { ko: Some(ko), ..Settings::default() }).unwrap().problems;
            let last = Some(record.moves().count());
            if problems.iter().any(|problem| problem.move_number == last && problem.code == "ko") {
                "no"
            } else {
                "yes"
            }
        });
        assert_eq!(verdicts.join(" "), row["legal_simple_situational_positional"], "{}", row["file"]);
    }
}
