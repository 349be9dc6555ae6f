//! The network, through the commands that use it.

use std::fs;

use serde_json::json;

use crate::program::{anygo, anygo_with_input};

const WEIGHTS: &[u8] = include_bytes!("../../crates/engine/src/network/weights.bin");

#[test]
fn a_copy_of_the_weights_plays_as_those_built_in_and_a_damaged_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my weights.bin").display().to_string();
    let gtp = |more: &[&str]| {
        let flags = ["gtp", "--visits", "20", "--threads", "1", "--seed", "3"];
        anygo_with_input(flags.iter().chain(more), "boardsize 9\ngenmove b\ngenmove w\ngenmove b\n")
    };
    fs::write(&path, WEIGHTS).unwrap();
    assert_eq!(gtp(&["--weights", &path]).text(), gtp(&[]).text());

    fs::write(&path, &WEIGHTS[..WEIGHTS.len() / 2]).unwrap();
    let player = format!("visits:1,weights={path}");
    for run in [gtp(&["--weights", &path]), anygo(["match", "--first", &player, "--second", "level:1", "--games", "1"])]
    {
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains("my weights.bin\" is cut short: it has"), "{}", run.stderr);
    }
}

#[test]
fn in_equal_time_the_network_beats_playouts_on_a_doughnut() {
    let players = ["--first", "visits:30", "--second", "playouts:90"];
    let lines = anygo(["match", "--board", "torus:7", "--games", "10", "--json"].iter().chain(&players)).json();
    let standing = lines.last().unwrap();
    assert!(standing["wins"].as_u64() >= Some(8), "{standing}");
}

#[test]
fn the_referee_suggests_by_the_network() {
    let requests = [
        json!({"do": "new", "board": "19"}),
        json!({"do": "suggest", "color": "black", "visits": 10}),
        json!({"do": "suggest", "color": "black", "visits": 0}),
    ];
    let answers = anygo_with_input(["referee"], requests.map(|request| format!("{request}\n")).concat()).json();
    let (column, row) = answers[1]["action"]["point"].as_str().unwrap().split_at(1);
    assert!("CDQR".contains(column) && ["3", "4", "16", "17"].contains(&row), "a corner first, not {column}{row}");
    assert_eq!(answers[2]["ok"], false);
}
