//! Finds the planes of a position.

use super::evaluator::Question;
use super::planes::{self, Planes};
use super::zones::{OPEN, Zones};
use crate::fast::{EMPTY, Goban, NOWHERE, SmallSet, Spot, Stone, Topology};

const CHAIN_SIZES: [usize; 4] = [1, 2, 3, 6];
const LARGE_CHAINS: [usize; 2] = [10, 20];
const MANY_LIBERTIES: [usize; 4] = [6, 7, 9, 13];
const REGION_SIZES: [usize; 4] = [1, 2, 4, 7];
const LARGE_REGIONS: [usize; 2] = [12, 24];
const ROOMS: [usize; 4] = [2, 5, 9, 16];
const BOARD_SIZES: [usize; 4] = [40, 70, 110, 230];
/// The first of these tells territory from area.
const TAXES: [f32; 11] = [0.5, 1.1, 1.75, 2.5, 3.5, 4.75, 6.25, 8.0, 10.0, 12.0, 14.5];
const NO_PIECE: u16 = u16::MAX;

/// The kinds of points, each of which has weights of its own: a stone of the colour to play, another stone, a liberty,
/// and an empty point that no stone touches.
pub(super) const KINDS: usize = 4;

/// What the network is told of a position.
pub struct Inputs<'t> {
    /// The planes that all points have.
    pub shared: Planes,
    /// Each point's further planes.
    pub points: Vec<Planes>,
    /// The number of each point's piece: its chain, or its empty region. They are numbered without gaps.
    pub pieces: Vec<u16>,
    /// Its groups, and what lies between them.
    pub zones: Zones,
    /// The kind of each point.
    pub kinds: Vec<u8>,
    fixed: Vec<Planes>,
    /// At the head of each chain.
    liberties: Vec<SmallSet<6>>,
    /// There too: its number of eyes, and the piece of the last that was counted.
    eyes: Vec<(u16, u16)>,
    /// For each kind of stone, the plane that tells it from the other rivals'.
    rivals: [Planes; EMPTY as usize],
    region: Vec<Spot>,
    spare: Goban<'t>,
}

impl<'t> Inputs<'t> {
    /// For one board.
    pub fn new(topology: &'t Topology) -> Self {
        let fixed = |spot: Spot| {
            let (near, height) = (topology.neighbors(spot), topology.height(spot));
            let in_triangle = near.iter().any(|&next| topology.neighbors(next).iter().any(|far| near.contains(far)));
            planes::DEGREE.at(near.len().saturating_sub(2))
                | planes::FROM_EDGE.at(height)
                | planes::ALONG_EDGE.at(topology.steps_from_corner(spot).saturating_sub(height))
                | planes::IN_TRIANGLE.up_to(in_triangle.into())
                | planes::MANY_NEIGHBORS.beyond(&[7], near.len())
        };
        Self {
            shared: 0,
            points: vec![0; topology.len()],
            pieces: vec![NO_PIECE; topology.len()],
            zones: Zones::new(topology),
            kinds: vec![0; topology.len()],
            fixed: topology.spots().map(fixed).collect(),
            liberties: vec![SmallSet::default(); topology.len()],
            eyes: vec![(0, NO_PIECE); topology.len()],
            rivals: Default::default(),
            region: Vec::with_capacity(topology.len()),
            spare: Goban::new(topology),
        }
    }

    /// Looks at a position on that board.
    pub fn read(&mut self, &Question { goban, to_play, order, recent, tax }: &Question<'_, 't>) {
        let colors = [to_play, order.after(to_play)];
        self.rivals.fill(0);
        for (turn, rival) in order.from(to_play).skip(1).enumerate().filter(|_| order.count() > 2) {
            self.rivals[usize::from(rival)] = planes::RIVAL.at(turn);
        }
        self.shared = planes::BOARD_SIZE.up_to(BOARD_SIZES.iter().filter(|&&size| self.points.len() > size).count())
            | planes::RULES_TAX.up_to(TAXES.iter().filter(|&&bound| tax > bound).count())
            | planes::COLORS.up_to(order.count().saturating_sub(2));
        self.points.copy_from_slice(&self.fixed);
        self.pieces.fill(NO_PIECE);
        self.eyes.fill((0, NO_PIECE));
        let mut piece = 0;
        for spot in goban.topology().spots() {
            if self.pieces[usize::from(spot)] == NO_PIECE {
                match goban.at(spot) {
                    EMPTY => self.read_region(goban, colors[0], spot, piece),
                    _ => self.read_chain(goban, colors, goban.head(spot), piece),
                }
                piece += 1;
            }
        }
        for spot in goban.topology().spots() {
            let eyes = || self.eyes[usize::from(goban.head(spot))].0.into();
            self.points[usize::from(spot)] |= match goban.at(spot) {
                EMPTY => self.plays_on(goban, colors, spot),
                stone => planes::EYES[usize::from(stone != to_play)].up_to(eyes()),
            };
        }
        self.read_zones(goban, to_play);
        for (age, spot) in recent.into_iter().enumerate().filter(|&(_, spot)| spot != NOWHERE) {
            self.points[usize::from(spot)] |= planes::RECENT.at(age);
        }
    }

    fn read_zones(&mut self, goban: &Goban<'t>, own: Stone) {
        self.zones.read(goban);
        let Zones { numbers, claims, rooms, .. } = &self.zones;
        for (point, (&claim, &zone)) in claims.iter().zip(numbers).enumerate() {
            let is_empty = goban.at(point as Spot) == EMPTY;
            self.kinds[point] = if is_empty { 2 + u8::from(claim == OPEN) } else { u8::from(claim != own) };
            if claim < EMPTY {
                self.points[point] |= planes::ROOM.among(&ROOMS, rooms[usize::from(zone)].into())
                    | planes::CLAIMED[usize::from(claim != own)].up_to(is_empty.into());
            }
        }
    }

    fn read_chain(&mut self, goban: &Goban<'t>, colors: [Stone; 2], head: Spot, piece: u16) {
        let (side, liberties) = (usize::from(goban.at(head) != colors[0]), goban.liberties(head));
        self.liberties[usize::from(head)] = liberties;
        let (hunter, mut is_laddered) = (colors[1 - side], false);
        match *liberties {
            [liberty] if goban.can_run(head, hunter, &mut self.spare) => {
                self.points[usize::from(liberty)] |= planes::ESCAPES[side].at(0);
            }
            [_] => is_laddered = goban.counter_captures(head).is_empty(),
            [one, other] => {
                for atari in [one, other] {
                    if goban.ladder_works(head, hunter, atari, &mut self.spare) {
                        self.points[usize::from(atari)] |= planes::STARTS_LADDER[1 - side].at(0);
                        is_laddered = true;
                    }
                }
            }
            _ => {}
        }
        let all_liberties = if liberties.is_full() { goban.liberties::<16>(head).len() } else { liberties.len() };
        let facts = planes::LIBERTIES[side].at(liberties.len().saturating_sub(1))
            | planes::MANY_LIBERTIES[side].beyond(&MANY_LIBERTIES, all_liberties)
            | planes::LARGE_CHAIN.beyond(&LARGE_CHAINS, goban.size(head))
            | self.rivals[usize::from(goban.at(head))]
            | planes::CHAIN_SIZE[side].among(&CHAIN_SIZES, goban.size(head))
            | planes::LADDERED[side].up_to(is_laddered.into());
        for stone in goban.chain(head).map(usize::from) {
            self.points[stone] |= facts;
            self.pieces[stone] = piece;
        }
    }

    fn read_region(&mut self, goban: &Goban<'t>, own: Stone, start: Spot, piece: u16) {
        self.region.clear();
        self.region.push(start);
        self.pieces[usize::from(start)] = piece;
        let (mut searched, mut touches) = (0, 0_u8);
        while let Some(&spot) = self.region.get(searched) {
            searched += 1;
            for &next in goban.topology().neighbors(spot) {
                if goban.at(next) != EMPTY {
                    touches |= 1 << goban.at(next);
                } else if std::mem::replace(&mut self.pieces[usize::from(next)], piece) == NO_PIECE {
                    self.region.push(next);
                }
            }
        }
        if touches.is_power_of_two() {
            self.read_enclosure(goban, own, touches.trailing_zeros() as Stone, piece);
        }
    }

    /// Marks the region that has just been found as one that only `owner` touches.
    fn read_enclosure(&mut self, goban: &Goban<'t>, own: Stone, owner: Stone, piece: u16) {
        let facts = planes::ENCLOSED[usize::from(owner != own)].among(&REGION_SIZES, self.region.len())
            | planes::LARGE_ENCLOSURE.beyond(&LARGE_REGIONS, self.region.len())
            | self.rivals[usize::from(owner)];
        for &spot in &self.region {
            self.points[usize::from(spot)] |= facts;
            for &stone in goban.topology().neighbors(spot).iter().filter(|&&next| goban.at(next) == owner) {
                let (eyes, last) = &mut self.eyes[usize::from(goban.head(stone))];
                *eyes += u16::from(std::mem::replace(last, piece) != piece);
            }
        }
    }

    /// What a play of either of these colours on the empty `spot` would do.
    fn plays_on(&self, goban: &Goban<'t>, colors: [Stone; 2], spot: Spot) -> Planes {
        let near = goban.topology().neighbors(spot);
        if goban.empty_neighbors(spot) == near.len() {
            return planes::LIBERTIES_AFTER[0].at(near.len()) | planes::LIBERTIES_AFTER[1].at(near.len());
        }
        let (mut liberties, mut captures) = ([SmallSet::<5>::default(); 2], [0; 2]);
        for (index, &next) in near.iter().enumerate() {
            if goban.at(next) == EMPTY {
                liberties.iter_mut().for_each(|liberties| liberties.insert(next));
                continue;
            }
            let head = goban.head(next);
            let is_new = near[..index].iter().all(|&earlier| goban.head(earlier) != head);
            for (side, color) in colors.into_iter().enumerate() {
                match (&*self.liberties[usize::from(head)], goban.at(next) == color) {
                    ([_], false) => {
                        liberties[side].insert(next);
                        captures[side] += usize::from(is_new) * goban.size(head);
                    }
                    (shared, true) if is_new => {
                        shared.iter().for_each(|&other| liberties[side].insert_if(other != spot, other));
                    }
                    _ => {}
                }
            }
        }
        let facts = |side: usize| {
            let captured = captures[side].checked_sub(1).map_or(0, |step| planes::CAPTURES[side].at(step));
            planes::LIBERTIES_AFTER[side].at(liberties[side].len()) | captured
        };
        let is_banned = !liberties[0].is_empty() && !goban.is_legal(colors[0], spot);
        facts(0) | facts(1) | planes::BANNED.up_to(is_banned.into())
    }
}
