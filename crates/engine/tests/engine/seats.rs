use anygo_rules::Color::{Black, White};
use anygo_rules::{Action, Phase, Seat};
use anygo_testkit::new_game;
use serde_json::json;

use crate::{answers, computer};

fn handicap_stones(board: &str, stones: usize) -> anygo_testkit::TestGame {
    let mut game = new_game(json!({"board": board, "handicap": stones, "placement": "free"}));
    while game.phase() == Phase::Handicap {
        let [point, _] = answers(&game, Black, 10, 0);
        game.play(Black, &point);
    }
    game
}

#[test]
fn free_handicap_stones_go_on_the_star_points() {
    let game = handicap_stones("19", 4);
    let mut stars = game.board().fixed_handicap(4).unwrap();
    stars.sort_unstable();
    assert_eq!(game.position().stones_of(Black).collect::<Vec<_>>(), stars);
}

#[test]
fn without_star_points_they_are_spread_out_and_off_the_edge() {
    for (board, neighbors) in [("9x13", 4), ("ball:4", 4), ("triangle:6", 6)] {
        let game = handicap_stones(board, 5);
        for stone in game.position().stones_of(Black) {
            let around = game.board().neighbors(stone);
            assert_eq!(around.iter().filter(|&&point| game.position().at(point).is_none()).count(), neighbors);
        }
    }
}

#[test]
fn a_partner_waits_its_turn_and_goes_along_with_the_team() {
    let mut game = new_game(json!({"board": "5", "team_size": 2}));
    let by = Seat { color: Black, player: Some(2) };
    let decide = |game: &anygo_rules::Game| computer(20, 0).decide(&game.view(Some(by)));
    assert_eq!(decide(&game), None);
    game.play(Black, "C3").play(White, "B2");
    assert_eq!(decide(&game).unwrap().verb(), "play");

    game.turns("pass pass").send(json!({"do": "accept", "color": "black", "player": 1, "dead": ["C3"]}));
    assert_eq!(decide(&game).unwrap().named(game.board()), Action::Accept { by, dead: vec!["C3".into()] });
    game.send(json!({"do": "resign", "color": "black", "player": 1}));
    assert_eq!(decide(&game), Some(Action::Resign { by }));
}

#[test]
fn a_spectator_does_nothing() {
    assert_eq!(computer(20, 0).decide(&new_game(json!({"board": "5"})).view(None)), None);
}
