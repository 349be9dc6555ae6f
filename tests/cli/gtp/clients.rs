//! What Sabaki, gtp2ogs and the clients of KataGo send.

use serde_json::{Value, json};

use super::{Client, FINISHED};

fn plays(color: &str, points: &str) -> String {
    points.split(' ').map(|point| format!("play {color} {point}")).collect::<Vec<_>>().join("; ")
}

fn turns(first: &str, second: &str, points: &str) -> String {
    let moves = points.split(' ').zip([first, second].into_iter().cycle());
    moves.map(|(point, color)| format!("play {color} {point}")).collect::<Vec<_>>().join("; ")
}

impl Client {
    /// The `HA` of the game's record.
    fn handicap(&mut self, lines: &str) -> usize {
        let record = self.ok(&format!("{lines}; printsgf"));
        record.split_once("HA[").map_or(0, |(_, rest)| rest[..1].parse().expect("a digit"))
    }
}

/// The numbers that follow `key` in a report.
fn figures(report: &str, key: &str) -> Vec<f32> {
    report.split(' ').skip_while(|word| *word != key).skip(1).map_while(|word| word.parse().ok()).collect()
}

#[test]
fn a_position_is_no_handicap_however_it_is_sent() {
    let (black, white) = ("C1 C2 C3 C4 C5", "D1 D2 D3 D4 D5");
    let pairs = |color: &str, points: &str| points.split(' ').map(|at| format!(" {color} {at}")).collect::<String>();
    for lines in [
        format!("set_free_handicap {black}; {}", plays("w", white)),
        format!("{}; {}", plays("b", black), plays("w", white)),
        format!("play b E5; play w A1; set_position{}{}", pairs("w", white), pairs("black", black)),
    ] {
        let mut client = Client::new("--board 7x5 --komi 0.5");
        assert_eq!(client.ok(&format!("{lines}; final_score")), "W+5.5", "{lines}");
        assert_eq!(client.ok("komi 1.5; kgs-rules aga; final_score"), "W+6.5", "{lines}");
    }
}

#[test]
fn blacks_plays_in_a_row_are_counted_as_a_handicap_is() {
    let rest = turns("w", "b", "D1 C1 D2 C3 D3 C5 D4 pass D5");
    for (rules, result) in [("chinese", "W+7.5"), ("aga-area", "W+6.5"), ("new-zealand", "W+5.5")] {
        for stones in ["set_free_handicap C2 C4", "play b C2; play b C4"] {
            let mut client = Client::new(&format!("--board 7x5 --komi 0.5 --rules {rules}"));
            assert_eq!(client.ok(&format!("{stones}; {rest}; final_score")), result, "{rules}: {stones}");
        }
    }
}

#[test]
fn the_first_moves_decide_on_the_handicap_and_undo_takes_that_back() {
    let mut client = Client::new("--board 9");
    for (lines, handicap) in [
        ("play b C3; play b G7; play b C7", 3),
        ("play w E5", 3),
        ("play w E6", 0),
        ("undo", 3),
        ("play b G3; play w A1; play w A2", 3),
        ("undo; undo; undo; undo; undo", 2),
        ("undo", 0),
        ("play w pass; play b G7", 0),
        ("undo; undo; undo; set_free_handicap C3 G7", 2),
        ("play b E5", 0),
        ("undo; play w E5; genmove w", 0),
        ("undo; genmove b", 2),
        ("clear_board; fixed_handicap 2; play w E5; play w E6", 2),
        ("clear_board; place_free_handicap 2; play w E5; play w E6", 2),
        ("set_position b C3 b G7; play b E5; play b E6; play w A1", 0),
        ("set_position; play b E5; play b E6", 2),
        ("boardsize 2; play b A1; play b A2; play b B1", 3),
        ("play b B2", 0),
        (r#"anygo-settings {"colors":3}; play b C3; play b G7; play w E5"#, 0),
    ] {
        assert_eq!(client.handicap(lines), handicap, "{lines}");
    }
    client.ok("anygo-settings {}; set_free_handicap C3 G7; play w E5; play w E6; get_komi; undo; undo");
    assert_eq!(client.ask("undo"), "? cannot undo");
    assert_eq!(client.state()["stones"], json!({"black": ["C3", "G7"], "white": []}));
}

#[test]
fn white_is_given_no_compensation_in_the_search_for_its_second_move_in_a_row() {
    let lead = |stones: &str| {
        let mut client = Client::new("--board 9 --visits 30 --no-resign");
        let report = client.ok(&format!("{stones}; kata-genmove_analyze w rootInfo true"));
        assert!(figures(report.split_once("rootInfo").expect("the root").1, "visits")[0] > 10.0, "{report}");
        figures(&report, "scoreLead")[0]
    };
    let sent = lead("set_free_handicap A1 A2 A3 A4 A5 A6 A7 A8; play w E5");
    let set = lead("set_position b A1 b A2 b A3 b A4 b A5 b A6 b A7 b A8; play w E5");
    assert!((sent - set).abs() < 1.0, "{sent} and {set}");
}

#[test]
fn a_set_position_has_no_past() {
    let mut client = Client::new("--board 5");
    client.ok("play b A2; play w A1; play b B1; set_position b C3 w D4");
    assert!(client.ok("showboard").ends_with("White has lost 0."));
    assert_eq!(client.ask("undo"), "? cannot undo");
    assert_eq!(client.state()["stones"], json!({"black": ["C3"], "white": ["D4"]}));
    client.ok("clear_board");
    assert_eq!(client.state()["stones"], json!({"black": [], "white": []}));
}

const KO: &str = "B1 C1 A2 D2 B3 C3 C2 B2";

#[test]
fn the_client_may_repeat_and_commit_suicide_but_the_computer_does_not() {
    for flags in ["--board 5", "--board 5 --visits 50", "--board 5 --visibility phantom"] {
        let mut client = Client::new(flags);
        client.ok(&format!("{}; play b C2; play w B2", turns("b", "w", KO)));
        assert!(client.ok("kata-genmove_analyze b allow b C2 1").ends_with("play pass"), "{flags}");
        client.ok("set_position b A2 b B2 b C1 w A1; play w B1; komi 3");
        assert_eq!(client.state()["stones"]["white"], json!([]), "{flags}");
        client.ok("undo; play b B1; play w A1");
        assert!(client.ok("showboard").ends_with("White has lost 2."), "{flags}");
        assert_ne!(client.ok("genmove w"), "A1", "{flags}");
    }
}

#[test]
fn a_cycle_does_not_end_the_clients_game() {
    let mut client = Client::new("--board 5 --rules japanese --no-resign");
    client.ok(&turns("b", "w", KO));
    for line in ["play b C2", "play w B2"].into_iter().cycle().take(8).chain(["komi 2"]) {
        client.ok(line);
        assert_eq!(client.state()["phase"], "playing", "{line}");
    }
    assert!(!client.ok("printsgf").contains("RE["));
    assert_ne!(client.ok("genmove b"), "C2");
    client.ok(&["undo"; 9].join("; "));
    assert_eq!(client.state()["moves"], 8);
}

#[test]
fn a_region_is_analysed_with_all_that_katago_tells_of_it() {
    let options = "allow b A1,A2,B1 1 avoid b A2 1 ownership true movesOwnership true pvVisits true rootInfo true";
    for flags in ["--board 13x9", "--board 13x9 --visits 50"] {
        let mut client = Client::new(flags);
        client.send(&format!("kata-analyze b 1 {options}"));
        assert_eq!(client.line(), "=");
        let report = client.line();
        let (infos, root) = report.split_once(" rootInfo ").expect("the root");
        let mut visits = 0.0;
        for info in infos.split("info move ").skip(1) {
            assert!(info.starts_with("A1 ") || info.starts_with("B1 "), "{report}");
            let line = info.split(' ').skip_while(|word| *word != "pv").skip(1).take_while(|word| *word != "pvVisits");
            assert_eq!(figures(info, "pvVisits").len(), line.count(), "{info}");
            assert_eq!(figures(info, "pvVisits")[0], figures(info, "visits")[0], "{info}");
            assert_eq!(figures(info, "movesOwnership").len(), 13 * 9);
            visits += figures(info, "visits")[0];
        }
        assert_eq!((figures(root, "visits"), figures(root, "ownership").len()), (vec![visits], 13 * 9));
        client.send("stop");
        client.response();
        assert_eq!(client.response(), "=");
        assert!(client.ok("lz-genmove_analyze b allow b N9 1").ends_with("\nplay N9"), "{flags}");
    }
}

#[test]
fn fischer_time_is_offered_and_taken_as_gtp2ogs_sends_it() {
    let input = "kata-list_time_settings\nboardsize 9\nkata-time_settings fischer-capped 600 30 900 -1\n\
        time_left black 0.2 0\ngenmove b\nkata-time_settings fischer-capped 80000 30 -1 0.2\ngenmove w\n";
    let text = super::anygo_with_input(["gtp", "--time", "80000", "--threads", "1"], input).text();
    assert!(text.contains(" fischer-capped") && text.matches("= ").count() == 7, "{text}");
}

#[test]
fn katagos_rules_are_set_at_any_moment_and_told_again() {
    let mut client = Client::new("--no-resign");
    let rules = |client: &mut Client, lines: &str| {
        serde_json::from_str::<Value>(&client.ok(&format!("{lines}; kata-get-rules"))).expect("JSON")
    };
    let chinese = json!({"ko": "POSITIONAL", "scoring": "AREA", "tax": "NONE", "suicide": false, "hasButton": false,
        "whiteHandicapBonus": "N", "friendlyPassOk": true});
    assert_eq!(rules(&mut client, FINISHED), chinese);
    assert_eq!(client.ok("kata-set-rules japanese; final_score"), "W+4.5");
    assert_eq!(client.ok("kata-set-rule scoring AREA; final_score"), "W+5.5");
    let own = json!({"ko": "SITUATIONAL", "scoring": "AREA", "tax": "ALL", "suicide": true, "hasButton": false,
        "whiteHandicapBonus": "N-1", "friendlyPassOk": false});
    assert_eq!(rules(&mut client, &format!("kata-set-rules {own}")), own);
    assert_eq!(client.ok("genmove b"), "B3");
    for line in ["kata-set-rules aga-button", "kata-set-rules {", "kata-set-rule ko x", "kata-set-rule komi 3"] {
        assert!(client.ask(line).starts_with("? "), "{line}");
    }
    assert_eq!((rules(&mut client, "clear_board"), client.ok("get_komi")), (own.clone(), "0.5".into()));
    assert_eq!(rules(&mut client, r#"anygo-settings {"komi":0.5}"#), chinese);
    assert_eq!(rules(&mut client, &format!("kata-set-rules {own}; boardsize 9")), own);
    // The whole board, less two eyes, the komi, and a point for each stone but one.
    assert_eq!(client.ok("set_free_handicap C3 E5 G7; final_score"), "B+76.5");
    assert_eq!(rules(&mut client, "kgs-rules chinese"), chinese);
}
