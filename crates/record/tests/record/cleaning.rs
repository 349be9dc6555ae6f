use anygo_record::{Record, clean};
use anygo_rules::Settings;

use crate::tree;

/// The clean form after the preamble, on one line. Cleaning it again must change nothing.
fn cleaned(sgf: &str) -> String {
    let once = clean(&tree(sgf)).unwrap().to_sgf();
    assert_eq!(clean(&tree(&once)).unwrap().to_sgf(), once);
    let preamble = concat!("(;FF[4]GM[1]CA[UTF-8]AP[anygo:", env!("CARGO_PKG_VERSION"), "]");
    once.strip_prefix(preamble).unwrap().replace('\n', "")
}

#[test]
fn comments_marks_variations_and_unknown_properties_stay() {
    let rest = "SZ[9]ZZ[a][b\\]];B[aa]C[x\\\\y]TR[aa:bb]LB[cc:a\\:b](;W[bb]KO[]TE[1])(;W[cc]QQ[]))";
    assert_eq!(cleaned(&format!("(;FF[3]CA[latin1]{rest}")), rest);
}

#[test]
fn old_spellings_become_ff4() {
    assert_eq!(cleaned("(;PL[2];W[tt]L[aa][bb]M[cc])"), "SZ[19]PL[W];W[]LB[aa:a][bb:b]MA[cc])");
    assert_eq!(cleaned("(;SZ[21];W[tt])"), "SZ[21];W[tt])");
    assert_eq!(cleaned("(TE[Cup]RD[2020-01-02]KO[6目半])"), "SZ[19]EV[Cup]DT[2020-01-02]KM[6.5])");
}

#[test]
fn numbers_become_points_once_only() {
    assert_eq!(cleaned("(;KM[375]RU[Chinese]RE[B+1.25]AP[foxwq])"), "SZ[19]KM[7.5]RU[Chinese]RE[B+2.5])");
    assert_eq!(cleaned("(;KM[0]RU[Chinese]RE[B+1.5]AP[foxwq])"), "SZ[19]KM[0]RU[Chinese]RE[B+3])");
}

#[test]
fn a_remark_on_the_result_moves_to_the_comment_on_the_game() {
    assert_eq!(cleaned("(;RE[W+2 (disputed)])"), "SZ[19]RE[W+2]GC[W+2 (disputed)])");
    assert_eq!(cleaned("(;RE[? (lost)])"), "SZ[19]RE[? (lost)])");
}

#[test]
fn a_move_gets_a_node_of_its_own_and_a_name_comes_once() {
    assert_eq!(cleaned("(;B[aa]PB[x];AB[cc]W[bb]B[dd]AB[ee][cc])"), "SZ[19]PB[x];B[aa];AB[cc][ee];W[bb];B[dd])");
}

#[test]
fn handicap_stones_end_up_in_the_root() {
    assert_eq!(cleaned("(;HA[2];AB[dd][pp];W[cc])"), "SZ[19]HA[2]AB[dd][pp];W[cc])");
    assert_eq!(cleaned("(;HA[3];W[pp])"), "SZ[19]HA[3]AB[dp][pd][dd];W[pp])");
    assert_eq!(cleaned("(;HA[3];W[dd])"), "SZ[19]HA[3]AB[dp][pd][pp];W[dd])");
}

#[test]
fn control_characters_are_space_from_the_start() {
    assert_eq!(cleaned("(;HA[\0\x0f0];B[d\0d])"), "SZ[19]HA[0];B[dd])");
}

#[test]
fn a_record_that_contradicts_itself_means_the_same_afterwards() {
    let meaning = |sgf: &str| {
        let game = Record::new(&tree(sgf)).unwrap().replay(&Settings::default()).unwrap().game;
        (game.rules().komi, game.position().stones().to_vec())
    };
    for nodes in [
        "KO[6.5];KM[5]",
        "KM[]KO[375]",
        "HA[2]AB[];W[aa]",
        "HA[2]AW[dp];W[aa]",
        "HA[2]AE[dp];W[aa]",
        "HA[2]W[aa]AW[bb]AB[bb]",
        "AB[aa]AW[aa]AB[aa]",
    ] {
        let sgf = format!("(;{nodes})");
        assert_eq!(meaning(&clean(&tree(&sgf)).unwrap().to_sgf()), meaning(&sgf), "{sgf}");
    }
}

#[test]
fn a_point_is_read_despite_any_kind_of_space() {
    let stones = |sgf: &str| {
        let game = Record::new(&tree(sgf)).unwrap().replay(&Settings::default()).unwrap().game;
        game.position().stones().to_vec()
    };
    let spaced = "(;CA[UTF-8]AW[aa:bb\u{a0}]AB[\u{3000}cc][\u{a0}];B[d\u{a0}d])";
    assert_eq!(stones(spaced), stones("(;AW[aa:bb]AB[cc];B[dd])"));
    assert_eq!(stones(&clean(&tree(spaced)).unwrap().to_sgf()), stones(spaced));
}

#[test]
fn two_of_our_actions_in_one_node_are_both_made() {
    let play = |color: &str, point: &str| format!(r#"AGACT[{{"do":"play","color":"{color}","point":"{point}"}}]"#);
    let joined = format!("(;SZ[9];{}{})", play("black", "A1"), play("white", "B2"));
    for sgf in [clean(&tree(&joined)).unwrap().to_sgf(), joined] {
        assert_eq!(Record::new(&tree(&sgf)).unwrap().moves().count(), 2, "{sgf}");
    }
}
