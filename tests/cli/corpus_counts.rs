//! `anygo score` against real games and against the positions of David Wu's goscorer.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anygo_testkit::{corpus, index};
use serde_json::Value;

use crate::program::anygo;

type Row = HashMap<String, String>;

/// The name of the point in this column, and this row from the top.
fn name(row: &Row, column: usize, from_top: usize) -> String {
    let height: usize = row["size"].rsplit(':').next().and_then(|side| side.parse().ok()).expect("a size");
    format!("{}{}", char::from(b"ABCDEFGHJKLMNOPQRSTUVWXYZ"[column]), height - from_top)
}

fn dead(row: &Row) -> BTreeSet<String> {
    stones(row, "dead")
}

fn stones(row: &Row, column: &str) -> BTreeSet<String> {
    let points = row[column].split(' ').filter(|letters| letters.len() == 2).map(str::as_bytes);
    points.map(|letters| name(row, usize::from(letters[0] - b'a'), usize::from(letters[1] - b'a'))).collect()
}

fn names(list: &Value) -> BTreeSet<String> {
    serde_json::from_value(list.clone()).expect("a list of points")
}

/// The games whose marks give their result, each with its count under these flags.
fn marked_games(folder: &Path, flags: &[&str]) -> Vec<(Row, Value)> {
    counts(folder, |row| row["reproduces"] == "yes", flags)
}

fn counts(folder: &Path, is_wanted: impl Fn(&Row) -> bool, flags: &[&str]) -> Vec<(Row, Value)> {
    let rows: Vec<Row> = index(folder).into_iter().filter(is_wanted).collect();
    let files = rows.iter().map(|row| folder.join(&row["file"]).display().to_string());
    let run = anygo(["score", "--json"].iter().chain(flags).map(|&word| word.to_owned()).chain(files));
    assert!(!rows.is_empty());
    assert_eq!((run.status, run.json().len()), (0, rows.len()), "{}", run.stderr);
    rows.into_iter().zip(run.json()).collect()
}

#[test]
fn real_games_come_out_as_recorded() {
    let Some(folder) = corpus("scored") else { return };
    let games = marked_games(&folder, &[]);
    let mut agreeing = 0;
    for (row, count) in &games {
        assert_eq!(names(&count["dead"]), dead(row), "{}", row["file"]);
        if count["result"] == row["result"] {
            agreeing += 1;
        } else {
            println!("{} ({}): counted {}, recorded {}", row["file"], row["server"], count["result"], row["result"]);
            assert_eq!(count["rules"], "japanese", "only territory in seki or to be filled is open to judgement");
        }
    }
    println!("{agreeing} of {} games agree", games.len());
    assert!(agreeing * 100 >= games.len() * 97);
}

/// The percentage of the games that come out right, after printing those that do not.
fn rate(what: &str, games: &[(Row, Value)], is_right: impl Fn(&Row, &Value) -> bool) -> usize {
    let wrong: Vec<&String> =
        games.iter().filter(|(row, count)| !is_right(row, count)).map(|(row, _)| &row["file"]).collect();
    let right = games.len() - wrong.len();
    println!("{what}: {right} of {} are right; not {wrong:?}", games.len());
    right * 100 / games.len()
}

fn is_as_recorded(row: &Row, count: &Value) -> bool {
    count["result"] == row["result"]
}

#[test]
fn the_computer_counts_marked_games_as_the_players_did() {
    let Some(folder) = corpus("scored") else { return };
    let games = marked_games(&folder, &["--dead", "auto"]);
    assert!(rate("marked games", &games, is_as_recorded) >= 95);
    assert!(rate("dead stones", &games, |row, count| names(&count["dead"]) == dead(row)) >= 95);
}

#[test]
fn the_computer_counts_unmarked_games_as_recorded() {
    let Some(folder) = corpus("scored") else { return };
    let games = counts(&folder, |row| row["dead_derived"] != "?", &[]);
    assert!(rate("unmarked games", &games, is_as_recorded) >= 95);
}

#[test]
fn the_computer_counts_a_collection_of_games_as_recorded() {
    let Some(folder) = corpus("counted") else { return };
    let (rows, run) = (index(&folder), anygo(["score", "--json", &folder.join("games.sgf").display().to_string()]));
    let counts = run.json();
    assert_eq!((run.status, counts.len()), (0, rows.len()), "{}", run.stderr);
    let mut right = 0;
    for (row, count) in rows.iter().zip(&counts) {
        let result = count["result"].as_str().expect("a result");
        assert_eq!(result[..1], row["result"][..1], "the winner of game {}", row["game"]);
        right += usize::from(is_as_recorded(row, count));
    }
    let with_doubts = counts.iter().filter(|count| count["doubtful"][0].is_array()).count();
    println!("collection: {right} of {} are right; {with_doubts} have a group in doubt", rows.len());
    assert!(right * 1000 >= rows.len() * 996);
    assert!(with_doubts * 10 <= rows.len());
}

#[test]
fn the_computer_finds_the_dead_stones_of_hard_positions() {
    let Some(folder) = corpus("autoscore") else { return };
    let is_right = |row: &Row, count: &Value| (&names(&count["dead"]) ^ &dead(row)).is_subset(&stones(row, "either"));
    assert!(rate("hard positions", &counts(&folder, |_| true, &[]), is_right) >= 88);
}

#[test]
fn the_computer_rules_on_bent_four_seki_and_double_ko() {
    let Some(folder) = corpus("rules") else { return };
    // In the scorer's positions the dead stones are an input, and no ruling.
    let has_ruling = |row: &Row| row["dead"] != "?" && !row["file"].starts_with("scorer-");
    assert_eq!(rate("shapes", &counts(&folder, has_ruling, &[]), |row, count| names(&count["dead"]) == dead(row)), 100);
}

#[test]
fn with_every_surrounded_point_real_games_give_their_plain_count() {
    let Some(folder) = corpus("scored") else { return };
    for (row, count) in marked_games(&folder, &["--seki-points", "yes"]) {
        assert_eq!(count["result"], row["plain_count"], "{}", row["file"]);
    }
}

#[test]
fn both_aga_counts_agree_on_real_games() {
    let Some(folder) = corpus("scored") else { return };
    let by_area = marked_games(&folder, &["--rules", "aga-area"]);
    for ((row, territory), (_, area)) in marked_games(&folder, &["--rules", "aga-territory"]).iter().zip(by_area) {
        assert_eq!(territory["result"], area["result"], "{}", row["file"]);
    }
}

#[test]
fn the_scorer_positions_have_exactly_their_territory() {
    let Some(folder) = corpus("rules") else { return };
    let rows: Vec<Row> = index(&folder).into_iter().filter(|row| row["file"].starts_with("scorer-")).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let file = folder.join(&row["file"]).display().to_string();
        let named = dead(row).into_iter().reduce(|list, stone| format!("{list},{stone}")).unwrap_or("none".into());
        let count = anygo(["score", &file, "--json", "--dead", &named]).json();
        for (color, letter) in [("black", 'B'), ("white", 'W')] {
            let lines = row["territory"].split('/').enumerate();
            let expected = lines.flat_map(|(y, line)| line.match_indices(letter).map(move |(x, _)| name(row, x, y)));
            assert_eq!(names(&count[0]["territory"][color]), expected.collect(), "{}: {color}", row["file"]);
        }
    }
}
