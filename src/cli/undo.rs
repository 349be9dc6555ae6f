//! What taking back a move means in a game that came from a record.

use anygo_rules::{Action, Game};

/// The number of actions before the move at `index`. A record's play on an occupied point is replayed as two: the
/// stone is lifted, and the play is forced.
pub fn before_move(game: &Game, index: usize) -> usize {
    let mut actions = game.actions().take(index + 1).rev();
    match (actions.next(), actions.next()) {
        (Some(Action::Force { point: Some(point), .. }), Some(Action::Edit { stones, empty, to_play: None }))
            if stones.is_empty() && *empty == [point] =>
        {
            index - 1
        }
        _ => index,
    }
}
