//! What a glance at the chains shows: liberties, atari, self-atari and killing shapes, all in terms of the graph.

use std::ops::Deref;

use super::goban::{Liberties, Mark};
use super::{EMPTY, Goban, NOWHERE, Spot, Stone};

/// The largest eye that one stone can kill.
const LARGEST_DEAD_EYE: usize = 6;

/// A short list of different points, kept on the stack. What does not fit is dropped.
#[derive(Clone, Copy, Debug)]
pub struct Few<const CAPACITY: usize> {
    spots: [Spot; CAPACITY],
    len: usize,
}

impl<const CAPACITY: usize> Default for Few<CAPACITY> {
    fn default() -> Self {
        Self { spots: [NOWHERE; CAPACITY], len: 0 }
    }
}

impl<const CAPACITY: usize> Few<CAPACITY> {
    /// Adds `spot`, unless it is there already.
    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        self.insert_if(true, spot);
    }

    /// The same, if `is_wanted`, without a branch on it.
    #[inline(always)]
    pub fn insert_if(&mut self, is_wanted: bool, spot: Spot) {
        let is_new = is_wanted & self.spots.iter().fold(true, |is_new, &old| is_new & (old != spot));
        if let Some(place) = self.spots.get_mut(self.len) {
            *place = std::hint::select_unpredictable(is_new, spot, NOWHERE);
            self.len += usize::from(is_new);
        }
    }

    /// Whether nothing more fits.
    pub fn is_full(&self) -> bool {
        self.len == CAPACITY
    }
}

impl<const CAPACITY: usize> Deref for Few<CAPACITY> {
    type Target = [Spot];

    #[inline(always)]
    fn deref(&self) -> &[Spot] {
        &self.spots[..self.len]
    }
}

/// How a stone would fare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It would capture, or have two liberties or more.
    Safe,
    /// Its chain would be in atari.
    Atari {
        /// The last liberty.
        liberty: Spot,
        /// The number of stones, the new one included.
        size: usize,
    },
    /// Its chain would have no liberty.
    Suicide,
}

impl Goban<'_> {
    /// The stone that stands for the chain on `stone`.
    #[inline(always)]
    pub fn head(&self, stone: Spot) -> Spot {
        self.marks[stone].head
    }

    /// The number of stones in the chain on `stone`.
    #[inline]
    pub fn size(&self, stone: Spot) -> usize {
        self.cells[self.head(stone)].size.into()
    }

    /// The stones of the chain on `stone`.
    #[inline]
    pub fn chain(&self, stone: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(stone), move |&at| Some(self.cells[at].next).filter(|&next| next != stone))
    }

    /// The number of empty points next to the empty `spot`.
    #[inline(always)]
    pub fn empty_neighbors(&self, spot: Spot) -> usize {
        self.cells[spot].liberties.count()
    }

    /// The last liberty of the chain on `stone`, if it is in atari.
    #[inline(always)]
    pub fn last_liberty(&self, stone: Spot) -> Option<Spot> {
        self.cells[self.head(stone)].liberties.single()
    }

    /// The liberties of the chain on `stone`, or `LIMIT` of them.
    #[inline]
    pub fn liberties<const LIMIT: usize>(&self, stone: Spot) -> Few<LIMIT> {
        let mut liberties = Few::default();
        let mut unseen = self.cells[self.head(stone)].liberties.count();
        for stone in self.chain(stone) {
            for &neighbor in self.topology.padded(stone) {
                let is_empty = self.at(neighbor) == EMPTY;
                liberties.insert_if(is_empty, neighbor);
                unseen -= usize::from(is_empty);
            }
            if liberties.is_full() || unseen == 0 {
                break;
            }
        }
        liberties
    }

    /// The liberties of the chain on `stone`, if it has exactly two.
    #[inline]
    pub fn two_liberties(&self, stone: Spot) -> Option<[Spot; 2]> {
        if self.cells[self.head(stone)].liberties.count() > self.topology.width() + 2 {
            // Two points that so many stones touch are all but enclosed, and no place for a fight.
            return None;
        }
        (*self.liberties::<3>(stone)).try_into().ok()
    }

    /// How a stone of `color` on the empty `spot` would fare.
    #[inline]
    pub fn outlook(&self, color: Stone, spot: Spot) -> Outlook {
        let mut liberties = self.cells[spot].liberties;
        if liberties.count() >= 2 {
            return Outlook::Safe;
        }
        let (taken, mut size, mut captures) = (Liberties::of(spot), 1, false);
        let neighbors = self.topology.padded(spot);
        for (index, &neighbor) in neighbors.iter().enumerate() {
            let Mark { head, stone } = self.marks[neighbor];
            let chain = &self.cells[head];
            captures |= (stone < EMPTY) & (stone != color) & chain.liberties.are_all(taken);
            if stone == color {
                liberties = liberties.minus(taken);
                if neighbors[..index].iter().all(|&earlier| self.head(earlier) != head) {
                    liberties = liberties.plus(chain.liberties);
                    size += usize::from(chain.size);
                }
            }
        }
        match liberties.single() {
            _ if captures => Outlook::Safe,
            Some(liberty) => Outlook::Atari { liberty, size },
            None if liberties.count() == 0 => Outlook::Suicide,
            None => Outlook::Safe,
        }
    }

    /// Whether a play on the empty `spot` is legal, fills no eye and is no self-atari.
    #[inline]
    pub fn is_sound(&self, color: Stone, spot: Spot) -> bool {
        self.is_playable(color, spot) && self.outlook(color, spot) == Outlook::Safe
    }

    /// The points at which the chain on `stone` can capture a neighbour.
    pub fn counter_captures(&self, stone: Spot) -> Few<4> {
        let (color, mut captures) = (self.at(stone), Few::default());
        for &neighbor in self.chain(stone).flat_map(|stone| self.topology.padded(stone)) {
            let is_enemy = (self.at(neighbor) < EMPTY) & (self.at(neighbor) != color);
            if let Some(liberty) = self.last_liberty(neighbor).filter(|_| is_enemy) {
                captures.insert(liberty);
            }
        }
        captures
    }

    /// About how many new liberties the chain on `stone` would find by playing on `liberty`. `other` is not new.
    #[inline]
    pub fn room_at(&self, stone: Spot, liberty: Spot, other: Spot) -> usize {
        let Mark { head, stone: color } = self.marks[stone];
        let room = |&neighbor: &Spot| match self.marks[neighbor] {
            Mark { stone: EMPTY, .. } => usize::from(neighbor != other),
            friend if friend.stone == color && friend.head != head => self.liberties::<3>(neighbor).len() - 1,
            _ => 0,
        };
        self.topology.padded(liberty).iter().map(room).sum()
    }

    /// The point that leaves the small empty region around `spot` with one eye, or gives it two.
    pub fn vital_point(&self, spot: Spot) -> Option<Spot> {
        let mut region = Few::<{ LARGEST_DEAD_EYE + 1 }>::default();
        region.insert(spot);
        let mut searched = 0;
        while let Some(&inside) = region.get(searched).filter(|_| !region.is_full()) {
            searched += 1;
            for &neighbor in self.topology.padded(inside) {
                region.insert_if(self.at(neighbor) == EMPTY, neighbor);
            }
        }
        self.hub(&region).filter(|_| (3..=LARGEST_DEAD_EYE).contains(&region.len()))
    }

    /// Whether the chain that a play on `spot` would make leaves only one eye when it is captured.
    pub fn makes_killing_shape(&self, color: Stone, spot: Spot, size: usize) -> bool {
        if size > LARGEST_DEAD_EYE {
            return false;
        }
        let mut shape = Few::<LARGEST_DEAD_EYE>::default();
        shape.insert(spot);
        for &friend in self.topology.padded(spot).iter().filter(|&&neighbor| self.at(neighbor) == color) {
            self.chain(friend).for_each(|stone| shape.insert(stone));
        }
        self.hub(&shape).is_some()
    }

    /// A point of a small shape that touches all the others, or all but one that two of its neighbours touch.
    /// On a grid these are the centres of the well-known dead shapes, from three in a row to the rabbity six.
    fn hub(&self, shape: &[Spot]) -> Option<Spot> {
        let inner = |spot: Spot| self.topology.neighbors(spot).iter().filter(|neighbor| shape.contains(neighbor));
        let hub = shape.iter().copied().max_by_key(|&spot| inner(spot).count())?;
        let mut far = shape.iter().filter(|&&spot| spot != hub && !self.topology.neighbors(hub).contains(&spot));
        match (far.next(), far.next()) {
            (None, _) => Some(hub),
            (Some(&corner), None) if inner(corner).count() >= 2 => Some(hub),
            _ => None,
        }
    }
}
