//! The search that the network guides.

use anygo_engine::{Analysis, Computer, Config, Search};
use anygo_rules::Action;
use anygo_rules::Color::{Black, White};
use anygo_testkit::{diagram, new_game};
use serde_json::{Value, json};

use crate::endings::OVER;

fn guided(visits: u64) -> Config {
    Config { visits: Some(visits), ..Config::default() }
}

fn visits(analysis: &Analysis) -> u64 {
    analysis.candidates.iter().map(|candidate| candidate.visits).sum()
}

#[test]
fn it_goes_on_with_its_tree_until_the_game_is_another() {
    let (mut game, mut computer) = (new_game(json!({"board": "7", "komi": "9"})), Computer::new(guided(200)));
    computer.analyze(&game.view(None));
    let mut analysis = computer.analyze(&game.view(None));
    assert_eq!((analysis.playouts, visits(&analysis)), (200, 400));
    for _ in 0..4 {
        let best = analysis.candidates[0].clone();
        game.0.act(Action::play(game.status().to_play, best.point.unwrap())).unwrap();
        analysis = computer.analyze(&game.view(None));
        assert_eq!(visits(&analysis), best.visits - 1 + 200);
        assert!((analysis.candidates[0].lead + best.lead).abs() < 8.0, "the lead is the mover's");
    }
    game.0.undo();
    game.play(White, "A1");
    assert_eq!(visits(&computer.analyze(&game.view(None))), 200);
}

#[test]
fn a_full_tree_is_pruned_and_keeps_its_favourites() {
    let game = new_game(json!({"board": "5x4"}));
    let search = |memory, threads| {
        let mut computer = Computer::new(Config { memory, threads, ..guided(12_000) });
        let mut analysis = None;
        let peak = allocation_counter::measure(|| analysis = Some(computer.analyze(&game.view(None)))).bytes_max;
        let analysis = analysis.unwrap();
        assert_eq!(analysis.playouts, 12_000);
        assert!(analysis.candidates[0].line.len() >= 4 && visits(&analysis) > 11_000, "{:?}", analysis.candidates);
        peak
    };
    // Of the cap, 26 MiB are set aside for the rest of the program.
    assert!(search(27 << 20, 1) + (2 << 20) < search(512 << 20, 1));
    search(0, 3);
}

#[test]
fn the_lead_follows_komi_and_the_way_of_counting() {
    let lead = |settings: Value, color| {
        let mut game = diagram(settings, OVER);
        if color == White {
            game.pass(Black);
        }
        Computer::new(guided(200)).analyze(&game.view(None)).candidates[0].lead
    };
    for (settings, expected) in [
        (json!({"rules": "chinese", "komi": "0"}), 27.0),
        (json!({"rules": "chinese", "komi": "40"}), -13.0),
        (json!({"rules": "japanese", "komi": "0"}), 26.0),
    ] {
        let leads = [lead(settings.clone(), Black), -lead(settings.clone(), White)];
        assert!(leads.iter().all(|lead| (lead - expected).abs() < 3.0), "{leads:?} in {settings}");
    }
}

#[test]
fn limits_and_settings_choose_the_search() {
    // One playout gives each point wholly to one colour, and the network never does.
    let is_guided = |settings: Value, config: Config| {
        let ownership = Computer::new(config).analyze(&new_game(settings).view(Some(Black.into()))).ownership;
        ownership.iter().all(|shares| ![0.0, 1.0].contains(&shares[Black]))
    };
    let (two, three) = (json!({"board": "7"}), json!({"board": "7", "colors": 3}));
    let one_playout = Config { playouts: Some(1), ..Config::default() };
    assert!(is_guided(two.clone(), guided(1)));
    assert!(is_guided(json!({"board": "7", "visibility": "blind"}), guided(1)));
    assert!(!is_guided(two.clone(), one_playout.clone()));
    assert!(!is_guided(two.clone(), one_playout.limited(Some(1), None)));
    assert!(is_guided(two.clone(), Config { search: Search::Network, ..one_playout.clone() }));
    assert!(!is_guided(two, Config { search: Search::Playouts, visits: Some(1), ..one_playout.clone() }));
    let either = Config { visits: Some(1), ..one_playout };
    for settings in [three, json!({"board": "geodesic:2"}), json!({"board": "3x3x3x3", "colors": 6})] {
        assert!(is_guided(settings, either.clone()));
    }
    for settings in [json!({"board": "7", "visibility": "phantom"}), json!({"board": "7", "colors": 3, "rules": "bid"})]
    {
        assert!(!is_guided(settings.clone(), either.clone()));
        assert!(is_guided(settings, Config { search: Search::Network, ..either.clone() }));
    }
}
