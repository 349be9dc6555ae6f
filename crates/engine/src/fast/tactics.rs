//! What the chains show at once: liberties, atari, self-atari and killing shapes, all in terms of the graph.

use std::ops::Deref;

use super::goban::Mark;
use super::liberties::Liberties;
use super::topology::NARROW;
use super::{EMPTY, Goban, NOWHERE, Spot, Stone};

/// The largest eye that one stone can kill.
const LARGEST_DEAD_EYE: usize = 6;

/// A short list of different points, kept on the stack. What does not fit is dropped.
#[derive(Clone, Copy, Debug)]
pub struct SmallSet<const CAPACITY: usize> {
    spots: [Spot; CAPACITY],
    len: usize,
}

impl<const CAPACITY: usize> Default for SmallSet<CAPACITY> {
    fn default() -> Self {
        Self { spots: [NOWHERE; CAPACITY], len: 0 }
    }
}

impl<const CAPACITY: usize> SmallSet<CAPACITY> {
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

impl<const CAPACITY: usize> Deref for SmallSet<CAPACITY> {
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

    /// Whether the chain on `stone` has one liberty.
    #[inline(always)]
    pub fn is_in_atari(&self, stone: Spot) -> bool {
        self.cells[self.head(stone)].liberties.is_single()
    }

    /// Whether the chain on `stone` may be in a fight over two liberties. Two points that more stones touch are all
    /// but enclosed, and no place for one.
    #[inline(always)]
    pub fn is_cramped(&self, stone: Spot) -> bool {
        self.cells[self.head(stone)].liberties.count() <= self.topology.width() + 2
    }

    /// The liberties of the chain on `stone`, or `LIMIT` of them.
    #[inline]
    pub fn liberties<const LIMIT: usize>(&self, stone: Spot) -> SmallSet<LIMIT> {
        let mut liberties = SmallSet::default();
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
        let head = self.head(stone);
        let liberties = self.cells[head].liberties;
        if !self.is_cramped(stone) {
            return None;
        }
        // Once one liberty is taken out, the sums show whether just one more is left.
        let one =
            self.chain(stone).find_map(|stone| self.neighbors_where(stone, |next| self.at(next) == EMPTY).next())?;
        let touching = self.topology.padded(one).iter().filter(|&&next| self.head(next) == head).count();
        Some([one, liberties.minus(Liberties::of(one).times(touching)).single()?])
    }

    /// The neighbours of `spot` that pass a test, found without a branch for each.
    #[inline(always)]
    pub fn neighbors_where(&self, spot: Spot, test: impl Fn(Spot) -> bool) -> impl Iterator<Item = Spot> {
        let bit = |bits: u32, (index, &next): (usize, &Spot)| bits | u32::from(test(next)) << index;
        let neighbors = self.topology.padded(spot);
        let mut bits = match <&[Spot; NARROW]>::try_from(neighbors) {
            Ok(unrolled) => unrolled.iter().enumerate().fold(0, bit),
            Err(_) => neighbors.iter().enumerate().fold(0, bit),
        };
        std::iter::from_fn(move || {
            let next = *neighbors.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(next)
        })
    }

    /// How a stone of `color` on the empty `spot` would fare.
    #[inline]
    pub fn outlook(&self, color: Stone, spot: Spot) -> Outlook {
        match self.empty_neighbors(spot) {
            2.. => Outlook::Safe,
            _ if self.topology.is_narrow() => self.cramped_outlook::<true>(color, spot),
            _ => self.cramped_outlook::<false>(color, spot),
        }
    }

    #[inline]
    fn cramped_outlook<const IS_NARROW: bool>(&self, color: Stone, spot: Spot) -> Outlook {
        let mut liberties = self.cells[spot].liberties;
        let (taken, mut size, mut captures) = (Liberties::of(spot), 1, false);
        let neighbors = self.topology.around::<IS_NARROW>(spot);
        for (index, &neighbor) in neighbors.iter().enumerate() {
            let Mark { head, stone } = self.marks[neighbor];
            let (chain, is_own) = (&self.cells[head], stone == color);
            captures |= (stone < EMPTY) & !is_own & chain.liberties.are_all(taken);
            let is_new =
                neighbors[..index].iter().fold(is_own, |is_new, &earlier| is_new & (self.head(earlier) != head));
            liberties = liberties.minus(taken.times(is_own.into())).plus(chain.liberties.times(is_new.into()));
            size += usize::from(chain.size) * usize::from(is_new);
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
    pub fn counter_captures(&self, stone: Spot) -> SmallSet<4> {
        let (color, mut captures) = (self.at(stone), SmallSet::default());
        let is_captive = |next: Spot| (self.at(next) < EMPTY) & (self.at(next) != color) & self.is_in_atari(next);
        for stone in self.chain(stone) {
            self.neighbors_where(stone, is_captive)
                .filter_map(|next| self.last_liberty(next))
                .for_each(|spot| captures.insert(spot));
        }
        captures
    }

    /// About how many new liberties the chain on `stone` would find by playing on `liberty`. `other` is not new.
    #[inline]
    pub fn room_at(&self, stone: Spot, liberty: Spot, other: Spot) -> usize {
        let Mark { head, stone: color } = self.marks[stone];
        let room = |&neighbor: &Spot| match self.marks[neighbor] {
            Mark { stone: EMPTY, .. } => usize::from(neighbor != other),
            friend if friend.stone == color && friend.head != head => match self.last_liberty(neighbor) {
                Some(_) => 0,
                None => 1 + usize::from(self.two_liberties(neighbor).is_none()),
            },
            _ => 0,
        };
        self.topology.padded(liberty).iter().map(room).sum()
    }

    /// The points that `start` leads to, or as many as fit. Unlike a board's flood fill it allocates nothing.
    pub fn small_region<const N: usize>(&self, start: Spot, is_inside: impl Fn(Spot) -> bool) -> SmallSet<N> {
        let (mut found, mut searched) = (SmallSet::<N>::default(), 0);
        found.insert(start);
        while let Some(&spot) = found.get(searched).filter(|_| !found.is_full()) {
            searched += 1;
            self.topology.neighbors(spot).iter().for_each(|&next| found.insert_if(is_inside(next), next));
        }
        found
    }

    /// The point that leaves the small empty region around `spot` with one eye, or gives it two.
    pub fn vital_point(&self, spot: Spot) -> Option<Spot> {
        let region = self.small_region::<{ LARGEST_DEAD_EYE + 1 }>(spot, |spot| self.at(spot) == EMPTY);
        self.hub(&region).filter(|_| (3..=LARGEST_DEAD_EYE).contains(&region.len()))
    }

    /// Whether the chain that a play on `spot` would make leaves only one eye when it is captured.
    pub fn makes_killing_shape(&self, color: Stone, spot: Spot, size: usize) -> bool {
        if size > LARGEST_DEAD_EYE {
            return false;
        }
        let mut shape = SmallSet::<LARGEST_DEAD_EYE>::default();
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
