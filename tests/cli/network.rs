//! The network, through the commands that use it.

use std::fs;

use anygo_testkit::lazy_weights;
use serde_json::json;

use crate::program::{anygo, anygo_with_input, command, run};

const WEIGHTS: &[u8] = include_bytes!("../../crates/engine/src/network/weights.bin");
const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/engine/tests/stored/weights-1.bin");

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
fn analyze_and_play_use_the_weights_that_they_are_given() {
    let folder = tempfile::tempdir().unwrap();
    let lazy = lazy_weights(folder.path());
    let lead = |more: &[&str]| {
        let flags = ["analyze", "-", "--json", "--quick", "--visits", "1"];
        anygo_with_input(flags.iter().chain(more), "(;SZ[9]KM[7]RU[Chinese];B[ee])").json()[0]["lead"]["black"].as_f64()
    };
    assert!(lead(&[]).unwrap().abs() < 5.0 && lead(&["--weights", &lazy]).unwrap().abs() > 15.0);

    let play = |more: &[&str]| {
        let flags = ["play", "--board", "5", "--black", "level:4", "--white", "level:4", "--seed", "1"];
        // The game is saved where it is played.
        let folder = tempfile::tempdir().unwrap();
        run(command().current_dir(folder.path()).args(flags).args(more), b"").text()
    };
    assert_eq!(play(&[]), play(&[]));
    assert_ne!(play(&["--weights", &lazy]), play(&[]));
}

#[test]
fn weights_that_would_go_unused_are_an_error() {
    let own = format!("visits:1,weights={FORMAT_1}");
    for (command, cause) in [
        ("gtp --playouts 10 --weights", "this player searches by playouts"),
        ("gtp --level 2 --weights", "this player searches by playouts"),
        ("play --board 5 --weights", "no computer plays"),
        ("play --board 5 --level 3 --weights", "this player searches by playouts"),
        ("play --board 5 --level 4 --colors 3 --weights", "know only two colours and this game has 3"),
        ("play --board 5 --level 4 --visibility phantom --weights", "phantom Go is searched by playouts"),
        ("connect no-link gtp:gnugo --weights", "the player is another program"),
    ] {
        let run = anygo(command.split(' ').chain([FORMAT_1]));
        assert!(run.status == 2 && run.stderr.contains("go unused") && run.stderr.contains(cause), "{}", run.stderr);
    }
    let run = anygo(["match", "--first", &own, "--second", "level:1", "--games", "1", "--colors", "3"]);
    assert!(run.status == 1 && run.stderr.contains("know only two colours"), "{}", run.stderr);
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
