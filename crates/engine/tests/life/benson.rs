//! Unconditional life, against trying every sequence of plays.

use std::collections::HashSet;

use anygo_board::Point;
use anygo_engine::life::unconditional;
use anygo_rules::Color::{Black, White};
use anygo_rules::Position;
use anygo_testkit::new_game;
use fastrand::Rng;
use serde_json::json;

use crate::played;

/// The black stones that stay whatever White plays, suicide included, while Black passes.
fn immortal(start: &Position) -> Vec<Point> {
    let mut stones: Vec<Point> = start.stones_of(Black).collect();
    let (mut seen, mut untried) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = untried.pop().filter(|_| !stones.is_empty()) {
        stones.retain(|&stone| position.at(stone) == Some(Black));
        for point in position.board().points().filter(|&point| position.at(point).is_none()) {
            let next = played(&position, White, point);
            if seen.insert(next.hash()) {
                untried.push(next);
            }
        }
    }
    stones
}

#[test]
fn exactly_the_chains_that_cannot_be_captured_are_unconditionally_alive() {
    let (mut rng, mut living, mut mortal) = (Rng::with_seed(1), 0, 0);
    for spec in ["9x1", "5x2", "3", "4x3", "torus:3", "2x2x2", "geodesic:1", "mobius:5x2"] {
        let board = new_game(json!({"board": spec})).rules().board.clone();
        for _ in 0..60 {
            let mut position = Position::new(board.clone());
            for point in board.points() {
                if let Some(color) = [Some(Black), Some(Black), Some(Black), Some(White), None, None][rng.usize(..6)] {
                    position = played(&position, color, point);
                }
            }
            let held = unconditional(&position);
            let found: Vec<Point> = position.stones_of(Black).filter(|at| held[at.index()] == Some(Black)).collect();
            assert_eq!(found, immortal(&position), "{spec}: {:?}", position.stones());
            *if found.is_empty() { &mut mortal } else { &mut living } += 1;
        }
    }
    assert!(living > 50 && mortal > 50, "{living} and {mortal}");
}
