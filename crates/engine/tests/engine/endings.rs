use anygo_engine::{Computer, Config};
use anygo_rules::Color::{Black, White};
use anygo_rules::{Action, Game};
use anygo_testkit::{diagram, new_game};
use serde_json::json;

use crate::{answers, both_searches, finish};

pub const OVER: &str = "
    . . . . . X O . .
    . . . . . X O . .
    . . X . . X O . .
    . . . . . X O O .
    . O X . . X O . .
    . . X . . X O O .
    . . X . . X O . .
    . . . . . X O . .
    . . . . . X O . .";

pub const ONE_NEUTRAL_POINT: &str = "
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . O . .
    . . X X O . . . .
    . . X . O . . . .
    . . X X O . . . .
    . . . X O . O . .
    . . . X O . . . .
    . . . X O . . . .";

/// The game as each search ends it.
fn played_out(game: Game) -> [Game; 2] {
    both_searches(500, 0).map(|config| {
        let mut game = game.clone();
        finish(&mut game, &Config { resigns: false, ..config });
        game
    })
}

#[test]
fn with_nothing_left_winner_and_loser_pass_and_agree() {
    for (rules, result) in [("chinese", "B+19.5"), ("japanese", "B+19.5"), ("aga", "B+18.5"), ("mig-mang", "B+21.5")] {
        for game in played_out(diagram(json!({"rules": rules}), OVER).0) {
            assert_eq!((game.status().moves, game.result().unwrap().as_str()), (2, result), "{rules}");
        }
    }
}

#[test]
fn it_takes_the_last_neutral_point_and_then_passes() {
    for rules in ["chinese", "japanese"] {
        let mut game = diagram(json!({"rules": rules}), ONE_NEUTRAL_POINT);
        assert_eq!(answers(&game, Black, 500, 0), ["D5"; 2]);
        game.play(Black, "D5");
        assert_eq!(answers(&game, White, 500, 0), ["pass"; 2]);
    }
}

#[test]
fn where_every_stone_stands_it_captures_the_dead_ones_first() {
    for game in played_out(diagram(json!({"rules": "tromp-taylor"}), OVER).0) {
        assert_eq!((game.status().lost[White], game.result().unwrap().as_str()), (1, "B+19.5"));
        assert!(game.status().moves <= 9);
    }
}

#[test]
fn it_disputes_a_false_claim_and_proves_its_own() {
    for rules in ["chinese", "japanese"] {
        let mut game = diagram(json!({"rules": rules}), OVER);
        game.turns("pass pass").accept(White, "");
        let mut black = Computer::new(Config { playouts: Some(500), ..Config::default() });
        let mut decide = |game: &Game| black.decide(&game.view(Some(Black.into()))).unwrap();
        let named = decide(&game);
        assert_eq!(named.named(game.board()), Action::Accept { by: Black.into(), dead: vec!["B5".into()] });
        game.0.act(named).unwrap();
        game.accept(White, "");
        let dispute = decide(&game);
        assert_eq!(dispute.named(game.board()), Action::Dispute { by: Black.into(), dead: Some(vec!["B5".into()]) });
        game.0.act(dispute).unwrap();
        assert_eq!(played_out(game.0).map(|game| game.result().unwrap()), ["B+19.5"; 2], "{rules}");
    }
}

const OPEN_BORDER: &str = "
    . . . . . O . .
    . . . . X O . .
    . . X . X O . .
    . . . . X O O .
    . . . . X O . .
    . . X . X O O .
    . . . . X O . .";

#[test]
fn it_reopens_play_to_close_its_own_border() {
    let mut game = diagram(json!({"rules": "japanese", "komi": 0}), OPEN_BORDER);
    game.turns("pass pass");
    assert_eq!(answers(&game, White, 500, 0), ["accept"; 2]);
    assert_eq!(answers(&game, Black, 500, 0), ["reopen"; 2]);
    game.reopen(Black);
    assert_eq!(answers(game.clone().turns("pass"), Black, 500, 0), ["E7"; 2]);
    for game in played_out(game.clone().turns("pass").0.clone()).into_iter().chain(played_out(game.0)) {
        assert!(game.result().unwrap().starts_with("B+"), "{}", game.history_json());
    }
}

#[test]
fn on_each_copy_it_kills_the_group_on_trial_though_its_own_is_in_danger() {
    let picture = "
        . . . O X . X . X
        O O O O X X X X X
        X X X X X X . X X
        O O O O O O O O O
        X X X X O O . O O
        . . . X O . O O .";
    let mut game = diagram(json!({"rules": "japanese", "seki_points": true, "komi": 0}), picture);
    game.turns("pass pass").accept(Black, "A5").dispute_naming(White, "A2");
    assert_eq!(answers(&game, Black, 500, 0), ["B6"; 2]);
    for game in played_out(game.0) {
        let dead = game.whole_view().to_json()["dead"].clone();
        assert_eq!(
            dead,
            json!(["D1", "A2", "B2", "C2", "D2", "A5", "B5", "C5", "D5", "D6"]),
            "{}",
            game.history_json()
        );
    }
}

#[test]
fn it_leaves_a_seki_alone() {
    let game = diagram(
        json!({"komi": "0.5"}),
        "
        . X . O . O X .
        X X X O O O X X
        O O O X X X X .
        . . O O O O X X
        . O . . . O X .",
    );
    for game in played_out(game.0) {
        assert_eq!((game.status().lost[Black], game.status().lost[White], game.status().moves), (0, 0, 2));
    }
}

#[test]
fn it_resigns_a_lost_game_unless_told_not_to() {
    let mut game = diagram(
        json!({}),
        "
        . . . . . . X . .
        . . X . . . X O .
        . . . . X . X O .
        . . X . . . X O .
        . . . . X . X O .
        . . X . . . X O .
        . . . . X . X O .
        . . X . . . X O .
        . . . . . . . . .",
    );
    game.play(Black, "G1");
    assert_eq!(answers(&game, White, 1_000, 0), ["resign"; 2]);
    let mut stubborn = Computer::new(Config { playouts: Some(1_000), resigns: false, ..Config::default() });
    assert_eq!(stubborn.decide(&game.view(Some(White.into()))).unwrap().verb(), "play");
}

#[test]
fn against_a_large_handicap_it_neither_passes_nor_resigns_at_once() {
    for (board, handicap, level) in [("9", 5, 1), ("9", 9, 3), ("9", 6, 5), ("13", 9, 1), ("13", 9, 3)] {
        let mut game = new_game(json!({"board": board, "handicap": handicap})).0;
        let mut computer = Computer::new(Config::level(level).unwrap());
        for _ in 0..12 {
            let action = computer.decide(&game.view(Some(game.status().to_play.into()))).unwrap();
            assert_eq!(action.verb(), "play", "{handicap} stones on {board} at level {level}");
            game.act(action).unwrap();
        }
    }
}
