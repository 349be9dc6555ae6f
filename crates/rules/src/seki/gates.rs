//! How far each colour can go over the unfilled points.
//!
//! A boundary need not be solid to hold. A *gate* is a gap in it, such as the middle of a one-point jump or the point
//! under a stone on the second line, where a rival may push in but is then blocked.

use anygo_board::Point;

use super::scene::Scene;
use crate::{Color, ColorSet};

/// For each point, the colours that can get there and those whose gate it is.
pub(super) struct Reach {
    keepers: Vec<ColorSet>,
    visitors: Vec<ColorSet>,
}

impl Reach {
    pub(super) fn new(scene: &Scene) -> Self {
        let (board, colors) = (scene.board, scene.colors());
        let keepers = board.points().map(|point| colors.iter().filter(|&color| is_gate(scene, point, color)).collect());
        let mut reach = Self { keepers: keepers.collect(), visitors: vec![ColorSet::EMPTY; board.len()] };
        for color in colors.iter() {
            let stones = board.points().filter(|&point| scene.living(point) == Some(color));
            let may_step = |from, to| reach.lets_through(from, color) && scene.is_open(to);
            for point in scene.flood(stones, &mut vec![false; board.len()], may_step) {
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
fn is_gate(scene: &Scene, gap: Point, color: Color) -> bool {
    let posts = scene.neighbors(gap).filter(|&next| scene.living(next) == Some(color));
    let exits = scene.neighbors(gap).filter(|&next| scene.living(next) != Some(color));
    if !scene.is_empty(gap) || exits.clone().count() != 2 || !scene.touches(gap, color) {
        return false;
    }
    // A stone on `exit` would be next to every post, or a diagonal step from it over a corner that is `usable`.
    let is_flanked = |exit: Point, usable: &dyn Fn(Point) -> bool| {
        let is_beside_exit = |point| scene.neighbors(exit).any(|next| next == point);
        let is_corner = |point| point != gap && usable(point) && is_beside_exit(point);
        posts.clone().all(|post| is_beside_exit(post) || scene.neighbors(post).any(is_corner))
    };
    // Where a rival already stands at the gap, a block needs a stone to lean on.
    let is_peeped = exits.clone().any(|exit| scene.is_rival(exit, color));
    let can_block = |exit| {
        scene.is_open(exit)
            && is_flanked(exit, &|corner| !scene.is_rival(corner, color))
            && (!is_peeped || scene.touches(exit, color))
    };
    exits.clone().all(|exit| is_flanked(exit, &|_| true)) && exits.clone().any(can_block)
}
