//! Seki and ownership, once the dead stones are decided.

use anygo_rules::ByColor;

use super::groups::groups;
use super::survey::{Fate, Survey};

/// A point whose shares move by more than this with a group's fate hangs on that group.
const LEAST_SHIFT: f32 = 0.25;

/// For each chain, whether it lives in seki.
pub(super) fn seki(survey: &Survey<'_>, dead: &[bool]) -> Vec<bool> {
    let board = &**survey.position.board();
    let is_in_seki = |chain: usize| {
        // Of the endings, those count in which the chain and its living neighbours all stayed on the board.
        let mut living = survey.chains.beside(board, &survey.chains.all[chain]);
        living.retain(|&other| !dead[other]);
        let mut endings = survey.endings_where(chain, false);
        endings.retain(|&ending| living.iter().all(|&other| survey.fate(other, ending) != Fate::Dead));
        survey.chance_in(&endings, chain, Fate::Seki) > 0.5
    };
    (0..dead.len()).map(|chain| !dead[chain] && is_in_seki(chain)).collect()
}

/// Each colour's share of each point. Where a point hangs on a group, the endings that fit its verdict decide.
pub(super) fn ownership(survey: &Survey<'_>, dead: &[bool]) -> Vec<ByColor<f32>> {
    let board = &**survey.position.board();
    let all: Vec<usize> = (0..survey.len()).collect();
    let overall: Vec<_> = board.points().map(|point| survey.shares_in(&all, point)).collect();
    let (mut ownership, mut shifts) = (overall.clone(), vec![LEAST_SHIFT; board.len()]);
    for group in groups(survey) {
        let endings = survey.endings_where(group.leader(), dead[group.leader()]);
        for (index, point) in board.points().enumerate() {
            let shares = survey.shares_in(&endings, point);
            let shift = shares.iter().map(|(color, share)| (share - overall[index][color]).abs()).fold(0.0, f32::max);
            if shift > shifts[index] {
                (ownership[index], shifts[index]) = (shares, shift);
            }
        }
    }
    ownership
}
