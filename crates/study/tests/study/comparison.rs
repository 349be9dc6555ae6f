//! The diagrams' verdicts, and the differences between the counts of one game.

use anygo_board::Point;
use anygo_record::{GameInfo, Record, save};
use anygo_rules::{ByColor, Color, Game, Points, RuleSet, Settings};
use anygo_study::comparison::{Diagram, ScoredGame, all_stand, diagrams, differences};
use anygo_testkit::{diagram, new_game};
use anygo_wire::comparison::{DiagramTopic as Topic, DiagramVerdict, DifferenceReason as Reason, Ruling};
use serde_json::json;

fn shown(topic: Topic) -> Diagram {
    diagrams().expect("sound examples").into_iter().find(|diagram| diagram.topic == topic).expect("that diagram")
}

fn names(game: &Game, points: &[Point]) -> String {
    points.iter().map(|&point| game.board().name(point)).collect::<Vec<_>>().join(" ")
}

fn rulings(topic: Topic) -> Vec<String> {
    let line = |Ruling { verdict, rules }| {
        let rules: Vec<_> = rules.into_iter().map(|rules| rules.name()).collect();
        let verdict = match verdict {
            DiagramVerdict::Allowed => "allowed".into(),
            DiagramVerdict::Refused { turn } => format!("refused at {turn}"),
            DiagramVerdict::Ended { turn, result } => format!("{result} at {turn}"),
        };
        format!("{verdict}: {}", rules.join(" "))
    };
    shown(topic).rulings.into_iter().map(line).collect()
}

#[test]
fn the_diagrams_of_play_have_the_verdicts_of_the_rule_books() {
    assert_eq!(
        rulings(Topic::Suicide),
        [
            "refused at 1: mig-mang chinese korean japanese aga-territory aga-area tibetan bid",
            "allowed: new-zealand ing tromp-taylor"
        ]
    );
    assert_eq!(
        rulings(Topic::Repetition),
        [
            "refused at 3: mig-mang chinese tromp-taylor tibetan bid",
            "allowed: korean japanese aga-territory aga-area new-zealand ing"
        ]
    );
    assert_eq!(
        rulings(Topic::TripleKo),
        [
            "refused at 6: mig-mang chinese aga-territory aga-area new-zealand tromp-taylor tibetan bid",
            "Void at 12: korean japanese",
            "refused at 4: ing"
        ]
    );
    assert_eq!(
        rulings(Topic::BentFour),
        [
            "allowed: mig-mang chinese aga-territory aga-area new-zealand ing bid",
            "refused at 11: korean japanese",
            "B+12 at 2: tromp-taylor",
            "refused at 6: tibetan"
        ]
    );
}

#[test]
fn the_diagrams_of_counting_have_the_results_of_the_rule_books() {
    assert_eq!(
        rulings(Topic::PassStones),
        [
            "W+3 at 13: mig-mang chinese aga-territory aga-area new-zealand ing tromp-taylor tibetan",
            "W+4 at 13: korean japanese bid"
        ]
    );
    assert_eq!(
        rulings(Topic::Seki),
        [
            "0 at 2: mig-mang korean japanese",
            "B+2 at 2: chinese aga-territory aga-area new-zealand ing tromp-taylor tibetan bid"
        ]
    );
    assert_eq!(
        rulings(Topic::GroupTax),
        [
            "B+2 at 2: mig-mang",
            "B+4 at 2: chinese korean japanese aga-territory aga-area new-zealand ing tromp-taylor tibetan bid"
        ]
    );
    assert_eq!(
        rulings(Topic::Compensation),
        [
            "B+5 at 14: mig-mang new-zealand ing tromp-taylor tibetan",
            "B+2 at 14: chinese",
            "B+3 at 14: korean japanese aga-territory aga-area bid"
        ]
    );
}

#[test]
fn a_diagram_lights_the_points_that_it_is_about() {
    let lit = [Topic::Seki, Topic::GroupTax, Topic::Compensation].map(shown).map(|one| names(&one.game, &one.points));
    assert_eq!(lit, ["A1 F3", "A1 D1 G1 A4 D4 G4", "B2 C3 B4"]);
}

fn under_all(game: &Game, dead: &[&str]) -> Vec<ScoredGame> {
    let record = Record::parse(save(game, &GameInfo::default()).as_bytes()).expect("a sound record");
    let dead: Vec<_> = dead.iter().filter_map(|name| game.board().point(name)).collect();
    let scored = |&rule_set: &RuleSet| {
        let replay = record.replay(&Settings { rules: Some(rule_set), ..Settings::default() }).expect("a sound game");
        ScoredGame::new(&replay.game, &dead, all_stand(game.rules(), rule_set))
    };
    RuleSet::ALL.iter().map(scored).collect()
}

fn lit(game: &Game, dead: &[&str], reason: Reason) -> Option<String> {
    let all = under_all(game, dead);
    let found = differences(all.iter(), &all[0]).into_iter().find(|difference| difference.reason == reason)?;
    Some(names(game, &found.points))
}

#[test]
fn each_difference_has_its_points() {
    let invaded = diagram(json!({}), ". X O .\nO X O .\n. X O .").0;
    assert_eq!(lit(&invaded, &["A2"], Reason::DeadStand).unwrap(), "A1 A2 A3");
    assert_eq!(lit(&invaded, &["A2"], Reason::Stones).unwrap(), "B1 C1 A2 B2 C2 B3 C3");
    assert_eq!(lit(&invaded, &[], Reason::DeadStand), None);
    // Between two colours a neutral point favours neither.
    let three = diagram(json!({"colors": 3}), ". X . O O R .").0;
    assert_eq!(lit(&three, &[], Reason::Neutral).unwrap(), "C1");
    let mut handicap = new_game(json!({"board": 9, "handicap": 2}));
    assert_eq!(lit(&handicap.turns("E5").0, &[], Reason::Compensation).unwrap(), "C3 G7");
}

#[test]
fn the_differences_add_up_to_every_margin() {
    for (settings, turns, dead) in [
        (json!({"board": 5, "handicap": 2}), "B2 B4 D3 C3 D4 C4 D2 C2 D5 C5 D1 C1 A3 pass pass", &["A3"][..]),
        (json!({"board": "torus:4", "colors": 3}), "A1 B2 C3 A2 pass C4 pass pass pass", &["B2"]),
        (json!({"board": "3x3x2", "rules": "japanese"}), "B2:1 B2:2 A1:1 pass pass", &["B2:2"]),
    ] {
        let all = under_all(&new_game(settings).turns(turns).0, dead);
        let found = differences(all.iter(), &all[0]);
        assert!(!found.is_empty());
        for one in &all {
            let its = found.iter().filter(|difference| difference.rule_sets.contains(&one.rules.rule_set));
            let unexplained = ByColor::from_fn(|color| {
                let tally = &all[0].plain.tallies[color];
                let plain = Points::from(tally.territory) - Points::from(tally.captured + tally.dead) + tally.komi;
                one.score(color) - plain - its.clone().map(|difference| difference.gains[color]).sum()
            });
            let is_even = one.rules.colors.iter().all(|color| unexplained[color] == unexplained[Color::Black]);
            assert!(is_even, "{turns}, under {}: {unexplained:?}", one.rules.rule_set);
        }
    }
}
