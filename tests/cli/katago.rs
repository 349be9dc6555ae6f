//! `--katago-model`, with a mock for KataGo.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use anygo_testkit::MockKataGo;

use crate::program::{Run, anygo, command, run};

const GAME: &str = "(;SZ[5]RU[Chinese]KM[0.5];B[aa];W[cc])";

fn flags(mock: &MockKataGo) -> [String; 2] {
    [format!("--katago={}", mock.program().display()), format!("--katago-model={}", mock.model().display())]
}

fn analyze(sgf: &str, flags: &[impl AsRef<OsStr>]) -> Run {
    run(command().args(["analyze", "-", "--visits", "8"]).args(flags), sgf.as_bytes())
}

#[test]
fn a_review_names_its_judge() {
    let Some(mock) = MockKataGo::install() else { return };
    let report = analyze(GAME, &flags(&mock)).text();
    assert!(report.contains("\nJudged by KataGo 0.0 (mock).\n") && report.contains("B+39.5"), "{report}");
    let wide = analyze("(;SZ[20:2];B[aa])", &flags(&mock));
    assert!(wide.stderr.contains("the built-in network judges, since KataGo needs"), "{wide:?}");
    assert!(wide.text().contains("Judged by anygo's network."));
}

#[test]
fn a_wrong_program_or_model_fails_at_the_start() {
    let Some(mock) = MockKataGo::install() else { return };
    let [program, model] = flags(&mock);
    mock.turn("dying");
    for (run, status, cause) in [
        (analyze(GAME, &[&*model, "--katago=no-such-katago"]), 1, "KataGo does not start as \"no-such-katago\""),
        (analyze(GAME, &[&*program, "--katago-model=none"]), 1, "KataGo cannot read the model \"none\""),
        (analyze(GAME, &[&*program]), 2, "--katago-model"),
        (anygo(["serve", "--listen=127.0.0.1:0", &program, &model]), 1, "saying \"out of memory\""),
    ] {
        assert!(run.status == status && run.stderr.contains(cause) && run.stdout.is_empty(), "{run:?}");
    }
}

#[test]
fn a_review_that_katago_breaks_off_keeps_what_is_done() {
    let Some(mock) = MockKataGo::install() else { return };
    let folder = tempfile::tempdir().unwrap();
    let [record, out] = ["long.sgf", "out.json"].map(|name| folder.path().join(name));
    fs::write(&record, format!("(;SZ[9]{})", ";B[]".repeat(2_000))).unwrap();
    let mut command = command();
    command.arg("analyze").arg(&record).args(flags(&mock)).args(["--json", "-o"]).arg(&out);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    mock.turn("babbling");
    let (printed, ended) = (lines.count(), child.wait_with_output().unwrap());
    assert!(ended.status.code() == Some(1) && String::from_utf8_lossy(&ended.stderr).contains("lovely weather"));
    let whole: serde_json::Value = serde_json::from_slice(&fs::read(out).unwrap()).unwrap();
    assert!(whole["complete"] == false && whole["readings"].as_array().unwrap().len() == printed);
}

#[cfg(target_os = "linux")]
#[test]
fn katago_ends_with_a_server_that_is_killed() {
    let Some(mock) = MockKataGo::install() else { return };
    let (folder, mut command) = (tempfile::tempdir().unwrap(), command());
    command.args(["serve", "--listen=127.0.0.1:0", "--database"]).arg(folder.path().join("games.db"));
    let mut server = command.args(flags(&mock)).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let soon =
        |holds: &dyn Fn() -> bool| (0..1_200).any(|_| holds() || (thread::sleep(Duration::from_millis(50)), false).1);
    let has_started = soon(&|| !mock.processes().is_empty());
    server.kill().and_then(|()| server.wait()).unwrap();
    // A process that has ended has no command line, even before it is reaped.
    let has_ended = || fs::read(format!("/proc/{}/cmdline", mock.processes()[0])).unwrap_or_default().is_empty();
    assert!(has_started && soon(&has_ended));
}
