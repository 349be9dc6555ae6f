use anygo_record::{Record, Replay};
use anygo_rules::{Color, Phase, Points, Settings};

fn replay_under(rules: Option<&str>, sgf: &str) -> Replay {
    let overrides = Settings { rules: rules.map(|name| name.parse().unwrap()), ..Settings::default() };
    Record::parse(sgf.as_bytes()).unwrap().replay(&overrides).unwrap()
}

fn replay(sgf: &str) -> Replay {
    replay_under(None, sgf)
}

fn stones(replay: &Replay, color: Color) -> String {
    let mut names: Vec<&str> = replay.game.position().stones_of(color).map(|at| replay.game.board().name(at)).collect();
    names.sort_unstable();
    names.join(" ")
}

fn faults(replay: &Replay) -> Vec<(Option<usize>, &str)> {
    replay.problems.iter().map(|problem| (problem.move_number, problem.code)).collect()
}

#[test]
fn play_goes_on_after_passes_and_out_of_turn() {
    for rules in ["japanese", "aga", "tromp-taylor"] {
        let replay = replay_under(Some(rules), "(;SZ[5];W[aa];W[ba];B[];W[];B[ee];B[de])");
        assert_eq!([stones(&replay, Color::Black), stones(&replay, Color::White)], ["D1 E1", "A5 B5"]);
        assert_eq!((faults(&replay), replay.game.phase()), (vec![], Phase::Playing));
    }
}

#[test]
fn an_illegal_move_is_named_and_made() {
    let occupied = replay("(;SZ[5];B[aa];W[aa];B[cc])");
    assert_eq!(occupied.problems[0].message, "move 2: A5 is occupied");
    assert_eq!([stones(&occupied, Color::Black), stones(&occupied, Color::White)], ["C3", "A5"]);

    let ko = replay("(;SZ[5]AB[ab][ba]AW[bb][ca];W[aa];B[ba];W[ee])");
    assert_eq!((faults(&ko), stones(&ko, Color::Black).as_str()), (vec![(Some(2), "ko")], "A4 B5"));

    assert_eq!(faults(&replay("(;SZ[5];B[ab];B[ba];B[cc];W[ee];W[aa])")), [(Some(5), "suicide")]);
    assert_eq!(faults(&replay("(;SZ[5];B[ff];W[aa])")), [(Some(1), "point")]);
}

#[test]
fn a_handicap_counts_however_it_is_given() {
    let openings = [
        "HA[3]AB[cg][gc][cc]",
        "HA[3];AB[aa:ac]",
        "AB[aa:ac]",
        "HA[3]",
        "HA[3];B[aa];B[ab];B[ac]",
        ";B[aa];B[ab];B[ac]",
        "HA[3];B[aa];W[];B[ab];W[];B[ac]",
        "HA[3]AB[aa][ab];B[ac]",
    ];
    for opening in openings {
        let replay = replay(&format!("(;SZ[9]RU[Chinese]{opening};W[ee])"));
        let game = &replay.game;
        assert_eq!(game.rules().compensation_for(Color::White), Points::whole(3), "{opening}");
        assert_eq!((game.position().stones_of(Color::Black).count(), game.status().moves), (3, 1), "{opening}");
        assert_eq!(faults(&replay), []);
    }
}

#[test]
fn other_stones_are_no_handicap() {
    for opening in ["AB[aa][ab]AW[cc];W[ee]", "AB[aa][ab];B[ee];W[ff]", "HA[4];B[ee];W[ff]", "HA[900];W[ee]"] {
        assert_eq!(replay(&format!("(;SZ[9]{opening})")).game.rules().handicap, 0, "{opening}");
    }
}

#[test]
fn another_rule_set_brings_no_komi_stones_or_bidding() {
    for rules in ["bid", "tibetan", "ing"] {
        let replay = replay_under(Some(rules), "(;SZ[17]KM[2.5];B[aa];W[bb])");
        assert_eq!([stones(&replay, Color::Black), stones(&replay, Color::White)], ["A17", "B16"]);
        assert_eq!(replay.game.rules().komi[Color::White], Points::fraction(5, 2));
        assert!(!replay.game.rules().has_bidding() && replay.problems.is_empty());
    }
    assert_eq!(replay("(;RU[Chinese])").game.rules().komi[Color::White], Points::ZERO);
}

#[test]
fn setup_is_followed_anywhere_and_mended_if_it_cannot_stand() {
    let edited = replay("(;SZ[5];B[aa];AE[aa]AW[bb:cb]PL[B])");
    assert_eq!([stones(&edited, Color::Black), stones(&edited, Color::White)], ["", "B4 C4"]);
    assert_eq!(edited.game.status().to_play, Color::Black);

    let smothered = replay("(;SZ[5]AB[aa][ee]AW[ab][ba])");
    assert_eq!((faults(&smothered), stones(&smothered, Color::Black).as_str()), (vec![(None, "suicide")], "E1"));
}

#[test]
fn only_stones_under_the_other_colours_marks_are_dead() {
    let game = "(;SZ[5]AB[ca:ce]AW[da:de][aa];B[];W[]TB[aa:ce]TW[da:ee]";
    let marked = replay(&format!("{game})"));
    assert_eq!(marked.dead, Some(vec![marked.game.board().point("A5").unwrap()]));
    assert_eq!(replay(&format!("{game};B[ab])")).dead, None);
    assert_eq!(replay("(;SZ[5];B[];W[])").dead, None);
}

#[test]
fn a_replay_can_stop_at_any_move() {
    let record = Record::parse(b"(;SZ[5]AB[ee];B[aa];W[];B[bb])").unwrap();
    let black = |moves| stones(&record.replay_to(&Settings::default(), moves).unwrap(), Color::Black);
    assert_eq!([black(0), black(2), black(9)], ["E1", "A5 E1", "A5 B4 E1"]);
}

#[test]
fn impossible_records_are_refused() {
    let refusal = |sgf: &str| Record::parse(sgf.as_bytes()).unwrap_err().to_string();
    assert_eq!(refusal("(;SZ[53])"), "SZ[53] is no board: a side has from 1 to 52 lines");
    assert_eq!(refusal("(;GM[3])"), "GM[3] is a game other than Go");
    assert_eq!(refusal("(;AGVER[3])"), "the record has format version 3, and this anygo reads up to 2");
    assert!(refusal("(;;AGACT[{])").starts_with("node 2 of the main line: AGACT: "));
    assert!(refusal(&format!("(;SZ[52]AB{})", "[aa:ZZ]".repeat(400))).ends_with("more than 1000000 points"));
}

#[test]
fn the_first_position_stands_only_with_the_colour_that_starts() {
    // White sends two and takes one back: the first position again, but with Black to play.
    let sgf = "(;SZ[5:3]AW[ba][ab][ac][bc]AB[bb][cb][da];W[ca];B[aa];W[ba])";
    assert_eq!(faults(&replay_under(Some("aga"), sgf)), []);
    assert_eq!(faults(&replay_under(Some("chinese"), sgf)), [(Some(3), "ko")]);
}

#[test]
fn a_komi_that_could_not_be_saved_is_a_fault() {
    for komi in ["60000子", "1/9999半"] {
        assert_eq!(faults(&replay(&format!("(;KM[{komi}])"))), [(None, "value")], "{komi}");
    }
}
