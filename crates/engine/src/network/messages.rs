//! What a point hears of several others. No message is negative.

use super::kernels::{CHANNEL_BITS, Tile, WIDTH};
use crate::fast::{Relation, Spot, USUAL_SOURCES};

/// The sum of a point's sources. A sum of more than the usual number is scaled down to as many, so that any graph
/// looks somewhat like a grid.
#[inline(always)]
pub(super) fn gather(relation: &Relation, messages: &[Tile], point: usize) -> Tile {
    let of = |source: Spot| &messages[usize::from(source)];
    let ([one, two, three, four], rest) = relation.split_sources(point);
    let mut sum = of(one).plus(of(two)).plus(of(three)).plus(of(four));
    if rest.is_empty() {
        return sum;
    }
    for &source in rest {
        sum = sum.zip(of(source), |sum, term| (sum as u16).saturating_add(term as u16) as i16);
    }
    let scale = ((USUAL_SOURCES << 16) / (USUAL_SOURCES + rest.len())) as u16;
    sum.map(|sum| (((u32::from(sum as u16) * u32::from(scale)) >> 16) as u16).min(i16::MAX as u16) as i16)
}

/// The largest message in each piece.
#[inline(always)]
pub(super) fn pool_pieces(messages: &[Tile], pieces: &[u16], pools: &mut [Tile]) {
    pools[..=usize::from(pieces.iter().copied().max().unwrap_or(0))].fill(Tile::ZERO);
    for (message, &piece) in messages.iter().zip(pieces) {
        let pool = &mut pools[usize::from(piece)];
        *pool = pool.max(message);
    }
}

#[inline(always)]
pub(super) fn largest(messages: &[Tile]) -> Tile {
    let mut pool = Tile::ZERO;
    for message in messages {
        pool = pool.max(message);
    }
    pool
}

/// For each zone, √(1 + sum) − 1. Unlike a maximum that can count eyes, and unlike a sum it stays small.
#[inline(always)]
pub(super) fn pool_zones(messages: &[Tile], zones: &[u16], sums: &mut [[i32; WIDTH]], pools: &mut [Tile]) {
    const ONE: i32 = 1 << CHANNEL_BITS;
    let sums = &mut sums[..=usize::from(zones.iter().copied().max().unwrap_or(0))];
    sums.fill([ONE; WIDTH]);
    for (&message, &zone) in messages.iter().zip(zones) {
        sums[usize::from(zone)].iter_mut().zip(message.0).for_each(|(sum, term)| *sum += i32::from(term));
    }
    for (pool, &mut sums) in pools.iter_mut().zip(sums) {
        for (channel, sum) in pool.0.iter_mut().zip(sums) {
            let root = (sum.min(32767 * 32767 / ONE) as f32 * ONE as f32).sqrt();
            // Adding 1.5 times 2 to the 23rd rounds into the low bits, and unlike a cast does so for a whole vector.
            *channel = (root + 12_582_912.0).to_bits() as i16 - ONE as i16;
        }
    }
}
