use std::time::Duration;

use anygo_engine::{Analysis, Clock, Computer, Config};
use anygo_rules::Action;
use anygo_rules::Color::{Black, White};
use anygo_testkit::new_game;
use serde_json::json;

use crate::computer;

fn visits(analysis: &Analysis) -> u64 {
    analysis.candidates.iter().map(|candidate| candidate.visits).sum()
}

#[test]
fn it_goes_on_with_its_tree_until_the_game_is_another() {
    let (mut game, mut computer) = (new_game(json!({"board": "7", "komi": "9"})), computer(2_000, 0));
    computer.analyze(&game.view(None));
    let again = computer.analyze(&game.view(None));
    assert_eq!((again.playouts, visits(&again)), (2_000, 4_000));

    let mut best = again.candidates[0].point.unwrap();
    let mut reused = 0;
    for _ in 0..6 {
        game.0.act(Action::play(game.status().to_play, best)).unwrap();
        let analysis = computer.analyze(&game.view(None));
        // A tree is dropped when the outlook has changed too much.
        reused += usize::from(visits(&analysis) > 2_100);
        best = analysis.candidates[0].point.unwrap();
    }
    assert!(reused >= 3, "{reused}");

    game.0.undo();
    game.play(White, "A1");
    assert_eq!(visits(&computer.analyze(&game.view(None))), 2_000);
}

#[test]
fn a_search_stays_within_its_memory() {
    let game = new_game(json!({"board": "9"}));
    let peak = |memory| {
        let mut computer = Computer::new(Config { playouts: Some(20_000), memory, ..Config::default() });
        allocation_counter::measure(|| assert_eq!(computer.analyze(&game.view(None)).playouts, 20_000)).bytes_max
    };
    // Of the cap, 26 MiB are set aside for the rest of the program.
    assert!(peak(28 << 20) < 4 << 20);
    assert!(peak(512 << 20) > 6 << 20);
}

#[test]
fn an_analysis_gives_lead_and_ownership() {
    let mut game = new_game(json!({"board": "5", "komi": "0"}));
    game.turns("C3 A1");
    let analysis = computer(2_000, 0).analyze(&game.view(None));
    assert!(analysis.candidates[0].win_rate > 0.9 && analysis.candidates[0].lead > 15.0);
    let corner = analysis.ownership[game.board().point("A1").unwrap().index()];
    assert!(corner[Black] > corner[White]);
}

#[test]
fn a_clock_is_never_overdrawn() {
    let game = new_game(json!({"board": "19"}));
    let allot = |main, period, stones| {
        Clock { main: Duration::from_secs(main), period: Duration::from_secs(period), stones }.allot(&game.view(None))
    };
    assert!((Duration::from_secs(3)..Duration::from_secs(10)).contains(&allot(600, 0, 0)));
    assert!((Duration::from_secs(8)..Duration::from_millis(9_800)).contains(&allot(0, 10, 1)));
    assert!(allot(0, 300, 25) * 25 < Duration::from_secs(295));
    assert!(allot(1, 0, 0) < Duration::from_millis(20));
}

#[test]
fn with_little_memory_the_favourites_still_meet_their_replies() {
    let game = new_game(json!({"board": "9"}));
    let mut computer = Computer::new(Config { playouts: Some(30_000), memory: 27 << 20, ..Config::default() });
    let candidates = computer.analyze(&game.view(None)).candidates;
    assert!(candidates[0].line.len() >= 3, "{:?}", candidates[0]);
}
