//! Local shape on any graph: hane, cut and wedge.
//!
//! A corner of a point is two of its neighbours that do not touch, with another point that touches both. On a grid
//! that point is the diagonal, and the shapes below come close to the 3x3 patterns of Gelly, Wang, Munos and
//! Teytaud's MoGo. Among triangles it is the other half of a bridge.

use std::collections::HashMap;

use super::{EMPTY, Goban, NOWHERE, Spot, Stone};

/// A point with no more surroundings than this has its answers in a table.
const TABLED: usize = 8;
/// An irregular graph could have a kind for each point, and the tables would take longer to fill than they save.
const MOST_TABLES: usize = 48;
/// Among more neighbours than this, no single cut matters.
const MOST_NEIGHBORS: usize = 8;
const MOST_CORNERS: usize = 24;

/// The surroundings of every point, and which ways of filling them call for a play.
pub(super) struct Shapes {
    points: Vec<Neighborhood>,
    surroundings: Vec<Spot>,
    kinds: Vec<Kind>,
    tables: Vec<Vec<bool>>,
}

struct Neighborhood {
    /// The first of the surroundings, padded.
    near: [Spot; TABLED],
    start: u32,
    len: u8,
    table: Option<u8>,
    kind: u16,
}

/// How a point's surroundings hang together. Each of them is a bit; the neighbours come first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    len: usize,
    pub neighbors: u32,
    pub is_edge: bool,
    /// Each corner, once from either side.
    pub corners: Vec<Corner>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Corner {
    pub front: u32,
    pub diagonal: u32,
    pub side: u32,
    /// The neighbours that share any corner with `front`, and the diagonals of those corners.
    flanks: u32,
    front_diagonals: u32,
}

impl Shapes {
    pub fn new(neighbors: &[Vec<Spot>], heights: &[u8]) -> Self {
        let mut shapes = Self { points: Vec::new(), surroundings: Vec::new(), kinds: Vec::new(), tables: Vec::new() };
        let mut known = HashMap::new();
        for (point, &height) in heights.iter().enumerate() {
            let (around, kind) = survey(neighbors, point, height == 0);
            let (kind, table) = *known.entry(kind).or_insert_with_key(|kind: &Kind| {
                let has_table = around.len() <= TABLED && shapes.tables.len() < MOST_TABLES;
                if has_table {
                    shapes.tables.push(kind.fillings().map(|(own, others)| kind.is_good(own, others)).collect());
                }
                shapes.kinds.push(kind.clone());
                (shapes.kinds.len() as u16 - 1, has_table.then(|| shapes.tables.len() as u8 - 1))
            });
            let near = std::array::from_fn(|index| around.get(index).copied().unwrap_or(NOWHERE));
            let start = shapes.surroundings.len() as u32;
            shapes.points.push(Neighborhood { near, start, len: around.len() as u8, table, kind });
            shapes.surroundings.extend(around);
        }
        shapes
    }

    /// The kind of each table, in order.
    pub fn tabled_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter().filter(|kind| kind.len <= TABLED).take(MOST_TABLES)
    }

    #[inline]
    pub fn surroundings(&self, spot: Spot) -> &[Spot] {
        let place = &self.points[usize::from(spot)];
        &self.surroundings[place.start as usize..][..place.len.into()]
    }
}

impl Goban<'_> {
    /// Whether the stones around the empty `spot` call for `color` to play there.
    #[inline]
    pub fn is_good_shape(&self, color: Stone, spot: Spot) -> bool {
        if let Some((table, code)) = self.pattern(color, spot) {
            return self.topology.shapes.tables[table][code];
        }
        let (kind, own, others) = self.shape(color, spot);
        kind.is_good(own, others)
    }

    /// The table for `spot`, if it has one, and the place in it of the stones around it.
    #[inline(always)]
    pub(crate) fn pattern(&self, color: Stone, spot: Spot) -> Option<(usize, usize)> {
        let place = &self.topology.shapes.points[usize::from(spot)];
        // A byte for each kind of stone: 0 for none, 1 for the colour's own, 2 for another's.
        let digits = 0x0202_0202_0202_u64 - (1 << (8 * color));
        let digit = |&near: &Spot| usize::from((digits >> (8 * (self.at(near) % 8))) as u8);
        let terms = place.near.iter().enumerate().map(|(index, near)| digit(near) * 3_usize.pow(index as u32));
        Some((place.table?.into(), terms.sum()))
    }

    /// The kind of `spot`, and which of its surroundings hold stones of `color` and of the others.
    pub(crate) fn shape(&self, color: Stone, spot: Spot) -> (&Kind, u32, u32) {
        let shapes = &self.topology.shapes;
        let (mut own, mut stones) = (0, 0);
        for (index, &near) in shapes.surroundings(spot).iter().enumerate() {
            own |= u32::from(self.at(near) == color) << index;
            stones |= u32::from(self.at(near) < EMPTY) << index;
        }
        (&shapes.kinds[usize::from(shapes.points[usize::from(spot)].kind)], own, stones & !own)
    }
}

fn survey(neighbors: &[Vec<Spot>], point: usize, is_edge: bool) -> (Vec<Spot>, Kind) {
    let of = |spot: Spot| &neighbors[usize::from(spot)];
    let near = &neighbors[point];
    let mut around = near.clone();
    let mut corners = Vec::new();
    let pairs = (0..near.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let apart = pairs.filter(|&(one, other)| near.len() <= MOST_NEIGHBORS && !of(near[one]).contains(&near[other]));
    for (one, other) in apart {
        let is_across = |&&spot: &&Spot| usize::from(spot) != point && of(near[other]).contains(&spot);
        let Some(&across) = of(near[one]).iter().find(is_across).filter(|_| corners.len() < 2 * MOST_CORNERS) else {
            continue;
        };
        let index = around.iter().position(|&spot| spot == across).unwrap_or(around.len());
        if index == around.len() {
            around.push(across);
        }
        for (front, side) in [(one, other), (other, one)] {
            corners.push(Corner {
                front: 1 << front,
                diagonal: 1 << index,
                side: 1 << side,
                flanks: 0,
                front_diagonals: 0,
            });
        }
    }
    for index in 0..corners.len() {
        for other in corners.clone() {
            if other.front == corners[index].front {
                corners[index].flanks |= other.side;
                corners[index].front_diagonals |= other.diagonal;
            }
        }
    }
    let len = around.len();
    (around, Kind { len, neighbors: ((1_u64 << near.len()) - 1) as u32, is_edge, corners })
}

impl Kind {
    /// Every way to fill the surroundings with own and other stones, in the order of a table.
    pub fn fillings(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..3_usize.pow(self.len as u32)).map(|mut code| {
            let mut bits = [0; 3];
            for index in 0..self.len {
                bits[code % 3] |= 1 << index;
                code /= 3;
            }
            (bits[1], bits[2])
        })
    }

    /// Whether the point is as on a grid, or nearly: each neighbour is the side of one square or two.
    pub fn is_among_squares(&self) -> bool {
        let squares_at = |index: u32| self.corners.iter().filter(|corner| corner.front == 1_u32 << index).count();
        (2..=4).contains(&self.neighbors.count_ones())
            && (0..self.neighbors.count_ones()).all(|index| (1..=2).contains(&squares_at(index)))
            && self.corners.iter().all(|corner| corner.diagonal & self.neighbors == 0)
    }

    pub fn is_good(&self, own: u32, others: u32) -> bool {
        if self.corners.is_empty() {
            // Where there are no squares, any point between the colours cuts or connects.
            return own != 0 && others != 0;
        }
        let fits = |corner: &Corner| {
            let (same, opposed) = if own & corner.front != 0 { (own, others) } else { (others, own) };
            let sides = Sides { same, opposed, is_opposed_to_play: own & corner.front == 0 };
            if self.is_edge { self.fits_on_edge(corner, sides) } else { self.fits_inside(corner, sides) }
        };
        own != 0 && others != 0 && self.corners.iter().any(|corner| (own | others) & corner.front != 0 && fits(corner))
    }

    fn fits_inside(&self, corner: &Corner, Sides { same, opposed, is_opposed_to_play }: Sides) -> bool {
        let &Corner { front, diagonal, side, flanks, front_diagonals } = corner;
        let stones = same | opposed;
        let rest = self.neighbors & !front & !side;
        let other_diagonals = front_diagonals & !diagonal;
        let is_wedge = flanks & !opposed == 0 && opposed & !flanks & !front_diagonals == 0;
        if is_wedge || opposed & diagonal == 0 {
            return is_wedge;
        }
        if same & side != 0 {
            let is_cut_protected = same & rest != 0 && opposed & rest == 0;
            return !is_cut_protected;
        }
        if opposed & side != 0 {
            let is_turn = stones & rest == 0;
            return is_turn;
        }
        let is_enclosing_hane = other_diagonals & !opposed == 0;
        let is_plain_hane = stones & rest == 0 && (same & other_diagonals == 0 || is_opposed_to_play);
        stones & flanks == 0 && (is_enclosing_hane || is_plain_hane)
    }

    fn fits_on_edge(&self, corner: &Corner, Sides { same, opposed, is_opposed_to_play }: Sides) -> bool {
        let &Corner { front, diagonal, side, flanks, .. } = corner;
        let is_front_inward = flanks != side;
        if !is_front_inward {
            let is_chase = opposed & diagonal != 0 && (same | opposed) & side == 0;
            return is_chase;
        }
        let beyond = self.neighbors & !front & !side;
        let is_block = opposed & side != 0 && same & beyond == 0;
        let is_descent = opposed & diagonal != 0 && same & flanks == 0 && !is_opposed_to_play;
        let is_cut = opposed & diagonal != 0 && same & side != 0 && opposed & beyond != 0;
        is_block || is_descent || is_cut
    }
}

/// The stones around a point, by whether they have the colour of the one in front.
#[derive(Clone, Copy)]
struct Sides {
    same: u32,
    opposed: u32,
    is_opposed_to_play: bool,
}
