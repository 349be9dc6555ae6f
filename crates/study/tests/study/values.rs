//! What plays are worth: regions and problems.

use anygo_engine::life::unconditional;
use anygo_rules::Points;
use anygo_solver::{Limits, Region, Thermograph};
use anygo_study::values::{EndgameProblem, LEVELS};
use anygo_wire::values::{Initiative, ProblemKind};

fn exact(text: &str) -> Points {
    Points::from_printed(text).expect("a number")
}

#[test]
fn a_problem_lists_all_that_is_hot_on_its_board_and_has_one_answer() {
    for (kind, more) in [(ProblemKind::Bid, 0), (ProblemKind::Largest, 1)] {
        for (level, number) in LEVELS.flat_map(|level| (0..5).map(move |number| (level, number))) {
            let EndgameProblem { game, to_play, regions } = EndgameProblem::new(kind, level, number);
            let (position, place) = (game.position(), format!("{kind:?}, level {level}, number {number}"));
            let safe = unconditional(position);
            let is_open =
                |point: anygo_board::Point| safe[point.index()].is_none() || position.at(point) != safe[point.index()];
            let parts = game.board().pieces(|point| is_open(point).then_some(()));
            let graphs = parts.iter().map(|part| {
                Thermograph::new(&Region::enclosed(position, part).unwrap(), true, false, Limits::positions(9_999))
            });
            let mut hot: Vec<Points> =
                graphs.map(|graph| graph.unwrap().temperature).filter(|t| t.is_positive()).collect();
            hot.sort_by_key(|&temperature| -temperature);

            assert_eq!(regions.iter().map(|region| exact(&region.temperature)).collect::<Vec<_>>(), hot, "{place}");
            assert_eq!(hot.len(), level.min(2) as usize + more, "{place}");
            assert!(hot.windows(2).all(|pair| pair[0] > pair[1]), "{place}");
            assert!(!regions[0].first[&to_play].best.is_empty(), "{place}");
            assert_eq!(regions.iter().any(|region| region.initiative != Initiative::Gote), level == 3, "{place}");
        }
    }
}

#[test]
fn a_number_names_one_problem() {
    let stones = |number| EndgameProblem::new(ProblemKind::Bid, 1, number).game.position().clone();
    assert_eq!(stones(7), stones(7));
    assert_ne!(stones(7), stones(8));
}
