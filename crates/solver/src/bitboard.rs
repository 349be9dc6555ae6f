//! Up to 64 points as the bits of a number, between walls that cannot be captured.

/// Some points of a bitboard.
pub type Set = u64;
/// Black's stones, and White's.
pub type Stones = [Set; 2];

/// A function of sets that can be worked out byte by byte.
#[derive(Clone)]
pub struct SetMap(Vec<[Set; 256]>);

impl SetMap {
    /// The function that gives the union of these images of single points.
    pub fn new(images: &[Set]) -> Self {
        let table = |images: &[Set]| {
            let union =
                |byte: usize| members(byte as Set).filter_map(|bit| images.get(bit)).fold(0, |all, set| all | set);
            std::array::from_fn(union)
        };
        Self(images.chunks(8).map(table).collect())
    }

    #[inline]
    pub fn of(&self, set: Set) -> Set {
        self.0.iter().zip(set.to_le_bytes()).fold(0, |all, (table, byte)| all | table[usize::from(byte)])
    }
}

/// The places of a set's points.
#[inline]
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}

#[inline]
pub fn size(set: Set) -> i32 {
    set.count_ones() as i32
}

/// The points on which play is possible.
#[derive(Clone)]
pub struct Bitboard {
    pub all: Set,
    pub neighbors: Vec<Set>,
    /// For each side, the points that touch its wall.
    pub walls: [Set; 2],
    beside: SetMap,
}

/// What a play has done.
pub struct Played {
    pub stones: Stones,
    /// The points that it has cleared.
    pub cleared: Set,
    /// Whether it has taken one stone with a lone stone that is then in atari.
    pub takes_ko: bool,
}

impl Bitboard {
    pub fn new(neighbors: Vec<Set>, walls: [Set; 2]) -> Self {
        let all = (0..neighbors.len()).fold(0, |all, place| all | 1 << place);
        Self { all, beside: SetMap::new(&neighbors), neighbors, walls }
    }

    #[inline]
    pub fn empty(&self, [black, white]: Stones) -> Set {
        self.all & !(black | white)
    }

    /// The neighbours of some points.
    #[inline]
    pub fn beside(&self, set: Set) -> Set {
        self.beside.of(set)
    }

    /// All of `within` that is connected to those of `seeds` that are in it.
    #[inline]
    pub fn flood(&self, seeds: Set, within: Set) -> Set {
        let mut reached = seeds & within;
        loop {
            let more = reached | self.beside(reached) & within;
            if more == reached || more == within {
                return more;
            }
            reached = more;
        }
    }

    /// The connected pieces of a set.
    pub fn pieces(&self, mut set: Set) -> impl Iterator<Item = Set> {
        std::iter::from_fn(move || {
            let piece = self.flood(set & set.wrapping_neg(), set);
            set &= !piece;
            (piece != 0).then_some(piece)
        })
    }

    /// A play on an empty point, unless it is a suicide that is not allowed.
    #[inline]
    pub fn play(&self, mut stones: Stones, side: usize, place: usize, allows_suicide: bool) -> Option<Played> {
        let (stone, around) = (1 << place, self.neighbors[place]);
        stones[side] |= stone;
        let empty = self.empty(stones);
        let airy = self.beside(empty);
        let smothered = |side: usize| stones[side] & !self.flood(airy | self.walls[side], stones[side]);
        let cleared = if around & stones[1 - side] & !airy == 0 { 0 } else { smothered(1 - side) };
        if cleared == 0 && around & empty == 0 {
            let lost = smothered(side);
            if lost != 0 {
                stones[side] &= !lost;
                return (allows_suicide && lost != stone).then_some(Played { stones, cleared: lost, takes_ko: false });
            }
        }
        let is_lone = around & (stones[side] | empty) == 0 && stone & self.walls[side] == 0;
        stones[1 - side] &= !cleared;
        Some(Played { stones, cleared, takes_ko: is_lone && cleared.is_power_of_two() })
    }

    /// A side's stones, and the empty points from which it can be reached.
    #[inline]
    pub fn reach(&self, stones: Stones, side: usize) -> Set {
        self.flood(stones[side] | self.walls[side], self.all & !stones[1 - side])
    }

    /// Black's area less White's, if every stone stands.
    #[inline]
    pub fn area(&self, stones: Stones) -> i32 {
        size(self.reach(stones, 0)) - size(self.reach(stones, 1))
    }
}

/// Black's lead as `side` sees it, or the other way round.
#[inline]
pub fn for_side(side: usize, lead: i32) -> i32 {
    if side == 0 { lead } else { -lead }
}

/// Spreads a number's bits, as in Steele, Lea and Flood's SplitMix64. No two numbers give the same.
#[inline]
pub fn mix(bits: u64) -> u64 {
    let round = |bits: u64, shift: u32, factor: u64| (bits ^ bits >> shift).wrapping_mul(factor);
    round(round(round(bits, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1)
}

/// A hash of some numbers. Each seed gives another.
#[inline]
pub fn hash<const N: usize>(seed: u64, words: [u64; N]) -> u64 {
    words.into_iter().fold(mix(!seed), |hash, word| mix(hash ^ word))
}
