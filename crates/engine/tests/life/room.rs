//! Endings as beginners leave them, in which stones with room to live must not be taken for dead.

use anygo_board::Point;
use anygo_engine::life::{Effort, assess};
use anygo_rules::{Color, ColorSet, Position};
use anygo_testkit::new_game;
use serde_json::json;

use crate::shapes::judged;

/// Cuts the board into a strip for each colour, which is empty but for a wall along its borders. Also gives the points
/// behind the second colour's wall.
fn walls(spec: &str, colors: usize) -> (Position, Vec<Point>) {
    let board = new_game(json!({"board": spec})).rules().board.clone();
    let across = |point| board.position(point)[0];
    let [low, high] = [f64::min, f64::max].map(|end| board.points().map(across).reduce(end));
    let (low, high) = (low.expect("a point"), high.expect("a point"));
    let strip = |point| ((across(point) - low) / (high - low + 0.01) * colors as f64) as usize;
    let is_wall = |&point: &Point| board.neighbors(point).iter().any(|&next| strip(next) != strip(point));
    let stones = board.points().filter(is_wall).map(|point| (Color::ALL[strip(point)], point));
    let behind = board.points().filter(|point| strip(*point) == 1 && !is_wall(point)).collect();
    (Position::with_stones(board.clone(), stones), behind)
}

#[test]
fn a_stray_stone_kills_no_wall_on_any_board() {
    let flat = [("7", 2), ("8", 2), ("9", 2), ("11x6", 2), ("13", 2), ("18x7", 3), ("tube:12x6", 2), ("torus:12", 2)];
    let others = [("honeycomb:5", 2), ("triangle:6", 2), ("snub:9", 2), ("ball:5", 2), ("8x4x3", 2)];
    let mut killed = Vec::new();
    for (spec, colors) in flat.into_iter().chain(others) {
        let (position, behind) = walls(spec, colors);
        for (turn, &stray) in behind.iter().step_by(behind.len().div_ceil(9)).enumerate() {
            let effort = if turn % 4 == 1 { Effort::Thorough } else { Effort::Quick };
            let dead = assess(&position.edited(&[(stray, Some(Color::Black))]), ColorSet::first(colors), effort).dead;
            let name = |point| position.board().name(point);
            // A ragged border leaves a lone stone here and there, which is no wall.
            let is_wall = |&stone: &Point| stone != stray && position.whole_chains(&[stone]).len() > 1;
            let walls = dead.into_iter().filter(is_wall);
            killed.extend(walls.map(|stone| format!("{spec}: {} by {}, {effort:?}", name(stone), name(stray))));
        }
    }
    assert_eq!(killed, [""; 0]);
}

#[test]
fn a_stray_stone_behind_a_wall_is_dead() {
    judged(
        json!({}),
        "
        . . . . . . . .
        . . . . . . . .
        . o . . . . . .
        X X X X X X X X
        O O O O O O O O
        . . . . . . . .
        . . . . . . x .
        . . . . . . . .",
    );
}

#[test]
fn a_wall_that_wins_its_race_whoever_starts_lives() {
    judged(
        json!({}),
        "
        . . o X . .
        . . o X . O
        o o o X . .
        X X X X O .
        . . . O O .
        . . . . . .",
    );
}
