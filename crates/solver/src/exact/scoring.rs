//! The count, in whole numbers.
//!
//! Territory is area less the stones played, and pass stones make up for just that. So every count is the area, less
//! what plays have cost, plus a constant.

use std::collections::HashMap;

use anygo_rules::{Color, Count, Counting, Game, Points, Position};

use crate::Region;
use crate::bitboard::{Set, Stones, size};
use crate::region::COLORS;

/// Beyond so many, the referee's counts are forgotten.
const REMEMBERED: usize = 1 << 16;

/// Black's lead in half points, without the constant. An odd one stands for a game without a result.
pub type Lead = i32;

pub struct Scoring<'a> {
    region: &'a Region,
    /// The game, if its count needs the referee: for the eyes of groups, or for seki.
    intricate: Option<&'a Game>,
    counted: HashMap<(Stones, Set), i32>,
    constant: Points,
}

impl<'a> Scoring<'a> {
    /// The referee's count of the whole board.
    pub fn of_game(game: &'a Game, region: &'a Region) -> Self {
        let rules = game.rules();
        let intricate = (rules.count == Counting::Stones || !rules.seki_points).then_some(game);
        let mut scoring = Self { region, intricate, counted: HashMap::new(), constant: Points::ZERO };
        let tallies = game.count(&[]).tallies;
        let lead = tallies[Color::Black].total(rules) - tallies[Color::White].total(rules);
        scoring.constant = lead - Points::whole(scoring.area(region.stones, 0).into());
        scoring
    }

    /// The region's area, or its territory and the stones captured from now on.
    pub fn of_region(region: &'a Region, by_territory: bool) -> Self {
        let [black, white] = region.stones.map(size);
        let constant = Points::whole(if by_territory { (white - black).into() } else { 0 });
        Self { region, intricate: None, counted: HashMap::new(), constant }
    }

    /// Whether each point counts by itself, whatever becomes of the others.
    pub fn is_plain(&self) -> bool {
        self.intricate.is_none()
    }

    /// Black's area less White's, without the `dead` stones.
    pub fn area(&mut self, stones: Stones, dead: Set) -> i32 {
        let region = self.region;
        let Some(game) = self.intricate else { return region.bitboard.area(stones.map(|own| own & !dead)) };
        if self.counted.len() >= REMEMBERED {
            self.counted.clear();
        }
        *self.counted.entry((stones, dead)).or_insert_with(|| {
            let rules = game.rules();
            let placed = (0..2).flat_map(|side| region.points_of(stones[side]).map(move |point| (COLORS[side], point)));
            let position = Position::with_stones(rules.board.clone(), placed);
            let count = Count::new(rules, game.status(), &position, &region.points_of(dead).collect::<Vec<_>>());
            let [black, white] = COLORS.map(|color| {
                let tally = &count.tallies[color];
                (tally.stones + tally.territory - if rules.count == Counting::Stones { tally.eyes } else { 0 }) as i32
            });
            black - white
        })
    }

    /// A game without a result counts as a draw, which may lie between two whole leads.
    pub fn draw(&self) -> Lead {
        let whole = (-self.constant).floor_to(Points::whole(1));
        2 * whole.to_f64() as i32 + i32::from(!self.constant.is_whole())
    }

    pub fn in_points(&self, lead: Lead) -> Points {
        if lead == self.draw() { Points::ZERO } else { Points::whole((lead / 2).into()) + self.constant }
    }
}
