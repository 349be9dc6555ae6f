//! Play on a copy of the board, where only the stones on trial matter.

use anygo_board::Point;
use anygo_rules::View;

/// An attacking chain with no more liberties than this may need a play to save it.
const SHORT_OF_LIBERTIES: usize = 2;

/// Whether the colour to play has the verdict that it wants, and no play to answer.
pub(super) fn is_won(view: &View) -> bool {
    let status = view.status();
    let (Some(trial), Some(real), Some(copy)) = (&status.trial, view.real_field(), view.recall()) else { return false };
    let wanted = if status.to_play == trial.color { 0 } else { trial.stones.len() };
    !status.passed.is_empty() && trial.dead_on(real.position(), copy.position()).len() == wanted
}

/// The empty points that have no bearing on the stones on trial. The search counts the whole board, and would else
/// leave those stones for a larger play elsewhere.
pub(super) fn idle_points(view: &View) -> Vec<Point> {
    let status = view.status();
    let (Some(trial), Some(copy)) = (&status.trial, view.recall()) else { return Vec::new() };
    let (board, position) = (&view.rules().board, copy.position());
    let is_attacker = |point: Point| position.at(point).is_some_and(|color| color != trial.color);
    let mut matters = vec![false; board.len()];
    // The attackers' own stones inside an eye do not divide it.
    let around = trial.stones.iter().flat_map(|stone| board.neighbors(*stone).iter().chain([stone]));
    around.for_each(|point| matters[point.index()] = true);
    for room in board.pieces(|point| (!is_attacker(point)).then_some(())) {
        if room.iter().any(|point| matters[point.index()]) {
            room.iter().for_each(|point| matters[point.index()] = true);
        }
    }
    let borders_room = |stone: &Point| board.neighbors(*stone).iter().any(|next| matters[next.index()]);
    let mut walls = board.pieces(|point| position.at(point).filter(|_| is_attacker(point)));
    walls.retain(|wall| wall.iter().any(borders_room));
    for wall in walls {
        let beside = wall.iter().flat_map(|&stone| board.neighbors(stone)).copied();
        let mut liberties: Vec<Point> = beside.filter(|&point| position.at(point).is_none()).collect();
        liberties.sort_unstable();
        liberties.dedup();
        if status.to_play == trial.color || liberties.len() <= SHORT_OF_LIBERTIES {
            liberties.iter().for_each(|point| matters[point.index()] = true);
        }
    }
    let is_idle = |&point: &Point| {
        position.at(point).is_none() && !matters[point.index()] && position.removed_by(status.to_play, point).is_empty()
    };
    board.points().filter(is_idle).collect()
}
