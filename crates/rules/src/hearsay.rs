//! What a seat far from the referee needs to rebuild its view of a phantom game.

use anygo_board::Point;

use crate::{ByColor, Color, Game};

impl Game {
    /// Sets or clears points, and sets each colour's losses, with no action or event. A seat is told where stones were
    /// captured but not whose, so the plays that it has heard of cannot give these. Taking an action back undoes this.
    pub fn assume(&mut self, changes: &[(Point, Option<Color>)], lost: ByColor<usize>) {
        self.state.field.edit(changes);
        self.state.status.lost = lost;
    }
}
