//! The state and the past with which a game in progress comes to the solver.

use anygo_board::Point;
use anygo_rules::{Color, Effect, Game, Ko};

use super::moves::MoveRules;
use super::past::{Past, Trace};
use super::state::{Stage, State};
use crate::Region;
use crate::region::COLORS;

/// Goes through the game again. Of its positions only those can come back that are the present one outside the region.
pub fn starting_state(game: &Game, region: &Region, first: Color, move_rules: &mut MoveRules<'_>) -> (State, Past) {
    let (rules, now) = (game.rules(), game.position());
    let mut stones = rules.first_position().stones().to_vec();
    let is_astray = |point: Point, stone| now.at(point) != stone && region.points().binary_search(&point).is_err();
    let mut astray = rules.board.points().filter(|&point| is_astray(point, stones[point.index()])).count();
    let mut past = Past::default();
    let mut state = State {
        stones: [0; 2],
        image: Default::default(),
        side: 0,
        barred: 0,
        passes: 0,
        stage: Stage::Main,
        bank: 0,
        safe: Default::default(),
        has_fallen: [false; 2],
    };
    let opening = Effect::Turn(rules.first_color());
    let effects = game.entries().flat_map(|entry| entry.effects);
    let mut has_moved = true;
    for effect in Some(opening).filter(|_| rules.free_handicap() == 0).into_iter().chain(effects) {
        let changes: Vec<(Point, Option<Color>)> = match &effect {
            Effect::Played { color, point, removed } => placing(*color, *point, removed),
            Effect::Placed { point, removed } => placing(Color::Black, *point, removed),
            Effect::Edited(changes) => changes.clone(),
            Effect::Passed { color, by_referee, .. } => {
                if move_rules.is_forgetful(Stage::Main) {
                    if astray == 0 && !by_referee {
                        let passer = State { side: color.index(), ..state };
                        Trace::default().count(&mut past, |nth| passer.pass_mark(nth));
                    }
                    past.forget_positions();
                }
                Vec::new()
            }
            Effect::Turn(color) if astray == 0 && (has_moved || color.index() != state.side) => {
                let inside = COLORS.map(|color| region.set_of(|point| stones[point.index()] == Some(color)));
                state = State { side: color.index(), ..move_rules.with_stones(&state, inside) };
                stand(&state, move_rules, &mut past);
                has_moved = false;
                continue;
            }
            _ => continue,
        };
        has_moved = true;
        for (point, stone) in changes {
            let before = std::mem::replace(&mut stones[point.index()], stone);
            astray = astray + usize::from(is_astray(point, stone)) - usize::from(is_astray(point, before));
        }
    }
    state = State { side: first.index(), ..move_rules.with_stones(&state, region.stones) };
    past.add(move_rules.own_mark(&state));
    if first == game.status().to_play {
        let next = COLORS[1 - state.side];
        state.barred =
            region.set_of(|point| now.at(point).is_none() && game.field().check(first, point, next).is_err());
    }
    (state, past)
}

fn placing(color: Color, point: Point, removed: &[Point]) -> Vec<(Point, Option<Color>)> {
    [(point, Some(color))].into_iter().chain(removed.iter().map(|&point| (point, None))).collect()
}

fn stand(state: &State, move_rules: &MoveRules<'_>, past: &mut Past) {
    if move_rules.ko(state.stage) == Ko::Basic {
        Trace::default().count(past, |nth| state.mark(2 * nth + state.side as u64));
    } else {
        past.add(move_rules.own_mark(state));
    }
}
