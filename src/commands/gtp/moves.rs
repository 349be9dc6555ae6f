//! Moves on the client's word. It may play under other rules than ours, and most clients never say which.

use anygo_board::Point;
use anygo_rules::{Action, Code, Color, Entry, Game, Outcome, Refusal};

/// Makes a play or a pass whatever the turn and the phase are, and whatever the rules say of repetition and suicide.
pub fn make(game: &mut Game, color: Color, point: Option<Point>) -> Result<(), Refusal> {
    act_or_force(game, point.map_or(Action::pass(color), |point| Action::play(color, point)), color, point)?;
    lift_void(game)
}

/// A long cycle ends a game under basic ko, but only the client can say that this one is over.
pub fn lift_void(game: &mut Game) -> Result<(), Refusal> {
    if game.outcome() == Some(&Outcome::NoResult) {
        game.act(Action::Edit { stones: Vec::new(), empty: Vec::new(), to_play: None })?;
    }
    Ok(())
}

/// Makes in `game` the actions of another, whose moves stand whatever this one's rules say of them.
pub fn replay(game: &mut Game, entries: impl Iterator<Item = Entry>) -> Result<(), Refusal> {
    for Entry { action, .. } in entries {
        let (color, point, ordinary) = match action {
            Action::Play { by, point } => (by.color, Some(point), action),
            Action::Pass { by } => (by.color, None, action),
            Action::Force { color, point: Some(point) } => (color, Some(point), Action::play(color, point)),
            _ => {
                game.act(action)?;
                continue;
            }
        };
        act_or_force(game, ordinary, color, point).or_else(|_| game.act(Action::Force { color, point }))?;
    }
    lift_void(game)
}

fn act_or_force(game: &mut Game, ordinary: Action, color: Color, point: Option<Point>) -> Result<(), Refusal> {
    // In hidden play the referee would remember a refused play as a try.
    if point.is_none_or(|point| game.is_legal(point)) {
        match game.act(ordinary) {
            Err(Refusal { code: Code::Phase | Code::Turn, .. }) => {}
            verdict => return verdict,
        }
    }
    game.act(Action::Force { color, point })
}
