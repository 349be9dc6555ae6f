//! One game of a match, which ends whatever its players do.

use std::sync::atomic::{AtomicBool, Ordering};

use anygo_board::Point;
use anygo_rules::{Action, Color, Game, Phase};
use fastrand::Rng;

use super::{CannotPlay, Forfeit, Match, PlayerFactory, Report, Side};
use crate::{Agreeable, Fault, Player, take_turn};

/// Plays the game with this index, unless it is called off.
pub fn play(
    terms: &Match,
    index: usize,
    entrants: [PlayerFactory<'_>; 2],
    is_called_off: &AtomicBool,
) -> Result<Option<(Report, Game)>, CannotPlay> {
    let colors = terms.rules.colors;
    let mut running =
        RunningGame { game: Game::new(terms.rules.clone()), first: terms.first_color(index), forfeits: vec![] };
    let mut started = Vec::new();
    for color in colors.iter() {
        let side = Side::of(color, running.first);
        match entrants[side as usize](&running.game.view(Some(color.into())), terms.seed_for(index, color.index())) {
            Err(Fault::Unable(reason)) => return Err(CannotPlay { side, reason }),
            player => started.push((color, player)),
        }
    }
    let mut seats = Vec::new();
    for (color, player) in started {
        let player = player.inspect_err(|fault| running.forfeit(color, fault));
        seats.push(player.ok().map(Agreeable::new));
    }
    // The games in which the first side goes once through the colours share their opening.
    let mut rng = Rng::with_seed(terms.seed_for(index / colors.len(), Color::ALL.len()));
    let mut opening = terms.opening;
    while let Some(color) = running.game.status().to_act().iter().next() {
        if is_called_off.load(Ordering::Relaxed) {
            return Ok(None);
        }
        if running.game.phase() == Phase::Playing {
            if running.game.status().moves >= terms.max_moves {
                break;
            }
            if opening > 0 {
                opening = if running.play_at_random(color, &mut rng) { opening - 1 } else { 0 };
                continue;
            }
        }
        let seat = &mut seats[color.index()];
        let fault = match seat.as_mut().map(|player| take_turn(&mut running.game, color.into(), player)) {
            Some(Ok(true)) => continue,
            Some(Err(fault)) => fault,
            _ => Fault::Broken("did nothing when it was waited for".into()),
        };
        *seat = None;
        running.forfeit(color, &fault);
    }
    for (color, seat) in colors.iter().zip(&mut seats) {
        seat.iter_mut().for_each(|seat| seat.finish(&running.game.view(Some(color.into()))));
    }
    Ok(Some((Report::new(index + 1, running.first, &running.game, running.forfeits), running.game)))
}

struct RunningGame {
    game: Game,
    first: Color,
    forfeits: Vec<Forfeit>,
}

impl RunningGame {
    fn forfeit(&mut self, color: Color, fault: &Fault) {
        self.forfeits.push(Forfeit { player: Side::of(color, self.first), color, reason: fault.to_string() });
        let is_late = matches!(fault, Fault::Late(_));
        // This is refused only where the others have forfeited already.
        _ = self.game.act(if is_late { Action::Timeout { color } } else { Action::Resign { by: color.into() } });
    }

    /// Makes a random play if there is one, and away from the edge if it can.
    fn play_at_random(&mut self, color: Color, rng: &mut Rng) -> bool {
        let degree = |&point: &Point| self.game.board().neighbors(point).len();
        let mut points = self.game.legal().points;
        points.sort_by_key(degree);
        let usual = points.get(points.len() / 2).map_or(0, degree);
        points.retain(|point| degree(point) >= usual);
        rng.choice(points).is_some_and(|point| self.game.act(Action::play(color, point)).is_ok())
    }
}
