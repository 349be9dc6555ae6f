use serde_json::{Value, json};

use crate::program::{Run, anygo};

fn at_total<'a>(column: &'a Value, black: &str) -> &'a Value {
    column["rows"].as_array().and_then(|rows| rows.iter().find(|row| row["black"] == black)).expect("that row")
}

#[test]
fn hutchinsons_table_comes_out() {
    let columns = anygo(["komi", "--json"]).json();
    let across = |cell: fn(&Value) -> &Value| columns.iter().map(cell).filter_map(Value::as_str).collect::<Vec<_>>();
    assert_eq!(across(|column| &column["komi"]), ["0", "0.5", "5.5", "6.5", "7.5", "8", "8.5", "9.5"]);
    assert_eq!(
        across(|column| &column["black_must_exceed"]),
        ["180.5", "180.75", "183.25", "183.75", "184.25", "184.5", "184.75", "185.25"]
    );
    assert_eq!(
        across(|column| &at_total(column, "184")["white_margin"]),
        ["-7", "-6.5", "-1.5", "-0.5", "0.5", "1", "1.5", "2.5"]
    );
    let rows = columns[0]["rows"].as_array().expect("rows");
    assert_eq!((rows.len(), &rows[0]["black"], &rows[11]["black"]), (12, &"180.5".into(), &"186".into()));
}

#[test]
fn a_tie_is_a_draw_except_under_ing() {
    let tie = |rules| at_total(&anygo(["komi", "--json", "--rules", rules]).json()[5], "184.5")["result"].clone();
    assert_eq!((tie("chinese"), tie("ing")), ("0".into(), "B+0".into()));
}

#[test]
fn the_table_follows_the_board_the_handicap_and_the_komi() {
    let text = anygo(["komi", "--board", "9", "--handicap", "2", "--komi", "-20"]).text();
    assert!(text.contains("81 points. White also gets 2") && text.contains("*-20"), "{text}");
    assert!(anygo(["komi", "--board", "1"]).text().contains("has 1 point."));
    assert!(text.lines().any(|line| line.split_whitespace().take(4).eq(["Black", "has", "32", "B+1"])), "{text}");
}

#[test]
fn three_colours_have_no_table() {
    let run = anygo(["komi", "--colors", "3"]);
    assert!(run.status == 2 && run.stderr.contains("two colours"), "{run:?}");
}

fn estimate(flags: &str) -> Run {
    anygo(["komi", "--estimate"].into_iter().chain(flags.split(' ')))
}

fn number(value: &Value) -> f64 {
    value.as_str().and_then(|text| text.parse().ok()).expect("a number, as a string")
}

#[test]
fn with_bids_the_fair_komi_is_nothing() {
    let found = &estimate("--rules bid --colors 3 --json").json()[0];
    assert_eq!(json!([found["method"], found["komi"]]), json!(["symmetry", {"white": "0", "red": "0"}]));
    assert!(estimate("--rules bid").text().contains("White: 0, exactly"));
}

#[test]
fn a_small_board_is_solved_whatever_komi_is_given_unless_time_runs_out() {
    let found = &estimate("--board 2x2 --rules tromp-taylor --komi 5 --json").json()[0];
    let figures = json!([found["method"], found["komi"]["white"], found["interval"]["white"]]);
    assert_eq!(figures, json!(["solver", "1", ["1", "1"]]));
    assert!(estimate("--board 3").text().contains("White: 9, exactly\n\nBy the solver"));
    assert_eq!(estimate("--board 5 --solve-time 0.001 --level 1 --games 2 --json").json()[0]["method"], "self-play");
}

#[test]
fn self_play_gives_each_later_colour_a_komi_and_says_what_its_interval_covers() {
    let found = &estimate("--board 4 --colors 3 --level 2 --games 150 --seed 1 --json").json()[0];
    assert_eq!(json!([found["method"], found["games"], found["seed"]]), json!(["self-play", 150, 1]));
    for color in ["white", "red"] {
        let (komi, interval) = (number(&found["komi"][color]), &found["interval"][color]);
        assert!(number(&interval[0]) < komi && komi < number(&interval[1]), "{found}");
    }
    let text = estimate("--board 5 --visibility phantom --level 1 --games 1 --seed 1").text();
    assert!(text.contains("too few games") && text.contains("not the computer's weakness"), "{text}");
}

#[test]
fn self_play_follows_the_way_of_counting_and_the_handicap() {
    let komi = |flags: &str| {
        let run = estimate(&format!("--self-play --level 6 --games 30 --seed 1 --json {flags}"));
        number(&run.json()[0]["komi"]["white"]).round()
    };
    // Black has all nine points, of which the stones are no territory, and Chinese rules give two back for two stones.
    assert_eq!(
        [komi("--board 3"), komi("--board 3 --rules japanese"), komi("--board 3 --handicap 2")],
        [9.0, 8.0, 7.0]
    );
}

#[test]
fn the_flags_of_the_estimate_are_checked() {
    for (run, cause) in [
        (anygo(["komi", "--games", "10"]), "--estimate"),
        (estimate("--games 0"), "from 1 to"),
        (estimate("--level 8"), "from 1 to 7"),
        (estimate("--max-time never"), "seconds"),
    ] {
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}
