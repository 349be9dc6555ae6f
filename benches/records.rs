//! How fast `anygo check` replays records: against sgfmill, and as a collection grows. And how fast it refuses.
//!
//! `ANYGO_CORPUS=... cargo bench --bench records` fails if a target is missed.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use anygo_record::{GameInfo, save};
use anygo_rules::{Action, Game, Rules, Settings};
use anyhow::{Context, Result, ensure};
use serde_json::Value;

const RUNS: usize = 5;
const LEAST_SPEEDUP: f64 = 10.0;
/// How much more time for each game, and how much more memory, ten times the games may take.
const MOST_GROWTH: f64 = 1.5;
const MOST_SECONDS_TO_REFUSE: f64 = 1.0;
const MOST_KIBIBYTES_TO_REFUSE: usize = 1 << 20;

fn main() -> Result<ExitCode> {
    let met = [against_sgfmill()?, collection()?, refusals()?];
    Ok(if met == [true; 3] { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_anygo"));
    command.args(["check", "--json"]);
    command
}

/// Our time includes starting the program, and sgfmill's leaves out starting Python.
fn against_sgfmill() -> Result<bool> {
    let (Some(folder), Some(python)) = (anygo_testkit::corpus("scored"), anygo_testkit::python_with("sgfmill")) else {
        return Ok(true);
    };
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/sgfmill_replay.py");
    let (mut ours, mut theirs, mut moves) = (f64::MAX, f64::MAX, 0);
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = check().arg(&folder).output()?;
        ours = ours.min(start.elapsed().as_secs_f64());
        let games = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        moves = games.filter_map(|game| game.ok()?["moves"].as_u64()).sum();

        let output = String::from_utf8(Command::new(&python).arg(&script).arg(&folder).output()?.stdout)?;
        let (their_moves, seconds) = output.trim().split_once(' ').context("sgfmill failed")?;
        ensure!(their_moves.parse() == Ok(moves), "sgfmill replayed {their_moves} moves, and anygo {moves}");
        theirs = theirs.min(seconds.parse()?);
    }
    let speedup = theirs / ours;
    println!("{moves} moves: anygo check {:.1} ms, sgfmill {:.1} ms", ours * 1e3, theirs * 1e3);
    println!("  {speedup:.1} times as fast (target: at least {LEAST_SPEEDUP})");
    Ok(speedup >= LEAST_SPEEDUP)
}

fn collection() -> Result<bool> {
    let hundred = (0..100).map(random_record).collect::<Result<String>>()?;
    let measure = |games: usize| {
        let runs = (0..RUNS).map(|_| stream(&hundred, games / 100)).collect::<Result<Vec<_>>>()?;
        let seconds = runs.iter().map(|run| run.0).fold(f64::MAX, f64::min);
        let peak = runs.iter().filter_map(|run| run.1).reduce(f64::max);
        let memory = peak.map_or("memory not measured".into(), |peak| format!("at most {:.1} MB", peak / 1e6));
        println!("{games} games, {:.1} MB: {seconds:.3} s, {memory}", (hundred.len() * games / 100) as f64 / 1e6);
        Ok::<_, anyhow::Error>((seconds / games as f64, peak))
    };
    let (small, large) = (measure(1_000)?, measure(10_000)?);
    let (time, memory) = (large.0 / small.0, large.1.zip(small.1).map(|(large, small)| large / small));
    println!("  time for each game grows {time:.2} times (target: at most {MOST_GROWTH})");
    memory.inspect(|memory| println!("  memory grows {memory:.2} times (target: at most {MOST_GROWTH})"));
    Ok(time <= MOST_GROWTH && memory.is_none_or(|memory| memory <= MOST_GROWTH))
}

/// The seconds for `copies` of `games`, and on Linux the peak memory in bytes when all but the last are read.
fn stream(games: &str, copies: usize) -> Result<(f64, Option<f64>)> {
    let start = Instant::now();
    let mut child = check().arg("-").stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut input = child.stdin.take().context("no pipe")?;
    (0..copies).try_for_each(|_| input.write_all(games.as_bytes()))?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    drop(input);
    ensure!(child.wait()?.success(), "anygo check found a problem");
    Ok((start.elapsed().as_secs_f64(), peak.map(|kibibytes: f64| kibibytes * 1024.0)))
}

fn refusals() -> Result<bool> {
    let mut random = fastrand::Rng::with_seed(0);
    let files = [
        ("an empty file", Vec::new()),
        ("10 MB of random bytes", (0..10_000_000).map(|_| random.u8(..)).collect()),
        ("an impossible board", b"(;SZ[100000])".to_vec()),
        ("10 million (", b"(".repeat(10_000_000)),
        ("10 million (;", b"(;".repeat(10_000_000)),
        ("10 million [", b"[".repeat(10_000_000)),
        ("50 million [ in a comment", [b"(;C".to_vec(), b"[".repeat(50_000_000)].concat()),
    ];
    let file = tempfile::NamedTempFile::new()?;
    let path = file.path().display().to_string();
    let mut slowest = seconds_to_refuse(["board", "52x52x52x52"])?;
    for (what, bytes) in files {
        fs::write(&path, bytes)?;
        let as_record = seconds_to_refuse(["check", &path]).context(what)?;
        let as_board = seconds_to_refuse(["board", &format!("file:{path}")]).context(what)?;
        println!("{what}: refused in {:.1} ms as a record, {:.1} ms as a board", as_record * 1e3, as_board * 1e3);
        slowest = slowest.max(as_record).max(as_board);
    }
    println!("  the slowest took {slowest:.3} s (target: at most {MOST_SECONDS_TO_REFUSE})");
    Ok(slowest <= MOST_SECONDS_TO_REFUSE)
}

/// On Linux the program's address space is capped, so that it would abort if it took more.
fn seconds_to_refuse(arguments: [&str; 2]) -> Result<f64> {
    let program = env!("CARGO_BIN_EXE_anygo");
    let mut command = Command::new(program);
    if cfg!(target_os = "linux") {
        command = Command::new("sh");
        command.args(["-c", &format!("ulimit -v {MOST_KIBIBYTES_TO_REFUSE} && exec \"$0\" \"$@\""), program]);
    }
    let start = Instant::now();
    let output = command.args(arguments).output()?;
    ensure!(output.status.code() == Some(1) && output.stderr.starts_with(b"anygo: "), "not refused: {output:?}");
    Ok(start.elapsed().as_secs_f64())
}

/// A game of 250 random plays on 19x19.
fn random_record(seed: u64) -> Result<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Rules::new(&Settings::default())?);
    for _ in 0..250 {
        let point = random.choice(game.legal().points).context("no legal play")?;
        game.act(Action::play(game.status().to_play, point))?;
    }
    Ok(save(&game, &GameInfo::default()))
}
