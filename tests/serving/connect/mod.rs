//! `anygo connect`.

mod games;
mod mishaps;
mod refusals;
mod weights;

use std::io::Read;
use std::process::{Child, Stdio};

use anygo_wire::Color;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Database, Server, TestGame, anygo, eventually};

const EXAMPLE_BOT: &str = "json:python3 examples/bot.py";
const QUICK: &str = "playouts:20,resign=no";

/// A server, and a user's machine.
struct Scene {
    server: Server,
    database: Database,
    seats: TempDir,
}

/// A running `anygo connect`, which ends when it is dropped.
struct Bot(Child);

#[derive(Debug)]
struct End {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Scene {
    fn new() -> Self {
        let database = Database::sqlite();
        Self { server: Server::start(&database), database, seats: tempfile::tempdir().expect("a temporary folder") }
    }

    /// A game in which these colours are invited.
    fn invite(&self, mut game: Value, colors: &[Color]) -> TestGame {
        game["seats"] = colors.iter().map(|color| json!({"color": color, "kind": "invited"})).collect();
        self.server.client().create(&game)
    }

    fn connect(&self, arguments: &[&str]) -> Bot {
        let mut command = anygo();
        command.arg("connect").args(arguments).args(["--seed", "1"]).env("ANYGO_SEATS", self.seats.path());
        command.current_dir(env!("CARGO_MANIFEST_DIR")).stdout(Stdio::piped()).stderr(Stdio::piped());
        Bot(command.spawn().expect("the program starts"))
    }

    fn key_files(&self) -> Vec<std::path::PathBuf> {
        self.seats.path().read_dir().expect("a folder").flatten().map(|file| file.path()).collect()
    }
}

fn link(table: &TestGame, color: Color) -> &str {
    let seat = table.created.seats.iter().find(|seat| seat.color == color);
    &seat.and_then(|seat| seat.invitation.as_ref()).expect("an invited seat").url
}

impl Bot {
    fn end(mut self) -> End {
        let status = eventually("the end of anygo connect", || self.0.try_wait().expect("the process is ours")).code();
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.0.stdout.take().expect("a pipe").read_to_string(&mut stdout).expect("text");
        self.0.stderr.take().expect("a pipe").read_to_string(&mut stderr).expect("text");
        End { status, stdout, stderr }
    }

    /// Requires that it plays to the end, and prints the game's result.
    #[track_caller]
    fn finishes(self, table: &TestGame) -> End {
        let end = self.end();
        assert_eq!(end.status, Some(0), "{end:?}");
        assert_eq!(Some(end.stdout.trim()), table.state().game.result.as_deref());
        end
    }

    #[track_caller]
    fn fails(self, status: i32, cause: &str) -> End {
        let end = self.end();
        assert!(end.status == Some(status) && end.stderr.contains(cause) && end.stdout.is_empty(), "{end:?}");
        end
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
