use crate::MAX_POINTS;

/// A point of a board. The points of a board are numbered from 0 without gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u16);

impl Point {
    /// The point with this index, which must be less than [`MAX_POINTS`].
    #[inline]
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < MAX_POINTS);
        Self(index as u16)
    }

    /// The place of this point in a table with one entry for each point.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
