//! `anygo match` between built-in players.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::program::{Run, anygo};

pub fn duel(first: &str, second: &str, flags: &str) -> Run {
    duel_in(first, second, flags, None)
}

pub fn duel_in(first: &str, second: &str, flags: &str, folder: Option<&Path>) -> Run {
    let out = folder.into_iter().flat_map(|folder| ["--out", folder.to_str().expect("a plain path")]);
    anygo(["match", "--first", first, "--second", second].into_iter().chain(flags.split_whitespace()).chain(out))
}

/// The games of a match in which every one was played to its end.
#[track_caller]
pub fn clean_games(run: &Run) -> Vec<Value> {
    assert_eq!(run.status, 0, "{run:?}");
    let mut games = run.json();
    assert_eq!(games.pop().expect("a summary")["games"], games.len());
    for game in &games {
        assert_eq!((&game["forfeits"], &game["stopped"]), (&json!([]), &json!(false)), "{game}");
    }
    games
}

/// A `gtp:` or `json:` player with a habit, which writes what it hears to a log.
pub fn mock(protocol: &str, habit: &str, log: &Path) -> Option<String> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/match_mock.py");
    let python = anygo_testkit::program("python3")?;
    Some(format!("{protocol}:'{}' -S '{script}' {protocol} {habit} '{}'", python.display(), log.display()))
}

fn quick(flags: &str, folder: Option<&Path>) -> Run {
    duel_in("playouts:30,resign=no", "playouts:10,resign=no", &format!("--board 4 --rules bid --json {flags}"), folder)
}

fn files(folder: &Path) -> Vec<(String, String)> {
    let read =
        |entry: fs::DirEntry| Some((entry.file_name().into_string().ok()?, fs::read_to_string(entry.path()).ok()?));
    let mut files: Vec<_> = fs::read_dir(folder).expect("a folder").flatten().filter_map(read).collect();
    files.sort();
    files
}

#[test]
fn the_games_depend_on_the_seed_and_not_on_the_jobs() {
    let (one, three) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let text = quick("--games 6", Some(one.path())).text();
    assert_eq!(text, quick("--games 6 --jobs 3", Some(three.path())).text());
    assert_eq!(files(one.path()), files(three.path()));
    assert_ne!(text, quick("--games 6 --seed 1", None).text());
}

#[test]
fn each_line_agrees_with_its_record() {
    let folder = tempfile::tempdir().unwrap();
    let run = quick("--games 4", Some(folder.path()));
    let checked = anygo(["check", "--json", folder.path().to_str().unwrap()]).json();
    assert_eq!(checked.len(), 4);
    let number = |value: &Value| value.as_str().unwrap().parse::<anygo::Points>().unwrap().to_f64();
    let mut sum = 0.0;
    for (index, (game, record)) in clean_games(&run).iter().zip(checked).enumerate() {
        let (first, second) = if index % 2 == 0 { ("black", "white") } else { ("white", "black") };
        assert_eq!((&game["first_color"], &record["problems"]), (&json!(first), &json!([])));
        let saved = anygo::Game::from_record(&fs::read(record["file"].as_str().unwrap()).unwrap()).unwrap();
        assert_eq!(game["result"], saved.result().unwrap());
        let lead = number(&game["score"][first]) - number(&game["score"][second]);
        assert!((number(&game["margin"]) - lead).abs() < 1e-9, "{game}");
        let bids = number(&game["bids"][0]["black"]) + number(&game["bids"][0]["white"]);
        assert!((number(&game["temperatures"][0]) - bids / 2.0).abs() < 1e-9, "{game}");
        sum += lead;
    }
    assert!((run.json()[4]["mean_margin"]["value"].as_f64().unwrap() - sum / 4.0).abs() < 1e-9);
}

#[test]
fn the_sequential_test_stops_at_the_same_game_for_any_jobs() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let Some(passer) = mock("json", "pass", log.path()) else { return };
    let flags = "--board 4 --komi 0 --games 200 --sprt 0,300";
    let run = |jobs| duel("playouts:30", &passer, &format!("{flags} --jobs {jobs}")).text();
    let text = run(1);
    assert_eq!(text, run(4));
    assert!(text.contains("+300 Elo rather than +0") && text.contains("6: 6 won, 0 lost"), "{text}");
}

#[test]
fn a_match_that_was_cut_off_in_a_line_resumes_as_if_it_had_not_been() {
    let (whole, cut) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let text = quick("--games 5", Some(whole.path())).text();
    quick("--games 3", Some(cut.path())).text();
    let list = fs::File::options().write(true).open(cut.path().join("games.jsonl")).unwrap();
    list.set_len(list.metadata().unwrap().len() - 20).unwrap();
    assert_eq!(quick("--games 5 --resume --jobs 2", Some(cut.path())).text(), text);
    assert_eq!(files(cut.path()), files(whole.path()));
}

#[test]
fn a_saved_match_is_neither_overwritten_nor_mixed_with_another() {
    let folder = tempfile::tempdir().unwrap();
    quick("--games 2", Some(folder.path())).text();
    let refuse = |flags: &str, cause: &str| {
        let before = files(folder.path());
        let run = quick(&format!("--games 4 {flags}"), Some(folder.path()));
        assert!(run.status == 1 && run.stderr.contains(cause), "{run:?}");
        assert_eq!(files(folder.path()), before);
    };
    refuse("", "go on with it by --resume");
    refuse("--resume --komi 2", "it has komi 0, not 2");
    refuse("--resume --seed 5", "it has seed 0, not 5");
    let list = folder.path().join("games.jsonl");
    let lock = fs::File::open(&list).unwrap();
    lock.lock().unwrap();
    refuse("--resume", "another match is running");
    lock.unlock().unwrap();
    fs::write(&list, "junk\n").unwrap();
    refuse("--resume", "games.jsonl: game 1");
    fs::remove_file(folder.path().join("match.json")).unwrap();
    refuse("--resume", "holds games but no match.json");
}

#[test]
fn wrong_usage_is_refused() {
    for flags in
        ["--games 0", "--games 2 --jobs 0", "--games 2 --resume", "--games 2 --sprt 5,5", "--games 2 --board 0"]
    {
        let run = duel("level:1", "level:1", flags);
        assert!(run.status != 0 && run.stdout.is_empty() && !run.stderr.contains("panicked"), "{run:?}");
    }
}
