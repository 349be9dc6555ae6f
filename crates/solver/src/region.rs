//! A part of a position that no play elsewhere touches.

use anygo_board::Point;
use anygo_rules::{Color, Position};

use crate::Unsolvable;
use crate::bitboard::{Bitboard, Set, Stones, members};

/// The most points of a board or a region. Far fewer may be empty if there is to be an answer.
pub const MOST_POINTS: usize = Set::BITS as usize;

/// The colours, by side.
pub(crate) const COLORS: [Color; 2] = [Color::Black, Color::White];

/// Some points, whose other neighbours are stones that are taken to be alive.
#[derive(Clone)]
pub struct Region {
    /// In order. Marked stones that are part of a wall are not among them.
    points: Vec<Point>,
    pub(crate) bitboard: Bitboard,
    pub(crate) stones: Stones,
}

impl Region {
    /// The whole board.
    pub fn whole(position: &Position) -> Result<Self, Unsolvable> {
        match position.board().len() {
            points if points > MOST_POINTS => Err(Unsolvable::LargeBoard(points)),
            _ => Self::new(position, position.board().points().collect()),
        }
    }

    /// The marked points, if stones enclose them. A chain with a liberty outside is a wall, marked or not. One without
    /// is at stake, and so belongs to the region.
    pub fn enclosed(position: &Position, marked: &[Point]) -> Result<Self, Unsolvable> {
        let board = &**position.board();
        let mut is_marked = vec![false; board.len()];
        marked.iter().for_each(|point| is_marked[point.index()] = true);
        let around = |point: Point| board.neighbors(point).iter().copied();
        let gap_at = |point: Point| around(point).find(|&next| !is_marked[next.index()] && position.at(next).is_none());
        let mut points: Vec<Point> =
            board.points().filter(|&point| is_marked[point.index()] && position.at(point).is_none()).collect();
        if let Some((inside, outside)) = points.iter().find_map(|&point| Some((point, gap_at(point)?))) {
            let [inside, outside] = [inside, outside].map(|point| board.name(point).to_owned());
            return Err(Unsolvable::Open { inside, outside });
        }

        let mut is_seen = vec![false; board.len()];
        let mut waiting: Vec<Point> = points.iter().flat_map(|&point| around(point)).collect();
        waiting.extend(marked);
        while let Some(point) = waiting.pop() {
            if position.at(point).is_some() && !is_seen[point.index()] {
                let chain: Vec<Point> = position.chain(point).collect();
                chain.iter().for_each(|stone| is_seen[stone.index()] = true);
                if chain.iter().all(|&stone| gap_at(stone).is_none()) {
                    waiting.extend(chain.iter().flat_map(|&stone| around(stone)));
                    points.extend(chain);
                }
            }
        }
        points.sort_unstable();
        Self::new(position, points)
    }

    /// Some points, in order, as if every stone beside them were safe. None may be next to another empty point, or
    /// hold a part of a chain.
    pub fn new(position: &Position, points: Vec<Point>) -> Result<Self, Unsolvable> {
        let board = &**position.board();
        if points.len() > MOST_POINTS {
            return Err(Unsolvable::LargeRegion(points.len()));
        }
        if points.iter().all(|&point| position.at(point).is_some()) {
            return Err(Unsolvable::Full);
        }
        let (mut neighbors, mut walls, mut stones) = (vec![0; points.len()], [0; 2], [0; 2]);
        let note = |sets: &mut [Set; 2], place: usize, point: Point| {
            let Some(color) = position.at(point) else { return Ok(()) };
            let third = || Unsolvable::ThirdColor(board.name(point).to_owned());
            sets.get_mut(color.index()).map(|set| *set |= 1 << place).ok_or_else(third)
        };
        for (place, &point) in points.iter().enumerate() {
            note(&mut stones, place, point)?;
            for &next in board.neighbors(point) {
                match points.binary_search(&next) {
                    Ok(other) => neighbors[place] |= 1 << other,
                    Err(_) => note(&mut walls, place, next)?,
                }
            }
        }
        Ok(Self { points, bitboard: Bitboard::new(neighbors, walls), stones })
    }

    /// Its points, in order.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub(crate) fn points_of(&self, set: Set) -> impl Iterator<Item = Point> {
        members(set).map(|place| self.points[place])
    }

    pub(crate) fn set_of(&self, is_member: impl Fn(Point) -> bool) -> Set {
        self.points.iter().rev().fold(0, |set, &point| set << 1 | Set::from(is_member(point)))
    }
}
