//! Other programs open the SGF that we write, and see the same position.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anygo_record::{GameInfo, Record, save};
use anygo_rules::{Color, Game, Rules, Settings};
use anygo_testkit::random::{self, Options};
use anygo_testkit::{corpus, program, python_with};
use serde_json::{Value, json};

use crate::program::{anygo, run};

/// Files that we wrote, each with the stones that should stand at its end.
type Cases = Vec<(PathBuf, Value)>;

fn stones(game: &Game) -> Value {
    let of = |color| sorted(game.real_position().stones_of(color).map(|point| game.board().name(point)));
    json!({"black": of(Color::Black), "white": of(Color::White)})
}

fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<&str> = names.collect();
    names.sort_unstable();
    names
}

fn saved_games(folder: &Path) -> Cases {
    let info = GameInfo { black: Some("Zoë [3k] \\".into()), ..GameInfo::default() };
    let case = |seed: u64| {
        let rules = ["japanese", "chinese", "aga", "bid", "tibetan"][seed as usize % 5];
        let settings = json!({"board": 7 + 2 * (seed % 2), "rules": rules, "handicap": seed % 4});
        let rules = Rules::new(&Settings::from_json(&settings).expect("settings")).expect("sound settings");
        let game = random::game_under(rules, seed, Options { host_actions: false, cut_off: true });
        let path = folder.join(format!("{seed}.sgf"));
        fs::write(&path, save(&game, &info)).expect("room for a file");
        (path, stones(&game))
    };
    (0..60).map(case).collect()
}

/// The wild files that hold one legal game on a usual board, with no setup after its start.
fn converted_games(folder: &Path) -> Cases {
    let Some(wild) = corpus("wild") else { return Vec::new() };
    let rows = anygo_testkit::index(&wild).into_iter().filter(|row| {
        let is_usual = ["9", "13", "19"].contains(&row["size"].as_str()) && row["games"] == "1";
        is_usual && row["first_irregular_move"] == "-" && !row["notes"].contains("setup stones after")
    });
    let case = |name: &str| {
        let (original, path) = (wild.join(name), folder.join(name).with_extension("sgf"));
        anygo([Path::new("convert"), &original, Path::new("-o"), &path]).text();
        let record = Record::parse(&fs::read(original).expect("an indexed file")).expect("a record");
        let replay = record.replay(&Settings::default()).expect("a game");
        (path, stones(&replay.game))
    };
    rows.map(|row| case(&row["file"])).collect()
}

#[test]
fn gnu_go_sees_the_same_position() {
    let Some(gnugo) = program("gnugo") else { return };
    let folder = tempfile::tempdir().unwrap();
    for (path, expected) in [saved_games(folder.path()), converted_games(folder.path())].concat() {
        let commands = format!("loadsgf {}\nlist_stones black\nlist_stones white\n", path.display());
        let output = run(Command::new(&gnugo).args(["--mode", "gtp"]), commands.as_bytes()).text();
        let answers: Vec<&str> =
            output.split_terminator("\n\n").filter_map(|answer| answer.strip_prefix('=')).collect();
        let [_, black, white] = answers[..] else { panic!("{}: {output}", path.display()) };
        let seen = json!({"black": sorted(black.split_whitespace()), "white": sorted(white.split_whitespace())});
        assert_eq!(seen, expected, "{}", fs::read_to_string(path).unwrap());
    }
}

#[test]
fn sgfmill_sees_the_same_position() {
    let Some(python) = python_with("sgfmill") else { return };
    let folder = tempfile::tempdir().unwrap();
    let cases = [saved_games(folder.path()), converted_games(folder.path())].concat();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/sgfmill_position.py");
    let output = run(Command::new(python).arg(script).args(cases.iter().map(|case| &case.0)), b"");
    assert_eq!((output.json().len(), output.stderr.as_str()), (cases.len(), ""));
    for (seen, (path, expected)) in output.json().into_iter().zip(cases) {
        assert_eq!(seen, expected, "{}", fs::read_to_string(path).unwrap());
    }
}
