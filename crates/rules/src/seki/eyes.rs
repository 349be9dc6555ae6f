//! How many eyes one enclosed space is worth: a small game, played out inside it.
//!
//! The owner plays first and its stones cannot be captured, since the players agreed that they live. An eye is a part
//! of the space that is walled off from every flaw. Nakade, throw-ins and false eyes all follow from that.

use std::collections::HashMap;

use anygo_board::Point;

use super::final_position::FinalPosition;
use crate::Color;

/// A space with this many flawless points holds two eyes: the largest shape that dies has six, or seven in a corner.
const ROOMY: usize = 8;
/// A space with more points than this, flaws included, is not played out, and gets the benefit of the doubt.
const MOST_POINTS: usize = 10;

/// A set of the space's points, one bit each.
type Cells = u16;

/// The points of one space, by what they are good for.
pub(super) struct Space {
    /// Points that can be part of an eye.
    pub(super) sound: Vec<Point>,
    /// Points that the owner's connection hangs on.
    pub(super) false_points: Vec<Point>,
    /// Points next to the space that a rival can get to, and where its stone cannot be captured.
    pub(super) openings: Vec<Point>,
}

impl Space {
    /// The number of eyes, up to two, that `owner` can make here.
    pub(super) fn eyes(&self, position: &FinalPosition, owner: Color) -> usize {
        let points = [&self.sound[..], &self.false_points, &self.openings].concat();
        if self.sound.len() >= ROOMY || points.len() > MOST_POINTS {
            return self.sound.len().min(2);
        }
        let all = cells(&points, |_| true);
        let prisoners = cells(&points, |point| position.is_prisoner(point, owner));
        let mut fight = Fight {
            neighbors: points.iter().map(|&at| cells(&points, |to| position.neighbors(at).any(|n| n == to))).collect(),
            sound: cells(&points, |point| self.sound.contains(&point)),
            openings: cells(&points, |point| self.openings.contains(&point)),
            known: HashMap::new(),
        };
        (1..=2).take_while(|&goal| fight.owner_makes(goal, all, prisoners)).count()
    }
}

fn cells(points: &[Point], wanted: impl Fn(Point) -> bool) -> Cells {
    points.iter().enumerate().fold(0, |set, (bit, &point)| set | Cells::from(wanted(point)) << bit)
}

/// Each cell of `set`, as a set of one.
fn each(set: Cells) -> impl Iterator<Item = Cells> {
    (0..MOST_POINTS).map(|bit| 1 << bit).filter(move |cell| set & cell != 0)
}

/// The game inside a space. A position is the `room` that the owner has not filled, and the `invaders` in it.
struct Fight {
    neighbors: Vec<Cells>,
    sound: Cells,
    openings: Cells,
    known: HashMap<(usize, Cells, Cells), bool>,
}

impl Fight {
    /// Whether the owner, who is to play, can make `goal` eyes. Its every play shrinks the room, so the game ends.
    fn owner_makes(&mut self, goal: usize, room: Cells, invaders: Cells) -> bool {
        if let Some(&known) = self.known.get(&(goal, room, invaders)) {
            return known;
        }
        let plays = || each(room & !invaders);
        let succeeds = (room & self.sound).count_ones() as usize >= goal
            && (self.eyes(room) >= goal
                || plays().any(|play| self.eyes(room & !play) >= goal)
                || plays().any(|play| self.withstands_replies(goal, room & !play, invaders)));
        self.known.insert((goal, room, invaders), succeeds);
        succeeds
    }

    /// Whether the owner, who has just played, makes `goal` eyes whether the rival passes or plays.
    fn withstands_replies(&mut self, goal: usize, room: Cells, invaders: Cells) -> bool {
        let invaders = self.survivors(room, invaders);
        self.owner_makes(goal, room, invaders)
            && each(room & !invaders).all(|reply| {
                let is_suicide = self.survivors(room, invaders | reply) & reply == 0;
                is_suicide || self.owner_makes(goal, room, invaders | reply)
            })
    }

    /// The invaders whose chains have a liberty or a way out.
    fn survivors(&self, room: Cells, invaders: Cells) -> Cells {
        self.spread(self.beside(room & !invaders) | self.openings, invaders)
    }

    /// The number of parts of `room` without a flaw.
    fn eyes(&self, room: Cells) -> usize {
        let mut rest = room & !self.spread(!self.sound, room);
        let mut eyes = 0;
        while let Some(cell) = each(rest).next() {
            rest &= !self.spread(cell, rest);
            eyes += 1;
        }
        eyes
    }

    /// The parts of `within` that hold one of `seeds`.
    fn spread(&self, seeds: Cells, within: Cells) -> Cells {
        let (mut found, mut newest) = (0, seeds & within);
        while newest != 0 {
            found |= newest;
            newest = self.beside(newest) & within & !found;
        }
        found
    }

    fn beside(&self, set: Cells) -> Cells {
        each(set).fold(0, |beside, cell| beside | self.neighbors[cell.trailing_zeros() as usize])
    }
}
