//! Bids that were never opened, which no record may show.

use std::collections::BTreeSet;

use crate::{Action, Color, Effect, Game};

impl Game {
    /// The bids that the first `steps` actions leave unopened: the last ones, and those of a colour that left.
    pub fn sealed_bids(&self, steps: usize) -> BTreeSet<usize> {
        let (mut waiting, mut sealed) = (Vec::<(Color, usize)>::new(), BTreeSet::new());
        for (index, entry) in self.entries().take(steps).enumerate() {
            if let Action::Bid { by, .. } = entry.action {
                waiting.push((by.color, index));
            }
            for effect in entry.effects {
                if let Effect::RoundBegan(round) = effect {
                    sealed.extend(waiting.drain(..).filter(|&(color, _)| round.bids[color].is_none()).map(|bid| bid.1));
                }
            }
        }
        sealed.extend(waiting.into_iter().map(|(_, index)| index));
        sealed
    }

    /// The first `steps` actions with their tries, but no bid that they leave unopened.
    pub fn without_sealed_bids(&self, steps: usize) -> Game {
        let sealed = self.sealed_bids(steps);
        let mut open = Game::new(self.rules().clone());
        let mut tries = self.tries().iter().peekable();
        for index in 0..=steps {
            while let Some(tried) = tries.next_if(|tried| tried.after <= index) {
                open.note_try(tried.color, tried.point);
            }
            if index < steps && !sealed.contains(&index) {
                let entry = self.entry(index);
                open.restore(entry.action.clone(), entry.effects.to_vec());
            }
        }
        open
    }
}
