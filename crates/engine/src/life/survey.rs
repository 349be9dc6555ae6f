//! What many endings of one position have shown.

use std::cmp::Reverse;

use anygo_board::Point;
use anygo_rules::{ByColor, Color, Position};

use super::pieces::Pieces;
use super::presumption::Presumption;
use crate::fast::{EMPTY, Goban, Spot, Stone};
use crate::playout::stone;

/// A fate that is rarer than this is put down to blunders.
const NEGLIGIBLE: f32 = 0.03;
/// A smaller space with a rival stone in it looks like two eyes to nobody.
const SMALLEST_LIVING_SPACE: usize = 4;

/// What became of a chain in one ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Dead,
    Seki,
    Alive,
}

/// The chains of a position, and their fates.
pub(super) struct Survey<'a> {
    pub position: &'a Position,
    pub chains: Pieces,
    /// For each chain, what the network expects, from -1 for death to 1 for life.
    pub forecast: Vec<f32>,
    pub presumptions: Vec<Presumption>,
    /// Whether the board is full, and little is left to play.
    pub is_played_out: bool,
    /// For each point, who holds it whatever is played.
    certain: Vec<Option<Color>>,
    /// For each chain, its fate in each ending.
    fates: Vec<Vec<Fate>>,
    /// For each ending, the holder of each point.
    holders: Vec<Vec<Stone>>,
}

impl<'a> Survey<'a> {
    pub fn new(position: &'a Position, certain: Vec<Option<Color>>) -> Self {
        let chains = Pieces::new(position.board(), |point| position.at(point));
        let count = chains.all.len();
        let (forecast, presumptions) = (vec![0.0; count], vec![Presumption::None; count]);
        Self {
            position,
            chains,
            forecast,
            presumptions,
            is_played_out: false,
            certain,
            fates: vec![Vec::new(); count],
            holders: Vec::new(),
        }
    }

    /// Notes one more ending.
    pub fn add(&mut self, ending: &Goban<'_>) {
        let points: Vec<Point> = self.position.board().points().collect();
        self.holders.push(vec![EMPTY; points.len()]);
        self.fates.iter_mut().for_each(|fates| fates.push(Fate::Alive));
        self.amend(self.len() - 1, &points, ending);
    }

    /// Has the ending with this number go like `ending` on `points`, which hold whole chains.
    pub fn amend(&mut self, number: usize, points: &[Point], ending: &Goban<'_>) {
        let holders = &mut self.holders[number];
        for point in points.iter().map(|point| point.index()) {
            holders[point] = self.certain[point].map_or_else(|| ending.holder(point as Spot), stone);
        }
        let in_seki = in_seki(ending, points, holders);
        for &point in points {
            let Some(chain) = self.chains.of(point).filter(|&chain| self.chains.all[chain][0] == point) else {
                continue;
            };
            let (stones, own) = (&self.chains.all[chain], self.position.at(point).map_or(EMPTY, stone));
            // A chain lives if its colour ends with most of its points, if only by retaking them.
            let lost = stones.iter().filter(|stone| ![own, EMPTY].contains(&holders[stone.index()])).count();
            self.fates[chain][number] = if 2 * lost > stones.len() {
                Fate::Dead
            } else if in_seki[point.index()] && self.certain[point.index()].is_none() {
                Fate::Seki
            } else {
                Fate::Alive
            };
        }
    }

    /// The number of endings.
    pub fn len(&self) -> usize {
        self.holders.len()
    }

    pub fn color(&self, chain: usize) -> Color {
        self.position.at(self.stone(chain)).expect("a chain is made of stones")
    }

    /// One of the stones of `chain`.
    pub fn stone(&self, chain: usize) -> Point {
        self.chains.all[chain][0]
    }

    pub fn fate(&self, chain: usize, ending: usize) -> Fate {
        self.fates[chain][ending]
    }

    /// Whether `chain` helps to enclose a space with rival stones in it, which no safe chain touches or stands in.
    pub fn encloses_rivals(&self, chain: usize) -> bool {
        let (board, color) = (&**self.position.board(), self.color(chain));
        let spaces = Pieces::new(board, |point| (self.position.at(point) != Some(color)).then_some(()));
        spaces.beside(board, &self.chains.all[chain]).into_iter().any(|space| {
            let touched = self.chains.beside(board, &spaces.all[space]);
            spaces.all[space].len() >= SMALLEST_LIVING_SPACE
                && touched.iter().any(|&other| self.color(other) != color)
                && touched.iter().all(|&other| !self.is_safe(other))
        })
    }

    /// Whether `chain` all but always lives, and not in seki.
    pub fn is_safe(&self, chain: usize) -> bool {
        self.chance(chain, Fate::Alive) > 1.0 - NEGLIGIBLE
    }

    /// The share of the endings in which `chain` met this fate.
    pub fn chance(&self, chain: usize, fate: Fate) -> f32 {
        self.fates[chain].iter().filter(|&&met| met == fate).count() as f32 / self.len() as f32
    }

    /// Whether `chain` dies in all but a few endings, or in all but none.
    pub fn is_plain(&self, chain: usize) -> bool {
        !(NEGLIGIBLE..1.0 - NEGLIGIBLE).contains(&self.chance(chain, Fate::Dead))
    }

    /// Whether `chain` lives whatever the verdict on others.
    pub fn is_spared(&self, chain: usize) -> bool {
        self.presumptions[chain] == Presumption::Spared
    }

    /// The chains whose fate is still open, the largest first. On a board that was played out the spared ones stay
    /// among them, because their eyes and borders are evidence about their rivals.
    pub fn doubtful(&self) -> Vec<usize> {
        let is_doubtful = |&chain: &usize| !self.is_plain(chain) && (self.is_played_out || !self.is_spared(chain));
        let mut chains: Vec<usize> = (0..self.chains.all.len()).filter(is_doubtful).collect();
        chains.sort_by_key(|&chain| Reverse(self.chains.all[chain].len()));
        chains
    }

    /// The endings in which `chain` died, or those in which it did not.
    pub fn endings_where(&self, chain: usize, is_dead: bool) -> Vec<usize> {
        (0..self.len()).filter(|&ending| (self.fates[chain][ending] == Fate::Dead) == is_dead).collect()
    }

    /// The share of `endings` in which `chain` met this fate.
    pub fn chance_in(&self, endings: &[usize], chain: usize, fate: Fate) -> f32 {
        endings.iter().filter(|&&ending| self.fates[chain][ending] == fate).count() as f32 / endings.len() as f32
    }

    /// Each colour's share of `point` in `endings`.
    pub fn shares_in(&self, endings: &[usize], point: Point) -> ByColor<f32> {
        let mut held = [0_u16; EMPTY as usize + 1];
        endings.iter().for_each(|&ending| held[usize::from(self.holders[ending][point.index()])] += 1);
        ByColor::from_fn(|color| f32::from(held[color.index()]) / endings.len() as f32)
    }
}

/// The groups that at the very end still have a liberty that nobody dares to fill, or a ko that nobody can end.
fn in_seki(ending: &Goban<'_>, points: &[Point], holders: &[Stone]) -> Vec<bool> {
    let neighbors = |spot| ending.topology().neighbors(spot).iter().copied();
    let holder = |spot: Spot| holders[usize::from(spot)];
    let mut found: Vec<Spot> = Vec::new();
    for spot in points.iter().map(|point| point.index() as Spot).filter(|&spot| ending.at(spot) == EMPTY) {
        if holder(spot) == EMPTY {
            found.extend(neighbors(spot).chain([spot]));
        } else if neighbors(spot).any(|next| ending.at(next) != EMPTY && ending.last_liberty(next).is_some()) {
            found.push(spot);
        }
    }
    let mut in_seki = vec![false; holders.len()];
    while let Some(spot) = found.pop() {
        if !std::mem::replace(&mut in_seki[usize::from(spot)], true) {
            found.extend(neighbors(spot).filter(|&next| holder(next) == holder(spot)));
        }
    }
    in_seki
}
