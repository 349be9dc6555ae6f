//! Ing's ko rule.

use anygo_rules::Color::{Black, White};
use anygo_rules::{Code, Illegal, Ko, Phase, RuleSet};
use anygo_testkit::{TestGame, diagram, new_game};
use serde_json::json;

use crate::repetition::{KO, TRIPLE_KO};

const DOUBLE_KO_SEKI: &str = "
    . X X O O . .
    X X . X O . .
    X X X O O . .
    X X O . O . .
    X X X O O . .";

const ETERNAL_LIFE: &str = "
    . . . . . . . . .
    . O O O O O . . .
    . X X X X O O O O
    X O O O X X X O .
    . O . X . O X . .";

const SENDING_TWO: &str = "
    . . . . . . .
    . . . . . . .
    O O X . . . .
    . X . X . . .";

/// Why the last of these turns is refused.
fn fault(picture: &str, turns: &str) -> Option<Illegal> {
    let (before, last) = turns.rsplit_once(' ').expect("several turns");
    let mut game = diagram(json!({"rules": "ing"}), picture);
    fault_in(game.turns(before), last)
}

fn fault_in(game: &mut TestGame, point: &str) -> Option<Illegal> {
    let color = game.status().to_play;
    let fault = game.field().check(color, game.board().point(point).expect("a point"), color).err();
    assert_eq!(game.attempt(color, point), fault.map_or(Ok(()), |_| Err(Code::Ko)));
    fault
}

#[test]
fn a_basic_ko_is_retaken_only_after_a_threat() {
    assert_eq!(fault(KO, "C2 B2"), Some(Illegal::HotStone));
    assert_eq!(fault(KO, "C2 F1 F3 B2"), None);
    assert_eq!(fault(KO, "C2 F1 F3 B2 C2"), Some(Illegal::HotStone));
    assert_eq!(fault(KO, "C2 pass F3 B2"), None);
}

#[test]
fn after_three_captures_in_a_triple_ko_all_three_stones_are_hot() {
    assert_eq!(fault(TRIPLE_KO, "C2 G2 N2 B2"), Some(Illegal::HotStone));
    assert_eq!(fault(TRIPLE_KO, "C2 G2 N2 M2"), Some(Illegal::HotStone));
}

#[test]
fn a_pass_or_a_play_elsewhere_cools_every_stone() {
    assert_eq!(fault(TRIPLE_KO, "C2 G2 N2 pass H2 B2"), None);
    assert_eq!(fault(TRIPLE_KO, "C2 G2 N2 E3 H2 B2"), None);
    // The second stone of the new run is hot in its turn.
    assert_eq!(fault(TRIPLE_KO, "C2 G2 N2 E3 H2 B2 C2"), Some(Illegal::HotStone));
}

#[test]
fn a_double_ko_seki_goes_round_by_passes_until_play_stops() {
    assert_eq!(fault(DOUBLE_KO_SEKI, "D2 C4 D4"), Some(Illegal::HotStone));
    let mut game = diagram(json!({"rules": "ing"}), DOUBLE_KO_SEKI);
    game.turns("D2 C4 pass C2 D4 pass  D2 C4 pass C2 D4 pass  D2 C4").assert_shows(
        ". X X O O . .
         X X O . O . .
         X X X O O . .
         X X . X O . .
         X X X O O . .",
    );
    assert_eq!(game.pass(Black).phase(), Phase::Counting);
}

#[test]
fn in_eternal_life_the_stone_thrown_in_is_hot_and_so_is_its_captor() {
    assert_eq!(fault(ETERNAL_LIFE, "C1 E1"), Some(Illegal::HotStone));
    assert_eq!(fault(ETERNAL_LIFE, "C1 J5 A5 E1"), None);
    assert_eq!(fault(ETERNAL_LIFE, "C1 J5 A5 E1 D1"), Some(Illegal::HotStone));
    assert_eq!(fault(ETERNAL_LIFE, "C1 J5 A5 E1 C5 G5 D1"), None);
}

#[test]
fn two_may_be_sent_and_one_returned_once_whatever_comes_between() {
    assert_eq!(fault(SENDING_TWO, "A1 C1 B1"), None);
    for between in ["pass A1 C1", "G4 A1 C1", "pass A1 G4 G1 C1 F4 E3", "pass A1 C1 pass G4"] {
        assert_eq!(fault(SENDING_TWO, &format!("A1 C1 B1 {between} B1")), Some(Illegal::OddCycle), "{between}");
    }
    assert_eq!(fault(SENDING_TWO, "A1 G4 G1 C1 F4 E3 B1 pass A1 C1 B1"), Some(Illegal::OddCycle));
}

#[test]
fn a_snapback_is_no_ko() {
    let picture = "
        X X X X .
        O O O X .
        . . O X .
        O O O X .";
    assert_eq!(fault(picture, "B2 A2 B2"), None);
}

#[test]
fn an_undo_gives_the_odd_cycle_back() {
    let mut game = diagram(json!({"rules": "ing"}), SENDING_TWO);
    game.turns("A1 C1 B1").0.undo();
    assert_eq!(fault_in(&mut game, "B1"), None);
    assert_eq!(game.status().to_play, White);
}

#[test]
fn more_colours_have_superko_and_bidding_has_spights_rule() {
    let ko = |settings| new_game(settings).rules().ko;
    assert_eq!(ko(json!({"rules": "ing"})), Ko::Ing);
    assert_eq!(ko(json!({"rules": "ing", "colors": 3})), Ko::Positional);
    assert_eq!(ko(json!({"rules": "ing", "bidding": "spight"})), Ko::Spight);
}

#[test]
fn the_british_and_french_rules_are_the_agas() {
    assert_eq!(["British", "french"].map(str::parse), [Ok(RuleSet::AgaTerritory), Ok(RuleSet::AgaArea)]);
}
