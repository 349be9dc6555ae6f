//! The groups whose verdict the players should check.

use std::cmp::Reverse;

use anygo_board::Point;

use super::reading::{Eyes, Reading};
use super::survey::{Fate, Survey};
use super::verdict::Verdict;

/// Below these odds a verdict is in doubt.
const SURE: f32 = 2.0;
/// So is one that has less support than this, on a scale from -1 if both endings and network contradict it, to 1.
const LEAST_SUPPORT: f32 = 0.1;
/// A chain of so few stones is in doubt if it is left standing without eyes.
const LARGEST_STRAY: usize = 2;
/// That holds only where the rivals around its space have so many times as many stones as its own colour has.
const OUTNUMBERED: usize = 3;

/// For each chain, whether its verdict could well be wrong.
pub(super) fn is_unsure(survey: &Survey<'_>, verdict: &Verdict) -> Vec<bool> {
    let reading = Reading::new(survey, &verdict.dead);
    // It has room to live, but players who passed with it there may well have taken it for dead.
    let is_stray = |chain: usize| {
        !verdict.dead[chain]
            && survey.chains.all[chain].len() <= LARGEST_STRAY
            && survey.chance(chain, Fate::Seki) < 0.5
            && matches!(reading.eyes(survey.stone(chain)), Eyes::None)
            && is_outnumbered(survey, &reading, chain)
    };
    let is_unsure = |chain: usize| {
        let for_life = (1.0 - 2.0 * survey.chance(chain, Fate::Dead) + survey.forecast[chain]) / 2.0;
        let support = if verdict.dead[chain] { -for_life } else { for_life };
        !survey.is_plain(chain) && (support < LEAST_SUPPORT || verdict.is_closer_than(SURE, chain) || is_stray(chain))
    };
    (0..verdict.dead.len()).map(is_unsure).collect()
}

fn is_outnumbered(survey: &Survey<'_>, reading: &Reading<'_>, chain: usize) -> bool {
    let (board, chains) = (&**survey.position.board(), &survey.chains);
    let beside = chains.all[chain].iter().flat_map(|&stone| board.neighbors(stone));
    let space = beside.map(|&point| reading.region(point)).max_by_key(|region| region.len()).unwrap_or_default();
    let walls = chains.beside(board, space);
    let stones = |is_own: bool| -> usize {
        let side = walls.iter().filter(|&&wall| (survey.color(wall) == survey.color(chain)) == is_own);
        side.map(|&wall| chains.all[wall].len()).sum()
    };
    stones(false) >= OUTNUMBERED * stones(true)
}

/// The stones of the `chosen` chains in groups, the largest first. Chains are in one group if they have the same colour
/// and verdict, and touch the same point.
pub(super) fn in_groups(survey: &Survey<'_>, dead: &[bool], mut chosen: Vec<bool>) -> Vec<Vec<Point>> {
    let (board, chains) = (&**survey.position.board(), &survey.chains);
    let kind = |chain: usize| (survey.color(chain), dead[chain]);
    let mut groups = Vec::new();
    for first in 0..chosen.len() {
        let (mut stones, mut found) = (Vec::new(), vec![first]);
        while let Some(chain) = found.pop() {
            if kind(chain) == kind(first) && std::mem::take(&mut chosen[chain]) {
                let around: Vec<Point> =
                    chains.all[chain].iter().flat_map(|&own| board.neighbors(own)).copied().collect();
                found.extend(chains.beside(board, &around));
                stones.extend(&chains.all[chain]);
            }
        }
        stones.sort_unstable();
        groups.extend((!stones.is_empty()).then_some(stones));
    }
    groups.sort_by_key(|stones| Reverse(stones.len()));
    groups
}
