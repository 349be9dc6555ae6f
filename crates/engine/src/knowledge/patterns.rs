//! The weight of the stones around a point, looked up in one step.
//!
//! A window is one neighbour, the squares on either side of it, and what the other neighbours hold. Windows are learnt
//! on grids, and hold wherever a point lies among up to four squares. Elsewhere the plain rules of shape stand in.

use super::{Family, Feature, weights};
use crate::fast::{Goban, Kind, Spot, Stone, Topology};

/// A square's far corner and other side hold one of 9 pairs, and a window on the edge may have no second square.
const HALVES: usize = 10;
/// Whether on the edge, the neighbour, the other neighbours, and an unordered pair of halves.
pub(super) const WINDOWS: usize = 2 * 3 * 3 * (HALVES * (HALVES + 1) / 2);

/// What a shape is weighed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A choice in the search.
    Search,
    /// An answer to the last play of a playout.
    Answer,
    /// A playout's move elsewhere.
    Free,
}

impl Purpose {
    const ALL: [Self; 3] = [Self::Search, Self::Answer, Self::Free];

    fn family(self) -> Family {
        [Family::Shape, Family::AnswerShape, Family::FreeShape][self as usize]
    }

    /// The weight, in [`Patterns::UNIT`]s, of a shape that the plain rules find good or not.
    fn plain_weight(self, is_good: bool) -> i8 {
        [[0, 16], [-8, 48], [0, 8]][self as usize][usize::from(is_good)]
    }
}

/// For each kind of point with a table, and each way to fill its surroundings, the weight for each purpose.
#[derive(Clone, Copy)]
pub struct Patterns<'t>(&'t [Vec<[i8; 4]>]);

impl<'t> Patterns<'t> {
    /// The weight that 1 stands for in the tables.
    pub const UNIT: f32 = 1.0 / 16.0;

    /// The weights of the shapes on this board, which its topology keeps.
    pub fn of(topology: &'t Topology) -> Self {
        let entry = |kind: &Kind, (own, others): (u32, u32)| {
            let mut entry = [0; 4];
            for purpose in Purpose::ALL {
                let weight = |window| weights()[usize::from(purpose.family().member([window]))];
                entry[purpose as usize] = match kind.is_among_squares() {
                    true => (windows(kind, own, others).map(weight).sum::<f32>() / Self::UNIT).round() as i8,
                    false => purpose.plain_weight(kind.is_good(own, others)),
                };
            }
            entry
        };
        let table = |kind: &Kind| kind.fillings().map(|stones| entry(kind, stones)).collect();
        Self(topology.pattern_tables(table))
    }

    /// The weight of a play by `color` on the empty `spot`, in [`Patterns::UNIT`]s.
    #[inline(always)]
    pub fn weight(&self, goban: &Goban<'_>, color: Stone, spot: Spot, purpose: Purpose) -> i8 {
        match goban.pattern(color, spot) {
            Some((table, code)) => self.0[table][code][purpose as usize],
            None => purpose.plain_weight(goban.is_good_shape(color, spot)),
        }
    }
}

/// The features whose weights [`Patterns::weight`] adds up, on a grid.
pub fn pattern_features(goban: &Goban<'_>, color: Stone, spot: Spot, purpose: Purpose) -> Vec<Feature> {
    let (kind, own, others) = goban.shape(color, spot);
    windows(kind, own, others).map(|window| purpose.family().member([window])).collect()
}

fn windows(kind: &Kind, own: u32, others: u32) -> impl Iterator<Item = usize> {
    let digit = move |bits: u32| if own & bits != 0 { 1 } else { 2 * usize::from(others & bits != 0) };
    let fronts = (0..kind.neighbors.count_ones()).map(|index| 1 << index);
    fronts.map(move |front| {
        let (mut halves, mut rest) = ([HALVES - 1; 2], kind.neighbors & !front);
        for (half, corner) in halves.iter_mut().zip(kind.corners.iter().filter(|corner| corner.front == front)) {
            *half = 3 * digit(corner.diagonal) + digit(corner.side);
            rest &= !corner.side;
        }
        let (low, high) = (halves[0].min(halves[1]), halves[0].max(halves[1]));
        let setting = (usize::from(kind.is_edge) * 3 + digit(front)) * 3 + digit(rest);
        setting * (HALVES * (HALVES + 1) / 2) + high * (high + 1) / 2 + low
    })
}
