//! Free handicap stones: on the usual points where the board has them, and else spread out, away from the edge.

use anygo_board::Point;
use anygo_rules::Color;

use super::Decision;
use crate::search::spot;

impl Decision<'_> {
    pub(super) fn handicap_stone(mut self) -> Option<Point> {
        let (rules, position, mut open) = (self.view.rules(), self.position(), self.view.legal().points);
        let mut usual = (2..=rules.handicap.min(9)).rev().filter_map(|stones| rules.board.fixed_handicap(stones));
        if let Some(star) = usual.next().into_iter().flatten().find(|star| open.contains(star)) {
            return Some(star);
        }
        let best_height = if rules.board.len() < 150 { 2 } else { 3 };
        let room = rules.board.steps_from(position.stones_of(Color::Black));
        let merit = |point: &Point| {
            let too_low = best_height - self.topology.height(spot(*point)).min(best_height);
            room[point.index()].min(8) as isize - 3 * too_low as isize
        };
        self.searcher.rng.shuffle(&mut open);
        open.into_iter().max_by_key(merit)
    }
}
