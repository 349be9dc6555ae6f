use anygo_engine::fast::{Goban, Spot, Topology};
use anygo_engine::playout::stone;
use anygo_engine::{Computer, Config};
use anygo_rules::Color::{Black, White};
use anygo_rules::{Action, Illegal};
use anygo_testkit::{TestGame, diagram, new_game};
use fastrand::Rng;
use serde_json::json;

use crate::{answers, computer};

fn spot(game: &TestGame, name: &str) -> Spot {
    game.board().point(name).expect("a point").index() as Spot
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
    let escapes = |game: &TestGame| {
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
    assert_eq!(answers(&game, Black, 1_000, 0), ["B7"; 2]);
}

#[test]
fn it_captures_across_the_seam_of_a_torus() {
    let game = diagram(
        json!({"board": "torus:7", "komi": "0.5"}),
        "
        . . . . . . .
        . . . . . O .
        X X X . O . .
        O O O X O . .
        X X X . O . .
        . . . . . O .
        . . . . . . .",
    );
    assert_eq!(answers(&game, Black, 1_000, 0), ["G4"; 2]);
}

#[test]
fn it_keeps_to_superko_where_only_a_long_cycle_would_repeat() {
    let mut bans = 0;
    for seed in 0..200 {
        let (mut game, mut rng) = (new_game(json!({"board": "2x3", "rules": "chinese"})).0, Rng::with_seed(seed));
        while let Some(point) = rng.choice(game.legal().points) {
            game.act(Action::play(game.status().to_play, point)).unwrap();
            let (color, moves) = (game.status().to_play, game.status().moves);
            let check = |point| game.field().check(color, point, game.status().playing.after(color));
            if game.board().points().any(|point| matches!(check(point), Err(Illegal::Repeats(at)) if at + 1 < moves)) {
                bans += 1;
                let action = computer(50, seed).decide(&game.view(Some(color.into()))).unwrap();
                game.clone().act(action).unwrap();
            }
        }
    }
    assert!(bans > 50, "{bans}");
}

#[test]
fn from_level_4_it_does_not_chase_a_broken_ladder() {
    for (level, steps) in (4..=7).flat_map(|level| [(level, 0), (level, 2)]) {
        let mut game = new_game(json!({"board": "13"}));
        // White's chain on C3 runs to the upper right, where K10 waits for it.
        let opening = ["B3", "C3", "C2", "K10", "D2", "C10", "C4", "D3"];
        let ladder = ["E3", "D4", "D5", "E4", "F4"];
        for (point, color) in
            opening.into_iter().chain(ladder).take(opening.len() + 2 * steps).zip([Black, White].repeat(7))
        {
            game.play(color, point);
        }
        let mut computer = Computer::new(Config::level(level).unwrap());
        let chase = Action::play(Black, game.board().point(ladder[2 * steps]).unwrap());
        assert_ne!(computer.decide(&game.view(Some(Black.into()))), Some(chase), "level {level} after {steps} steps");
    }
}

#[test]
fn an_atari_that_only_makes_a_stone_connect_is_no_broken_ladder() {
    let game = diagram(
        json!({}),
        "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . X . . . .
        . . O . O O O
        . . X . O O O
        . . . . . . .",
    );
    let topology = Topology::new(game.board());
    let goban = Goban::with_stones(&topology, game.position().stones());
    let (prey, atari, spare) = (spot(&game, "C3"), spot(&game, "B3"), &mut goban.clone());
    assert!(!goban.ladder_works(prey, stone(Black), atari, spare));
    assert!(!goban.ladder_is_broken(prey, stone(Black), atari, spare));
}
