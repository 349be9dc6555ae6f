//! Rows of numbers, handled so that the compiler uses vector instructions.

/// The channels that are handled at once.
pub const TILE: usize = 32;

/// So many numbers of a buffer that is kept, whatever they are.
pub fn room<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) -> &mut [T] {
    buffer.resize(len.max(buffer.len()), T::default());
    &mut buffer[..len]
}

#[inline(always)]
pub fn combine<A: Copy, B: Copy>(into: &mut [A; TILE], other: &[B; TILE], join: impl Fn(A, B) -> A) {
    let (mut results, other) = (*into, *other);
    for channel in 0..TILE {
        results[channel] = join(results[channel], other[channel]);
    }
    *into = results;
}
