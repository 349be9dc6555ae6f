//! Whether a capture takes a hot stone: a search for the plays that would close a ko after it.

use anygo_board::Point;

use super::{LONGEST_CYCLE, Play, hash};
use crate::{Color, Hash, Position};

/// Besides on the points of a ko so far, its further plays are sought on the liberties of chains with so few.
const FEW_LIBERTIES: usize = 2;

/// Whether `color` on `point` captures a stone that the last plays of `run` have made hot, as part of their ko.
pub(super) fn is_captured(run: &[Play], position: &Position, color: Color, point: Point, allows_suicide: bool) -> bool {
    let preview = position.preview(color, point);
    if preview.is_suicide || !(1..=LONGEST_CYCLE / 2).contains(&preview.removed) {
        return false;
    }
    let captured = position.removed_by(color, point);
    let Some(victim) = run.iter().rposition(|play| captured.contains(&play.point)) else { return false };
    let alternating = run.iter().rev().zip([false, true].into_iter().cycle());
    let first = run.len() - alternating.take_while(|(play, is_own)| (play.color == color) == *is_own).count();
    (first..=victim).rev().any(|start| {
        let colors = [color, run[victim].color];
        Search::after(&run[start..], position, colors, allows_suicide).is_some_and(|mut ko| ko.closes_with(0, point))
    })
}

/// A line of plays that may become a ko.
struct Search {
    position: Position,
    /// The colour that captures the stone, and the other.
    colors: [Color; 2],
    allows_suicide: bool,
    /// The position before the line, to which a ko comes back.
    start: Vec<Option<Color>>,
    start_hash: Hash,
    /// The points that the line has played on or cleared.
    points: Vec<Point>,
    /// One vector for each play, from which [`Search::add_play`] tells whether an odd number of them cancel out.
    basis: Vec<Hash>,
    /// The positions since the capture. A line that repeats one has a shorter twin.
    visited: Vec<Hash>,
}

impl Search {
    /// The search that follows the plays of `line`, unless they hold an odd cycle.
    fn after(line: &[Play], position: &Position, colors: [Color; 2], allows_suicide: bool) -> Option<Self> {
        let mut search = Self {
            position: position.clone(),
            colors,
            allows_suicide,
            start: position.stones().to_vec(),
            start_hash: position.hash(),
            points: Vec::new(),
            basis: Vec::new(),
            visited: Vec::new(),
        };
        for play in line.iter().rev() {
            for change in &play.changes {
                let stone = &mut search.start[change.point.index()];
                *stone = stone.xor(Some(change.color));
            }
            search.points.extend(play.changes.iter().map(|change| change.point).chain([play.point]));
            search.start_hash ^= hash(&play.changes);
            if !search.add_play(hash(&play.changes)) {
                return None;
            }
        }
        Some(search)
    }

    /// Adds a play by what it does to the hash, unless the line would then hold an odd cycle.
    ///
    /// The lowest bit counts the plays. So an odd number of them cancel out exactly if Gaussian elimination leaves 1.
    fn add_play(&mut self, change: Hash) -> bool {
        let reduced = self.basis.iter().fold(change | 1, |vector, &base| vector.min(vector ^ base));
        if reduced != 1 {
            self.basis.push(reduced);
        }
        reduced != 1
    }

    /// Whether the line can become a ko if it goes on with a play on the empty `point` by the colour of that `side`.
    fn closes_with(&mut self, side: usize, point: Point) -> bool {
        let color = self.colors[side];
        let preview = self.position.preview(color, point);
        let is_illegal = preview.is_suicide && !(self.allows_suicide && preview.removed > 1);
        if is_illegal || preview.removed > LONGEST_CYCLE / 2 || self.visited.contains(&preview.hash) {
            return false;
        }
        if !self.add_play(preview.hash ^ self.position.hash()) {
            return false;
        }
        if preview.hash == self.start_hash {
            return true;
        }
        let touched: Vec<Point> = self.position.removed_by(color, point).into_iter().chain([point]).collect();
        let before: Vec<_> = touched.iter().map(|&point| (point, self.position.at(point))).collect();
        self.position.place(color, point);
        for &stone in &touched[..touched.len() - 1] {
            if self.position.at(stone).is_some() {
                self.position.remove_chain(stone);
            }
        }
        let points = self.points.len();
        self.points.extend(touched);
        self.visited.push(preview.hash);

        let closes =
            self.may_close(1 - side) && self.next_points().into_iter().any(|next| self.closes_with(1 - side, next));

        self.visited.pop();
        self.points.truncate(points);
        self.position.edit(&before);
        self.basis.pop();
        closes
    }

    /// Whether enough plays are left to take off every chain with a new stone, and to put back what is then missing.
    fn may_close(&self, side: usize) -> bool {
        let left = LONGEST_CYCLE - self.basis.len();
        let mut needed: Vec<Point> = Vec::new();
        let mut need = |point: Point| {
            if !needed.contains(&point) {
                needed.push(point);
            }
            needed.len() <= left
        };
        for &point in self.points.iter().filter(|point| self.position.at(**point) != self.start[point.index()]) {
            if self.start[point.index()].is_some() && !need(point) {
                return false;
            }
            for stone in self.position.chain(point) {
                let is_missed = self.start[stone.index()].is_none() || need(stone);
                if !is_missed || !self.empty_neighbors(stone).all(&mut need) {
                    return false;
                }
            }
        }
        let missing =
            |side: usize| needed.iter().filter(|point| self.start[point.index()] == Some(self.colors[side])).count();
        missing(side) <= left.div_ceil(2) && missing(1 - side) <= left / 2
    }

    fn next_points(&self) -> Vec<Point> {
        let mut found: Vec<Point> =
            self.points.iter().copied().filter(|&point| self.position.at(point).is_none()).collect();
        let adjoining = self.points.iter().flat_map(|&point| self.position.board().neighbors(point)).copied();
        let mut stones: Vec<Point> = adjoining.chain(self.points.iter().copied()).collect();
        stones.sort_unstable();
        stones.dedup();
        found.extend(stones.into_iter().filter_map(|stone| self.few_liberties(stone)).flatten());
        found.sort_unstable();
        found.dedup();
        found
    }

    fn few_liberties(&self, stone: Point) -> Option<Vec<Point>> {
        let mut liberties = Vec::new();
        for liberty in self.position.chain(stone).flat_map(|stone| self.empty_neighbors(stone)) {
            if !liberties.contains(&liberty) {
                liberties.push(liberty);
            }
            if liberties.len() > FEW_LIBERTIES {
                return None;
            }
        }
        Some(liberties)
    }

    fn empty_neighbors(&self, point: Point) -> impl Iterator<Item = Point> {
        self.position.board().neighbors(point).iter().copied().filter(|&next| self.position.at(next).is_none())
    }
}
