//! Thermographs, after John Conway, Elwyn Berlekamp and Bill Spight. `docs/internals/solver.md` has the method.
//!
//! All is worked out by area under a tax on each play. Territory is that under a tax of 1 more.

mod cooling;
mod graph;
mod wall;

use anygo_board::Point;
use anygo_rules::{Color, Points};

use crate::bitboard::{for_side, size};
use crate::region::COLORS;
use crate::{Limits, Region, Unsolvable};
use cooling::Cooling;
use graph::{Edge, Graph};
use wall::{UNIT, Wall, in_points};

/// Less than lies between any two corners that are exact.
const HAIR: i64 = 8;
/// A number that is no multiple of this has been rounded on its way round a cycle.
const GRAIN: i64 = 60;

/// What a region is worth at each temperature. Every score is Black's less White's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    /// The score on average, if nobody knows who will play first.
    pub mean: Points,
    /// What the first play gains on that.
    pub temperature: Points,
    /// Whether it must be answered.
    pub initiative: Initiative,
    /// What follows if Black starts, and if White does.
    pub first: [Start; 2],
}

/// Whether the first play must be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Initiative {
    /// No play gains anything.
    Settled,
    /// Whoever starts makes one play more than the other.
    Gote,
    /// This colour's play is answered, and the other's is reverse sente.
    Sente(Color),
    /// A colour needs more than one play to win a ko.
    Ko,
}

/// What follows if one colour starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// The temperature and the score at each corner of its wall, up to the region's own. It begins at 0, or by
    /// territory at -1 if the region is no hotter than 0.
    pub wall: Vec<(Points, Points)>,
    /// Its best plays just below that temperature, or none if it should leave the first play to the other.
    pub best: Vec<Point>,
    /// The plays that follow at that temperature, until neither colour gains by one.
    pub line: Vec<LocalPlay>,
    /// The mean after them.
    pub mean_after: Points,
}

/// A play in a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalPlay {
    /// Who makes it.
    pub color: Color,
    /// Where.
    pub point: Point,
    /// The stones that it takes off the board.
    pub captured: Vec<Point>,
}

impl Thermograph {
    /// Counts the region's area, or its territory and the stones captured from now on.
    pub fn new(region: &Region, by_territory: bool, suicide: bool, limits: Limits) -> Result<Self, Unsolvable> {
        let clock = limits.start();
        let graph = Graph::new(region, suicide, limits.most_positions(), clock)?;
        let (order, has_cycle) = graph.order();
        let cool = |favored| Cooling::new(&graph, &order, favored, clock);
        let other = has_cycle.then(|| cool(Some(1)).map(|cooling| cooling.walls[0].clone())).transpose()?;
        let cooling = cool(has_cycle.then_some(0))?;
        let walls = &cooling.walls[0];
        let is_exact = |amount: i64| amount % GRAIN == 0;
        let are_exact = walls.iter().flat_map(Wall::corners).all(|(tax, score)| is_exact(tax) && is_exact(score));
        if !are_exact || other.is_some_and(|other| other != *walls) {
            return Err(Unsolvable::Cycle);
        }
        let reading = Reading { region, graph: &graph, cooling: &cooling, cost: by_territory.into(), suicide };
        let top = top(walls);
        let initiative = match walls.each_ref().map(|wall| wall.line_at(top - HAIR).slope) {
            _ if top == 0 => Initiative::Settled,
            [-1, -1] => Initiative::Gote,
            [0, -1] => Initiative::Sente(Color::Black),
            [-1, 0] => Initiative::Sente(Color::White),
            _ => Initiative::Ko,
        };
        Ok(Self {
            mean: reading.score(walls[0].at(top)),
            temperature: reading.temperature(top),
            initiative,
            first: [0, 1].map(|side| reading.start(side, top)),
        })
    }
}

/// The tax from which a position's walls are one upright mast.
fn top(walls: &[Wall; 2]) -> i64 {
    walls.iter().flat_map(Wall::corners).map(|(tax, _)| tax).max().unwrap_or(0)
}

/// Puts the walls into the terms of the count.
struct Reading<'a> {
    region: &'a Region,
    graph: &'a Graph,
    cooling: &'a Cooling<'a>,
    /// What a stone costs: 1 by territory, and 0 by area.
    cost: i64,
    suicide: bool,
}

impl Reading<'_> {
    fn temperature(&self, tax: i64) -> Points {
        in_points(tax - self.cost * UNIT)
    }

    fn score(&self, area: i64) -> Points {
        let [black, white] = self.region.stones.map(size);
        in_points(area - self.cost * UNIT * i64::from(black - white))
    }

    fn start(&self, first: usize, top: i64) -> Start {
        let walls = &self.cooling.walls;
        let corner =
            |(tax, score): (i64, i64)| (self.temperature(tax), self.score(i64::from(for_side(first, 1)) * score));
        let foot = if top > self.cost * UNIT { self.cost * UNIT } else { 0 };
        let between = walls[0][first].corners().map(|(tax, _)| tax).filter(|&tax| foot < tax && tax < top);
        let taxes = (foot < top).then_some(foot).into_iter().chain(between).chain([top]);
        let wall = taxes.map(|tax| corner((tax, walls[0][first].at(tax)))).collect();
        let tax = top - HAIR;
        let point = |edge: Edge| self.region.points()[usize::from(edge.place)];
        let (mut node, mut side, mut stones, mut paid) = (0, first, self.region.stones, 0);
        let mut line = Vec::new();
        while top > 0 && line.len() < 2 * self.region.points().len() {
            let best = self.best_plays(node, side, tax).next();
            let played = best.and_then(|edge| self.region.bitboard.play(stones, side, edge.place.into(), self.suicide));
            match (best.zip(played), self.graph.nodes[node].ban) {
                (Some((edge, played)), _) => {
                    let captured = self.region.points_of(played.cleared).collect();
                    line.push(LocalPlay { color: COLORS[side], point: point(edge), captured });
                    (node, stones, paid) = (edge.to as usize, played.stones, paid + for_side(side, 1));
                }
                (None, Some((_, lifted))) => node = lifted as usize,
                (None, None) => break,
            }
            side = 1 - side;
        }
        let end = &walls[self.graph.nodes[node].ban.map_or(node, |(_, lifted)| lifted as usize)];
        Start {
            wall,
            best: self.best_plays(0, first, tax).filter(|_| top > 0).map(point).collect(),
            line,
            mean_after: self.score(end[0].at(self::top(end)) - self.cost * UNIT * i64::from(paid)),
        }
    }

    /// The plays by which `side` gets all that it can under this tax, if that is more than by a pass.
    fn best_plays(&self, node: usize, side: usize, tax: i64) -> impl Iterator<Item = Edge> {
        let walls = &self.cooling.walls;
        let after_pass = self.graph.nodes[node].ban.map_or(node, |(_, lifted)| lifted as usize);
        let (best, by_pass) = (walls[node][side].at(tax), -walls[after_pass][1 - side].at(tax));
        // A mast leans where only one side wants to play. Its pass is then as good only because it would play next.
        let pushes_mast = after_pass == node && walls[node][side].line_at(tax).slope > 0;
        let gains = best > by_pass || pushes_mast;
        let is_best = move |edge: &Edge| gains && -walls[edge.to as usize][1 - side].at(tax) - tax == best;
        self.graph.plays(node, side).iter().copied().filter(is_best)
    }
}
