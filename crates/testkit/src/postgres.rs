//! A private PostgreSQL for one test.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Runs the server until its own input closes, which happens however the test ends, and then stops it at once.
const KEEPER: &str = r#"exec 3<&0; "$@" & server=$!; (read -r _ <&3; kill -QUIT $server) & wait $server"#;

/// A server in a temporary folder, on a free loopback port, that lets the user `anygo` in without a password. It ends
/// when this is dropped, or when the test's process dies.
pub struct Postgres {
    programs: PathBuf,
    /// The user and group to run as, since PostgreSQL refuses to run as root.
    owner: Option<(u32, u32)>,
    port: u16,
    keeper: Option<Child>,
    databases: AtomicUsize,
    folder: TempDir,
}

/// A running PostgreSQL, or `None` after saying that the test is skipped.
pub fn postgres() -> Option<Postgres> {
    postgres_in(&std::env::temp_dir())
}

/// As [`postgres`], with its files under `parent`, which every user must be able to reach.
pub fn postgres_in(parent: &Path) -> Option<Postgres> {
    let programs = programs()?;
    let folder = tempfile::Builder::new().prefix("anygo-postgres-").tempdir_in(parent).expect("a temporary folder");
    let is_root = folder.path().metadata().expect("the folder exists").uid() == 0;
    let owner = is_root.then(|| (nobody("-u"), nobody("-g")));
    if let Some((user, group)) = owner {
        chown(folder.path(), Some(user), Some(group)).expect("root may give a folder away");
    }
    let mut server = Postgres { programs, owner, port: 0, keeper: None, databases: AtomicUsize::new(0), folder };
    server.make_cluster();
    // Somebody else may take a port between our finding it and the server's binding it.
    let started = (0..5).any(|_| {
        server.port = free_port();
        server.try_start()
    });
    assert!(started, "PostgreSQL did not start:\n{}", server.log());
    Some(server)
}

impl Postgres {
    /// The address of the database that is there from the start.
    pub fn url(&self) -> String {
        self.url_of("postgres")
    }

    /// The address of a further, empty database.
    pub fn new_database(&self) -> String {
        let name = format!("games{}", self.databases.fetch_add(1, Ordering::Relaxed));
        self.sql(&self.url(), &format!("CREATE DATABASE {name}"));
        self.url_of(&name)
    }

    /// Runs SQL in the database at `url`, and returns the rows as lines, with `|` between columns.
    pub fn sql(&self, url: &str, sql: &str) -> String {
        output(self.psql(url).args(["--command", sql])).trim_end().into()
    }

    /// Runs a file of SQL, such as a dump, in the database at `url`.
    pub fn load(&self, url: &str, file: &Path) {
        output(self.psql(url).arg("--file").arg(file));
    }

    /// One of PostgreSQL's own programs, such as `pg_dump` or `pgbench`.
    pub fn command(&self, program: &str) -> Command {
        Command::new(self.programs.join(program))
    }

    /// Stops the server as an administrator would.
    pub fn stop(&mut self) {
        output(self.as_owner(self.programs.join("pg_ctl")).args(["stop", "--pgdata=data", "--mode=fast", "--no-wait"]));
        if let Some(mut keeper) = self.keeper.take() {
            let _open_until_the_end = keeper.stdin.take();
            keeper.wait().expect("the server ends");
        }
    }

    /// Stops the server with no checkpoint, so that it has to recover as after a crash.
    pub fn crash(&mut self) {
        if let Some(mut keeper) = self.keeper.take() {
            // Waiting closes the keeper's input.
            let _ = keeper.wait();
        }
    }

    /// Starts the server again on the same port, and waits until it answers.
    pub fn start(&mut self) {
        self.crash();
        assert!(self.try_start(), "PostgreSQL did not start:\n{}", self.log());
    }

    /// Stops the server, and starts it again.
    pub fn restart(&mut self) {
        self.stop();
        self.start();
    }

    /// What the server has logged.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// `initdb` takes five times as long as a copy, so its result is kept beside the tests' programs.
    fn make_cluster(&self) {
        let (data, user) = (self.folder.path().join("data"), self.folder.path().metadata().expect("it exists").uid());
        let version =
            output(self.command("initdb").arg("--version")).replace(|letter: char| !letter.is_alphanumeric(), "");
        let kept = std::env::current_exe().expect("the test's program").with_file_name(format!("{version}-{user}"));
        let copy = |from: &Path, to: &Path| output(Command::new("cp").arg("-Rp").args([from, to]));
        if kept.is_dir() {
            copy(&kept, &data);
            return;
        }
        let flags = ["--pgdata=data", "--username=anygo", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
        output(self.as_owner(self.programs.join("initdb")).args(flags));
        let draft = tempfile::tempdir_in(kept.parent().expect("a folder")).expect("a temporary folder");
        copy(&data, &draft.path().join("data"));
        // This fails if another test has come first, which is as good.
        let _ = fs::rename(draft.path().join("data"), kept);
    }

    fn try_start(&mut self) -> bool {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).expect("a log");
        let already_logged = self.log().len();
        let mut keeper = self.as_owner("sh");
        keeper.args(["-c", KEEPER, "sh"]).arg(self.programs.join("postgres"));
        keeper.args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string()]);
        keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log);
        let mut keeper = keeper.spawn().expect("a shell starts");
        let start = Instant::now();
        while keeper.try_wait().expect("the shell is ours").is_none() && start.elapsed() < Duration::from_secs(120) {
            if self.log()[already_logged..].contains("ready to accept connections") {
                self.keeper = Some(keeper);
                return true;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        let _ = keeper.wait();
        false
    }

    fn url_of(&self, database: &str) -> String {
        format!("postgres://anygo@127.0.0.1:{}/{database}", self.port)
    }

    fn psql(&self, url: &str) -> Command {
        let mut psql = self.command("psql");
        psql.args(["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--set=ON_ERROR_STOP=1", "--dbname", url]);
        psql
    }

    fn as_owner(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env("LC_ALL", "C");
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}

/// A loopback port that nobody had a moment ago.
pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").and_then(|socket| socket.local_addr()).expect("a free port").port()
}

/// The folder of PostgreSQL's programs. Debian keeps them off the path.
fn programs() -> Option<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debian = versions.map(|version| version.path().join("bin")).filter(|bin| bin.join("initdb").is_file()).max();
    debian.or_else(|| Some(crate::program("initdb")?.canonicalize().ok()?.parent()?.to_owned()))
}

fn nobody(which_id: &str) -> u32 {
    output(Command::new("id").args([which_id, "nobody"])).trim().parse().expect("the user nobody has numbers")
}

#[track_caller]
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
