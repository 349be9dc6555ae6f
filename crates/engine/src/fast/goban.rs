//! Stones and chains, kept so that a play takes hardly an unpredictable branch.

use std::hint::select_unpredictable;

use anygo_rules::Color;
use fastrand::Rng;

use super::liberties::Liberties;
use super::{NOWHERE, PointMap, Spot, Topology};

/// What is on a point: a colour's index, or [`EMPTY`].
pub type Stone = u8;

/// No stone.
pub const EMPTY: Stone = 6;
/// What is on [`NOWHERE`].
const WALL: Stone = 7;

#[derive(Clone, Copy)]
pub(super) struct Mark {
    /// The stone under which the chain is kept. An empty point is its own head.
    pub head: Spot,
    pub stone: Stone,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// At a head, the chain's liberties. At an empty point its empty neighbours, ready for a stone to take over.
    pub liberties: Liberties,
    /// At a head, the number of stones.
    pub size: u16,
    /// The next stone of the chain, in a ring.
    pub next: Spot,
    /// An empty point's place in the list of them.
    slot: u16,
    /// The turn on which this point is closed by a ko.
    banned_on: u16,
}

/// A position that knows of no repetition but a simple ko. Nothing that it does after [`Goban::new`] allocates.
#[derive(Clone)]
pub struct Goban<'t> {
    pub(super) topology: &'t Topology,
    pub(super) marks: PointMap<Mark>,
    pub(super) cells: PointMap<Cell>,
    empties: PointMap<Spot>,
    tally: Tally,
}

#[derive(Clone, Copy)]
struct Tally {
    empties: u16,
    stones: [u16; 8],
    /// Counts from 1. A playout is too short for it to wrap.
    turn: u16,
    /// The colours, as bits, to which this turn's bans apply.
    banned: u8,
    /// Whether every point just cleared is banned, as in Tibetan Go.
    bans_cleared: bool,
    last_captured: Spot,
    captures: u16,
}

impl<'t> Goban<'t> {
    /// An empty board.
    pub fn new(topology: &'t Topology) -> Self {
        let tally = Tally {
            empties: topology.len() as u16,
            stones: [0; 8],
            turn: 1,
            banned: 0,
            bans_cleared: false,
            last_captured: NOWHERE,
            captures: 0,
        };
        let (marks, cells) = (PointMap::filled(Mark { head: NOWHERE, stone: WALL }), PointMap::filled(Cell::default()));
        let mut goban = Self { topology, marks, cells, empties: PointMap::filled(NOWHERE), tally };
        for spot in topology.spots() {
            let around = topology.neighbors(spot).iter().map(|&neighbor| Liberties::of(neighbor));
            let liberties = around.fold(Liberties::NONE, Liberties::plus);
            goban.marks[spot] = Mark { head: spot, stone: EMPTY };
            goban.cells[spot] = Cell { liberties, size: 0, next: spot, slot: spot, banned_on: 0 };
            goban.empties[spot] = spot;
        }
        goban
    }

    /// A board with these stones, of which every chain has a liberty.
    pub fn with_stones(topology: &'t Topology, stones: &[Option<Color>]) -> Self {
        let mut goban = Self::new(topology);
        for (spot, color) in topology.spots().zip(stones) {
            if let Some(color) = color {
                goban.play(color.index() as Stone, spot);
            }
        }
        goban
    }

    /// Becomes the same as `other`, which is on the same board.
    pub fn copy_from(&mut self, other: &Self) {
        let len = self.topology.len();
        self.marks.copy_first(&other.marks, len);
        self.cells.copy_first(&other.cells, len);
        self.empties.copy_first(&other.empties, other.tally.empties.into());
        self.tally = other.tally;
    }

    /// From now on no point may be played on just after it was cleared, as in Tibetan Go.
    pub fn ban_cleared_points(&mut self) {
        self.tally.bans_cleared = true;
    }

    /// Closes these points for this turn, as a ko does.
    pub fn ban(&mut self, spots: impl Iterator<Item = Spot>) {
        self.pass();
        self.tally.banned = u8::MAX;
        spots.for_each(|spot| self.cells[spot].banned_on = self.tally.turn);
    }

    /// The board.
    pub fn topology(&self) -> &'t Topology {
        self.topology
    }

    /// What is on a point.
    #[inline(always)]
    pub fn at(&self, spot: Spot) -> Stone {
        self.marks[spot].stone
    }

    /// The empty points, in no order.
    #[inline]
    pub fn empties(&self) -> &[Spot] {
        self.empties.first(self.tally.empties.into())
    }

    /// The number of stones of a colour.
    pub fn stones(&self, color: Stone) -> usize {
        self.tally.stones[usize::from(color)].into()
    }

    /// The number of stones that the last turn removed, and one of their points.
    #[inline]
    pub fn last_capture(&self) -> (usize, Spot) {
        (self.tally.captures.into(), self.tally.last_captured)
    }

    /// Whether a play on the empty `spot` is neither suicide nor banned.
    #[inline]
    pub fn is_legal(&self, color: Stone, spot: Spot) -> bool {
        if self.topology.is_narrow() {
            self.allows::<true>(color, spot, true)
        } else {
            self.allows::<false>(color, spot, true)
        }
    }

    /// Whether it is legal and fills no eye. An eye has only the colour's own stones around it, and none in atari:
    /// a false eye shows itself by an atari, so this needs no diagonals, and holds on any graph.
    #[inline]
    pub fn is_playable(&self, color: Stone, spot: Spot) -> bool {
        if self.topology.is_narrow() {
            self.allows::<true>(color, spot, false)
        } else {
            self.allows::<false>(color, spot, false)
        }
    }

    #[inline(always)]
    fn allows<const IS_NARROW: bool>(&self, color: Stone, spot: Spot, may_fill_eye: bool) -> bool {
        let cell = &self.cells[spot];
        if cell.banned_on == self.tally.turn && self.tally.banned >> color & 1 == 1 {
            return false;
        }
        if cell.liberties != Liberties::NONE {
            return true;
        }
        let liberty = Liberties::of(spot);
        let (mut breathes, mut has_purpose) = (false, may_fill_eye);
        for &neighbor in self.topology.around::<IS_NARROW>(spot) {
            let Mark { head, stone } = self.marks[neighbor];
            let (is_own, is_stone) = (stone == color, stone < EMPTY);
            let is_in_atari = self.cells[head].liberties.are_all(liberty);
            breathes |= is_stone & (is_own != is_in_atari);
            has_purpose |= is_stone & (!is_own | is_in_atari);
        }
        breathes & has_purpose
    }

    /// Passes, which lifts a ban.
    #[inline]
    pub fn pass(&mut self) {
        self.tally.turn = self.tally.turn.wrapping_add(1);
        self.tally.captures = 0;
    }

    /// Plays on an empty point, or on [`NOWHERE`] passes. Nothing is checked, and a suicide is carried out.
    #[inline]
    pub fn play(&mut self, color: Stone, spot: Spot) {
        match spot {
            NOWHERE => self.pass(),
            _ if self.topology.is_narrow() => self.place::<true>(color, spot),
            _ => self.place::<false>(color, spot),
        }
    }

    #[inline(always)]
    fn place<const IS_NARROW: bool>(&mut self, color: Stone, spot: Spot) {
        let neighbors = self.topology.around::<IS_NARROW>(spot);
        self.pass();
        self.tally.stones[usize::from(color) % 8] += 1;
        self.tally.empties -= 1;
        let (slot, moved) = (self.cells[spot].slot, self.empties[self.tally.empties]);
        self.empties[slot] = moved;
        self.cells[moved].slot = slot;

        let liberty = Liberties::of(spot);
        let (mut head, mut joins_several, mut may_capture) = (spot, false, false);
        for &neighbor in neighbors {
            let mark = self.marks[neighbor];
            let liberties = &mut self.cells[mark.head].liberties;
            *liberties = liberties.minus(liberty);
            let is_own = mark.stone == color;
            may_capture |= (*liberties == Liberties::NONE) & (mark.stone < EMPTY) & !is_own;
            joins_several |= is_own & (head != spot) & (head != mark.head);
            head = select_unpredictable(is_own, mark.head, head);
        }

        // A lone stone goes through the same steps, joining itself to no effect.
        let brought = select_unpredictable(head == spot, Liberties::NONE, self.cells[spot].liberties);
        let chain = &mut self.cells[head];
        chain.liberties = chain.liberties.plus(brought);
        chain.size += 1;
        self.cells[spot].next = std::mem::replace(&mut chain.next, spot);
        self.marks[spot] = Mark { head, stone: color };

        if joins_several {
            for &neighbor in neighbors {
                let mark = self.marks[neighbor];
                if (mark.stone == color) & (mark.head != head) {
                    head = self.join(head, mark.head);
                }
            }
        }
        if may_capture {
            self.capture_around::<IS_NARROW>(color, spot);
        } else if self.cells[head].liberties == Liberties::NONE {
            self.remove::<IS_NARROW>(head);
        }
    }

    #[inline(always)]
    fn join(&mut self, one: Spot, other: Spot) -> Spot {
        let is_larger = self.cells[one].size >= self.cells[other].size;
        let (large, small) = select_unpredictable(is_larger, (one, other), (other, one));
        let absorbed = self.cells[small];
        let mut stone = small;
        for _ in 0..absorbed.size {
            self.marks[stone].head = large;
            stone = self.cells[stone].next;
        }
        let chain = &mut self.cells[large];
        chain.liberties = chain.liberties.plus(absorbed.liberties);
        chain.size += absorbed.size;
        self.cells[small].next = std::mem::replace(&mut chain.next, absorbed.next);
        large
    }

    #[inline(always)]
    fn capture_around<const IS_NARROW: bool>(&mut self, color: Stone, spot: Spot) {
        let neighbors = self.topology.around::<IS_NARROW>(spot);
        // All are found first: among three colours, removing one chain could give another a liberty.
        let mut doomed = 0_u32;
        for (index, &neighbor) in neighbors.iter().enumerate() {
            let Mark { head, stone } = self.marks[neighbor];
            doomed |=
                u32::from((stone < EMPTY) & (stone != color) & (self.cells[head].liberties.count() == 0)) << index;
        }
        let mut victim = EMPTY;
        while doomed != 0 {
            let Mark { head, stone } = self.marks[neighbors[doomed.trailing_zeros() as usize]];
            doomed &= doomed - 1;
            if stone != EMPTY {
                victim = stone;
                self.remove::<IS_NARROW>(head);
            }
        }
        if !self.tally.bans_cleared {
            let own = &self.cells[self.marks[spot].head];
            let is_ko = (self.tally.captures == 1) & (own.size == 1) & (own.liberties.count() == 1);
            self.tally.banned = u8::from(is_ko) << victim;
        }
    }

    #[inline(always)]
    fn remove<const IS_NARROW: bool>(&mut self, head: Spot) {
        let Cell { size, liberties: gained, .. } = self.cells[head];
        let Tally { empties: first_slot, turn, .. } = self.tally;
        self.tally.stones[usize::from(self.at(head)) % 8] -= size;
        self.tally.captures += size;
        self.tally.last_captured = head;
        self.tally.empties += size;
        self.tally.banned = if self.tally.bans_cleared { u8::MAX } else { 0 };
        let mut spot = head;
        for slot in first_slot..first_slot + size {
            let next = self.cells[spot].next;
            self.empties[slot] = spot;
            self.marks[spot] = Mark { head: spot, stone: EMPTY };
            self.cells[spot] = Cell { liberties: Liberties::NONE, size: 0, next: spot, slot, banned_on: turn };
            spot = next;
        }
        for slot in first_slot..first_slot + size {
            let spot = self.empties[slot];
            let liberty = Liberties::of(spot);
            for &neighbor in self.topology.around::<IS_NARROW>(spot) {
                let liberties = &mut self.cells[self.marks[neighbor].head].liberties;
                *liberties = liberties.plus(liberty);
            }
        }
        if gained != Liberties::NONE {
            self.recount_empties(first_slot);
        }
    }

    /// Among three colours a captured chain can touch points that the same play has cleared already.
    #[cold]
    fn recount_empties(&mut self, first_slot: u16) {
        for slot in first_slot..self.tally.empties {
            let spot = self.empties[slot];
            let empty = self.topology.neighbors(spot).iter().filter(|&&neighbor| self.at(neighbor) == EMPTY);
            self.cells[spot].liberties = empty.map(|&next| Liberties::of(next)).fold(Liberties::NONE, Liberties::plus);
        }
    }

    /// Tries the empty points in random order, and gives the first answer of `choose`.
    #[inline(always)]
    pub fn find_random(&mut self, rng: &mut Rng, mut choose: impl FnMut(&Self, Spot) -> Option<Spot>) -> Option<Spot> {
        for untried in (1..=u64::from(self.tally.empties)).rev() {
            let slot = (((rng.u64(..) >> 32) * untried) >> 32) as u16;
            let spot = self.empties[slot];
            if let Some(chosen) = choose(self, spot) {
                return Some(chosen);
            }
            let last = untried as u16 - 1;
            let moved = std::mem::replace(&mut self.empties[last], spot);
            self.empties[slot] = moved;
            self.cells[moved].slot = slot;
            self.cells[spot].slot = last;
        }
        None
    }

    /// Lets two colours play uniformly at random, eyes apart, until both pass. Returns the number of board plays.
    pub fn play_out_uniformly(&mut self, rng: &mut Rng) -> usize {
        if self.topology.is_narrow() { self.uniform_playout::<true>(rng) } else { self.uniform_playout::<false>(rng) }
    }

    fn uniform_playout<const IS_NARROW: bool>(&mut self, rng: &mut Rng) -> usize {
        let (mut color, mut plays, mut passes) = (0, 0, 0);
        while passes < 2 && plays < self.longest_playout() {
            match self.find_random(rng, |goban, spot| goban.allows::<IS_NARROW>(color, spot, false).then_some(spot)) {
                Some(spot) => {
                    self.place::<IS_NARROW>(color, spot);
                    (plays, passes) = (plays + 1, 0);
                }
                None => {
                    self.pass();
                    passes += 1;
                }
            }
            color ^= 1;
        }
        plays
    }

    /// The number of turns after which a playout is taken to be in a cycle.
    pub fn longest_playout(&self) -> usize {
        3 * self.topology.len() + 6
    }

    /// Who holds a point once a playout is over: its stone, or the one colour around it. Else [`EMPTY`].
    #[inline]
    pub fn holder(&self, spot: Spot) -> Stone {
        if self.at(spot) != EMPTY {
            return self.at(spot);
        }
        let colors = self.colors_around(spot);
        if colors.is_power_of_two() { colors.trailing_zeros() as Stone } else { EMPTY }
    }

    /// A bit for each colour that has a stone next to `spot`.
    #[inline]
    pub fn colors_around(&self, spot: Spot) -> u8 {
        let around = self.topology.padded(spot).iter().fold(0_u8, |colors, &neighbor| colors | 1 << self.at(neighbor));
        around & ((1 << EMPTY) - 1)
    }
}
