//! Other boards, and more colours.

use anygo_engine::life::{Effort, assess, unconditional};
use anygo_rules::{Color, ColorSet, Position};
use anygo_testkit::new_game;
use fastrand::Rng;
use serde_json::json;

use crate::played;
use crate::shapes::{judged, names};

#[test]
fn joining_the_edges_gives_a_group_its_second_eye() {
    judged(
        json!({"board": "tube:8x4"}),
        "
        O . O X X O . O
        O O O X X O O O
        X X X X X X X X
        X . X X X X . X",
    );
    judged(
        json!({}),
        "
        o . o X X o . o
        o o o X X o o o
        X X X X X X X X
        X . X X X X . X",
    );
}

#[test]
fn each_of_three_colours_has_its_dead() {
    judged(
        json!({"colors": 3}),
        "
        . r . X O . x . O R . o .
        X X X X O O O O O R R R R
        . X . X O . O . O R . R .",
    );
}

#[test]
fn three_colours_can_share_a_seki() {
    let (game, assessment) = judged(
        json!({"colors": 3}),
        "
        . X X X . O O O .
        X X X X R O O O O
        R R R R R R R R R
        R R R R . R R R R",
    );
    assert_eq!(names(&game, &assessment.dead), "");
    assert_eq!(assessment.seki.len(), game.position().stones().iter().flatten().count());
}

#[test]
fn a_colour_that_has_left_keeps_what_cannot_be_captured() {
    let (game, _) = judged(
        json!({"colors": 3}),
        "
        . X O . O R . R . R
        X X O O O R R R R R
        . X O . O X X X X X
        X X O O O X . X . X",
    );
    let left = assess(game.position(), ColorSet::first(2), Effort::Thorough);
    assert_eq!(left.dead, []);
}

/// Cuts the board into a land for each colour, with a wall around it and one stray stone of the next colour inside.
fn lands(spec: &str, colors: usize) -> (Position, Vec<anygo_board::Point>) {
    let board = new_game(json!({"board": spec})).rules().board.clone();
    let mut by_place: Vec<_> = board.points().collect();
    by_place.sort_by(|&one, &other| board.position(one)[0].total_cmp(&board.position(other)[0]));
    let mut land = vec![0; board.len()];
    by_place.iter().enumerate().for_each(|(rank, point)| land[point.index()] = rank * colors / board.len());
    let (mut stones, mut strays, mut holes) = (vec![None; board.len()], Vec::new(), vec![0; colors]);
    board.points().for_each(|point| stones[point.index()] = Some(Color::ALL[land[point.index()]]));
    for point in board.points() {
        let own = land[point.index()];
        let Some(&beside) = board.neighbors(point).first() else { continue };
        let near = [point, beside].into_iter().flat_map(|point| board.neighbors(point));
        let around = near.flat_map(|&next| board.neighbors(next).iter().copied().chain([next]));
        if holes[own] < 3 && around.into_iter().all(|next| stones[next.index()] == Some(Color::ALL[own])) {
            stones[point.index()] = None;
            holes[own] += 1;
            if holes[own] == 3 {
                stones[beside.index()] = Some(Color::ALL[(own + 1) % colors]);
                strays.push(beside);
            }
        }
    }
    assert_eq!(strays.len(), colors, "{spec} has room");
    strays.sort_unstable();
    let stones = board.points().filter_map(|point| Some((stones[point.index()]?, point)));
    (Position::with_stones(board.clone(), stones), strays)
}

#[test]
fn stray_stones_are_dead_on_any_board() {
    let boards = [("torus:16", 2), ("ball:8", 2), ("honeycomb:8", 3), ("triangle:11", 2), ("16x16x16", 2), ("52", 6)];
    for (spec, colors) in boards {
        let (position, strays) = lands(spec, colors);
        assert_eq!(assess(&position, ColorSet::first(colors), Effort::Quick).dead, strays, "{spec}");
    }
}

#[test]
fn any_position_gets_an_answer_that_holds_together() {
    let mut rng = Rng::with_seed(5);
    let specs = ["1", "2x1", "2", "7x1", "5", "torus:4", "3x3x3", "honeycomb:2", "geodesic:1", "klein:5x4", "snub:4"];
    for (round, spec) in specs.iter().cycle().take(66).enumerate() {
        let board = new_game(json!({"board": spec})).rules().board.clone();
        let colors = rng.usize(2..=6);
        let mut position = Position::new(board.clone());
        for _ in 0..rng.usize(..3 * board.len()) {
            let (color, point) = (Color::ALL[rng.usize(..colors)], rng.choice(board.points()).expect("a point"));
            if position.at(point).is_none() {
                position = played(&position, color, point);
            }
        }
        let effort = if round % 6 == 0 { Effort::Thorough } else { Effort::Quick };
        let assessment = assess(&position, ColorSet::first(colors), effort);
        assert_eq!(position.whole_chains(&assessment.dead), assessment.dead, "{spec}");
        assert_eq!(position.whole_chains(&assessment.seki), assessment.seki, "{spec}");
        assert!(assessment.dead.iter().all(|stone| !assessment.seki.contains(stone)), "{spec}");
        for ((point, shares), holder) in board.points().zip(&assessment.ownership).zip(unconditional(&position)) {
            assert!((0.0..1.001).contains(&shares.iter().map(|(_, share)| share).sum::<f32>()), "{spec}");
            if let Some(holder) = holder {
                assert_eq!(shares[holder], 1.0, "{spec}");
                assert_eq!(assessment.dead.contains(&point), position.at(point).is_some_and(|own| own != holder));
            }
        }
    }
}
