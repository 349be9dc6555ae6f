//! `anygo solve`.

use serde_json::{Value, json};

use crate::program::{anygo, anygo_with_input};

/// Black can take a ko at D1, or White fill it.
const KO: &str = "(;SZ[7]RU[Japanese]AB[bg][bf][cf]AW[cg][df][ef][eg];B[bb];W[ff])";

fn solved(flags: &str) -> Value {
    let run = anygo(["solve", "--json"].into_iter().chain(flags.split(' ')));
    assert_eq!(run.status, 0, "{run:?}");
    run.json().remove(0)
}

#[test]
fn it_gives_the_value_and_the_best_line() {
    let answer = solved("--board 1x3 --komi 0.5");
    assert_eq!([&answer["value"], &answer["at_least"], &answer["at_most"]], ["2.5"; 3]);
    assert_eq!(answer["line"][0], json!({"do": "play", "color": "black", "point": "A2"}));
    let text = anygo(["solve", "--board", "1x3"]).text();
    assert!(text.contains("gives White a lead of 4.5.\nBest line: B A2, W pass, B pass\n"), "{text}");
}

#[test]
fn at_its_limit_it_says_that_it_has_only_bounds() {
    let answer = solved("--board 7 --komi 0 --time 0.05");
    assert_eq!([&answer["value"], &answer["exact"], &answer["at_most"]], [&Value::Null, &json!(false), &json!("49")]);
    assert!(anygo(["solve", "--board", "7", "--time", "0.05"]).text().contains("proven bounds, not the value"));
}

#[test]
fn a_record_is_solved_from_any_move() {
    let value = |moves: &str| {
        anygo_with_input(["solve", "-", "--json", "--move", moves], "(;SZ[3:1]RU[Chinese];B[aa];W[ba])")
            .json()
            .remove(0)
    };
    assert_eq!([&value("0")["value"], &value("1")["value"], &value("1")["to_play"]], ["3", "-3", "white"]);
}

#[test]
fn under_bidding_it_gives_the_thermograph() {
    let answer = solved("--board 1x3 --rules bid");
    assert_eq!([&answer["thermograph"]["mean"], &answer["thermograph"]["temperature"]], ["0", "2"]);
    assert_eq!(answer["value"], Value::Null);
}

#[test]
fn a_region_has_a_value_for_either_start_and_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("ko.svg");
    let run = anygo_with_input(["solve", "-", "--region", "c1-D1", "-o", picture.to_str().unwrap()], KO);
    let text = run.text();
    assert!(text.contains("With Black to play, perfect play gives Black a lead of 1."), "{text}");
    assert!(text.contains("Mean of Black's lead: 1/3. Temperature: 1/3. It is a ko."), "{text}");
    assert!(std::fs::read_to_string(picture).unwrap().contains(">1/3</text>"));
}

#[test]
fn marked_stones_that_are_taken_to_be_alive_are_named() {
    let text = anygo_with_input(["solve", "-", "--region", "B1-D1"], KO).text();
    assert!(text.contains("liberties outside it: B1.\n"), "{text}");
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_reason() {
    for (flags, status, reason) in [
        ("--board 9", 1, "the board has 81 points, and the limit is 64"),
        ("--board 3 --colors 3", 1, "more than two colours"),
        ("--board 5 --thermograph --time 0.05", 1, "too large for a thermograph: the time was up"),
        ("--board 5 --thermograph --memory 1", 1, "More --memory"),
        ("--board 9 --region A1-J9", 1, "the region is too large"),
        ("- --region A1", 1, "not enclosed: A1 is next to the empty point A2"),
        ("- --region A1-A9", 1, "no point or rectangle \"A1-A9\""),
        ("- --move 3", 1, "the game ends at move 2"),
        ("--board 2 -o picture.gif", 2, "must end in .svg or .png"),
    ] {
        let run = anygo_with_input(["solve"].into_iter().chain(flags.split(' ')), KO);
        assert_eq!((run.status, run.stdout.as_str()), (status, ""), "{flags}");
        assert!(run.stderr.contains(reason), "{flags}: {}", run.stderr);
    }
}
