//! The flood fill, and the connected pieces and distances that follow from it.

use crate::adjacency::Adjacency;
use crate::{Board, Point};

impl Adjacency {
    /// See [`Board::flood`].
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = Point>,
        seen: &mut [bool],
        mut may_step: impl FnMut(Point, Point) -> bool,
    ) -> Vec<Point> {
        let is_new = |start: &Point| !std::mem::replace(&mut seen[start.index()], true);
        let mut found: Vec<Point> = starts.into_iter().filter(is_new).collect();
        let mut searched = 0;
        while let Some(&from) = found.get(searched) {
            searched += 1;
            for &to in self.of(from) {
                if !seen[to.index()] && may_step(from, to) {
                    seen[to.index()] = true;
                    found.push(to);
                }
            }
        }
        found
    }
}

impl Board {
    /// The points not yet `seen` among `starts`, and those that allowed steps lead to from there, the nearest first. It
    /// marks them as seen, and asks `may_step` only about a step to a point that is not.
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = Point>,
        seen: &mut [bool],
        may_step: impl FnMut(Point, Point) -> bool,
    ) -> Vec<Point> {
        self.adjacency().flood(starts, seen, may_step)
    }

    /// The connected pieces of the points that are `inside`, where only neighbours that are `joined` connect.
    pub fn pieces_joined(
        &self,
        inside: impl Fn(Point) -> bool,
        joined: impl Fn(Point, Point) -> bool,
    ) -> Vec<Vec<Point>> {
        let mut seen: Vec<bool> = self.points().map(|point| !inside(point)).collect();
        let pieces = self.points().map(|start| self.flood([start], &mut seen, &joined));
        pieces.filter(|piece| !piece.is_empty()).collect()
    }

    /// The connected pieces of points that are of one kind. A point of no kind is in none.
    pub fn pieces<K: PartialEq>(&self, kind: impl Fn(Point) -> Option<K>) -> Vec<Vec<Point>> {
        self.pieces_joined(|point| kind(point).is_some(), |from, to| kind(from) == kind(to))
    }

    /// For each point, the steps from the nearest of `sources`, or `usize::MAX` if there is no way.
    pub fn steps_from(&self, sources: impl IntoIterator<Item = Point>) -> Vec<usize> {
        let mut steps = vec![usize::MAX; self.len()];
        let sources: Vec<Point> = sources.into_iter().collect();
        sources.iter().for_each(|source| steps[source.index()] = 0);
        self.flood(sources, &mut vec![false; self.len()], |from, to| {
            steps[to.index()] = steps[from.index()] + 1;
            true
        });
        steps
    }
}
