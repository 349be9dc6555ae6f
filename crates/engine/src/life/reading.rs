//! How a position looks if certain chains are taken to be dead.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use anygo_board::{Board, Point};
use anygo_rules::{Color, ColorSet, unscored_points};

use super::pieces::Pieces;
use super::survey::Survey;

/// The sizes of a single space in which a rival's stone may or may not leave room for two eyes.
const UNSETTLED_EYES: RangeInclusive<usize> = 4..=8;

/// Where a living group's two eyes are.
pub(super) enum Eyes {
    Own,
    ByConnecting,
    None,
}

/// A position with some chains removed, and the regions that this leaves.
pub(super) struct Reading<'a> {
    survey: &'a Survey<'a>,
    is_dead: Vec<bool>,
    living: Vec<Option<Color>>,
    regions: Pieces,
    borders: Vec<ColorSet>,
}

impl<'a> Reading<'a> {
    /// `dead` has an entry for each chain.
    pub fn new(survey: &'a Survey<'a>, dead: &[bool]) -> Self {
        let board = &**survey.position.board();
        let is_dead: Vec<bool> =
            board.points().map(|point| survey.chains.of(point).is_some_and(|chain| dead[chain])).collect();
        let living: Vec<_> =
            survey.position.stones().iter().zip(&is_dead).map(|(stone, is_dead)| stone.filter(|_| !is_dead)).collect();
        let regions = Pieces::new(board, |point| living[point.index()].is_none().then_some(()));
        let border = |region: &Vec<Point>| {
            region.iter().flat_map(|&point| board.neighbors(point)).filter_map(|next| living[next.index()]).collect()
        };
        Self { survey, borders: regions.all.iter().map(border).collect(), is_dead, living, regions }
    }

    pub fn is_dead(&self, stone: Point) -> bool {
        self.is_dead[stone.index()]
    }

    /// The one colour that surrounds `point`, which has no living stone.
    pub fn owner(&self, point: Point) -> Option<Color> {
        self.regions.of(point).and_then(|region| self.borders[region].single())
    }

    /// Whether a living stone of `color` borders the region that holds `point`.
    pub fn is_reached_by(&self, point: Point, color: Color) -> bool {
        self.regions.of(point).is_some_and(|region| self.borders[region].contains(color))
    }

    /// The region that holds `point`.
    pub fn region(&self, point: Point) -> &[Point] {
        self.regions.of(point).map_or(&[], |region| &self.regions.all[region])
    }

    /// The points that are left to be played: those that the main colour of a neutral region would have to fill to keep
    /// the others out, and a few of those behind. A wide region with one gap is thus a small oversight.
    pub fn gaps(&self) -> impl Iterator<Item = Point> {
        let touches =
            |point, color| self.board().neighbors(point).iter().any(|next| self.living[next.index()] == Some(color));
        let neutral = self.regions.all.iter().zip(&self.borders).filter(|(_, border)| border.len() > 1);
        neutral.flat_map(move |(region, border)| {
            let main = border.iter().max_by_key(|&color| region.iter().filter(|&&point| touches(point, color)).count());
            let others = main.map_or(*border, |main| border.without(main));
            let (gaps, behind): (Vec<Point>, Vec<Point>) =
                region.iter().partition(|&&point| others.iter().any(|color| touches(point, color)));
            let most_behind = 2 * gaps.len();
            gaps.into_iter().chain(behind.into_iter().take(most_behind))
        })
    }

    /// Whether the dead `stone` is in a small territory whose owner can reach no other.
    pub fn is_only_eye(&self, stone: Point) -> bool {
        let region = self.region(stone);
        let around = region.iter().flat_map(|&point| self.board().neighbors(point));
        let mut walls = around.filter(|wall| self.living[wall.index()].is_some());
        self.owner(stone).is_some()
            && UNSETTLED_EYES.contains(&region.len())
            && walls.next().is_some_and(|&wall| self.territory_of(wall, true).len() == region.len())
    }

    /// How the living `stone` comes by two points of territory that the referee would count under Japanese rules.
    pub fn eyes(&self, stone: Point) -> Eyes {
        let unscored = LazyCell::new(|| unscored_points(self.board(), self.survey.position.stones(), &self.is_dead));
        let has_two = |may_connect| {
            let territory = self.territory_of(stone, may_connect);
            let is_scored = |point: &&Point| unscored.binary_search_by_key(point, |(point, _)| point).is_err();
            territory.len() >= 2 && territory.iter().filter(is_scored).nth(1).is_some()
        };
        if has_two(false) {
            Eyes::Own
        } else if has_two(true) {
            Eyes::ByConnecting
        } else {
            Eyes::None
        }
    }

    /// The territory that `stone` is joined to, and if it `may_connect` also that across neutral points.
    fn territory_of(&self, stone: Point, may_connect: bool) -> Vec<Point> {
        let color = self.living[stone.index()];
        let is_own = |point: Point| self.living[point.index()] == color;
        let mut group = self.board().flood([stone], &mut vec![false; self.living.len()], |from, to| {
            let is_link = may_connect && is_own(from) && self.survey.position.at(to).is_none();
            is_own(to) || self.owner(to) == color || is_link
        });
        group.retain(|&point| self.owner(point) == color);
        group
    }

    fn board(&self) -> &'a Board {
        self.survey.position.board()
    }
}
