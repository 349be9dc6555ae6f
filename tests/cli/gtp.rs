//! `anygo gtp`.

mod clients;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::program::{anygo, anygo_with_input, command};

const QUICK: &str = "gtp --playouts 50 --threads 1 --seed 1";
/// Black has the three left columns, with a dead white stone on A3, and White has the other four.
const FINISHED: &str = r#"anygo-settings {"board":"7x5","komi":0.5,"setup":{
    "black":["B1","B2","B4","B5","C1","C2","C3","C4","C5","A2","A4"],
    "white":["A3","D1","D2","D3","D4","D5","E3","F1","F2","F3","F4","F5"]}}"#;

/// A client that waits for each response, as real ones do.
struct Client(Child, BufReader<ChildStdout>);

impl Client {
    fn new(flags: &str) -> Self {
        let mut command = command();
        command.args(QUICK.split(' ').chain(flags.split_whitespace()));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("anygo");
        let output = BufReader::new(child.stdout.take().expect("a piped output"));
        Self(child, output)
    }

    fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().expect("a piped input"), "{}", line.replace('\n', "")).expect("a listener");
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(self.1.read_line(&mut line).expect("text"), 0, "the program has ended");
        line.trim_end().to_owned()
    }

    fn response(&mut self) -> String {
        std::iter::repeat_with(|| self.line()).take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn ask(&mut self, line: &str) -> String {
        self.send(line);
        self.response()
    }

    /// Sends commands that must succeed, parted by semicolons, and gives the last one's text.
    #[track_caller]
    fn ok(&mut self, lines: &str) -> String {
        let mut text = String::new();
        for line in lines.split("; ") {
            text = self.ask(line);
            assert!(text.starts_with('='), "{line}: {text}");
        }
        text[1..].trim().to_owned()
    }

    fn state(&mut self) -> Value {
        serde_json::from_str(&self.ok("anygo-state")).expect("JSON")
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn lines_are_preprocessed_and_responses_framed_as_the_specification_says() {
    let input =
        b"1 protocol_version\r\n\n \t \n# only a comment\n\t22\tna\x07me # caf\xe9\n3 nonsense\n4\nquit\nname\n";
    let expected =
        "=1 2\n\n=22 anygo\n\n?3 unknown command\n\n?4 syntax error: the id has no command after it\n\n= \n\n";
    assert_eq!(anygo_with_input(["gtp"], input).text(), expected);
}

#[test]
fn every_standard_command_is_known_and_every_listed_one_is_in_the_manual_or_standard() {
    let standard = "protocol_version name version known_command list_commands quit boardsize clear_board komi \
        fixed_handicap place_free_handicap set_free_handicap play genmove undo time_settings time_left final_score \
        final_status_list loadsgf reg_genmove showboard";
    let mut client = Client::new("");
    for name in standard.split(' ') {
        assert_eq!(client.ok(&format!("known_command {name}")), "true", "{name}");
    }
    assert_eq!(client.ok("known_command nonsense"), "false");
    let manual = include_str!("../../docs/reference/gtp.md");
    for name in client.ok("list_commands").lines() {
        assert!(standard.contains(name) || manual.contains(&format!("`{name}")), "{name}");
    }
}

#[test]
fn a_faulty_line_gets_a_reason_and_changes_nothing() {
    let mut client = Client::new("--board 9 --visibility phantom");
    let record = client.ok("play b E5; play w C3; printsgf");
    let malformed = "play; play b; play x A1; play red A1; play b I5; play b A0; play b A1 A2; genmove; genmove q; \
        genmove b w; boardsize; boardsize x; boardsize -1; boardsize 9 9 9; boardsize 99999999999; komi; komi x; \
        komi NaN; komi inf; komi 1 2; undo 1; clear_board now; quit now; fixed_handicap two; time_settings 1 2; \
        time_settings 1 2 -3; time_left b 1; time_left b x 0; kgs-time_settings fischer 1 2; kgs-rules chess; \
        final_status_list undead; loadsgf; loadsgf a b; lz-analyze b 10 fast; lz-analyze avoid b A1; \
        lz-analyze rootInfo true; kata-analyze pvVisits 3; set_position b; set_position A1 b; \
        kata-time_settings fischer 1; kata-time_settings fischer-capped 1 2 3; kata-time_settings hourglass 1; \
        anygo-settings {; anygo-bid b much; anygo-state pink";
    for line in malformed.split("; ") {
        let response = client.ask(line);
        assert!(response.starts_with("? syntax error: "), "{line}: {response}");
    }
    for (line, message) in [
        ("play w E5", "illegal move"),
        ("play b E5", "illegal move"),
        ("play b T19", "illegal move"),
        ("boardsize 0", "unacceptable size"),
        ("boardsize 53", "unacceptable size"),
        ("fixed_handicap 2", "board not empty"),
        ("place_free_handicap 2", "board not empty"),
        ("set_free_handicap A1 A2", "board not empty"),
        ("set_position b A1 w pass", "bad vertex list"),
        ("set_position b A1 w a1", "setup: A1 is named twice"),
        ("set_position b A1 w A2 w B1", "setup: the chain at A1 has no liberty"),
        ("loadsgf nowhere.sgf", "cannot load file"),
        ("loadsgf Cargo.toml", "cannot load file"),
        ("anygo-genbid b", "no bid now: this game has no bidding"),
        (r#"anygo-settings {"colors":9}"#, "colors: a game has 2 to 6 colours, not 9"),
    ] {
        assert_eq!(client.ask(line), format!("? {message}"), "{line}");
    }
    assert_eq!(client.ok("printsgf"), record);
}

#[test]
fn any_colour_moves_at_any_moment() {
    let mut client = Client::new("--board 5");
    client.ok("play b B1; play B a2; play black b3; play w C1; play w C3; play w D2; play w B2; play b C2");
    client.ok("play w PASS; play b pass; play b E5");
    assert_eq!(client.state()["phase"], "playing");
    client.ok("undo; undo; undo; undo");
    assert_eq!(client.state()["stones"]["white"], json!(["C1", "B2", "D2", "C3"]));
    client.ok("genmove w; genmove w; undo; undo; undo; undo; undo; undo; undo; undo; undo");
    assert_eq!(client.ask("undo"), "? cannot undo");
}

#[test]
fn a_size_keeps_the_kind_of_board() {
    let board = |flags: &str, lines: &str| Client::new(flags).ok(&format!("{lines}; clear_board; printsgf"));
    for line in ["boardsize 9 13", "boardsize 9:13", "rectangular_boardsize 9 13"] {
        assert!(board("", line).contains("SZ[9:13]"), "{line}");
    }
    assert!(board("--board torus:9", "boardsize 7").contains("torus:7"));
    assert!(board("--board 9x9-E5", "boardsize 9").contains("-E5"));
}

#[test]
fn handicaps_keep_the_komi_and_cannot_be_taken_back() {
    let mut client = Client::new("");
    assert_eq!(client.ok("komi 3; fixed_handicap 5"), "D4 Q16 D16 Q4 K10");
    assert_eq!((client.ask("undo"), client.ok("get_komi")), ("? cannot undo".into(), "3".into()));
    client.ok("boardsize 5");
    for (line, message) in [
        ("fixed_handicap 2", "invalid number of stones"),
        ("place_free_handicap 1", "invalid number of stones"),
        ("place_free_handicap 25", "invalid number of stones"),
        ("set_free_handicap A1", "bad vertex list"),
        ("set_free_handicap A1 a1", "bad vertex list"),
        ("set_free_handicap A1 pass", "bad vertex list"),
    ] {
        assert_eq!(client.ask(line), format!("? {message}"), "{line}");
    }
    assert_eq!(client.ok("place_free_handicap 24").split(' ').count(), 24);
    // The whole board, less the komi and a point for each stone.
    assert_eq!(client.ok("clear_board; set_free_handicap B2 C3 D4; komi 0.5; final_score"), "B+21.5");
    assert_eq!((client.ask("undo"), client.state()["to_act"].take()), ("? cannot undo".into(), json!(["white"])));
}

#[test]
fn any_float_is_a_komi() {
    let mut client = Client::new("");
    for (sent, kept) in [("7.500000", "7.5"), ("-3", "-3"), ("1e1", "10"), ("6.4999999999", "6.5"), ("1e30", "100000")]
    {
        assert_eq!(client.ok(&format!("komi {sent}; clear_board; get_komi")), kept);
    }
}

#[test]
fn a_finished_game_is_counted_under_the_rules_that_the_server_names() {
    let mut client = Client::new("");
    assert_eq!(client.ok(&format!("{FINISHED}; play b pass; play w pass; final_status_list dead")), "A3");
    assert_eq!(client.ok("final_status_list alive").lines().count(), 2);
    assert_eq!(client.ok("final_status_list black_territory"), "A1 A3 B3 A5");
    assert_eq!(client.ok("final_score"), "W+5.5");
    assert_eq!(client.ok("kgs-rules japanese; final_score"), "W+4.5");
    assert_eq!(client.ok("kgs-rules new_zealand; kgs-genmove_cleanup b"), "B3");
}

#[test]
fn a_record_is_loaded_up_to_a_move() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("game.sgf");
    fs::write(&path, "(;SZ[9]KM[2.5]HA[2]AB[aa][bb];W[cc];B[dd];W[ee])").expect("room for a file");
    let mut client = Client::new("");
    assert_eq!(client.ok(&format!("loadsgf {} 3; get_komi", path.display())), "2.5");
    assert_eq!(client.state()["stones"], json!({"black": ["D6", "B8", "A9"], "white": ["C7"]}));
    client.ok("undo; undo");
    assert_eq!(client.ask("undo"), "? cannot undo");
    assert_eq!(client.ok("clear_board; get_komi"), "2.5");
    assert_eq!(client.state()["stones"], json!({"black": [], "white": []}));
    assert_eq!(client.ask("play b K10"), "? illegal move");
}

#[test]
fn a_seed_repeats_a_game_and_a_regression_move_is_not_made() {
    let game = || Client::new("--board 7").ok("genmove b; genmove w; genmove b; genmove w; printsgf");
    assert_eq!(game(), game());
    let mut client = Client::new("--board 7");
    assert_eq!(client.ok("reg_genmove w"), client.ok("reg_genmove w"));
    assert_eq!(client.state()["moves"], 0);
}

#[test]
fn a_clock_ends_a_search_that_has_no_other_limit_in_reach() {
    let input = "boardsize 9\nkgs-time_settings byoyomi 600 30 5\ntime_left b 0.2 1\ngenmove b\n";
    let text = anygo_with_input(["gtp", "--time", "80000", "--threads", "1"], input).text();
    assert_eq!(text.matches("= ").count(), 4, "{text}");
}

#[test]
fn an_analysis_streams_until_the_next_line() {
    let mut client = Client::new("--board 7");
    client.send("7 lz-analyze w 1 avoid w D4,pass 1 maxmoves 3");
    assert_eq!(client.line(), "=7");
    let visits = |report: String| {
        let infos: Vec<Vec<_>> = report.split("info ").skip(1).map(|info| info.split(' ').collect()).collect();
        assert_eq!(infos.len(), 3, "{report}");
        for info in &infos {
            let keys: Vec<_> = info.iter().step_by(2).take(7).copied().collect();
            assert_eq!(keys, ["move", "visits", "winrate", "prior", "lcb", "order", "pv"]);
            assert!(info[1] != "D4" && info[1] == info[13] && info[5].parse::<u32>().is_ok_and(|rate| rate <= 10_000));
        }
        infos.iter().map(|info| info[3].parse::<u64>().expect("visits")).sum::<u64>()
    };
    // A report may come before the search has tried three moves.
    let mut reports =
        std::iter::repeat_with(|| client.line()).filter(|line| line.matches("info ").count() >= 3).map(visits);
    let first = reports.next();
    assert!(reports.take(50).any(|later| Some(later) > first));
    client.send("8 name");
    assert!(client.response().lines().all(|line| line.starts_with("info move ")));
    assert_eq!(client.response(), "=8 anygo");
    assert_eq!(client.state()["moves"], 0);
}

#[test]
fn a_move_comes_with_its_analysis_and_ownership_is_drawn_from_the_top() {
    let mut client = Client::new("--no-resign");
    let response = client.ok(&format!("{FINISHED}; kata-genmove_analyze w 10 ownership true"));
    let (report, play) = response.split_once('\n').expect("two lines");
    assert!(report.contains(" scoreLead ") && play.starts_with("play "), "{response}");
    let values = report.split_once("ownership ").expect("ownership").1.split(' ');
    let is_white: Vec<_> = values.map(|value| value.parse::<f32>().expect("a number") > 0.0).collect();
    assert_eq!((is_white.len(), &is_white[..4]), (35, &[false, false, false, true][..]));
    assert_eq!(client.state()["moves"], 1);
}

#[test]
fn bids_are_sealed_and_come_before_moves() {
    let mut client = Client::new("--rules bid --board 5");
    assert!(client.ask("genmove b").contains("anygo-genbid"));
    let bid = client.ok("anygo-bid b 2 1/3; set_random_seed 5; anygo-genbid w");
    assert_eq!(client.state()["bids"], json!({"black": "7/3", "white": bid}));
    assert_eq!(client.ok("undo; undo; anygo-bid b 50; set_random_seed 5; anygo-genbid w"), bid);
    assert_eq!(client.ask("play b pass"), "? illegal move");
}

#[test]
fn whole_games_are_played_under_other_settings() {
    for settings in [
        json!({"board": "torus:4", "rules": "bid"}),
        json!({"board": "ball:2", "colors": 3, "visibility": "phantom", "handicap": 2, "team_size": 2}),
    ] {
        let mut client = Client::new("--no-resign");
        client.ok(&format!("anygo-settings {settings}"));
        let has_ended = (0..1000).any(|_| {
            let state = client.state();
            let color = state["to_act"][0].as_str().unwrap_or_default();
            match state["phase"].as_str() {
                Some("bidding") => client.ok(&format!("anygo-genbid {color}")),
                Some("counting") => client.ok(&format!(r#"anygo-act {{"do":"accept","color":"{color}"}}"#)),
                Some("finished") => return true,
                _ => client.ok(&format!("genmove {color}")),
            };
            false
        });
        assert!(has_ended, "{settings}");
    }
}

#[test]
fn faulty_flags_are_wrong_usage() {
    for flags in ["--playouts 0", "--time 0", "--time nan", "--threads 0", "--level 9", "--memory 1", "--colors 7"] {
        assert_eq!(anygo(["gtp"].into_iter().chain(flags.split(' '))).status, 2, "{flags}");
    }
}

#[test]
fn loading_a_record_that_has_lost_moves_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "(;SZ[9];B[cc]) and then ;W[gg])").unwrap();
    let run = crate::program::anygo_with_input(["gtp"], format!("loadsgf {}\n", file.path().display()));
    assert!(run.stdout.starts_with('=') && run.stderr.contains("the moves after that were skipped"), "{run:?}");
}
