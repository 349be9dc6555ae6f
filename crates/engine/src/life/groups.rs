//! Groups, found by what the endings show: chains belong together if their fates do.

use super::survey::{Fate, Survey};

/// Only so many of the largest doubtful groups are weighed, which bounds the time on a large, unfinished board.
const MOST_GROUPS: usize = 32;
/// The least correlation between the deaths of two chains in one group.
const LEAST_CORRELATION: f32 = 0.5;

/// Chains whose fates hang together, each side with its largest first.
pub(super) struct Group {
    /// The largest of all, and those that die with it.
    pub allies: Vec<usize>,
    /// Those that die if it lives.
    pub rivals: Vec<usize>,
}

impl Group {
    pub fn leader(&self) -> usize {
        self.allies[0]
    }

    /// Marks the allies as dead and the rivals as living, or the other way round.
    pub fn mark(&self, dead: &mut [bool], is_dead: bool) {
        self.allies.iter().for_each(|&chain| dead[chain] = is_dead);
        self.rivals.iter().for_each(|&chain| dead[chain] = !is_dead);
    }
}

/// The groups whose fate is in doubt, the largest first.
pub(super) fn groups(survey: &Survey<'_>) -> Vec<Group> {
    let variance = |chain| survey.chance(chain, Fate::Dead) * (1.0 - survey.chance(chain, Fate::Dead));
    let (mut left, mut groups) = (survey.doubtful(), Vec::new());
    while !left.is_empty() && groups.len() < MOST_GROUPS {
        let leader = left.remove(0);
        let [lived, died] = [false, true].map(|is_dead| survey.endings_where(leader, is_dead));
        let mut group = Group { allies: vec![leader], rivals: Vec::new() };
        left.retain(|&chain| {
            let [if_lived, if_died] = [&lived, &died].map(|endings| survey.chance_in(endings, chain, Fate::Dead));
            let correlation = (if_died - if_lived) * (variance(leader) / variance(chain)).sqrt();
            let side = if correlation > 0.0 { &mut group.allies } else { &mut group.rivals };
            let follows = correlation.abs() > LEAST_CORRELATION;
            side.extend(follows.then_some(chain));
            !follows
        });
        groups.push(group);
    }
    groups
}
