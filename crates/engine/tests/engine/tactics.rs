use anygo_engine::fast::{Goban, Spot, Topology};
use anygo_engine::playout::stone;
use anygo_rules::Color::Black;
use anygo_testkit::{Table, diagram};
use serde_json::json;

use crate::answer;

fn spot(game: &Table, name: &str) -> Spot {
    game.board().point(name).unwrap().index() as Spot
}

#[test]
fn a_ladder_works_until_a_stone_breaks_it() {
    let mut game = diagram(
        json!({}),
        "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . X . . . . .
        X O . . . . .
        . X X . . . .
        . . . . . . .",
    );
    let topology = Topology::new(game.board());
    let escapes = |game: &Table| {
        let goban = Goban::with_stones(&topology, game.position().stones());
        goban.can_run(spot(game, "B3"), stone(Black), &mut goban.clone())
    };
    assert!(!escapes(&game));
    game.turns("pass F6");
    assert!(escapes(&game));
}

#[test]
fn it_kills_at_the_vital_point() {
    let game = diagram(
        json!({"komi": "20.5"}),
        "
        . . . O X . .
        O O O O X . .
        X X X X X . .
        . . . . X . .
        . . X . X X X
        X X X X O O O
        . . . X O . .",
    );
    assert_eq!(answer(&game, Black, 1_000, 0), "B7");
}

#[test]
fn it_captures_across_the_seam_of_a_torus() {
    let game = diagram(
        json!({"board": "torus:5", "komi": "0.5"}),
        "
        . . . O .
        X X O . X
        O O X X .
        X X O . O
        . . . O .",
    );
    assert_eq!(answer(&game, Black, 2_000, 0), "E3");
}
