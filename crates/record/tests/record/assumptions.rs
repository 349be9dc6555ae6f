use anygo_record::{Record, clean};
use anygo_rules::{Color, RuleSet, Settings};

use crate::tree;

/// The rules, komi and result of a record, which must be the same after converting it, and what was assumed.
fn reading(properties: &str) -> String {
    let tree = tree(format!("(;SZ[9]{properties};B[cc];W[gg])"));
    let terms = |record: &Record| {
        let rules = record.replay(&Settings::default()).unwrap().game.rules().clone();
        format!("{} {} {}", rules.rule_set, rules.komi[Color::White], record.result().unwrap_or("-"))
    };
    let record = Record::new(&tree).unwrap();
    assert_eq!(terms(&Record::new(&clean(&tree).unwrap()).unwrap()), terms(&record), "{properties}, converted");
    let assumed = record.assumptions(&Settings::default());
    assumed.iter().fold(terms(&record), |text, assumption| format!("{text}, {}?", assumption.setting))
}

#[test]
fn fox_means_the_usual_komi_by_0_in_an_even_game() {
    let cases = [
        ("KM[0]HA[0]RU[Japanese]AP[foxwq]RE[B+2.5]", "japanese 6.5 B+2.5, komi?"),
        ("KM[0]HA[0]RU[Japanese]AP[GNU Go:3.8]AP[YuanYu]RE[W+R]", "japanese 6.5 W+R, komi?"),
        ("KM[0]HA[0]RU[Japanese]AP[GNU Go:3.8]TC[3]TT[30]", "japanese 6.5 -, komi?"),
        ("KM[0]HA[0]RU[Chinese]AP[foxwq]RE[B+0.75]", "chinese 7.5 B+1.5, komi?"),
        ("KM[0]HA[1]RU[Japanese]AP[foxwq]RE[W+R]", "japanese 0 W+R"),
        ("KM[0]HA[0]RU[Japanese]AP[foxwq]RE[B+3]", "japanese 0 B+3"),
        ("KM[0]HA[0]RU[Japanese]AP[foxwq]RE[draw]", "japanese 0 0"),
        ("KM[0]HA[0]RU[Japanese]AP[foxwq]AB[aa][bb]", "japanese 0 -"),
        ("KM[0]HA[0]RU[Japanese]AP[foxwq];B[aa]", "japanese 0 -"),
        ("KM[0]HA[0]RU[Japanese]AP[GNU Go:3.8]RE[B+2.5]", "japanese 0 B+2.5"),
    ];
    for (properties, wanted) in cases {
        assert_eq!(reading(properties), wanted, "{properties}");
    }
}

#[test]
fn a_count_in_stones_is_chinese_unless_the_record_names_its_rules() {
    let cases = [
        ("KO[2.75]", "chinese 5.5 -, rules?"),
        ("KM[375]RE[B+R]", "chinese 7.5 B+R, rules?"),
        ("KM[7.5]RE[白胜3/4子]", "chinese 7.5 W+1.5, rules?"),
        ("KM[7.5]RE[Black wins by 1.25]", "chinese 7.5 B+2.5, rules?"),
        ("KM[3又3/4子]RU[Our club's]", "chinese 7.5 -, rules?"),
        ("RE[B+0.25]", "chinese 0 B+0.5, rules?, komi?"),
        ("KM[3.75]RU[Japanese]", "japanese 7.5 -"),
        ("KM[650]RE[三子局 白3目半勝ち]", "japanese 6.5 W+3.5, rules?"),
    ];
    for (properties, wanted) in cases {
        assert_eq!(reading(properties), wanted, "{properties}");
    }
}

#[test]
fn katagos_rules_are_followed_as_far_as_there_are_switches() {
    assert_eq!(reading("KM[7]RU[stone-scoring]"), "mig-mang 7 -");
    assert_eq!(reading("RU[koSIMPLEscoreTERRITORYtaxSEKIsui0komi5.5]"), "japanese 5.5 -");
    assert_eq!(reading("KM[7]RU[koSITUATIONALscoreAREAtaxNONEsui0button1]"), "aga-area 7 -, rules?");
    let replay = |rules: &str| {
        let sgf = format!("(;SZ[5]RU[{rules}]HA[2]AB[ca][bb];W[aa];B[ab];W[ba])");
        let replay = Record::parse(sgf.as_bytes()).unwrap().replay(&Settings::default()).unwrap();
        (replay.problems.len(), replay.game.rules().compensation_for(Color::White).to_string())
    };
    assert_eq!(replay("koPOSITIONALscoreAREAtaxNONEsui1"), (0, "0".into()));
    assert_eq!(replay("koPOSITIONALscoreAREAtaxNONEsui0whbN-1"), (1, "1".into()));
}

#[test]
fn what_is_overridden_is_not_assumed() {
    let record = Record::parse(b"(;B[aa])").unwrap();
    let assumed = record.assumptions(&Settings { rules: Some(RuleSet::Ing), ..Settings::default() });
    let messages: Vec<_> = assumed.iter().map(ToString::to_string).collect();
    assert_eq!(messages, ["The record gives no komi, so a komi of 0 is assumed."]);
}
