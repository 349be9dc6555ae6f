//! `gtp:` players in `anygo match`.

use std::fs;

use tempfile::NamedTempFile;

use crate::matches::{clean_games, duel, mock};

const OPPONENT: &str = "playouts:30,resign=no";

fn gnu_go(flags: &str) -> Option<String> {
    let program = anygo_testkit::program("gnugo")?;
    Some(format!("gtp:'{}' --mode gtp --level 0 --never-resign {flags}", program.display()))
}

#[test]
fn gnu_go_plays_whole_games_and_the_same_ones_again() {
    let Some(gnu_go) = gnu_go("--positional-superko") else { return };
    for settings in ["--rules japanese --handicap 2", "--rules aga --handicap 3", "--rules tromp-taylor --opening 2"] {
        let run = |jobs| duel(&gnu_go, OPPONENT, &format!("--games 2 --board 7 --json --jobs {jobs} {settings}"));
        let games = clean_games(&run(2));
        assert!(games.iter().all(|game| game["margin"].is_string()), "{games:?}");
        if settings.contains("opening") {
            assert_eq!(games, clean_games(&run(1)));
        }
    }
}

#[test]
fn gnu_go_is_refused_what_it_cannot_play() {
    let Some(gnu_go) = gnu_go("") else { return };
    for (settings, cause) in [
        ("--board torus:9", "no plain rectangle needs the command anygo-settings"),
        ("--board 9x9-E5", "no plain rectangle"),
        ("--board 9x13", "not square needs the command rectangular_boardsize"),
        ("--board 21", "it refuses \"boardsize 21\": unacceptable size"),
        ("--colors 3", "more than two colours"),
        ("--rules bid", "bidding needs the command anygo-bid"),
        ("--rules tibetan", "the Tibetan ko rule"),
        ("--visibility phantom", "phantom"),
    ] {
        let run = duel(OPPONENT, &gnu_go, &format!("--games 2 {settings}"));
        assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn our_own_extensions_carry_other_boards_colours_and_bids() {
    let anygo = format!("gtp:'{}' gtp --playouts 20 --threads 1 --seed {{seed}}", env!("CARGO_BIN_EXE_anygo"));
    for settings in
        ["--board torus:4 --rules bid", "--board ball:2 --colors 3 --handicap 2", "--board 4x3 --bidding auction"]
    {
        assert_eq!(clean_games(&duel(&anygo, OPPONENT, &format!("--games 2 --jobs 2 --json {settings}"))).len(), 2);
    }
    let log = NamedTempFile::new().unwrap();
    let Some(denier) = mock("json", "deny", log.path()) else { return };
    let games = clean_games(&duel(&anygo, &denier, &format!("{SETTLED} --rules japanese")));
    assert_eq!(games[0]["result"], "B+15");
}

#[test]
fn a_program_is_told_the_rules_and_the_first_stones() {
    let log = NamedTempFile::new().unwrap();
    let Some(player) = mock("gtp", "modern", log.path()) else { return };
    clean_games(&duel(&player, OPPONENT, "--games 1 --board 5x4 --rules nz --komi 2,5 --setup white=C3 --json"));
    let heard = fs::read_to_string(log.path()).unwrap();
    let start =
        "kgs-rules new_zealand\nrectangular_boardsize 5 4\nclear_board\nkomi 2.5\nplay white C3\ngenmove black\n";
    assert!(heard.contains(start) && heard.ends_with("quit\n"), "{heard}");
}

#[test]
fn a_program_that_wants_no_more_handicap_stones_is_given_them() {
    let log = NamedTempFile::new().unwrap();
    let Some(player) = mock("gtp", "pass", log.path()) else { return };
    let games = clean_games(&duel(&player, &player, "--games 1 --board 5 --handicap 2 --placement free --json"));
    assert_eq!(games[0]["score"]["black"], "25");
}

/// Black holds the whole board, with one dead white stone in it.
const SETTLED: &str = "--games 1 --json --board 5 --komi 0 --setup black=B1,B2,B3,B4,B5,D1,D2,D3,D4,D5,C3,white=A1";

#[test]
fn dead_stones_are_captured_for_a_program_that_cannot_be_asked_to() {
    let log = NamedTempFile::new().unwrap();
    let (Some(plain), Some(passer)) = (mock("gtp", "pass", log.path()), mock("json", "pass", log.path())) else {
        return;
    };
    assert_eq!(clean_games(&duel(&plain, &passer, &format!("{SETTLED} --rules tromp-taylor")))[0]["result"], "B+25");
}

#[test]
fn a_dispute_with_gnu_go_is_settled_on_the_board() {
    let log = NamedTempFile::new().unwrap();
    let (Some(gnu_go), Some(denier)) = (gnu_go(""), mock("json", "deny", log.path())) else { return };
    for (rules, result) in [("chinese", "B+25"), ("japanese", "B+15")] {
        assert_eq!(clean_games(&duel(&gnu_go, &denier, &format!("{SETTLED} --rules {rules}")))[0]["result"], result);
    }
    assert!(fs::read_to_string(log.path()).unwrap().contains(r#"{"event":"dispute","color":"black","dead":["#));
}

#[test]
fn gnu_go_follows_a_suicide_that_its_own_rules_forbid() {
    let log = NamedTempFile::new().unwrap();
    let (Some(gnu_go), Some(bot)) = (gnu_go(""), mock("json", "first-point", log.path())) else { return };
    clean_games(&duel(&bot, &gnu_go, "--games 1 --json --board 5 --rules nz --setup black=B1,white=A2,B2,C1"));
    assert!(fs::read_to_string(log.path()).unwrap().contains(r#""point":"A1","captured":["A1","B1"]"#));
}
