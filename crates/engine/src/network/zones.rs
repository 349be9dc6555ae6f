//! Divides a position into zones, each of which is roughly what a player calls a group, with its room for eyes.
//!
//! A colour claims its stones, and the empty points that only it touches. A zone is a connected set of points that one
//! colour claims, or that several touch, or that none does. Chains that share two liberties are in one zone too.

use crate::fast::{EMPTY, Goban, SmallSet, Spot, Stone, Topology};

/// In place of a colour: the claim on a point that no stone touches, and on one that several colours do.
pub(super) const OPEN: Stone = EMPTY;
const CONTESTED: Stone = EMPTY + 1;
/// So many of the chains around one liberty are looked at.
const MOST_CHAINS: usize = 8;

/// The zones of one position.
pub struct Zones {
    /// The number of each point's zone. They are numbered without gaps.
    pub numbers: Vec<u16>,
    /// For each point, the colour that claims it.
    pub(super) claims: Vec<Stone>,
    /// For each zone, its number of empty points.
    pub(super) rooms: Vec<u16>,
    /// For each point, an earlier one in its zone, or itself if it is the first.
    links: Vec<Spot>,
    /// The heads of two chains of one colour, once for each contested liberty that they share.
    pairs: Vec<[Spot; 2]>,
}

impl Zones {
    pub(super) fn new(topology: &Topology) -> Self {
        let (points, chains) = (topology.len(), |spot| topology.neighbors(spot).len().min(MOST_CHAINS));
        Self {
            numbers: vec![0; points],
            claims: vec![OPEN; points],
            rooms: vec![0; points],
            links: vec![0; points],
            pairs: Vec::with_capacity(topology.spots().map(|spot| chains(spot).pow(2) / 2).sum()),
        }
    }

    pub(super) fn read(&mut self, goban: &Goban<'_>) {
        let topology = goban.topology();
        self.pairs.clear();
        for spot in topology.spots() {
            let claim = claim(goban, spot);
            (self.claims[usize::from(spot)], self.links[usize::from(spot)]) = (claim, spot);
            for &next in topology.neighbors(spot) {
                if next < spot && self.claims[usize::from(next)] == claim {
                    self.join([spot, next]);
                }
            }
            if claim == CONTESTED {
                self.note_pairs(goban, spot);
            }
        }
        self.pairs.sort_unstable();
        for index in 1..self.pairs.len() {
            if self.pairs[index] == self.pairs[index - 1] {
                self.join(self.pairs[index]);
            }
        }
        self.rooms.fill(0);
        let mut count = 0;
        for (spot, &link) in topology.spots().zip(&self.links) {
            let number = if link == spot { count } else { self.numbers[usize::from(link)] };
            count += u16::from(link == spot);
            self.numbers[usize::from(spot)] = number;
            self.rooms[usize::from(number)] += u16::from(goban.at(spot) == EMPTY);
        }
    }

    fn note_pairs(&mut self, goban: &Goban<'_>, liberty: Spot) {
        let mut heads = SmallSet::<MOST_CHAINS>::default();
        for &next in goban.topology().neighbors(liberty) {
            heads.insert_if(goban.at(next) != EMPTY, goban.head(next));
        }
        for (index, &one) in heads.iter().enumerate() {
            let friends = heads[..index].iter().filter(|&&other| goban.at(other) == goban.at(one));
            self.pairs.extend(friends.map(|&other| [one.min(other), one.max(other)]));
        }
    }

    fn join(&mut self, spots: [Spot; 2]) {
        let [one, other] = spots.map(|mut spot| {
            while self.links[usize::from(spot)] != spot {
                let further = self.links[usize::from(self.links[usize::from(spot)])];
                (self.links[usize::from(spot)], spot) = (further, further);
            }
            spot
        });
        self.links[usize::from(one.max(other))] = one.min(other);
    }
}

fn claim(goban: &Goban<'_>, spot: Spot) -> Stone {
    if goban.at(spot) != EMPTY {
        return goban.at(spot);
    }
    match goban.colors_around(spot) {
        0 => OPEN,
        colors if colors.is_power_of_two() => colors.trailing_zeros() as Stone,
        _ => CONTESTED,
    }
}
