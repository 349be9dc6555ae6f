//! A value for each point, looked up without a bounds check.

use std::ops::{Index, IndexMut};

use anygo_board::MAX_POINTS;

/// The index of a point.
pub type Spot = u16;

/// No point: a pass, and the wall with which lists of neighbours are padded.
pub const NOWHERE: Spot = MAX_POINTS as Spot;

/// A power of two, so that masking an index proves it to be in range.
const SLOTS: usize = 2 * MAX_POINTS;

/// A value for each point of the largest board, and for [`NOWHERE`].
#[derive(Clone)]
pub struct PointMap<T>(Box<[T; SLOTS]>);

impl<T: Copy> PointMap<T> {
    /// The same value everywhere.
    pub fn filled(value: T) -> Self {
        let Ok(values) = vec![value; SLOTS].into_boxed_slice().try_into() else { unreachable!("the length is right") };
        Self(values)
    }

    /// The values of the first `len` points.
    pub fn first(&self, len: usize) -> &[T] {
        &self.0[..len]
    }

    /// The same, to change them.
    pub fn first_mut(&mut self, len: usize) -> &mut [T] {
        &mut self.0[..len]
    }

    /// Takes the values of the first `len` points from `other`.
    pub fn copy_first(&mut self, other: &Self, len: usize) {
        self.first_mut(len).copy_from_slice(other.first(len));
    }
}

impl<T> Index<Spot> for PointMap<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot) % SLOTS]
    }
}

impl<T> IndexMut<Spot> for PointMap<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot) % SLOTS]
    }
}
