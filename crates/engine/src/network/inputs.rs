//! Finds the planes of a position.

use super::planes::{self, Planes};
use crate::fast::{EMPTY, Few, Goban, NOWHERE, Spot, Stone, Topology};

const CHAIN_SIZES: [usize; 4] = [1, 2, 3, 6];
const REGION_SIZES: [usize; 4] = [1, 2, 4, 7];
const BOARD_SIZES: [usize; 4] = [40, 70, 110, 230];
/// The first of these tells territory from area.
const TAXES: [f32; 11] = [0.5, 1.1, 1.75, 2.5, 3.5, 4.75, 6.25, 8.0, 10.0, 12.0, 14.5];
const NO_PIECE: u16 = u16::MAX;

/// The last moves, the latest first. A pass, or a move that is not known, is [`NOWHERE`].
pub type Recent = [Spot; 3];

/// A position between two colours.
#[derive(Clone, Copy)]
pub struct Question<'a, 't> {
    /// The stones. Those of any other colour than the first count as the second's.
    pub goban: &'a Goban<'t>,
    /// The colour to play, and the other.
    pub colors: [Stone; 2],
    /// How it has come about.
    pub recent: Recent,
    /// What a board play costs against a pass: 1 where territory is counted, and in Bid Go the temperature more.
    pub tax: f32,
}

/// What the network is told of a position.
pub struct Inputs<'t> {
    /// The planes that all points have.
    pub shared: Planes,
    /// Each point's further planes.
    pub points: Vec<Planes>,
    /// The number of each point's piece: its chain, or its empty region. They are numbered without gaps.
    pub pieces: Vec<u16>,
    fixed: Vec<Planes>,
    /// At the head of each chain.
    liberties: Vec<Few<6>>,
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
        };
        Self {
            shared: 0,
            points: vec![0; topology.len()],
            pieces: vec![NO_PIECE; topology.len()],
            fixed: topology.spots().map(fixed).collect(),
            liberties: vec![Few::default(); topology.len()],
            region: Vec::with_capacity(topology.len()),
            spare: Goban::new(topology),
        }
    }

    /// Looks at a position on that board.
    pub fn read(&mut self, &Question { goban, colors, recent, tax }: &Question<'_, 't>) {
        self.shared = planes::BOARD_SIZE.up_to(BOARD_SIZES.iter().filter(|&&size| self.points.len() > size).count())
            | planes::RULES_TAX.up_to(TAXES.iter().filter(|&&bound| tax > bound).count());
        self.points.copy_from_slice(&self.fixed);
        self.pieces.fill(NO_PIECE);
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
        for &spot in goban.empties() {
            self.points[usize::from(spot)] |= self.plays_on(goban, colors[0], spot);
        }
        for (age, spot) in recent.into_iter().enumerate().filter(|&(_, spot)| spot != NOWHERE) {
            self.points[usize::from(spot)] |= planes::RECENT.at(age);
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
        let facts = planes::LIBERTIES[side].at(liberties.len().saturating_sub(1))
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
        let (mut searched, mut touches) = (0, [false; 2]);
        while let Some(&spot) = self.region.get(searched) {
            searched += 1;
            for &next in goban.topology().neighbors(spot) {
                if goban.at(next) != EMPTY {
                    touches[usize::from(goban.at(next) != own)] = true;
                } else if std::mem::replace(&mut self.pieces[usize::from(next)], piece) == NO_PIECE {
                    self.region.push(next);
                }
            }
        }
        if touches[0] != touches[1] {
            let plane = planes::ENCLOSED[usize::from(touches[1])].among(&REGION_SIZES, self.region.len());
            self.region.iter().for_each(|&spot| self.points[usize::from(spot)] |= plane);
        }
    }

    /// What a play of either colour on the empty `spot` would do.
    fn plays_on(&self, goban: &Goban<'t>, own: Stone, spot: Spot) -> Planes {
        let near = goban.topology().neighbors(spot);
        if goban.empty_neighbors(spot) == near.len() {
            return planes::LIBERTIES_AFTER[0].at(near.len()) | planes::LIBERTIES_AFTER[1].at(near.len());
        }
        let (mut liberties, mut captures) = ([Few::<5>::default(); 2], [0; 2]);
        for (index, &next) in near.iter().enumerate() {
            if goban.at(next) == EMPTY {
                liberties.iter_mut().for_each(|liberties| liberties.insert(next));
                continue;
            }
            let (side, head) = (usize::from(goban.at(next) != own), goban.head(next));
            let is_new = near[..index].iter().all(|&earlier| goban.head(earlier) != head);
            match &*self.liberties[usize::from(head)] {
                [_] => {
                    liberties[1 - side].insert(next);
                    captures[1 - side] += usize::from(is_new) * goban.size(head);
                }
                shared if is_new => shared.iter().for_each(|&other| liberties[side].insert_if(other != spot, other)),
                _ => {}
            }
        }
        let facts = |side: usize| {
            let captured = captures[side].checked_sub(1).map_or(0, |step| planes::CAPTURES[side].at(step));
            planes::LIBERTIES_AFTER[side].at(liberties[side].len()) | captured
        };
        let is_banned = !liberties[0].is_empty() && !goban.is_legal(own, spot);
        facts(0) | facts(1) | planes::BANNED.up_to(is_banned.into())
    }
}
