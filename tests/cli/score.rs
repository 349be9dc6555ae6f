//! `anygo score`.

use serde_json::{Value, json};

use crate::program::{Run, anygo, anygo_with_input};

/// Black has the two left columns of 5x5 and White the two right ones. White's stone at A3 is dead.
const WALLS: &str = ";B[ba];W[da];B[bb];W[db];B[bc];W[dc];B[bd];W[dd];B[be];W[de];B[ca];W[ac];B[];W[]";
const MARKS: &str = "TB[aa:ae]TW[ea:ee]";

fn walls(header: &str, ending: &str) -> String {
    format!("(;SZ[5]KM[0.5]{header}{WALLS}{ending})")
}

fn score(sgf: &str, flags: &[&str]) -> Run {
    anygo_with_input(["score", "-"].iter().chain(flags), sgf)
}

#[track_caller]
fn count(sgf: &str, flags: &[&str]) -> Value {
    let run = score(sgf, &[flags, &["--json"]].concat());
    assert_eq!(run.status, 0, "{run:?}");
    run.json().remove(0)
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

/// The record that the referee saves after these requests, and its last state before that.
fn saved(requests: &[Value]) -> (String, Value) {
    let lines: String = requests.iter().chain([&json!({"do": "save"})]).map(|line| format!("{line}\n")).collect();
    let mut answers = anygo_with_input(["referee"], lines).json();
    assert!(answers.iter().all(|answer| answer["ok"] == true), "{answers:?}");
    let sgf = answers.pop().and_then(|answer| answer["sgf"].as_str().map(str::to_owned)).expect("a record");
    (sgf, answers.pop().expect("a state"))
}

#[test]
fn shows_the_sum_line_by_line() {
    let expected = "\
-: 5x5, japanese rules

                     Black  White
territory                5      5
own stones captured      0      0
own dead stones          0     -1
komi                     0    0.5
score                    5    4.5

Dead: A3.

The record names no rules, so Japanese rules are assumed.
Result under japanese rules: B+0.5. The record agrees.
";
    assert_eq!(score(&walls("RE[B+0.5]", MARKS), &[]).text(), expected);
}

#[test]
fn json_has_the_count() {
    let expected = json!({
        "file": "-", "game": 1, "rules": "chinese", "result": "B+0.5", "recorded": "W+R",
        "assumed": [], "recorded_with": [],
        "score": {"black": "13", "white": "12.5"},
        "sum": {
            "black": {"stones": "6", "territory": "5", "shared": "2", "komi": "0"},
            "white": {"stones": "5", "territory": "5", "shared": "2", "komi": "0.5"},
        },
        "dead": ["A3"], "dead_from": "marks",
        "doubtful": [],
        "territory": {"black": ["A1", "A2", "A3", "A4", "A5"], "white": ["E1", "E2", "E3", "E4", "E5"]},
    });
    assert_eq!(count(&walls("RU[Chinese]RE[W+Resign]", MARKS), &[]), expected);
}

#[test]
fn says_how_the_recorded_result_compares() {
    for (header, verdict) in [
        ("RE[W+2]", "The record differs: it says W+2."),
        ("RE[B+R]", "The record says B+R, which is no count."),
        ("RE[B+0.50]", "The record agrees."),
        ("", "The record gives no result."),
    ] {
        assert_says(&score(&walls(header, MARKS), &[]).text(), verdict);
    }
}

#[test]
fn chinese_and_mig_mang_show_half_counting_too() {
    let sgf = walls("", MARKS);
    let chinese = score(&sgf, &["--rules", "weiqi", "--komi", "7,5"]).text();
    assert_says(&chinese, "Black has 13 against 12.5 and an offset of 3.75: White wins by 3.25 stones.");
    assert_says(&chinese, "W+6.5");
    assert_says(&score(&sgf, &["--rules", "mig-mang", "--komi", "5.5"]).text(), "2.75: White wins by 2.25 stones.");
    assert!(!score(&sgf, &["--rules", "nz"]).text().contains("half-counting"));
}

#[test]
fn names_the_points_that_are_no_territory() {
    let seki = "(;SZ[9:5]AB[ba][ab:cb][ga:gb][dc:gc][gd:ge]AW[da][fa][db:fb][ac:cc][cd:fd][fe])";
    let text = score(seki, &["--dead", "none"]).text();
    assert_says(&text, "Black does not get, as eyes in seki: A5.");
    assert_says(&text, "White does not get, as eyes in seki: E5.");
    assert_eq!(count(seki, &["--dead", "none", "--seki-points", "yes"])["score"], json!({"black": "11", "white": "8"}));

    let false_eye = "(;SZ[9:3]AB[ca][ea][cb:db][dc]AW[ga][eb:gb][ec])";
    let text = score(false_eye, &["--dead", "none"]).text();
    assert_says(&text, "Black does not get, as they must be filled once the neutral points are: D3.");
    let text = score(false_eye, &["--dead", "none", "--rules", "all"]).text();
    assert_says(&text, "must be filled is no territory: Black -1, White 0, so 1 point to White.\n  (korean, japanese)");
}

#[test]
fn all_rule_sets_stand_side_by_side_with_the_reasons() {
    // White passes where the dead stone was played, so Black has played one stone more.
    let sgf = walls("RU[Japanese]", MARKS).replace(";W[ac];B[];W[]", ";W[];B[]");
    let counts = score(&sgf, &["--rules", "ALL", "--json"]).json();
    assert_eq!(counts.len(), 11);
    for one in &counts {
        assert_eq!(*one, count(&sgf, &["--rules", one["rules"].as_str().expect("a name")]));
    }
    let text = score(&sgf, &["--rules", "all"]).text();
    assert_says(&text, "japanese       territory      5    5.5   W+0.5");
    assert_says(&text, "chinese        area          13   12.5   B+0.5");
    assert_says(&text, "with komi, gives W+0.5.");
    assert_says(&text, "worth a point: Black 6, White 5, so 1 point to Black.\n  (mig-mang, chinese, aga-area,");
    assert_says(&text, "passes last: Black -1, White -2, so 1 point to Black.\n  (aga-territory)");
    assert!(!text.contains("seki") && !text.contains("handicap"), "{text}");

    let tie = score(&sgf, &["--rules", "all", "--komi", "1"]).text();
    assert_says(&tie, "- Black wins a tie.\n  (ing)");
    assert_says(&score("(;SZ[5]KM[0.5])", &["--rules", "all", "--dead", "none"]).text(), "All rule sets give the same");
}

#[test]
fn under_tromp_taylor_every_stone_stands() {
    let marked = count(&walls("", MARKS), &["--rules", "tromp-taylor"]);
    assert_eq!((&marked["dead"], &marked["result"]), (&json!([]), &json!("W+5.5")));
    assert_eq!(count(&walls("RU[Tromp-Taylor]", ""), &[])["result"], "W+5.5");
    assert_says(&score(&walls("", MARKS), &["--rules", "all"]).text(), "Dead stones stand");
    assert_says(&score(&walls("RU[Tromp-Taylor]", ""), &["--dead", "A3"]).stderr, "--dead changes nothing");
}

#[test]
fn dead_stones_can_be_named() {
    let marked = walls("", MARKS);
    assert_eq!(count(&marked, &["--dead", "None"])["dead"], json!([]));
    assert_eq!(count(&walls("", ""), &["--dead", " a3, "])["dead"], json!(["A3"]));
    for list in ["A3,D4", "d1 a3"] {
        assert_eq!(count(&marked, &["--dead", list])["dead"], json!(["D1", "D2", "A3", "D3", "D4", "D5"]));
    }
}

/// Each side has a wall and room for eyes. White's stone at A4 is dead.
const ROOMY: &str = "SZ[7]KM[0]AB[ca:dg]AW[ea:eg][ad]";

#[test]
fn without_marks_the_computer_finds_the_dead_stones() {
    // The second result is the count with every stone standing.
    for recorded in ["", "RE[W+14]"] {
        let sgf = format!("(;{ROOMY}{recorded})");
        let found = count(&sgf, &[]);
        assert_eq!(json!([found["dead"], found["dead_from"], found["result"]]), json!([["A4"], "auto", "B+1"]));
        for flags in [&[][..], &["--rules", "all"]] {
            let text = score(&sgf, flags).text();
            assert_says(&text, "Dead, as found by the computer: A4.");
            assert!(!text.contains("unfinished"), "{text}");
        }
    }
}

#[test]
fn auto_overrules_the_marks() {
    let sgf = format!("(;{ROOMY}TW[fa:gg])");
    assert_eq!(count(&sgf, &[])["dead"], json!([]));
    assert_eq!(count(&sgf, &["--dead", "AUTO"])["dead"], json!(["A4"]));
}

#[test]
fn an_unfinished_game_is_said_to_be_so() {
    let text = score("(;SZ[9];B[cc];W[gg];B[gc];W[cg])", &[]).text();
    assert_says(&text, "The computer found no dead stone.\nThe game looks unfinished: 77 of 81 points are nobody's.");
}

#[test]
fn all_rule_sets_explain_a_difference_in_pass_income() {
    let turn = |color, point| json!({"do": "play", "color": color, "point": point});
    let [black, white] = ["black", "white"].map(|color| json!({"do": "pass", "color": color}));
    let mut requests = vec![json!({"do": "new", "rules": "japanese", "disputes": "play", "board": "3"})];
    requests.extend([turn("black", "B2"), turn("white", "A1"), black.clone(), white.clone()]);
    requests.extend([json!({"do": "dispute", "color": "black"}), turn("black", "A2"), white.clone()]);
    requests.extend([turn("black", "B1"), white.clone(), black, white]);
    requests.extend(["black", "white"].map(|color| json!({"do": "accept", "color": color, "dead": []})));
    let text = score(&saved(&requests).0, &["--rules", "all"]).text();
    assert_says(&text, "Passes after a dispute are paid differently: Black 1, White 3, so 2 points to White.");
}

#[test]
fn dead_stones_that_cannot_be_had_are_a_fault() {
    for (flags, message) in [
        (&["--dead", "marks"], "marks no dead stones"),
        (&["--dead", "A3,Z9"], "no point \"Z9\""),
        (&["--dead", "C3"], "no stone on C3"),
    ] {
        let run = score(&walls("", ""), flags);
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{flags:?}");
        assert_says(&run.stderr, message);
    }
}

#[test]
fn a_wrong_flag_is_wrong_usage() {
    for flags in [["--rules", "martian"], ["--komi", "much"], ["--count", "eyes"], ["--dead", " ,"], ["--dead", ""]] {
        let run = score(&walls("", MARKS), &flags);
        assert_eq!(run.status, 2, "{run:?}");
        assert_says(&run.stderr, flags[1]);
    }
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let folder = tempfile::tempdir().expect("a folder");
    for (name, text) in
        [("a.sgf", "no record".into()), ("b.sgf", "(;SZ[0])".into()), ("c.sgf", walls("", MARKS).repeat(2))]
    {
        std::fs::write(folder.path().join(name), text).expect("a file");
    }
    let run = anygo(["score".as_ref(), "--json".as_ref(), folder.path().as_os_str()]);
    let games: Vec<_> = run.json().iter().map(|count| count["game"].clone()).collect();
    assert_eq!((run.status, games), (1, vec![json!(1), json!(2)]));
    assert_says(&run.stderr, "a.sgf");
    assert_says(&run.stderr, "b.sgf");
}

#[test]
fn a_saved_game_of_bid_go_brings_its_dead_stones_and_income() {
    let mut requests = vec![json!({"do": "new", "rules": "bid", "board": "3"})];
    let turns = "black:6 white:3 black@B2 white black white black:1 white:1 white@A1 black@A2 white black white \
                 black:0 white:-1 black white black";
    requests.extend(turns.split(' ').map(|turn| match (turn.split_once(':'), turn.split_once('@')) {
        (Some((color, amount)), _) => json!({"do": "bid", "color": color, "amount": amount}),
        (_, Some((color, point))) => json!({"do": "play", "color": color, "point": point}),
        _ => json!({"do": "pass", "color": turn}),
    }));
    requests.extend(["black", "white"].map(|color| json!({"do": "accept", "color": color, "dead": ["A1"]})));
    let (sgf, _) = saved(&requests);
    let text = score(&sgf, &[]).text();
    assert_says(&text, "pass income            5.5     10");
    assert_says(&text, "Dead: A1.");
    assert_says(&text, "B+3.5. The record agrees.");
}

#[test]
fn a_saved_game_counts_as_the_referee_counted_it() {
    let colors = ["black", "white", "red"];
    for rules in ["japanese", "aga", "chinese", "mig-mang"] {
        let mut requests = vec![json!({"do": "new", "rules": rules, "board": "torus:4", "colors": 3})];
        let plays = [("black", "A1"), ("white", "C3"), ("red", "B2"), ("black", "A2")];
        requests.extend(plays.map(|(color, point)| json!({"do": "play", "color": color, "point": point})));
        requests.extend(["white", "red", "black"].map(|color| json!({"do": "pass", "color": color})));
        requests.extend(colors.map(|color| json!({"do": "accept", "color": color, "dead": []})));
        let (sgf, state) = saved(&requests);
        let again = count(&sgf, &[]);
        assert_eq!((&again["score"], &again["result"]), (&state["score"], &state["result"]), "{rules}");
        assert_says(&score(&sgf, &["--rules", "all"]).text(), "The record agrees.");
    }
}

#[test]
fn says_what_gives_the_recorded_result() {
    let with = |sgf: &str| count(sgf, &[])["recorded_with"].clone();
    assert_eq!(with(&walls("RE[B+0.5]", MARKS)), json!([]));
    assert_eq!(with(&walls("RE[W+5.5]", MARKS)), json!([{"rules": "tromp-taylor"}, {"komi": "6.5"}]));
    assert_eq!(with(&walls("RE[W+30.5]", MARKS)), json!([]));
    let handicap = "(;SZ[5]KM[0.5]RU[Chinese]RE[B+4.5]HA[2]AB[ca][cb];W[da];AB[cc:ce]AW[db:de]TB[aa:be])";
    assert!(with(handicap).as_array().unwrap().contains(&json!({"compensation": "none"})), "{}", with(handicap));
    let by_area = "(;SZ[5]RE[W+2.5]AB[ba:ce]AW[da:de]TB[aa:ae])";
    assert_says(&score(by_area, &[]).text(), "The count is 0, but gives exactly the recorded result under chinese or");
    assert_eq!(with(by_area)[0], json!({"rules": "chinese", "komi": "7.5"}));
}

#[test]
fn says_what_was_assumed_unless_it_is_given() {
    let assumed = |flags: &[&str]| count("(;SZ[5];B[cc])", flags)["assumed"].clone();
    assert_eq!([&assumed(&[])[0]["value"], &assumed(&[])[1]["value"]], ["japanese", "0"]);
    assert_eq!(assumed(&["--rules", "chinese", "--komi", "7"]), json!([]));
    assert_says(&score("(;SZ[5];B[cc])", &["--rules", "all"]).text(), "so Japanese rules are assumed");
}

#[test]
fn a_review_has_the_same_caveats() {
    let review = |flags: &[&str]| {
        anygo_with_input(["analyze", "-", "--quick", "--moves", "1"].iter().chain(flags), walls("RE[W+4.5]", MARKS))
    };
    assert_says(&review(&[]).text(), "rules are assumed. The count is B+0.5, but gives exactly the recorded result");
    let summary = review(&["--json"]).json().pop().unwrap();
    assert_eq!(
        (&summary["assumed"][0]["value"], &summary["recorded_with"]),
        (&json!("japanese"), &json!([{"komi": "5.5"}]))
    );
}

#[test]
fn a_shared_win_names_its_winners() {
    let komi = json!({"white": 3, "red": 9, "blue": 3});
    let mut requests = vec![json!({"do": "new", "rules": "chinese", "board": 4, "colors": 4, "komi": komi})];
    requests.push(json!({"do": "play", "color": "black", "point": "A1"}));
    requests.push(json!({"do": "play", "color": "white", "point": "D1"}));
    requests.push(json!({"do": "resign", "color": "red"}));
    requests.push(json!({"do": "play", "color": "blue", "point": "D4"}));
    requests.extend(["black", "white", "blue"].map(|color| json!({"do": "pass", "color": color})));
    requests.extend(["black", "white", "blue"].map(|color| json!({"do": "accept", "color": color, "dead": []})));
    let (sgf, _) = saved(&requests);
    assert_says(&score(&sgf, &[]).text(), "rules: 0, a win shared by White and Blue. The record agrees.");
    assert_eq!(count(&sgf, &[])["result"], "0");
    let compared = score(&sgf, &["--rules", "all"]).text();
    assert!(compared.matches("a win shared by White and Blue").count() > 2 && !compared.contains("draw"), "{compared}");
}
