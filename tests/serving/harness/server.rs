//! A process of `anygo serve`, which ends when it is dropped.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use anygo_testkit::Postgres;
use tempfile::{NamedTempFile, TempDir};

use super::{Client, eventually};

/// All clients share one address, so their limits are lifted.
const UNLIMITED: &[&str] = &["--no-rate-limits"];

pub fn anygo() -> Command {
    Command::new(env!("CARGO_BIN_EXE_anygo"))
}

/// An empty database, which is removed when it is dropped.
pub enum Database {
    Sqlite(TempDir),
    Postgres(Postgres),
}

impl Database {
    pub fn sqlite() -> Self {
        Self::sqlite_in(&std::env::temp_dir())
    }

    pub fn sqlite_in(parent: &Path) -> Self {
        Self::Sqlite(tempfile::tempdir_in(parent).expect("a temporary folder"))
    }

    /// `None` if the test is skipped.
    pub fn postgres() -> Option<Self> {
        anygo_testkit::postgres().map(Self::Postgres)
    }

    pub fn url(&self) -> String {
        match self {
            Self::Sqlite(folder) => folder.path().join("games.db").display().to_string(),
            Self::Postgres(postgres) => postgres.url(),
        }
    }
}

pub struct Server {
    pub process: Child,
    output: BufReader<ChildStdout>,
    /// Such as `127.0.0.1:40000`, once it listens.
    pub address: String,
    log: NamedTempFile,
}

impl Server {
    pub fn start(database: &Database) -> Self {
        Self::with_flags(database, UNLIMITED)
    }

    pub fn with_flags(database: &Database, flags: &[&str]) -> Self {
        Self::spawn_with(anygo(), &database.url(), flags).listening()
    }

    /// Adds the arguments to `command`, and does not wait.
    pub fn spawn(command: Command, database: &str) -> Self {
        Self::spawn_with(command, database, UNLIMITED)
    }

    fn spawn_with(mut command: Command, database: &str, flags: &[&str]) -> Self {
        let log = NamedTempFile::new().expect("a temporary file");
        command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]).args(flags);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log.reopen().expect("the file is ours"));
        let mut process = command.spawn().expect("the server starts");
        let output = BufReader::new(process.stdout.take().expect("a pipe"));
        Self { process, output, address: String::new(), log }
    }

    pub fn listening(mut self) -> Self {
        let mut line = String::new();
        self.output.read_line(&mut line).expect("a line of text");
        let address = line.trim().strip_prefix("anygo is at http://");
        self.address = address.unwrap_or_else(|| panic!("the server said {line:?}, and {}", self.log())).into();
        self
    }

    pub fn client(&self) -> Client {
        Client::new(&self.address)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).expect("the log is text")
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        assert_eq!(self.process.try_wait().expect("the process is ours"), None, "it had ended: {}", self.log());
        self.process.kill().and_then(|()| self.process.wait()).expect("the process is ours");
    }

    /// As a service manager stops it.
    pub fn stop(&mut self) -> ExitStatus {
        let kill = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.process.id())]).status();
        assert!(kill.expect("a shell").success());
        eventually("the server's end", || self.process.try_wait().expect("the process is ours"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.process.kill();
        _ = self.process.wait();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<&str> = log.lines().collect();
            eprintln!("The end of a server's log:\n{}", lines[lines.len().saturating_sub(15)..].join("\n"));
        }
    }
}
