//! The network's inputs, in version 7 of KataGo's numbering. Those for other rules stay 0.

use anygo_engine::fast::{EMPTY, NOWHERE, Spot};

use super::Question;
use super::area::owners;
use super::ladder::{Ladders, ko};

/// The number of features of a point.
pub const SPATIAL: usize = 22;
/// The number of features of the whole game.
pub const GLOBAL: usize = 19;

const ON_BOARD: usize = 0;
/// One's own, then the opponent's.
const STONE: usize = 1;
/// One liberty, two, three.
const LIBERTIES: usize = 3;
const KO: usize = 6;
/// The last five moves.
const RECENT: usize = 9;
/// Now, one move ago, two moves ago.
const LADDERED: usize = 14;
const STARTS_LADDER: usize = 17;
/// One's own, then the opponent's.
const AREA: usize = 18;

/// The global features before this say which of the last five moves were passes.
const KOMI: usize = 5;
const KOMI_PARITY: usize = 18;

/// A question as the network sees it.
pub struct Features {
    /// For each point, a bit for each feature.
    pub spatial: Vec<u32>,
    pub global: [f32; GLOBAL],
    pub legal: Vec<bool>,
}

impl Features {
    pub fn new<'t>(question: &Question<'_, 't>, ladders: &mut Ladders<'t>) -> Self {
        let &Question { gobans, to_play, recent, komi } = question;
        let (goban, topology) = (gobans[0], gobans[0].topology());
        let legal = topology.spots().map(|spot| goban.at(spot) == EMPTY && goban.is_legal(to_play, spot)).collect();
        let mut features = Self { spatial: vec![1 << ON_BOARD; topology.len()], global: [0.0; GLOBAL], legal };
        for (spot, owner) in topology.spots().zip(owners(goban)) {
            if owner != EMPTY {
                features.set(AREA + usize::from(owner != to_play), [spot]);
            }
            if goban.at(spot) != EMPTY && goban.head(spot) == spot {
                features.set(STONE + usize::from(goban.at(spot) != to_play), goban.chain(spot));
                if let count @ 1..=3 = goban.liberties::<4>(spot).len() {
                    features.set(LIBERTIES + count - 1, goban.chain(spot));
                }
            }
        }
        features.set(KO, ko(goban).filter(|&spot| !goban.is_legal(to_play, spot)));

        // Hiding the history after a pass makes the network judge as if another pass would not end the game.
        let recent = if recent.first() == Some(&NOWHERE) { &[] } else { recent };
        for (age, &spot) in recent.iter().take(5).enumerate() {
            match spot {
                NOWHERE => features.global[age] = 1.0,
                _ => features.set(RECENT + age, [spot]),
            }
        }
        for age in 0..gobans.len() {
            let goban = gobans[age.min(recent.len())];
            for head in topology.spots().filter(|&spot| goban.at(spot) != EMPTY && goban.head(spot) == spot) {
                let Some(ataris) = ladders.catch(goban, head) else { continue };
                features.set(LADDERED + age, goban.chain(head));
                if age == 0 && goban.at(head) != to_play {
                    features.set(STARTS_LADDER, ataris.iter().copied());
                }
            }
        }

        let points = topology.len() as f32;
        let komi = komi.clamp(-points - 20.0, points + 20.0);
        features.global[KOMI] = komi / 20.0;
        // A triangle wave that rises through each komi with which a draw is possible.
        features.global[KOMI_PARITY] = 0.5 - ((komi - points + 0.5).rem_euclid(2.0) - 1.0).abs();
        features
    }

    fn set(&mut self, feature: usize, spots: impl IntoIterator<Item = Spot>) {
        spots.into_iter().for_each(|spot| self.spatial[usize::from(spot)] |= 1 << feature);
    }
}

#[cfg(test)]
mod tests;
