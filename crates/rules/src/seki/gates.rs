//! How far each colour can go over the unfilled points.
//!
//! A boundary need not be solid to hold. A *gate* is a gap in it, such as the middle of a one-point jump or the point
//! under a stone on the second line, where a rival may push in but is then blocked.

use anygo_board::Point;

use super::final_position::FinalPosition;
use crate::{Color, ColorSet};

/// For each point, the colours that can get there and those whose gate it is.
pub(super) struct Reach {
    keepers: Vec<ColorSet>,
    visitors: Vec<ColorSet>,
}

impl Reach {
    pub(super) fn new(position: &FinalPosition) -> Self {
        let (board, colors) = (position.board, position.colors());
        let keepers =
            board.points().map(|point| colors.iter().filter(|&color| is_gate(position, point, color)).collect());
        let mut reach = Self { keepers: keepers.collect(), visitors: vec![ColorSet::EMPTY; board.len()] };
        for color in colors.iter() {
            let stones = board.points().filter(|&point| position.living(point) == Some(color));
            let may_step = |from, to| reach.lets_through(from, color) && position.is_open(to);
            for point in board.flood(stones, &mut vec![false; board.len()], may_step) {
                reach.visitors[point.index()].insert(color);
            }
        }
        reach
    }

    /// Whether `point` is no gate of a rival of `color`.
    pub(super) fn lets_through(&self, point: Point, color: Color) -> bool {
        self.keepers[point.index()].without(color).is_empty()
    }

    /// The colours that stand on `point` or can get there.
    pub(super) fn visitors(&self, point: Point) -> ColorSet {
        self.visitors[point.index()]
    }
}

/// Whether `gap` is a strait between stones of `color`, or between them and the edge, that `color` can block.
fn is_gate(position: &FinalPosition, gap: Point, color: Color) -> bool {
    let posts = position.neighbors(gap).filter(|&next| position.living(next) == Some(color));
    let exits = position.neighbors(gap).filter(|&next| position.living(next) != Some(color));
    if !position.is_empty(gap) || exits.clone().count() != 2 || !position.touches(gap, color) {
        return false;
    }
    // A stone on `exit` would be next to every post, or a diagonal step from it over a corner that is `usable`.
    let is_flanked = |exit: Point, usable: &dyn Fn(Point) -> bool| {
        let is_beside_exit = |point| position.neighbors(exit).any(|next| next == point);
        let is_corner = |point| point != gap && usable(point) && is_beside_exit(point);
        posts.clone().all(|post| is_beside_exit(post) || position.neighbors(post).any(is_corner))
    };
    // Where a rival already stands at the gap, a block needs a stone to lean on.
    let is_peeped = exits.clone().any(|exit| position.is_rival(exit, color));
    let can_block = |exit| {
        position.is_open(exit)
            && is_flanked(exit, &|corner| !position.is_rival(corner, color))
            && (!is_peeped || position.touches(exit, color))
    };
    exits.clone().all(|exit| is_flanked(exit, &|_| true)) && exits.clone().any(can_block)
}
