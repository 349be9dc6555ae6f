//! `anygo convert`.

use std::fs;

use serde_json::json;

use crate::program::{anygo, anygo_with_input};

#[test]
fn a_record_in_another_encoding_becomes_utf8_with_all_that_it_says() {
    let sgf =
        anygo_with_input(["convert", "-"], b"(;FF[3]SZ[9]PB[Ren\xe9e]XX[kept](;B[aa]TR[aa])(;B[tt]C[why]))").text();
    assert!(sgf.starts_with("(;FF[4]GM[1]CA[UTF-8]"), "{sgf}");
    assert!(sgf.ends_with("SZ[9]PB[Renée]XX[kept]\n(;B[aa]TR[aa])\n(;B[]C[why]))\n"), "{sgf}");
}

#[test]
fn the_json_takes_the_referee_to_the_same_position() {
    let sgf = "(;SZ[9]HA[2]AB[aa][bb]KM[0.5];W[cc];B[];W[];B[cc];AW[ii])";
    let mut game = anygo_with_input(["convert", "-", "--json"], sgf).json().remove(0);
    game["settings"]["do"] = json!("new");
    let requests = [&game["settings"]].into_iter().chain(game["actions"].as_array().unwrap());
    let answers =
        anygo_with_input(["referee"], requests.map(|request| format!("{request}\n")).collect::<String>()).json();
    assert!(answers.iter().all(|answer| answer["ok"] == true), "{answers:?}");
    assert_eq!(answers.last().unwrap()["stones"], json!({"black": ["C7", "B8", "A9"], "white": ["J1"]}));
}

#[test]
fn a_lost_move_is_a_fault_in_either_form() {
    for sgf in ["(;B[aa];W bb;B[cc])", "(;B[aa];W[bb][dd];B[cc])", r"(;B[aa]C[c:\];W[bb];B[cc])"] {
        for run in [anygo_with_input(["convert", "-"], sgf), anygo_with_input(["convert", "-", "--json"], sgf)] {
            assert!(run.status == 1 && run.stderr.lines().count() == 1 && !run.stdout.is_empty(), "{sgf}: {run:?}");
        }
    }
}

#[test]
fn a_folder_becomes_a_collection() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("a.sgf", "(;B[aa])(;GM[2]B[x])"), ("b.sgf", "junk"), ("c.sgf", "(;W[bb])")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = anygo(["convert", folder.path().to_str().unwrap()]);
    assert_eq!((run.status, run.stdout.matches("(;").count()), (1, 3));
    assert!(run.stdout.contains("(;CA[UTF-8]GM[2]B[x])"), "{run:?}");
}

#[test]
fn a_file_is_replaced_only_if_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    let convert = |text: &str| {
        fs::write(&path, text).unwrap();
        let status = anygo(["convert", path.to_str().unwrap(), "-o", path.to_str().unwrap()]).status;
        (status, fs::read_to_string(&path).unwrap() == text)
    };
    assert_eq!(convert("(;B[aa])"), (0, false));
    for damaged in ["junk", "(;B[aa]);W[bb])", "(;B[aa])(;SZ[99])"] {
        assert_eq!(convert(damaged), (1, true), "{damaged}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn sgf_is_not_written_under_the_name_of_another_format() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.GIB");
    let run = anygo_with_input(["convert", "-", "-o", path.to_str().unwrap()], "(;B[aa])");
    assert!(run.status == 2 && run.stderr.contains("only read") && !path.exists(), "{run:?}");
}
