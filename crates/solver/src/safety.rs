//! What a side holds whatever the other plays: David Benson's unconditional life, with walls.

use crate::bitboard::{Bitboard, Set, mix};

const REMEMBERED: usize = 1 << 12;

/// What cannot be taken from a side.
#[derive(Clone, Copy, Default)]
pub struct Safe {
    pub stones: Set,
    /// Those, and the spaces of which every point touches them or the wall. Each play there joins the safe stones, so
    /// their owner can capture any invader without ever bringing a position back.
    pub held: Set,
}

/// Finds what is safe, which depends on one side's stones alone, and remembers its last answers.
pub struct Safety([Vec<(Set, Safe)>; 2]);

impl Safety {
    pub fn new(bitboard: &Bitboard) -> Self {
        Self([0, 1].map(|side| vec![(0, find(bitboard, side, 0)); REMEMBERED]))
    }

    #[inline]
    pub fn of(&mut self, bitboard: &Bitboard, side: usize, own: Set) -> Safe {
        let known = &mut self.0[side][mix(own) as usize % REMEMBERED];
        if known.0 != own {
            *known = (own, find(bitboard, side, own));
        }
        known.1
    }
}

fn find(bitboard: &Bitboard, side: usize, own: Set) -> Safe {
    let wall = bitboard.walls[side];
    let lined = (bitboard.beside(own) | wall) & !bitboard.walls[1 - side];
    let mut spaces: Vec<Set> = bitboard.pieces(bitboard.all & !own).filter(|space| space & !lined == 0).collect();
    loop {
        let lives = |&chain: &Set| {
            let beside = bitboard.beside(chain);
            chain & wall != 0 || spaces.iter().filter(|&space| space & !beside == 0).count() >= 2
        };
        let stones = bitboard.pieces(own).filter(lives).fold(0, |all, chain| all | chain);
        let before = spaces.len();
        spaces.retain(|&space| bitboard.beside(space) & own & !stones == 0);
        if spaces.len() == before {
            return Safe { stones, held: spaces.iter().fold(stones, |all, space| all | space) };
        }
    }
}
