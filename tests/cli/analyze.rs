//! `anygo analyze`.

use std::fs;

use anygo_record::{GameInfo, save};
use anygo_testkit::new_game;
use serde_json::{Value, json};

use crate::program::{Run, anygo, anygo_with_input};

/// Black's first play throws the game away.
const GAME: &str = "(;SZ[5]RU[Chinese]KM[0.5]PB[<b>&]RE[W+R];B[aa]C[mine]XY[kept];W[cc](;B[])(;B[bc]C[other]))";

fn analyze(sgf: &str, flags: &[&str]) -> Run {
    anygo_with_input([&["analyze", "-", "--visits", "16"], flags].concat(), sgf)
}

fn written(sgf: &str, name: &str) -> String {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join(name);
    analyze(sgf, &["-o", path.to_str().expect("a path in UTF-8")]).text();
    fs::read_to_string(path).expect("the output")
}

#[test]
fn the_report_names_the_largest_mistake_and_the_better_play() {
    let report = analyze(GAME, &[]).text();
    assert!(report.starts_with("<b>& (Black)\n5x5, chinese rules, komi 0.5, 3 moves, recorded as W+R.\n"), "{report}");
    let first = report.lines().skip_while(|line| !line.contains("The largest mistakes")).nth(1).unwrap();
    assert!(first.starts_with("    1  Black A5 loses ") && first.ends_with("better is C3"), "{report}");
}

#[test]
fn json_has_each_position_and_then_the_game_whatever_the_threads() {
    let lines = analyze(GAME, &["--json", "--threads", "1"]).json();
    assert_eq!(lines, analyze(GAME, &["--json", "--threads", "3"]).json());
    assert_eq!(lines.iter().map(|line| line["moves"].clone()).collect::<Value>(), json!([0, 1, 2, 3, 3]));
    assert_eq!((&lines[4]["complete"], &lines[4]["mistakes"][0]["better"]), (&json!(true), &json!("C3")));
    let whole: Value = serde_json::from_str(&written(GAME, "review.json")).unwrap();
    assert_eq!((whole["readings"].as_array().unwrap().as_slice(), &whole["points"][0]), (&lines[..4], &json!("A1")));

    let second = analyze(GAME, &["--json", "--moves", "2", "--komi", "10.5"]).json();
    let lead = |reading: &Value| reading["lead"]["white"].as_f64().unwrap();
    assert!(second.len() == 2 && (lead(&second[0]) - lead(&lines[1]) - 10.0).abs() < 1.0, "{second:?}");
}

#[test]
fn annotated_sgf_keeps_all_that_the_record_had() {
    let sgf = analyze(GAME, &["-o", "-"]).text();
    assert_eq!(sgf, written(GAME, "review.sgf"));
    let flat = sgf.replace('\n', "");
    for part in [";B[aa]XY[kept]", "BM[1]", "C[mineanygo: Black A5 loses ", "(;B[cc]C[anygo: about ", "(;B[bc]C[other"]
    {
        assert!(flat.contains(part), "{part} is not in {sgf}");
    }
    let checked = anygo_with_input(["check", "-", "--json"], sgf).json();
    assert_eq!((&checked[0]["moves"], &checked[0]["problems"]), (&json!(3), &json!([])));
}

#[test]
fn the_loss_is_summed_by_phase_and_the_sgf_opens_with_its_readings() {
    let report = analyze(GAME, &[]).text();
    assert!(report.contains("\nJudged by anygo's network.\n"), "{report}");
    let opening = report.lines().skip_while(|line| !line.starts_with("Points lost")).nth(1).unwrap();
    assert!(opening.starts_with("Opening") && opening.contains(" in 2 moves"), "{report}");

    let kept = |flags: &[&str]| {
        let mut record = anygo_study::records::Collection::open(&analyze(GAME, flags).text()).unwrap();
        record.review(0, &[]).unwrap().report(|_| true)
    };
    let (whole, summary) = (kept(&["-o", "-"]), analyze(GAME, &["--json"]).json().pop().unwrap());
    assert_eq!((whole.not_full, &*whole.readings[0].reading.candidates[0].point), (0, "C3"));
    let loss = summary["phases"][0]["loss"]["black"].as_f64().unwrap() as f32;
    assert!(loss > 10.0 && (whole.phases[0].loss.values().next().unwrap() - loss).abs() < 0.1, "{summary}");
    // Under another komi they are not the readings of this record.
    assert_eq!(kept(&["-o", "-", "--komi", "9"]).unread, 4);
}

#[test]
fn the_page_stands_alone_and_shows_names_as_text() {
    let page = written(GAME, "review.html");
    assert!(page.contains("<h1>&lt;b&gt;&amp; (Black)</h1>") && page.contains("<figure id=\"game-1-move-1\">"));
    assert_eq!(page.matches("<svg class=\"graph\"").count(), 2);
    assert!(["<script", "src=", "href=\"h", "url(", "NaN"].iter().all(|part| !page.contains(part)));
}

#[test]
fn bid_go_for_three_on_a_ball_has_its_bids_and_an_empty_game_its_start() {
    let mut game = new_game(json!({"board": "ball:2", "colors": 3, "bidding": "spight"}));
    game.bids("30 20 10").turns("1 9 pass");
    let sgf = save(&game, &GameInfo::default());
    let report = analyze(&sgf, &[]).text();
    assert!(report.contains("Black 30, White 20, Red 10"), "{report}");
    assert!(
        report.contains("White played 9, which was worth ") && report.contains(" less than a pass for 20"),
        "{report}"
    );
    assert!(written(&sgf, "bids.html").contains("<td>Black 30, White 20, Red 10<td>"));
    assert!(written("(;SZ[3])", "empty.html").contains("No mistake was confirmed."));
}

#[test]
fn one_review_of_a_collection_fills_several_files_and_tells_the_games_apart() {
    let folder = tempfile::tempdir().unwrap();
    let [sgf, page] = ["out.sgf", "out.html"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let report = analyze(&GAME.repeat(2), &["--quick", "--moves", "2-", "-o", &sgf, "-o", &page]).text();
    assert!(report.contains("-, game 2: <b>& (Black)") && report.contains("mistakes are not looked for"), "{report}");
    assert_eq!(fs::read_to_string(sgf).unwrap().matches("anygo: the estimates").count(), 2);
    assert_eq!(fs::read_to_string(page).unwrap().matches("<article>").count(), 2);
}

#[test]
fn faults_are_named_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("game.sgf");
    fs::write(&record, GAME).unwrap();
    let record = record.to_str().unwrap();
    for (run, status, cause) in [
        (analyze("hello", &[]), 1, "-: "),
        (analyze(GAME, &["--moves", "4"]), 1, "there is no move 4: the game ends at move 3"),
        (analyze(GAME, &["--moves", "3-2"]), 2, "a range such as"),
        (analyze(GAME, &["-o", "review.pdf"]), 2, "must end in .sgf, .json or .html"),
        (analyze(GAME, &["-o", "no/such/review.sgf"]), 1, "there is no such folder"),
        (analyze(GAME, &["-o", "-", "--json"]), 2, "both need standard output"),
        (anygo(["analyze", record, "-o", record]), 2, "is a record to be reviewed"),
        (anygo(["analyze", folder.path().to_str().unwrap(), "-o", record]), 2, "is a record to be reviewed"),
    ] {
        assert!(run.status == status && run.stderr.contains(cause) && run.stdout.is_empty(), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_is_done() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let [record, out] = ["long.sgf", "out.json"].map(|name| folder.path().join(name));
    fs::write(&record, format!("(;SZ[9]{})", ";B[]".repeat(2_000))).unwrap();
    let mut command = crate::program::command();
    command.arg("analyze").arg(&record).args(["--json", "--visits", "16", "-o"]).arg(&out);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    let printed = lines.count();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let whole: Value = serde_json::from_str(&fs::read_to_string(out).unwrap()).unwrap();
    assert_eq!((&whole["complete"], whole["readings"].as_array().unwrap().len()), (&json!(false), printed));
}
