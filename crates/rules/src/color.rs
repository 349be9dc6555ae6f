//! The six colours, sets of them, and a value for each.

use std::ops::{Index, IndexMut};

use crate::keyword::keywords;

keywords! {
    /// A colour of stones. Colours compare in turn order.
    pub enum Color("colour") {
        /// Plays first, as a rule.
        Black = "black" | "b",
        /// The second colour.
        White = "white" | "w",
        /// The third colour.
        Red = "red",
        /// The fourth colour.
        Blue = "blue",
        /// The fifth colour.
        Yellow = "yellow",
        /// The sixth colour.
        Green = "green",
    }
}

impl Color {
    /// The colour's place in turn order, from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name with a capital, as it stands in a sentence.
    pub const fn title(self) -> &'static str {
        ["Black", "White", "Red", "Blue", "Yellow", "Green"][self.index()]
    }
}

/// A set of colours, which iterates in turn order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ColorSet(u8);

impl ColorSet {
    /// No colour.
    pub const EMPTY: Self = Self(0);

    /// The first `count` colours in turn order.
    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// Whether `color` is in the set.
    pub const fn contains(self, color: Color) -> bool {
        self.0 & (1 << color.index()) != 0
    }

    /// Adds `color`.
    pub const fn insert(&mut self, color: Color) {
        self.0 |= 1 << color.index();
    }

    /// The set without `color`.
    pub const fn without(self, color: Color) -> Self {
        Self(self.0 & !(1 << color.index()))
    }

    /// The colours of this set that are not in `other`.
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The number of colours.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no colour.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colours in turn order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Color> + Clone {
        Color::ALL.iter().copied().filter(move |&color| self.contains(color))
    }

    /// The one colour of a set that has exactly one.
    pub fn single(self) -> Option<Color> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// The first colour of the set that follows `color`, going round; `color` itself if there is no other.
    pub fn after(self, color: Color) -> Color {
        self.iter().find(|&other| other > color).or_else(|| self.iter().next()).unwrap_or(color)
    }
}

impl FromIterator<Color> for ColorSet {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        Self(colors.into_iter().fold(0, |bits, color| bits | 1 << color.index()))
    }
}

/// One value for each of the six colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>([T; 6]);

impl<T> ByColor<T> {
    /// Asks `value` for each colour's.
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Color::ALL[index])))
    }

    /// Each colour with its value, in turn order.
    pub fn iter(&self) -> impl Iterator<Item = (Color, &T)> {
        Color::ALL.iter().copied().zip(&self.0)
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        &self.0[color.index()]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color.index()]
    }
}
