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
    let points = row["dead"].split(' ').filter(|letters| letters.len() == 2).map(str::as_bytes);
    points.map(|letters| name(row, usize::from(letters[0] - b'a'), usize::from(letters[1] - b'a'))).collect()
}

fn names(list: &Value) -> BTreeSet<String> {
    serde_json::from_value(list.clone()).expect("a list of points")
}

/// The games whose marks give their result, each with its count under these flags.
fn marked_games(folder: &Path, flags: &[&str]) -> Vec<(Row, Value)> {
    let rows: Vec<Row> = index(folder).into_iter().filter(|row| row["reproduces"] == "yes").collect();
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
        let counts = anygo(["score", &file, "--json", "--dead", &Vec::from_iter(dead(row)).join(",")]).json();
        for (color, letter) in [("black", 'B'), ("white", 'W')] {
            let lines = row["territory"].split('/').enumerate();
            let expected = lines.flat_map(|(y, line)| line.match_indices(letter).map(move |(x, _)| name(row, x, y)));
            assert_eq!(names(&counts[0]["territory"][color]), expected.collect(), "{}: {color}", row["file"]);
        }
    }
}
