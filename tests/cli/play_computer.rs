//! `anygo play` with computer players.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::play::{PlayFolder, SAVED, assert_says, play};
use crate::program::{command, run};

/// Black has the left, with a dead white stone on A3, and White has the right.
const FINISHED: &str = "--board 7x5 --setup black=B1,B2,B4,B5,C1,C2,C3,C4,C5,A2,A4;\
    white=A3,D1,D2,D3,D4,D5,E3,F1,F2,F3,F4,F5 --komi 0.5";

/// A program that passes, and names `dead` as dead.
#[cfg(unix)]
fn stubborn(dead: &str) -> String {
    format!(
        r#"json:sh -c 'while read -r line; do case "$line" in
            *\"type\":\"start\"*) echo "{{\"ok\":true}}";;
            *\"phase\":\"counting\"*) echo "{{\"do\":\"accept\",\"dead\":\"\"}}" | sed "s/\"\"/[\"{dead}\"]/";;
            *) echo "{{\"do\":\"pass\"}}";; esac; done'"#
    )
}

#[test]
fn someone_who_gives_no_flags_learns_how_to_get_an_opponent() {
    let text = play("--board 5", "C3; computer 1; human; discard");
    assert_says(&text, &["No opponent? Type computer", "Black is you, White is level:1.", "White played", "Black (X)"]);
    assert_says(&text, &["> human", "Black is a person, White is a person."]);
}

#[test]
fn the_computer_takes_the_seats_that_are_left() {
    for (flags, seats) in [
        ("--computer", "Black is you, White is level:4."),
        ("--level 1 --white human", "Black is level:1, White is you."),
        ("--level 1 --colors 3 --black playouts:9", "Black is playouts:9, White is you, Red is level:1."),
        (
            "--team-size 2 --black me --black 2 --white 1",
            "Black 1 is you, Black 2 is level:2, White 1 is level:1, White 2 is",
        ),
    ] {
        assert_says(&play(&format!("--board 5 {flags}"), "discard"), &[seats]);
    }
    for flags in ["--red level:1", "--level 9", "--white robot", "--black human --black human"] {
        assert_eq!(PlayFolder::new().play(flags, "").status, 2, "{flags}");
    }
}

#[test]
fn undo_goes_back_to_the_persons_turn() {
    let folder = PlayFolder::new();
    let run = folder.play("--board 5 --colors 3 --level 1 --white human", "undo; pass; undo; quit");
    assert_eq!(run.stderr, "There is nothing to take back.\n");
    assert_says(&run.text(), &["Red played", "Took back White's pass, and what followed.", "White (O) to play> quit"]);
    assert_eq!(folder.read(SAVED).matches("AGACT").count(), 1);
}

#[test]
fn a_lone_person_bids_in_the_open_and_undo_seals_all_bids_anew() {
    let text = play("--board 5 --rules bid --black playouts:20", "-1; undo; discard");
    assert_says(&text, &["Black has bid.", "White to bid> -1", "The bids: Black", "Black played"]);
    assert_says(&text, &["Took back the bids of this round, and what followed. Black has bid.", "White to bid>"]);
}

#[test]
fn the_computer_names_the_dead_stones_first_and_a_partner_follows_the_person() {
    let text = play(&format!("{FINISHED} --white playouts:200"), "pass; accept; discard");
    assert_says(&text, &["White accepts A3 as dead.", "Black to accept> accept", "W+5.5"]);
    let text = play(
        &format!("{FINISHED} --team-size black=2 --black human --black level:1"),
        "pass; pass; accept; accept; discard",
    );
    assert_says(&text, &["Black 1 accepts that no stone is dead.", "Black accepts that no stone is dead.", "is over"]);
    assert_says(&play("--board 5 --team-size 2 --level 1", "resign; discard"), &["W+R"]);
}

#[test]
fn people_may_ask_the_computer_for_the_dead_stones() {
    assert_says(&play(FINISHED, "pass; pass; auto; accept; accept; discard"), &["Black accepts A3 as dead.", "W+5.5"]);
}

#[test]
fn a_phantom_game_shows_none_of_the_computers_stones() {
    let text = play("--board 5 --visibility phantom --white playouts:20", "C3; discard");
    assert_says(&text, &["phantom play", "White played. Black (X) to play>"]);
    assert_eq!(text.replace("O White", "").matches('O').count(), 0, "{text}");
}

#[test]
fn computers_play_a_whole_game_and_a_seed_repeats_it() {
    let game = || play("--board torus:4 --rules bid --black playouts:20 --white playouts:20", "discard");
    let text = game();
    assert_says(&text, &["The bids", "The game is over."]);
    assert_eq!(text, game());
}

#[test]
fn a_saved_game_seats_its_computer_players_again() {
    let folder = PlayFolder::new();
    folder
        .play("--board 5 --colors 4 --team-size white=2 --white human --white level:1 --blue playouts:9", "C3")
        .text();
    let seats = "Black is a person, White 1 is a person, White 2 is level:1, Red is a person, Blue is playouts:9.";
    assert_says(&folder.play(SAVED, "quit").text(), &[seats]);
    folder.play(&format!("{SAVED} --white human"), "quit").text();
    assert_says(&folder.play(SAVED, "quit").text(), &["White 2 is a person", "Blue is playouts:9."]);
    assert_eq!(folder.files(), 1);
}

#[test]
fn a_record_starts_no_program() {
    let folder = PlayFolder::new();
    folder.write("game.sgf", "(;SZ[5]PW[gtp:touch started];B[cc])");
    let run = folder.play("game.sgf", "quit");
    assert_eq!((run.status, folder.files()), (2, 1));
    assert_says(&run.stderr, &["White was played by \"gtp:touch started\"", "--white"]);
    assert_says(&folder.play("game.sgf --white level:1", "discard").text(), &["White played"]);
}

#[test]
fn a_program_takes_a_seat_and_one_that_cannot_start_changes_nothing() {
    let program = format!("gtp:'{}' gtp --playouts 20 --threads 1", env!("CARGO_BIN_EXE_anygo"));
    let lines = format!("computer gtp:no-such-program; computer {program}; 50; C3; undo; B2; discard");
    let run = PlayFolder::new().play("--board 5 --rules bid", &lines);
    assert_says(&run.stderr, &["White (gtp:no-such-program) cannot play"]);
    assert_says(
        &run.text(),
        &["The bids: Black 50", "Black played C3. White p", "Took back", "Black played B2. White p"],
    );
}

#[cfg(unix)]
#[test]
fn a_program_that_crashes_loses_no_game() {
    let folder = PlayFolder::new();
    let program = r#"json:sh -c 'read -r line; echo "{\"ok\":true}"; read -r line; exit 3'"#;
    let run = folder.play("--board 5", &format!("C3\ncomputer {}", program.replace("; ", ";")));
    assert_eq!(run.status, 1);
    assert_says(&run.stderr, &["White (json:sh", "ended"]);
    assert!(folder.read(SAVED).contains("B[cc]"));
}

#[cfg(unix)]
#[test]
fn programs_that_never_agree_still_end_the_game() {
    let (black, white) = (stubborn("A1"), stubborn("C3"));
    let flags = ["play", "--board", "3", "--setup", "black=A1 white=C3", "--black", &black, "--white", &white];
    assert_says(&run(command().args(flags), b"discard\n").text(), &["disputes the dead stones", "The game is over."]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_while_the_computer_thinks_saves_the_game() {
    let folder = PlayFolder::new();
    let mut play = command();
    play.current_dir(folder.path("")).args(["play", "--board", "19", "--white", "time:9999"]);
    let mut child = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("anygo");
    writeln!(child.stdin.as_mut().expect("an input"), "C3").expect("a listener");
    let mut lines = BufReader::new(child.stdout.take().expect("an output")).lines().map_while(Result::ok);
    assert!(lines.any(|line| line.ends_with("to play> C3")));
    let kill = std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status();
    assert!(kill.expect("a shell").success() && child.wait().expect("an end").success());
    assert!(folder.read(SAVED).contains("B[cq]"));
}
