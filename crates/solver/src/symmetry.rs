//! The ways in which a bitboard fits onto itself, so that a position and its images are solved once.

use crate::bitboard::{Bitboard, Set, SetMap, Stones, members};

/// With more than this, finding the first of a position's images would cost more than it saves.
const MOST: usize = 96;
/// The search for them gives up after so many steps.
const PATIENCE: usize = 200_000;

/// All of a bitboard's symmetries but the identity, or none.
#[derive(Default)]
pub struct Symmetries(Vec<SetMap>);

/// The first of a position's images.
#[derive(Clone, Copy, Default)]
pub struct Image {
    pub stones: Stones,
    /// The number of the symmetry that gives it; 0 for the identity.
    pub turn: u8,
}

impl Symmetries {
    pub fn of(bitboard: &Bitboard) -> Self {
        let (mut found, mut patience) = (Vec::new(), PATIENCE);
        let is_complete = extend(bitboard, &mut Vec::new(), &mut found, &mut patience);
        // The identity is found first.
        Self(found.iter().skip(1).filter(|_| is_complete).map(|images| SetMap::new(images)).collect())
    }

    #[inline]
    pub fn first_image(&self, stones: Stones) -> Image {
        let mut first = Image { stones, turn: 0 };
        for (map, turn) in self.0.iter().zip(1..) {
            let black = map.of(stones[0]);
            if black <= first.stones[0] {
                let stones = [black, map.of(stones[1])];
                if stones < first.stones {
                    first = Image { stones, turn };
                }
            }
        }
        first
    }

    #[inline]
    pub fn turned(&self, set: Set, turn: u8) -> Set {
        if turn == 0 || set == 0 { set } else { self.0[usize::from(turn) - 1].of(set) }
    }
}

/// Adds every symmetry that begins with `images`, and says whether that was within the limits.
fn extend(bitboard: &Bitboard, images: &mut Vec<Set>, found: &mut Vec<Vec<Set>>, patience: &mut usize) -> bool {
    let place = images.len();
    if place == bitboard.neighbors.len() {
        found.push(images.clone());
        return found.len() <= MOST;
    }
    *patience = patience.saturating_sub(1);
    let union = |all, image: &Set| all | image;
    let used = images.iter().fold(0, union);
    let joined = members(bitboard.neighbors[place]).filter_map(|earlier| images.get(earlier)).fold(0, union);
    let kind = |place: usize| (bitboard.neighbors[place].count_ones(), bitboard.walls.map(|wall| wall >> place & 1));
    let fits = |&image: &usize| bitboard.neighbors[image] & used == joined && kind(image) == kind(place);
    *patience > 0
        && members(bitboard.all & !used).filter(fits).all(|image| {
            images.push(1 << image);
            let is_complete = extend(bitboard, images, found, patience);
            images.pop();
            is_complete
        })
}
