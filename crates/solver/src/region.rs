//! A part of a position that no play elsewhere touches.

use anygo_board::Point;
use anygo_rules::{Color, Position};

use crate::Unsolvable;
use crate::arena::{Arena, Set, Stones, members};

/// The most points of a board or a region. Far fewer may be empty if there is to be an answer.
pub const MOST_POINTS: usize = Set::BITS as usize;

/// The colours, by side.
pub(crate) const COLORS: [Color; 2] = [Color::Black, Color::White];

/// Some points, whose other neighbours are stones that are taken to be alive.
#[derive(Clone)]
pub struct Region {
    /// In order. Marked stones that are part of a wall are not among them.
    points: Vec<Point>,
    pub(crate) arena: Arena,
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

    /// The marked points, if stones enclose them that no play among them can capture.
    pub fn enclosed(position: &Position, marked: &[Point]) -> Result<Self, Unsolvable> {
        let board = &**position.board();
        let name = |point: Point| board.name(point).to_owned();
        let mut is_marked = vec![false; board.len()];
        marked.iter().for_each(|point| is_marked[point.index()] = true);
        let is_outside = |point: &Point| !is_marked[point.index()];
        let is_gap = |point: &Point| is_outside(point) && position.at(*point).is_none();
        let around = |point: Point| board.neighbors(point).iter().copied();

        // A marked chain that reaches out of the region, or has a liberty there, is part of the wall.
        let ends = |stone: &Point| {
            around(*stone).any(|next| is_gap(&next) || (is_outside(&next) && position.at(next) == position.at(*stone)))
        };
        let in_walls = position.whole_chains(&marked.iter().copied().filter(ends).collect::<Vec<_>>());
        let is_inside = |point: &Point| !is_outside(point) && in_walls.binary_search(point).is_err();
        let points: Vec<Point> = board.points().filter(is_inside).collect();
        if let Some((inside, outside)) = points.iter().find_map(|&point| Some((point, around(point).find(is_gap)?))) {
            return Err(Unsolvable::Open { inside: name(inside), outside: name(outside) });
        }
        let region = Self::new(position, points)?;
        let mut walls = region.points.iter().flat_map(|&point| around(point)).filter(|next| !is_inside(next));
        match walls.find(|&wall| !position.chain(wall).any(|stone| around(stone).any(|next| is_gap(&next)))) {
            Some(wall) => Err(Unsolvable::WeakWall(name(wall))),
            None => Ok(region),
        }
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
        Ok(Self { points, arena: Arena::new(neighbors, walls), stones })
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
