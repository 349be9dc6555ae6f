//! `anygo play`, with piped input.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::program::{Run, command, run};

pub const SAVED: &str = "anygo-game.sgf";

/// A folder to play in.
pub struct PlayFolder(TempDir);

impl PlayFolder {
    pub fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    /// Types `lines`, which semicolons separate.
    pub fn play(&self, args: &str, lines: &str) -> Run {
        let input = lines.replace("; ", "\n") + "\n";
        let args = ["play", "--seed", "1"].into_iter().chain(args.split_whitespace());
        run(command().current_dir(self.0.path()).args(args), input.as_bytes())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("a saved game")
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).expect("room for a file");
    }

    pub fn files(&self) -> usize {
        fs::read_dir(self.0.path()).expect("a folder").count()
    }
}

/// The output of a game in which no line is refused.
#[track_caller]
pub fn play(args: &str, lines: &str) -> String {
    let run = PlayFolder::new().play(args, lines);
    assert_eq!(run.stderr, "");
    run.text()
}

/// Checks that `parts` are in `text` in this order, however the columns are padded.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    let squeezed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = squeezed.as_str();
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{text}")).1;
    }
}

#[test]
fn a_whole_game_of_bid_go_is_told_and_counted() {
    let rounds = "6; 3; B2; pass; pass; pass; 1; 1; A1; A2; pass; pass; pass; 0; -1; pass; pass; pass";
    let text = play("--rules bid --board 3", &format!("{rounds}; A1; accept; accept"));
    assert_says(
        &text,
        &[
            "The bids: Black 6, White 3. The temperature is 4.5, and Black starts.",
            "Black must begin with a board play",
            "White passed, and earns 4.5.",
            "a pass earns 4.5 and stops the round",
            "Round 2: bid at least -1 and less than 4.5.",
            "White starts on the tie",
            "White's stone at A1 is in atari.",
            "pass income 6.5",
            "The referee passed for Black, who earns 1.",
            "The temperature is -0.5",
            "O*",
            "7 0",
            "5.5 10",
            "12.5 9",
            "White accepts A1 as dead.",
            "Black wins by 3.5: B+3.5",
        ],
    );
    assert!(!text.contains('\x1b'));
}

#[test]
fn no_message_gives_a_bid_away() {
    let run =
        PlayFolder::new().play("--rules bid --board 9", "77x; 777; bid 7.7.7; pass 77; resign 77; 7.75; undo; 7.75");
    assert_eq!(run.stderr.lines().count(), 5);
    assert_says(&run.stdout, &["Black has bid.", "Took back Black's bid.", "White to bid"]);
    assert!(["77", "7.7"].iter().all(|bid| !run.stdout.contains(bid) && !run.stderr.contains(bid)), "{run:?}");
}

#[test]
fn opened_bids_are_taken_back_together() {
    let text = play("--rules bid --board 5", "6; 3; undo; 1; 2");
    assert_says(&text, &["Took back the bids of this round.", "Black to bid", "The bids: Black 1, White 2."]);
}

#[test]
fn a_refused_ko_is_called_a_ko() {
    let run = PlayFolder::new().play("--board 5", "B3; D4; C4; D2; C2; E3; A1; C3; D3; C3");
    assert_says(&run.stderr, &["ko rule forbids that: C3"]);
}

#[test]
fn a_mistyped_line_is_explained_and_changes_nothing() {
    let (clean, clumsy) = (PlayFolder::new(), PlayFolder::new());
    clean.play("--board 9", "E5; D4");
    let run = clumsy.play("--board 9", "\u{feff}undo;  e5 \r; E5; pas; I3; Z9; C3 C4; accept; dead E5; \x1b[2J; ; d4");
    let reasons = ["nothing to take back", "E5 is occupied", "did you mean pass?", "skip the letter I", "A1 to J9"];
    assert_says(&run.stderr, &reasons);
    assert_says(&run.stderr, &["one point at a time", "No accept now", "only while counting"]);
    assert!(!run.stdout.contains('\x1b') && !run.stderr.contains('\x1b'));
    assert_eq!(clumsy.read(SAVED), clean.read(SAVED));
}

#[test]
fn the_end_of_input_saves_and_the_game_resumes_in_its_own_file() {
    let folder = PlayFolder::new();
    assert_says(&folder.play("--rules bid --board torus:5", "1/3").text(), &["Saved to anygo-game.sgf"]);
    assert_says(&folder.play(SAVED, "0; C3").text(), &["The bids: Black 1/3, White 0."]);
    assert_says(&folder.play(SAVED, "quit").text(), &["Black played C3.", "White (O) to play"]);
    assert_eq!(folder.files(), 1);
}

#[test]
fn no_other_file_is_overwritten() {
    let folder = PlayFolder::new();
    let commented = "(;SZ[9]PB[Black];B[ee]C[keep this])";
    folder.write(SAVED, commented);
    let run = folder.play(SAVED, "D4; save anygo-game.sgf; save no/such/folder.sgf; save -; save");
    assert_says(&run.stderr, &["is not this game's", "cannot write no/such/folder.sgf", "name one"]);
    assert_eq!(folder.read(SAVED), commented);
    assert_says(&folder.read("anygo-game-2.sgf"), &["PB[Black]", ";B[ee];W[df])"]);
    assert_eq!(folder.files(), 2);
}

#[test]
fn a_named_file_stays_the_games_file() {
    let folder = PlayFolder::new();
    folder.play("--board 9", "E5; save \"my game.sgf\"; D4; quit; C3").text();
    assert!(folder.read("my game.sgf").ends_with(";B[ee];W[df])\n"));
    assert_eq!(folder.files(), 1);
}

#[test]
fn nothing_is_saved_of_an_empty_or_discarded_game() {
    let folder = PlayFolder::new();
    assert_says(&folder.play("--board 9", "help").text(), &["save [FILE]"]);
    folder.play("--board 9", "E5; discard").text();
    assert_eq!(folder.files(), 0);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_game() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    for signal in ["INT", "TERM", "HUP"] {
        let folder = PlayFolder::new();
        let mut program = command();
        program.current_dir(folder.0.path()).arg("play").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = program.spawn().expect("the program starts");
        let mut input = child.stdin.take().expect("a piped input");
        input.write_all(b"D4\n").expect("the program reads");
        let mut output = BufReader::new(child.stdout.take().expect("a piped output")).lines();
        assert!(output.any(|line| line.is_ok_and(|line| line == "Black played D4.")));
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().expect("a shell");
        assert!(child.wait().expect("the program ends").success());
        assert!(folder.read(SAVED).contains(";B[dp]"));
    }
}

#[test]
fn a_file_that_is_no_record_is_refused() {
    let folder = PlayFolder::new();
    folder.write("empty.sgf", "");
    for (args, status, cause) in
        [("empty.sgf", 1, "empty.sgf: "), ("missing.sgf", 1, "missing.sgf: "), ("-", 2, "file")]
    {
        let run = folder.play(args, "D4");
        assert!(run.status == status && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn changed_marks_go_back_to_the_other_colour() {
    let text = play("--board 3 --komi 0", "B2; A1; pass; pass; accept; dead A1; alive A1; A1; accept; accept");
    let marked = "As marked: Black wins by 9";
    let steps = ["Black accepts that no stone is dead.", marked, "As marked: Black and White share the win", marked];
    assert_says(&text, &steps);
    assert_says(&text, &["White accepts A1 as dead.", "Black to accept", "B+9", "The game is over"]);
}

#[test]
fn a_japanese_game_is_reopened_to_close_a_border() {
    let typed = "B1; C1; pass; C2; pass; pass; reopen; pass; B2; pass; pass; reopen white; pass; pass; accept; accept";
    let text = play("--board 4x2 --rules japanese --komi 0.5", typed);
    assert_says(&text, &["type reopen", "Black reopens the game.", "White reopens the game.", "The game is over."]);
}

#[test]
fn a_dispute_is_settled_on_the_copy_or_with_a_warning() {
    let disputed = "B2; A1; pass; pass; dispute";
    let copies = format!("{disputed}; A2; pass; B1; pass; pass; pass; pass; pass; pass");
    let copy = play("--board 3 --rules japanese --komi 0", &copies);
    assert_says(&copy, &["White's stones are on trial.", "capturing A1", "a pass by White now ends this copy"]);
    assert_says(&copy, &["Black's stones are tried on a fresh copy of the board: B2.", "O*", "B+9"]);
    let named = "B2; A1; pass; pass; A1; accept; A1; dispute; A2; pass; B1; pass; pass; pass";
    assert_says(&play("--board 3 --rules japanese --komi 0", named), &["O*", "B+9", "The game is over."]);
    assert_says(&play("--board 3", disputed), &["Warning: if play stops again without a board play"]);
}

#[test]
fn free_handicap_stones_come_first() {
    let text = play("--board 9 --rules aga --handicap 2", "C3; G7");
    assert_says(&text, &["left to place: 2", "handicap stone on C3", "left to place: 1", "White (O) to play"]);
}

#[test]
fn partners_take_turns_and_must_both_agree() {
    let text = play("--board 5 --team-size 2", "A1; B2; C3; resign; undo; D4; resign; resign");
    let turns = ["Black 1 (X)", "White 1 (O)", "Black 2 (X)", "White 2 wants to resign", "White 1 to answer"];
    assert_says(&text, &turns);
    assert_says(&text, &["White played D4", "Black 2 to answer", "W+R"]);
    let text = play("--board 3 --team-size 2", "B2; A1; pass; pass; A1; accept; accept; accept; accept");
    assert_says(&text, &["Black 1 to accept", "Black 2 to accept", "White 1 to accept", "White 2 to accept", "over"]);
}

#[test]
fn any_of_six_colours_may_resign_at_any_moment() {
    let text = play("--board 5 --colors 6", "A1; resign red; B2; C3; resign; resign; resign; resign");
    assert_says(&text, &["Red has left the game.", "Blue played C3.", "Blue wins by resignation: blue+R"]);
}

#[test]
fn hidden_play_draws_only_what_the_seat_may_see() {
    let last_screen = |visibility| {
        let run = PlayFolder::new().play(&format!("--board 3 --visibility {visibility}"), "B2; A1; C3");
        run.text().rsplit("to play>").nth(1).expect("a screen").split_once('\n').expect("a line").1.to_owned()
    };
    assert_says(&last_screen("blind"), &["3 . . . 3 2 . . . 2 1 . . . 1", "Black played C3."]);
    assert_says(&last_screen("one-color"), &["3 . .(@)3 2 . @ . 2 1 @ . . 1"]);
    let phantom = last_screen("phantom");
    assert_says(&phantom, &["3 . . . 3 2 . . . 2 1 O . . 1", "Black played."]);
    assert!(!phantom.contains("C3"));
}
