//! Long work stops on a signal or at its limit. Left alone, each of these runs would take hours or never end.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::outputs::Folder;
use crate::program::command;

const PATIENCE: Duration = Duration::from_secs(60);

struct Running(Child);

impl Running {
    fn new(folder: &Folder, line: &str) -> Self {
        let mut command = command();
        command.args(line.split(' ')).current_dir(&folder.0);
        Self(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("anygo"))
    }

    fn signal(&self, name: &str) {
        let kill = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status();
        assert!(kill.expect("a shell").success());
    }

    /// The exit status, unless the signal itself has ended it.
    fn end(&mut self) -> Option<i32> {
        wait_for(|| self.0.try_wait().expect("a child")).code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
    }
}

#[track_caller]
fn wait_for<T>(mut find: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "it did not happen");
        sleep(Duration::from_millis(10));
    }
}

/// A conversion that waits for more input, with its temporary file half written.
fn half_done(folder: &Folder) -> Running {
    let mut convert = Running::new(folder, "convert - -o all.sgf");
    let games = format!("(;C[{}])", "long ".repeat(2_000)).repeat(200);
    convert.0.stdin.as_mut().expect("a pipe").write_all(games.as_bytes()).expect("a reader");
    wait_for(|| folder.names().into_iter().find(|name| name.starts_with(".anygo-")));
    convert
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    for signal in ["INT", "TERM", "HUP"] {
        let folder = Folder::new();
        let mut convert = half_done(&folder);
        convert.signal(signal);
        assert_eq!(convert.end(), Some(130));
        assert_eq!(folder.names(), ["a.sgf", "b.sgf"]);
    }
}

#[test]
fn a_file_that_appears_during_the_work_stays() {
    let folder = Folder::new();
    let mut convert = half_done(&folder);
    folder.write("all.sgf", "(;C[new])");
    drop(convert.0.stdin.take());
    assert_eq!((convert.end(), folder.text("all.sgf").as_str()), (Some(1), "(;C[new])"));
    assert_eq!(folder.names(), ["a.sgf", "all.sgf", "b.sgf"]);
}

#[test]
fn a_signal_ends_a_search_of_any_length() {
    let folder = Folder::new();
    folder.write("wide.sgf", "(;SZ[52];B[dd])");
    for line in [
        "komi --estimate --board 16x16x16 --level 7 --threads 1",
        "analyze wide.sgf --visits 1000000 --threads 1 -o review.sgf",
        "solve --board 8 --time 36000 --memory 16",
    ] {
        let mut running = Running::new(&folder, line);
        sleep(Duration::from_millis(700));
        running.signal("TERM");
        // On a slow machine the work may not have begun.
        assert!(matches!(running.end(), Some(130) | None), "{line}");
    }
    assert_eq!(folder.names(), ["a.sgf", "b.sgf", "wide.sgf"]);
}

#[test]
fn a_review_that_is_stopped_leaves_the_earlier_one() {
    let folder = Folder::new();
    folder.write("long.sgf", format!("(;SZ[9]{})", ";B[cc];W[];AE[cc]".repeat(2_000)));
    assert_eq!(Running::new(&folder, "analyze long.sgf --quick --moves 1-3 -o r.json").end(), Some(0));
    let earlier = folder.text("r.json");
    let mut command = command();
    command.args("analyze long.sgf --visits 50 --threads 1 --json -o r.json -o new.json".split(' '));
    let mut running = Running(command.current_dir(&folder.0).stdout(Stdio::piped()).spawn().expect("anygo"));
    let mut lines = BufReader::new(running.0.stdout.take().expect("a pipe")).lines();
    assert!(lines.next().is_some());
    running.signal("INT");
    lines.for_each(drop);
    assert_eq!((running.end(), folder.text("r.json")), (Some(130), earlier));
    assert!(folder.text("new.json").contains(r#""complete":false"#));
}

#[test]
fn the_limit_on_time_ends_an_estimate_amid_a_game_and_amid_the_solver() {
    let folder = Folder::new();
    let estimate = |flags| Running::new(&folder, &format!("komi --estimate --threads 1 {flags}")).end();
    assert_eq!(estimate("--board 16x16x16 --level 7 --max-time 0.3"), Some(1));
    assert_eq!(estimate("--board 5 --solve-time 36000 --level 1 --games 2 --max-time 4"), Some(0));
}
