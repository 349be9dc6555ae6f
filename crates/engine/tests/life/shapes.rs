//! Diagrams in which a stone in lower case is dead.

use anygo_board::{Point, column_name};
use anygo_engine::life::{Assessment, Effort, assess};
use anygo_rules::Color::{Black, White};
use anygo_testkit::{TestGame, diagram};
use serde_json::{Value, json};

/// Asserts that exactly the stones in lower case are found dead.
#[track_caller]
pub fn judged(settings: Value, picture: &str) -> (TestGame, Assessment) {
    let game = diagram(settings, &picture.to_uppercase());
    let mut expected = Vec::new();
    for (row, line) in picture.trim().lines().rev().enumerate() {
        let dead = line.split_whitespace().enumerate().filter(|(_, symbol)| symbol.starts_with(char::is_lowercase));
        expected.extend(dead.map(|(column, _)| format!("{}{}", column_name(column), row + 1)));
    }
    let assessment = assess(game.position(), game.rules().colors, Effort::Thorough);
    assert_eq!(names(&game, &assessment.dead), expected.join(" "), "{picture}");
    (game, assessment)
}

pub fn names(game: &TestGame, points: &[Point]) -> String {
    points.iter().map(|&point| game.board().name(point)).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_no_seki(picture: &str) {
    assert_eq!(judged(json!({}), picture).1.seki, []);
}

#[test]
fn stones_in_a_territory_are_dead_and_their_points_its_own() {
    let (game, assessment) = judged(
        json!({}),
        "
        . . . X O . . .
        . o . X O . x .
        . . . X O . . .
        . X X X O O O .
        . . . X O . . .
        . . . X O . . .",
    );
    for (name, owner) in [("B5", Black), ("A1", Black), ("G5", White), ("E1", White)] {
        let point = game.board().point(name).expect("a point");
        assert!(assessment.ownership[point.index()][owner] > 0.85, "{name}");
    }
    assert_eq!(assessment, assess(game.position(), game.rules().colors, Effort::Thorough));
    assert_eq!(assessment.dead, assess(game.position(), game.rules().colors, Effort::Quick).dead);
}

#[test]
fn dead_shapes_die() {
    for rows in [
        ["o . X . o X", "o o o o o X", "X X X X X X"],
        [". . o X X X", ". . o X X X", "o o o X X X"],
        [". X X o X X", "X X . o X X", "o o o o X X"],
        [". o . X X X", "o o X X X X", "X X X X X X"],
    ] {
        let [top, second, third] = rows;
        assert_no_seki(&format!("{top} . X\n{second} X X\n{third} . X\nX X X X X X X ."));
    }
}

#[test]
fn living_shapes_live() {
    assert_no_seki(
        "
        O . . . . O X . X
        O O O O O O X X X
        X X X X X X X . X",
    );
    assert_no_seki(
        "
        . O x . O X . X
        O O O O O X X X
        X X X X X X . X",
    );
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    assert_no_seki(
        "
        X X X . o X . X
        . o o o o X X X
        o o X X X X . X
        X X X X X X X X",
    );
}

#[test]
fn three_in_a_row_with_two_liberties_make_a_seki() {
    let (game, assessment) = judged(
        json!({}),
        "
        . X X X . O X . X
        O O O O O O X X X
        X X X X X X X . X",
    );
    assert_eq!(names(&game, &assessment.seki), "A2 B2 C2 D2 E2 F2 B3 C3 D3 F3");
    let liberty = game.board().point("A3").expect("a point");
    assert!(assessment.ownership[liberty.index()].iter().all(|(_, &share)| share < 0.1));
}

#[test]
fn one_eye_each_makes_a_seki() {
    let (game, assessment) = judged(
        json!({}),
        "
        . X . O . O X . X
        X X X O O O X X X
        O O O X X X X . X
        O O O O O O X X X
        . O . O O O X X X",
    );
    assert_eq!(names(&game, &assessment.seki), "A4 B4 C4 D4 E4 F4 B5 D5 F5");
}

#[test]
fn an_eye_beats_no_eye() {
    assert_no_seki(
        "
        . X . o o o X . X
        X X X o o o X X X
        O O O X X X X . X
        . O . O O O X X X
        O O O O . O X . X",
    );
}

#[test]
fn a_double_ko_is_a_seki() {
    let (game, assessment) = judged(
        json!({}),
        "
        X . X . X X X X X
        X X X X X X X X X
        O O O O O O X X X
        O X X X O O O X X
        O X . X O . O X X
        O O X X X O O X X
        O . O X . X O X X",
    );
    assert!(names(&game, &assessment.seki).contains("B3"));
}

#[test]
fn stones_that_need_only_connect_live() {
    assert_no_seki(
        "
        . . X . X O . . .
        . . X X O O . . .
        . . . X X O . O .
        . X . X . O . . .
        . . . X O O . . .
        . . X X X O . O .
        . . X . O . O . .",
    );
}

#[test]
fn a_gap_in_a_border_neither_kills_nor_saves() {
    assert_no_seki(
        "
        . . . . X O . . .
        . o . X X O . O .
        . . . X O O . . .
        . X . X O . . x .
        . . . X O . O . .
        . X . X O . . . .
        . . . . O . . O .",
    );
}

#[test]
fn nothing_is_dead_in_an_opening() {
    for stones in [
        json!({}),
        json!({"black": ["E5"]}),
        json!({"black": ["C3"], "white": ["G7"]}),
        json!({
            "black": ["C3", "G3", "E5", "D6"], "white": ["C7", "G7", "E6"],
        }),
    ] {
        let game = anygo_testkit::new_game(json!({"board": "9", "setup": stones}));
        for effort in [Effort::Quick, Effort::Thorough] {
            assert_eq!(assess(game.position(), game.rules().colors, effort).dead, [], "{stones}");
        }
    }
}
