//! Distances on a board.

use std::collections::VecDeque;

use anygo_board::{Board, Point};

/// For each point, the steps from the nearest of `sources`, or `usize::MAX` if there is no way.
pub(crate) fn steps_from(board: &Board, sources: impl Iterator<Item = Point>) -> Vec<usize> {
    let mut steps = vec![usize::MAX; board.len()];
    let mut queue: VecDeque<Point> = sources.collect();
    queue.iter().for_each(|stone| steps[stone.index()] = 0);
    while let Some(point) = queue.pop_front() {
        for &neighbor in board.neighbors(point) {
            if steps[neighbor.index()] == usize::MAX {
                steps[neighbor.index()] = steps[point.index()] + 1;
                queue.push_back(neighbor);
            }
        }
    }
    steps
}
