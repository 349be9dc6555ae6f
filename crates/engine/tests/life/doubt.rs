//! Which groups the players are asked to check.

use anygo_engine::life::{Effort, assess};
use anygo_testkit::diagram;
use serde_json::json;

use crate::shapes::names;

fn doubtful(rules: &str, picture: &str) -> Vec<String> {
    let game = diagram(json!({"rules": rules}), picture);
    let rules = game.rules();
    let groups = assess(game.position(), rules.colors, Effort::Thorough).doubtful(rules, rules.rule_set);
    groups.iter().map(|group| names(&game, group)).collect()
}

#[test]
fn bent_four_is_in_doubt_where_ko_threats_count() {
    let picture = "
        X X X . O X . X
        . O O O O X X X
        O O X X X X . X
        X X X X X X X X";
    for rules in ["japanese", "korean"] {
        assert_eq!(doubtful(rules, picture), [""; 0], "{rules}");
    }
    for rules in ["chinese", "aga-area", "aga-territory", "new-zealand", "ing"] {
        assert_eq!(doubtful(rules, picture), ["A2 B2 B3 C3 D3 E3 E4"], "{rules}");
    }
}

#[test]
fn a_shape_that_dies_without_a_ko_is_in_no_doubt() {
    for [top, second, third] in [["X . O X", "X . O X", "O O O X"], [". X X O", "X X . O", "O O O O"]] {
        let picture = format!("{top} X . X\n{second} X X X\n{third} X . X\nX X X X X X X");
        assert_eq!(doubtful("chinese", &picture), [""; 0], "{picture}");
    }
}

#[test]
fn a_group_that_lives_only_if_it_starts_is_in_doubt() {
    let picture = "
        . . . O X . X
        O O O O X X X
        X X X X X . X";
    assert_eq!(doubtful("japanese", picture), ["A2 B2 C2 D2 D3"]);
}
