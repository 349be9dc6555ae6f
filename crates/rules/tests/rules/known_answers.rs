//! Figures that John Tromp and Gunnar Farnebäck published in Combinatorics of Go, out of the real referee.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use anygo_board::Board;
use anygo_rules::{Action, Color, Game, Phase, Rules, Settings};
use anygo_testkit::new_game;
use serde_json::json;

const LEGAL_POSITIONS: [(&str, usize); 11] = [
    ("1x1", 1),
    ("2x1", 5),
    ("3x1", 15),
    ("4x1", 41),
    ("5x1", 113),
    ("2x2", 57),
    ("3x2", 489),
    ("4x2", 4_125),
    ("3x3", 12_675),
    ("5x2", 35_117),
    ("4x3", 321_689),
];

#[test]
fn the_setups_that_are_accepted_are_the_legal_positions() {
    for (spec, expected) in LEGAL_POSITIONS {
        let board = Arc::new(Board::from_spec(spec).unwrap());
        let is_accepted = |&number: &usize| {
            let mut setup = BTreeMap::<Color, Vec<String>>::new();
            for point in board.points() {
                if let digit @ 0..2 = number / 3_usize.pow(point.index() as u32) % 3 {
                    setup.entry(Color::ALL[digit]).or_default().push(board.name(point).to_owned());
                }
            }
            Rules::new(&Settings { board: Some(board.clone()), setup: Some(setup), ..Settings::default() }).is_ok()
        };
        assert_eq!((0..3_usize.pow(board.len() as u32)).filter(is_accepted).count(), expected, "{spec}");
    }
}

#[test]
fn the_positions_that_play_reaches_are_the_legal_positions() {
    for (spec, expected) in LEGAL_POSITIONS.into_iter().filter(|&(_, positions)| positions < 20_000) {
        let start = new_game(json!({"board": spec, "rules": "tromp-taylor"})).0;
        let mut seen = HashSet::from([start.position().stones().to_vec()]);
        let mut waiting = std::collections::VecDeque::from([start]);
        while let Some(game) = waiting.pop_front() {
            let mut passed = game.clone();
            passed.act(Action::pass(game.status().to_play)).unwrap();
            let plays = [&game, &passed].into_iter().flat_map(after_each_play);
            waiting.extend(plays.filter(|next| seen.insert(next.position().stones().to_vec())));
        }
        assert_eq!(seen.len(), expected, "{spec}");
    }
}

#[test]
fn whole_games_under_tromp_taylor_rules() {
    fn games(mut game: Game) -> usize {
        if game.phase() == Phase::Finished {
            return 1;
        }
        let after_plays: usize = after_each_play(&game).map(games).sum();
        game.act(Action::pass(game.status().to_play)).unwrap();
        after_plays + games(game)
    }
    for (spec, expected) in [("1x1", 1), ("1x2", 9), ("1x3", 907)] {
        assert_eq!(games(new_game(json!({"board": spec, "rules": "tromp-taylor"})).0), expected, "{spec}");
    }
}

fn after_each_play(game: &Game) -> impl Iterator<Item = Game> {
    game.legal().points.into_iter().map(|point| {
        let mut next = game.clone();
        next.act(Action::play(game.status().to_play, point)).expect("the play is legal");
        next
    })
}
