//! Searches that are kept to some moves, and the details of an analysis.

use anygo_board::Point;
use anygo_engine::{Analysis, Computer, Config, Restrictions, Search};
use anygo_rules::Color::{Black, White};
use anygo_rules::{Action, Game};
use anygo_testkit::new_game;
use serde_json::json;

const SEARCHES: [Search; 2] = [Search::Network, Search::Playouts];

fn computer(search: Search, restrictions: Restrictions) -> Computer {
    Computer::new(Config { search, restrictions, playouts: Some(600), visits: Some(200), ..Config::default() })
}

fn moves(game: &Game, names: &str) -> Vec<Option<Point>> {
    names.split(' ').map(|name| game.board().point(name)).collect()
}

fn visits(analysis: &Analysis) -> u64 {
    analysis.candidates.iter().map(|candidate| candidate.visits).sum()
}

#[test]
fn every_visit_goes_to_a_corner_that_a_free_search_ignores() {
    let game = new_game(json!({"board": "13"}));
    let corner = moves(&game.0, "A1 A2 B1 B2");
    for search in SEARCHES {
        let mut computer = computer(search, Restrictions::default());
        computer.analyze(&game.view(None));
        computer.config.restrictions.allow(Black, &corner, 1);
        let analysis = computer.analyze(&game.view(None));
        assert_eq!(visits(&analysis), analysis.playouts, "{search:?}");
        assert!(analysis.candidates.iter().all(|candidate| corner.contains(&candidate.point)), "{search:?}");
        assert!(!corner.contains(&analysis.candidates[0].line[1]), "{search:?}: White is free");
        let Some(Action::Play { point, .. }) = computer.decide(&game.view(Some(Black.into()))) else { panic!() };
        assert!(corner.contains(&Some(point)), "{search:?}");

        computer.config.restrictions = Restrictions::default();
        assert!(!corner.contains(&computer.analyze(&game.view(None)).candidates[0].point), "{search:?}");
    }
}

#[test]
fn each_colour_is_bound_to_its_own_depth() {
    let game = new_game(json!({"board": "9"}));
    let (black, white) = (moves(&game.0, "A1 A9"), moves(&game.0, "J1 J9 J5"));
    let mut restrictions = Restrictions::default();
    restrictions.allow(Black, &black, 3);
    restrictions.allow(White, &white, 2);
    restrictions.avoid(White, &white[1..], 2);
    for search in SEARCHES {
        let candidates = computer(search, restrictions.clone()).analyze(&game.view(None)).candidates;
        let line = &candidates[0].line;
        assert!(black.contains(&line[0]) && line[1] == white[0] && black.contains(&line[2]), "{search:?}: {line:?}");
        assert!(!white.contains(&line[3]), "{search:?}: {line:?}");
    }
}

#[test]
fn an_allowed_play_must_be_legal_but_may_fill_an_eye() {
    let mut game = new_game(json!({"board": "5", "setup": {"black": ["A4", "B5", "B4"]}}));
    game.turns("B1 C1 A2 D2 B3 C3 C2 B2");
    for search in SEARCHES {
        let tried = |names| {
            let mut restrictions = Restrictions::default();
            restrictions.allow(Black, &moves(&game.0, names), 9);
            let candidates = computer(search, restrictions).analyze(&game.view(None)).candidates;
            candidates.iter().map(|candidate| candidate.point).collect::<Vec<_>>()
        };
        assert_eq!(tried("A5 C2 B1"), moves(&game.0, "A5"), "{search:?}");
        assert_eq!(tried("C2"), [], "{search:?}");
        assert_eq!(tried("pass"), [None], "{search:?}");
    }
}

#[test]
fn each_move_has_its_own_ownership_and_the_visits_along_its_line() {
    let mut game = new_game(json!({"board": "9"}));
    game.turns("E5");
    let corners = moves(&game.0, "C3 G7");
    let mut restrictions = Restrictions::default();
    restrictions.allow(White, &corners, 1);
    for (search, is_noted) in [(Search::Network, true), (Search::Playouts, true), (Search::Playouts, false)] {
        let mut computer = computer(search, restrictions.clone());
        computer.config.notes_ownership_by_move = is_noted;
        for candidate in computer.analyze(&game.view(None)).candidates {
            assert_eq!(
                (candidate.line_visits.len(), candidate.line_visits[0]),
                (candidate.line.len(), candidate.visits)
            );
            assert!(candidate.line_visits.is_sorted_by(|one, next| one >= next), "{candidate:?}");
        }
        let owners = computer.ownership_of_moves(&game.view(None), &corners);
        let tilt = |owners: &[f32]| owners[..27].iter().sum::<f32>() - owners[54..].iter().sum::<f32>();
        assert!(tilt(&owners[0]) > tilt(&owners[1]) + 2.0, "{search:?}: {owners:?}");
    }
}
