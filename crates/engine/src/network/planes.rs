//! The facts that the network is told. Each is a plane: a bit for each point.
//!
//! Weights hold only for the planes with which they were trained, so no plane may change its place or its meaning.
//! New ones go at the end, where older files have weights of 0.

/// Some planes, as bits.
pub type Planes = u128;

/// The number of planes for which a file has weights, the spare ones included.
pub(super) const PLANES: usize = Planes::BITS as usize;
/// The same for a file of format 1.
pub(super) const FIRST_PLANES: usize = RULES_TAX.end();
const _: () = assert!(ROOM.end() <= PLANES);

/// Planes of which a point has one at most.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    first: usize,
    len: usize,
}

impl Scale {
    const fn end(self) -> usize {
        self.first + self.len
    }

    const fn next(self, len: usize) -> Self {
        Self { first: self.end(), len }
    }

    /// Two alike: for the colour to play, and for the others.
    const fn next_pair(self, len: usize) -> [Self; 2] {
        [self.next(len), self.next(len).next(len)]
    }

    /// The plane at this step. The last stands for all further ones.
    #[inline(always)]
    pub fn at(self, step: usize) -> Planes {
        1 << (self.first + step.min(self.len - 1))
    }

    /// The plane for as many `bounds` as `value` is above.
    #[inline(always)]
    pub fn among(self, bounds: &[usize], value: usize) -> Planes {
        self.at(bounds.iter().filter(|&&bound| value > bound).count())
    }

    /// The plane for the highest of `bounds` that `value` is above, if it is above any.
    #[inline(always)]
    pub fn beyond(self, bounds: &[usize], value: usize) -> Planes {
        if value > bounds[0] { self.among(&bounds[1..], value) } else { 0 }
    }

    /// So many planes from the first on.
    pub fn up_to(self, steps: usize) -> Planes {
        ((1 << steps.min(self.len)) - 1) << self.first
    }
}

// On a stone.
pub(super) const LIBERTIES: [Scale; 2] = Scale { first: 0, len: 0 }.next_pair(6);
pub(super) const CHAIN_SIZE: [Scale; 2] = LIBERTIES[1].next_pair(5);
pub(super) const LADDERED: [Scale; 2] = CHAIN_SIZE[1].next_pair(1);
pub(super) const RECENT: Scale = LADDERED[1].next(3);

// On an empty point, for a play there by the colour to play, and by the next.
pub(super) const LIBERTIES_AFTER: [Scale; 2] = RECENT.next_pair(6);
pub(super) const CAPTURES: [Scale; 2] = LIBERTIES_AFTER[1].next_pair(3);
pub(super) const STARTS_LADDER: [Scale; 2] = CAPTURES[1].next_pair(1);
pub(super) const ESCAPES: [Scale; 2] = STARTS_LADDER[1].next_pair(1);
/// The size of an empty region that only one colour touches.
pub(super) const ENCLOSED: [Scale; 2] = ESCAPES[1].next_pair(5);
pub(super) const BANNED: Scale = ENCLOSED[1].next(1);

// Of the board.
pub(super) const DEGREE: Scale = BANNED.next(6);
pub(super) const FROM_EDGE: Scale = DEGREE.next(6);
/// The steps from a corner, less those from the edge.
pub(super) const ALONG_EDGE: Scale = FROM_EDGE.next(7);
pub(super) const IN_TRIANGLE: Scale = ALONG_EDGE.next(1);

// Alike on all points.
pub(super) const BOARD_SIZE: Scale = IN_TRIANGLE.next(4);
pub(super) const RULES_TAX: Scale = BOARD_SIZE.next(11);

// What large fights turn on.
pub(super) const MANY_LIBERTIES: [Scale; 2] = RULES_TAX.next_pair(4);
pub(super) const LARGE_CHAIN: Scale = MANY_LIBERTIES[1].next(2);
/// The regions beside a chain that only its colour touches.
pub(super) const EYES: [Scale; 2] = LARGE_CHAIN.next_pair(2);
pub(super) const LARGE_ENCLOSURE: Scale = EYES[1].next(2);
pub(super) const MANY_NEIGHBORS: Scale = LARGE_ENCLOSURE.next(1);

// Only among more than two colours.
/// How many turns after the colour to play the owner of a stone or of an enclosed region has its own.
pub(super) const RIVAL: Scale = MANY_NEIGHBORS.next(5);
pub(super) const COLORS: Scale = RIVAL.next(4);

// In a zone that one colour claims.
/// On its empty points.
pub(super) const CLAIMED: [Scale; 2] = COLORS.next_pair(1);
/// The number of those.
pub(super) const ROOM: Scale = CLAIMED[1].next(5);
