//! Whatever the players do, a game ends.

use anygo_arena::{CannotPlay, Fault, Match, Player, Report, Side};
use anygo_board::Point;
use anygo_rules::{Action, Color, Game, Phase, Seat, View};
use serde_json::json;

use crate::terms;

type Habit = fn(&View, Seat) -> Option<Action>;

struct Scripted(Habit);

impl Player for Scripted {
    fn decide(&mut self, view: &View) -> Result<Option<Action>, Fault> {
        Ok(self.0(view, view.seat().expect("a seat")))
    }
}

fn play(terms: &Match, first: Habit, second: Habit) -> Vec<(Report, Game)> {
    let mut games = Vec::new();
    let played = terms.run::<CannotPlay>(
        [&|_, _| Ok(Box::new(Scripted(first))), &|_, _| Ok(Box::new(Scripted(second)))],
        &mut terms.standing(),
        |report, game, _| {
            games.push((report.clone(), game.clone()));
            Ok(())
        },
    );
    assert_eq!((played, games.len()), (Ok(()), terms.games));
    games
}

fn passes(view: &View, by: Seat) -> Option<Action> {
    let is_counting = view.status().phase == Phase::Counting;
    Some(if is_counting { Action::Accept { by, dead: view.status().proposal.clone() } } else { Action::Pass { by } })
}

fn never_passes(view: &View, by: Seat) -> Option<Action> {
    view.legal().points.first().map(|&point| Action::Play { by, point }).or_else(|| passes(view, by))
}

#[test]
fn players_who_never_agree_on_the_dead_stones_dispute_them() {
    let claims_all: Habit = |view, by| {
        let position = view.recall()?.position();
        let dead = position.board().points().filter(|&point| position.at(point).is_some_and(|own| own != by.color));
        Some(if view.legal().pass { Action::Pass { by } } else { Action::Accept { by, dead: dead.collect() } })
    };
    for rules in ["chinese", "japanese", "aga"] {
        let terms = terms(&json!({"board": 5, "rules": rules, "setup": {"black": ["B2"], "white": ["D4"]}}), 1);
        let (report, game) = &play(&terms, claims_all, claims_all)[0];
        assert_eq!((game.status().disputes, report.stopped, report.forfeits.len()), (1, false, 0), "{rules}");
    }
}

#[test]
fn a_game_that_goes_on_is_stopped_and_shared() {
    let terms = Match { max_moves: 10, ..terms(&json!({"board": 9}), 1) };
    let (report, _) = &play(&terms, never_passes, never_passes)[0];
    assert_eq!((report.stopped, report.moves, &*report.result, report.winner), (true, 10, "Void", None));
    assert_eq!(report.share.to_string(), "0.5");
}

#[test]
fn whoever_oversteps_its_seat_forfeits() {
    let habits: [(Habit, &str); 5] = [
        (|_, _| None, "did nothing"),
        (|_, by| Some(Action::Force { color: by.color, point: None }), "not Black's to send"),
        (|_, _| Some(Action::Resign { by: Color::White.into() }), "not Black's to send"),
        (|_, by| Some(Action::Dispute { by, dead: None }), "acted illegally: no dispute now"),
        (|_, by| Some(Action::Play { by, point: Point::new(0) }), "tried a point again"),
    ];
    for (habit, reason) in habits {
        let (report, _) = &play(&terms(&json!({"board": 5, "visibility": "phantom"}), 1), habit, passes)[0];
        assert_eq!((report.winner, report.forfeits[0].player), (Some(Side::Second), Side::First));
        assert!(report.forfeits[0].reason.contains(reason), "{report:?}");
    }
}

#[test]
fn a_player_speaks_for_its_whole_team() {
    let resigns_as_one: Habit = |_, by| Some(Action::Resign { by: Seat { player: Some(1), ..by } });
    let (report, _) = &play(&terms(&json!({"board": 5, "team_size": 2}), 1), resigns_as_one, passes)[0];
    assert_eq!((&*report.result, report.forfeits.len()), ("W+R", 0));
}

#[test]
fn among_three_colours_the_first_side_takes_each_in_turn() {
    let games = play(&terms(&json!({"board": 3, "colors": 3, "komi": {"white": 1, "red": 3}}), 3), passes, passes);
    let seen = games.iter().map(|(report, _)| (report.first_color, report.margin.unwrap().to_f64(), report.winner));
    let (first, second) = (Some(Side::First), Some(Side::Second));
    let expected = [(Color::Black, -3.0, second), (Color::White, -2.0, second), (Color::Red, 2.0, first)];
    assert_eq!(seen.collect::<Vec<_>>(), expected);
}

#[test]
fn an_opening_is_played_from_both_sides_and_away_from_the_edge() {
    let games = play(&Match { opening: 4, ..terms(&json!({"board": 9}), 4) }, passes, passes);
    let positions: Vec<_> = games.iter().map(|(_, game)| game.position()).collect();
    assert!(positions[0] == positions[1] && positions[1] != positions[2] && positions[2] == positions[3]);
    for position in positions {
        let stones = position.stones_of(Color::Black).chain(position.stones_of(Color::White));
        assert_eq!(stones.map(|stone| position.board().neighbors(stone).len()).collect::<Vec<_>>(), [4; 4]);
    }
}

#[test]
#[should_panic(expected = "a bug in a player")]
fn a_panic_reaches_the_caller() {
    play(&Match { jobs: 2, ..terms(&json!({"board": 5}), 1000) }, |_, _| panic!("a bug in a player"), passes);
}
