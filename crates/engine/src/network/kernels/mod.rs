//! The product of a few points' channels with a layer's weights, which is most of the network's work.
//!
//! All numbers are 16-bit fixed point, so that every kernel gives the very same result.

#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

/// The channels of a [`Tile`].
pub(super) const WIDTH: usize = 32;
/// The points that a kernel takes at once. More are no faster, and leave more rows idle.
pub(super) const ROWS: usize = 4;
/// The binary places of a channel, and of a weight.
pub(super) const CHANNEL_BITS: i32 = 8;
pub(super) const WEIGHT_BITS: i32 = 12;

/// Some channels of one point: a line of the cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Tile(pub [i16; WIDTH]);

impl Tile {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    pub fn zip(mut self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        for channel in 0..WIDTH {
            self.0[channel] = combine(self.0[channel], other.0[channel]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(i16) -> i16) -> Self {
        self.zip(&self, |channel, _| change(channel))
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        self.zip(other, i16::saturating_add)
    }

    #[inline(always)]
    pub fn max(self, other: &Self) -> Self {
        self.zip(other, i16::max)
    }

    /// Two neighbouring channels as one word.
    #[inline(always)]
    fn pair(&self, pair: usize) -> i32 {
        bytemuck::cast([self.0[2 * pair], self.0[2 * pair + 1]])
    }
}

/// One tile of each of the points that a kernel takes at once.
pub(super) type Group = [Tile; ROWS];

/// An affine map from some tiles to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Column {
    /// For each tile, each pair of its inputs and each half of the outputs, the two weights of each output together.
    pairs: Vec<[[Tile; 2]; WIDTH / 2]>,
    /// Where the sums start: the bias, and the half that makes their shift a rounding.
    starts: [i32; WIDTH],
}

impl Column {
    /// Takes the weights of each input of so many tiles in turn, and then the biases.
    pub fn new(tiles: usize, mut next: impl FnMut() -> Tile) -> Self {
        let mut pair = || {
            let inputs = [next(), next()];
            [0, WIDTH / 2].map(|first| Tile(std::array::from_fn(|place| inputs[place % 2].0[first + place / 2])))
        };
        let pairs = (0..tiles).map(|_| std::array::from_fn(|_| pair())).collect();
        Self { pairs, starts: next().0.map(|bias| (i32::from(bias) << WEIGHT_BITS) + (1 << (WEIGHT_BITS - 1))) }
    }
}

/// One way to multiply. A value of the type shows that the processor has the instructions for it.
pub(super) trait Multiplier: Copy {
    /// `inputs` has a group for each tile that the column takes.
    fn apply(self, column: &Column, inputs: &[Group]) -> Group;
}

/// Work that is compiled once for each kernel, so that all its loops use that kernel's instructions.
pub(super) trait Job {
    /// Must be `#[inline(always)]`, as must all that it calls.
    fn run(self, multiplier: impl Multiplier);
}

/// The vector instructions with which the network is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Vnni(x86::Vnni),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
}

impl Kernel {
    /// The one that runs everywhere.
    pub const PORTABLE: Self = Self(Instructions::Portable);

    /// Those that this processor can run, the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let found = [
            Some(Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Vnni::detect().map(Instructions::Vnni),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Instructions::Neon),
        ];
        found.into_iter().flatten().map(Self)
    }

    /// The best for this processor.
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }

    pub(super) fn run(self, job: impl Job) {
        match self.0 {
            Instructions::Portable => job.run(portable::Portable),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.run(job),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(avx512) => avx512.run(job),
            #[cfg(target_arch = "x86_64")]
            Instructions::Vnni(vnni) => vnni.run(job),
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(neon) => job.run(neon),
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "x86_64")]
            Instructions::Vnni(_) => "VNNI",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(_) => "NEON",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Product<'a>(&'a Column, &'a [Group], &'a mut Group);

    impl Job for Product<'_> {
        fn run(self, multiplier: impl Multiplier) {
            *self.2 = multiplier.apply(self.0, self.1);
        }
    }

    #[test]
    fn every_kernel_gives_the_plain_product_also_where_it_overflows() {
        let mut rng = fastrand::Rng::with_seed(1);
        for bits in [4, 8, 11, 13, 16] {
            let mut tile = || Tile(std::array::from_fn(|_| rng.i16(..) >> (16 - bits)));
            let weights: Vec<Tile> = (0..=2 * WIDTH).map(|_| tile()).collect();
            let rows = [(); ROWS].map(|()| [tile(), tile()]);
            let output = |row: &[Tile; 2], column: usize| {
                let inputs = row.iter().flat_map(|tile| tile.0).chain([1 << WEIGHT_BITS]);
                let terms = inputs.zip(&weights).map(|(input, row)| i64::from(input) * i64::from(row.0[column]));
                let sum = (terms.sum::<i64>() + (1 << (WEIGHT_BITS - 1))) as i32;
                (sum >> WEIGHT_BITS).clamp(-32768, 32767) as i16
            };
            let expected = rows.map(|row| Tile(std::array::from_fn(|column| output(&row, column))));
            let mut unread = weights.iter();
            let (column, groups) =
                (Column::new(2, || *unread.next().unwrap()), [0, 1].map(|tile| rows.map(|row| row[tile])));
            for kernel in Kernel::available() {
                let mut found = [Tile::ZERO; ROWS];
                kernel.run(Product(&column, &groups, &mut found));
                assert_eq!(found, expected, "{kernel} with numbers of {bits} bits");
            }
        }
    }
}
