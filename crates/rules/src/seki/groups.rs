//! One colour's groups and their eyes, and from those the points that it cannot count.

use anygo_board::Point;

use super::Unscored;
use super::cuts::{Cuts, Tally};
use super::eyes::Space;
use super::final_position::FinalPosition;
use super::gates::Reach;
use crate::Color;

/// A group with this many neutral points that no rival touches is not shut in, however large it is.
const OPEN_COUNTRY: usize = 16;

/// What a point is to one colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// One of its living stones.
    Stone,
    /// An open point that no rival can get to.
    Inside,
    /// An open point that a rival can get to too, but over which it may still connect.
    Link,
    /// A rival's stone or gate, or a point behind those.
    Foreign,
}

/// The board as one colour sees it. A *group* is a connected piece of its stones, inside points and links.
pub(super) struct Groups<'a> {
    position: &'a FinalPosition<'a>,
    color: Color,
    roles: Vec<Role>,
}

impl<'a> Groups<'a> {
    pub(super) fn new(position: &'a FinalPosition<'a>, reach: &Reach, color: Color) -> Self {
        let role = |point| match reach.visitors(point) {
            visitors if !visitors.contains(color) => Role::Foreign,
            _ if !position.is_open(point) => Role::Stone,
            visitors if visitors.len() == 1 => Role::Inside,
            _ if reach.lets_through(point, color) => Role::Link,
            _ => Role::Foreign,
        };
        Self { position, color, roles: position.board.points().map(role).collect() }
    }

    /// The inside points that are no territory, each with its reason.
    pub(super) fn unscored(&self) -> Vec<(Point, Unscored)> {
        let board = self.position.board;
        let is_stone = |point| self.role(point) == Role::Stone;
        let cuts = Cuts::new(board, board.points().filter(|&point| is_stone(point)), |a, b| self.are_joined(a, b));
        let stones = cuts.tally(is_stone);
        let eyes = self.find_eyes(&stones);
        let eye_points = cuts.tally(|point| eyes.is_eye[point.index()]);
        let strands_stones = |point| {
            self.is_false(point, &stones)
                && stones.sides(point).zip(eye_points.sides(point)).any(|(stones, eyes)| stones > 0 && eyes == 0)
        };
        // A prisoner on such a point has to be captured first, which takes up the points next to it.
        let must_fill = |point| {
            let is_throw_in = |next| self.position.is_prisoner(next, self.color) && strands_stones(next);
            strands_stones(point) || self.position.neighbors(point).any(is_throw_in)
        };

        let mut unscored = Vec::new();
        for group in self.contested_groups() {
            let inside = group.iter().copied().filter(|&point| self.role(point) == Role::Inside);
            if group.iter().map(|point| eyes.worth[point.index()]).sum::<usize>() >= 2 {
                unscored.extend(inside.filter(|&point| must_fill(point)).map(|point| (point, Unscored::MustFill)));
            } else if !self.is_at_large(&group) {
                unscored.extend(inside.map(|point| (point, Unscored::Seki)));
            }
        }
        unscored
    }

    fn role(&self, point: Point) -> Role {
        self.roles[point.index()]
    }

    /// Whether two neighbours are of one group. A rival may take a link, so it does not hold an eye together.
    fn are_joined(&self, a: Point, b: Point) -> bool {
        use Role::{Foreign, Inside, Link};
        !matches!((self.role(a), self.role(b)), (Foreign, _) | (_, Foreign) | (Inside, Link) | (Link, Inside))
    }

    /// The groups that a rival can get at. Any other has the board to itself, and needs neither eyes nor connections.
    fn contested_groups(&self) -> Vec<Vec<Point>> {
        let mut groups =
            self.position.board.pieces_joined(|point| self.role(point) != Role::Foreign, |a, b| self.are_joined(a, b));
        groups.retain(|group| self.position.around(group).any(|next| self.is_outside(next)));
        groups
    }

    /// Whether `group` lies in open country, where a lack of eyes shows an unfinished game and not a seki.
    fn is_at_large(&self, group: &[Point]) -> bool {
        let is_pressed = |point| self.position.neighbors(point).any(|next| self.position.is_rival(next, self.color));
        let room = group.iter().filter(|&&point| self.role(point) == Role::Link && !is_pressed(point)).count();
        let stones = group.iter().filter(|&&point| self.role(point) == Role::Stone).count();
        room > stones || room >= OPEN_COUNTRY
    }

    fn is_outside(&self, point: Point) -> bool {
        matches!(self.role(point), Role::Link | Role::Foreign)
    }

    /// Whether `point` is an inside point that is the only connection between some of the group's stones.
    fn is_false(&self, point: Point, stones: &Tally) -> bool {
        self.role(point) == Role::Inside
            && self.position.touches(point, self.color)
            && stones.sides(point).filter(|&stones| stones > 0).count() > 1
    }

    fn find_eyes(&self, stones: &Tally) -> Eyes {
        let mut eyes = Eyes { worth: vec![0; self.roles.len()], is_eye: vec![false; self.roles.len()] };
        for points in self.position.board.pieces_joined(|point| self.role(point) == Role::Inside, |_, _| true) {
            let mut openings: Vec<Point> =
                self.position.around(&points).filter(|&next| self.is_outside(next)).collect();
            openings.sort_by_key(|point| point.index());
            openings.dedup();
            let (false_points, sound) = points.iter().partition(|&&point| self.is_false(point, stones));
            let space = Space { sound, false_points, openings };
            let worth = space.eyes(self.position, self.color);
            eyes.worth[points[0].index()] = worth;
            for point in space.sound {
                eyes.is_eye[point.index()] = worth > 0;
            }
        }
        eyes
    }
}

/// Where one colour's eyes are.
struct Eyes {
    /// The number of eyes of each space, entered at one of its points.
    worth: Vec<usize>,
    /// The sound points of the spaces that are worth an eye.
    is_eye: Vec<bool>,
}
