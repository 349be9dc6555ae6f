//! A chain's liberties as three sums, which show atari without a search. The idea is from Łukasz Lew's libego.

use super::Spot;

/// The number, sum and sum of squares of some liberties, each counted once for every stone beside it, in one word.
/// The upper fields wrap in a large chain, and are exact whenever the count is small enough for atari.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Liberties(u64);

impl Liberties {
    pub const NONE: Self = Self(0);
    const FIELD_BITS: u32 = 17;
    const FIELD: u64 = (1 << Self::FIELD_BITS) - 1;

    #[inline(always)]
    pub fn of(spot: Spot) -> Self {
        let spot = u64::from(spot);
        Self(1 | spot << Self::FIELD_BITS | (spot * spot) << (2 * Self::FIELD_BITS))
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    #[inline(always)]
    pub fn times(self, factor: usize) -> Self {
        Self(self.0.wrapping_mul(factor as u64))
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        (self.0 & Self::FIELD) as usize
    }

    /// Whether `one`, which is among these, is the only one.
    #[inline(always)]
    pub fn are_all(self, one: Self) -> bool {
        (self == one.times(self.count())) & (self.count() <= anygo_board::MAX_NEIGHBORS)
    }

    /// Whether there are some, and all are one point.
    #[inline(always)]
    pub fn is_single(self) -> bool {
        let (count, sum) = (self.0 & Self::FIELD, self.sum());
        let is_few = count.wrapping_sub(1) < anygo_board::MAX_NEIGHBORS as u64;
        is_few & (count * (self.0 >> (2 * Self::FIELD_BITS)) == sum * sum)
    }

    /// The one point that all of these are.
    #[inline(always)]
    pub fn single(self) -> Option<Spot> {
        self.is_single().then(|| (self.sum() as u32 / self.count() as u32) as Spot)
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        self.0 >> Self::FIELD_BITS & Self::FIELD
    }
}
