//! What the commands say where the computer is unsure of the dead stones.

use serde_json::json;

use crate::play::{assert_says, play};
use crate::program::anygo_with_input;

/// White's only group is a bent four in the corner.
const BENT_FOUR: &str = "(;SZ[8:4]RU[Chinese]AB[aa:ca][fa][ha][fb:hb][cc:fc][hc][ad:hd]AW[ea][bb:eb][ac][bc])";
const SETUP: &str = "--board 8x4 --rules chinese --setup \
    black=A4,B4,C4,F4,H4,F3,G3,H3,C2,D2,E2,F2,H2,A1,B1,C1,D1,E1,F1,G1,H1;white=A2,B2,B3,C3,D3,E3,E4";
const SENTENCE: &str = "In doubt, so please check: A2 B2 B3 C3 D3 E3 E4 (taken as dead).";

#[test]
fn a_count_names_the_groups_in_doubt() {
    let score = |flags: &[&str]| anygo_with_input(["score", "-"].iter().chain(flags), BENT_FOUR);
    assert_eq!(score(&["--json"]).json()[0]["doubtful"], json!([["A2", "B2", "B3", "C3", "D3", "E3", "E4"]]));
    assert_says(&score(&[]).text(), &[SENTENCE]);
    assert_says(&score(&["--rules", "all"]).text(), &[SENTENCE]);
    for [flag, value] in [["--rules", "japanese"], ["--rules", "tromp-taylor"], ["--dead", "A2"]] {
        assert_eq!(score(&[flag, value, "--json"]).json()[0]["doubtful"], json!([]), "{value}");
        assert!(!score(&[flag, value]).text().contains("doubt"), "{value}");
    }
}

#[test]
fn a_stray_stone_with_room_to_live_stands_but_is_in_doubt() {
    let found = anygo_with_input(["score", "-", "--json"], "(;SZ[9]AB[af:if]AW[ag:ig][dc])").json().remove(0);
    assert_eq!([&found["dead"], &found["doubtful"]], [&json!([]), &json!([["D7"]])]);
}

#[test]
fn the_terminal_names_them_when_the_computer_proposes() {
    assert_says(&play(SETUP, "pass; pass; auto; discard"), &[SENTENCE]);
    assert_says(&play(&format!("{SETUP} --white playouts:50,resign=no"), "pass; discard"), &[SENTENCE]);
}
