//! In a diagram `X`, `O` and `R` are black, white and red stones, in lower case if dead. `s` is an empty point that is
//! expected to be an eye in seki, and `f` one that must be filled.

use anygo_board::{Board, Point};

use super::final_position::FinalPosition;
use super::{Unscored, unscored_points};
use crate::Color;

/// Checks the diagram on a board of the kind that `prefix` names, as drawn and turned about, in both colourings.
#[track_caller]
fn check_on(prefix: &str, diagram: &str) {
    let rows: Vec<Vec<char>> =
        diagram.trim().lines().map(|row| row.chars().filter(|mark| *mark != ' ').collect()).collect();
    let board = Board::from_spec(&format!("{prefix}{}x{}", rows[0].len(), rows.len())).expect("a board");
    let drawn: Vec<char> = rows.into_iter().rev().flatten().collect();
    let turned = drawn.iter().rev().copied().collect();
    for (marks, x, o) in [(drawn, Color::Black, Color::White), (turned, Color::White, Color::Black)] {
        let stone = |mark: &char| match mark.to_ascii_uppercase() {
            'X' => Some(x),
            'O' => Some(o),
            'R' => Some(Color::Red),
            _ => None,
        };
        let reason = |point: Point| match marks[point.index()] {
            's' => Some((point, Unscored::Seki)),
            'f' => Some((point, Unscored::MustFill)),
            _ => None,
        };
        let stones: Vec<_> = marks.iter().map(stone).collect();
        let dead: Vec<_> = marks.iter().map(|mark| "xor".contains(*mark)).collect();
        let named = |list: Vec<(Point, Unscored)>| -> Vec<_> {
            list.into_iter().map(|(point, why)| (board.name(point), why)).collect()
        };
        assert_eq!(named(unscored_points(&board, &stones, &dead)), named(board.points().filter_map(reason).collect()));
    }
}

#[track_caller]
fn check(diagram: &str) {
    check_on("", diagram);
}

#[test]
fn a_lone_stone_keeps_the_board() {
    check(
        ". . .
         . X .
         . . .",
    );
}

#[test]
fn one_eye_in_the_open_is_no_seki() {
    check(
        ". . . . .
         . X . O .
         X . X . .
         . X . O .
         . . . . .",
    );
}

#[test]
fn neutral_points_between_living_groups_make_no_seki() {
    check(
        ". X . O .
         X X . O O
         . X . O .",
    );
}

#[test]
fn eyes_in_seki_are_no_territory() {
    check(
        "s X . O s O X . .
         X X X O O O X . .
         O O O X X X X . .
         . . O O O O X . .
         . . . . . O X . .",
    );
}

#[test]
fn a_big_eye_with_a_dead_shape_is_one_eye() {
    check(
        "s s X . O s s
         s s X X O s s
         X X X O O O O",
    );
}

#[test]
fn a_space_that_can_be_split_is_two_eyes() {
    check(
        ". . . X . O . . . .
         X X X X . O O O O O",
    );
}

#[test]
fn a_false_eye_does_not_end_a_seki() {
    check(
        "s X s X . O s O X
         X X X O O O O O X
         O O O X X X X X X
         . . O O X . . . .
         . . . O X . . . .",
    );
}

#[test]
fn a_false_eye_must_be_filled() {
    check(
        ". . X f X . O . .
         . . X X O O O . .
         . . . X O . . . .",
    );
}

#[test]
fn a_row_of_false_eyes_must_all_be_filled() {
    check(
        ". . X f X X f X . O .
         . . X X O X X O O O .
         . . . X O O O O . . .",
    );
}

#[test]
fn a_false_eye_that_strands_a_chain_is_filled_although_it_joins_two_eyes() {
    check(
        ". X X f X X . X O . .
         X X O X O X X X O . .
         O O O X O O O O O . .
         . . O O O . . . . . .",
    );
}

#[test]
fn stones_that_can_connect_over_a_neutral_point_need_no_filling() {
    check(
        ". . X . X O . .
         . . X X . O . .
         . . . X O O . .",
    );
}

#[test]
fn dead_stones_count_as_room_for_eyes() {
    check(
        ". o . . X . O . x
         X X X X X . O . .
         O O O O O O O . .",
    );
}

#[test]
fn three_colours_can_share_a_seki() {
    check(
        "s X . O s
         X X R O O
         R R R R R
         R R s R R",
    );
}

#[test]
fn a_joined_edge_can_give_a_group_its_second_eye() {
    check(
        "X s X . O . O . O . X s X
         X X X O O O O O O O X X X",
    );
    check_on(
        "tube:",
        "X . X . O . O . O . X . X
         X X X O O O O O O O X X X",
    );
}

#[test]
fn only_surrounded_points_are_listed_on_random_boards() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut listed = 0;
    for spec in ["1x1", "1x9", "9", "torus:7", "4x4x4", "52"] {
        let board = Board::from_spec(spec).expect("a board");
        for colors in 2..=6 {
            let density = random.f32();
            let mut stone = |_| (random.f32() < density.sqrt()).then(|| Color::ALL[random.usize(..colors)]);
            let stones: Vec<_> = board.points().map(&mut stone).collect();
            let dead: Vec<_> = stones.iter().map(|&stone| stone == Some(Color::Red)).collect();
            let position = FinalPosition::new(&board, &stones, &dead);
            let points = unscored_points(&board, &stones, &dead);
            assert!(
                points.iter().all(|&(point, _)| position.is_open(point) && position.is_surrounded(point)),
                "{spec}"
            );
            assert!(points.is_sorted_by(|a, b| a.0 < b.0), "{spec}: a point is listed twice");
            listed += points.len();
        }
    }
    assert!(listed > 0);
}
