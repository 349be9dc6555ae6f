//! Ladders, read by playing them out on a spare board.

use super::{Goban, Spot, Stone};

/// A chase that makes its prey run for so many stones is a ladder, and no mere forcing move.
const LONG_CHASE: usize = 4;

impl Goban<'_> {
    /// Whether the chain on `prey`, which is in atari, gets away by running. `spare` is overwritten.
    pub fn can_run(&self, prey: Spot, hunter: Stone, spare: &mut Self) -> bool {
        let Some(liberty) = self.last_liberty(prey).filter(|&liberty| self.is_sound(self.at(prey), liberty)) else {
            return false;
        };
        if self.empty_neighbors(liberty) >= 3 {
            return true;
        }
        spare.copy_from(self);
        spare.play(self.at(prey), liberty);
        !spare.chase(prey, hunter)
    }

    /// Whether an atari on `atari` catches the chain on `prey`, which has two liberties. `spare` is overwritten.
    pub fn ladder_works(&self, prey: Spot, hunter: Stone, atari: Spot, spare: &mut Self) -> bool {
        if !self.is_sound(hunter, atari) {
            return false;
        }
        spare.copy_from(self);
        spare.play(hunter, atari);
        spare.flee(prey) && spare.chase(prey, hunter)
    }

    /// Whether that atari begins a ladder, or goes on with one, from which the chain escapes in the end.
    pub fn ladder_is_broken(&self, prey: Spot, hunter: Stone, atari: Spot, spare: &mut Self) -> bool {
        self.is_sound(hunter, atari)
            && !self.ladder_works(prey, hunter, atari, spare)
            && spare.stones(self.at(prey)) >= self.stones(self.at(prey)) + LONG_CHASE
    }

    /// Whether `hunter`, to play, catches `prey` by atari after atari. It always blocks the side with more room,
    /// so the reading never branches.
    fn chase(&mut self, prey: Spot, hunter: Stone) -> bool {
        loop {
            let [one, other] = match *self.liberties::<3>(prey) {
                [_] => return true,
                [one, other] if self.room_at(prey, one, other) >= self.room_at(prey, other, one) => [one, other],
                [one, other] => [other, one],
                _ => return false,
            };
            let Some(atari) = [one, other].into_iter().find(|&spot| self.is_sound(hunter, spot)) else { return false };
            self.play(hunter, atari);
            if !self.flee(prey) {
                return false;
            }
        }
    }

    /// Extends from atari if that is legal, and says whether the chase goes on.
    fn flee(&mut self, prey: Spot) -> bool {
        let color = self.at(prey);
        let Some(liberty) = self.last_liberty(prey) else { return false };
        if self.counter_captures(prey).iter().any(|&capture| self.is_legal(color, capture)) {
            return false;
        }
        if self.is_legal(color, liberty) {
            self.play(color, liberty);
        }
        true
    }
}
