//! Decides the chains that lived in some endings and died in others.
//!
//! The players stopped because they believed all to be settled. So each fate's chance is weighed by how finished the
//! board would look with it: the living have eyes or are in seki, the dead lie in a rival's territory, and no border
//! is open. The weights are odds, against those of dead stones in a rival's territory.

use super::groups::{Group, groups};
use super::presumption::Presumption;
use super::reading::{Eyes, Reading};
use super::survey::{Fate, Survey};

/// Living stones with two eyes.
const WITH_EYES: f32 = 6.0;
/// Living stones that can connect to some with two eyes.
const CONNECTING: f32 = 1.0;
/// Living stones that can do neither.
const WITHOUT_EYES: f32 = 0.2;
/// Stones in seki around a space with rival stones in it, which their owner may well take for eyes.
const AROUND_SEKI: f32 = 8.0;
/// Other stones in seki. Players overlook the play that makes a seki more often than they leave one half made.
const IN_SEKI: f32 = 0.6;
/// Dead stones that are in nobody's territory.
const IN_THE_OPEN: f32 = 0.05;
/// The most that closing borders may count for. An unfinished game is no reason to kill what plainly lives.
const MOST_FOR_BORDERS: f32 = 20.0;
/// A further factor for living stones that are presumed dead.
const PRESUMED_DEAD: f32 = 0.25;
/// The odds of life below which a group dies although it is presumed to live.
const REBUTTAL: f32 = 0.3;
/// Below these odds a verdict is close.
const CLEAR: f32 = 12.0;

/// A region with so many more points than a dead chain has stones is territory even if its border has a gap.
const WIDE: usize = 12;
/// Such a region needs a stone for every so many points, in walls that die less often than [`FIRM`].
const MOST_POINTS_A_STONE: usize = 8;
const FIRM: f32 = 0.1;
/// The same for walls that are spared.
const FAIRLY_FIRM: f32 = 0.3;
/// The share of a region that the colour of its dead stones may keep in the endings.
const MOST_KEPT: f32 = 0.25;
/// A fate with this chance is what one side gets by playing first.
const WITHIN_REACH: f32 = 0.33;

/// What is decided of each chain.
pub(super) struct Verdict {
    /// For each chain, whether it is dead.
    pub dead: Vec<bool>,
    /// For each chain that was weighed, the odds that the leader of its group lives.
    pub odds: Vec<Option<f32>>,
}

impl Verdict {
    pub fn new(survey: &Survey<'_>) -> Self {
        let chains = 0..survey.chains.all.len();
        let death = |chain| survey.chance(chain, Fate::Dead);
        let mostly_dies = |chain| !survey.is_spared(chain) && death(chain) > 1.0 - WITHIN_REACH;
        let mut dead: Vec<bool> = chains.clone().map(mostly_dies).collect();
        let (groups, mut odds) = (groups(survey), vec![None; dead.len()]);
        for &chain in groups.iter().flat_map(|group| group.allies.iter().chain(&group.rivals)) {
            dead[chain] = !survey.is_spared(chain) && death(chain) > 0.5;
        }
        // Twice, because one group's border may be closed only once another is decided.
        for _ in 0..2 {
            let before = dead.clone();
            for group in &groups {
                let life = decide(survey, group, &mut dead);
                group.allies.iter().chain(&group.rivals).for_each(|&chain| odds[chain] = Some(life));
            }
            if dead == before {
                break;
            }
        }
        let reading = Reading::new(survey, &dead);
        for chain in chains {
            let stone = survey.stone(chain);
            // Where the first to play decides whether a group's only eye is worth two, neither side is dead.
            let is_unsettled = || death(chain) < 1.0 - WITHIN_REACH && reading.is_only_eye(stone);
            dead[chain] = dead[chain] && reading.owner(stone) != Some(survey.color(chain)) && !is_unsettled();
        }
        Self { dead, odds }
    }

    /// The chains for which a closer look could well change the verdict.
    pub fn close(&self) -> Vec<usize> {
        (0..self.dead.len()).filter(|&chain| self.is_closer_than(CLEAR, chain)).collect()
    }

    /// Whether `chain` was weighed, and neither fate had these odds.
    pub fn is_closer_than(&self, odds: f32, chain: usize) -> bool {
        self.odds[chain].is_some_and(|life| (1.0 / odds..odds).contains(&life))
    }
}

/// Marks the side of `group` that dies, if either does, and returns the odds that its leader lives.
fn decide(survey: &Survey<'_>, group: &Group, dead: &mut [bool]) -> f32 {
    let mut closes_borders = true;
    let [(if_dead, unplayed_if_dead), (if_alive, unplayed_if_alive)] = [true, false].map(|is_dead| {
        group.mark(dead, is_dead);
        let (reading, endings) = (Reading::new(survey, dead), survey.endings_where(group.leader(), is_dead));
        closes_borders &= !is_dead || is_enclosed(survey, group.leader(), &reading, &endings);
        (weight(survey, group, &reading, &endings), unplayed(survey, group, &reading, &endings))
    });
    // A few points left unplayed say much where there are no others, and little where there are many.
    let for_borders = ((1.5 + unplayed_if_dead) / (1.5 + unplayed_if_alive)).powf(1.5);
    let least = if closes_borders { 1.0 / MOST_FOR_BORDERS } else { 1.0 };
    let odds = if_alive / if_dead * for_borders.clamp(least, MOST_FOR_BORDERS);
    let dies_below = match survey.presumptions[group.leader()] {
        Presumption::None | Presumption::Death => 1.0,
        Presumption::Life => REBUTTAL,
        Presumption::Spared => 0.0,
    };
    group.mark(dead, odds < dies_below);
    group.allies.iter().chain(&group.rivals).for_each(|&chain| dead[chain] &= !survey.is_spared(chain));
    odds
}

/// How well a reading fits both the players' passes and the survey, whose `endings` agree with it on the leader.
fn weight(survey: &Survey<'_>, group: &Group, reading: &Reading<'_>, endings: &[usize]) -> f32 {
    let size = |chain: usize| survey.chains.all[chain].len();
    let fit = |chain: usize| {
        let stone = survey.stone(chain);
        if reading.is_dead(stone) {
            return if is_enclosed(survey, chain, reading, endings) { 1.0 } else { IN_THE_OPEN };
        }
        let seki = survey.chance_in(endings, chain, Fate::Seki);
        let in_seki = if seki > 0.0 && survey.encloses_rivals(chain) { AROUND_SEKI } else { IN_SEKI };
        let alive = match reading.eyes(stone) {
            Eyes::Own => WITH_EYES,
            Eyes::ByConnecting => CONNECTING,
            Eyes::None => WITHOUT_EYES,
        };
        let presumed = if survey.presumptions[chain] == Presumption::Death { PRESUMED_DEAD } else { 1.0 };
        presumed * (seki * in_seki + (1.0 - seki) * alive)
    };
    let for_rival = |&rival: &usize| fit(rival).powf(size(rival) as f32 / size(group.leader()) as f32);
    endings.len() as f32 * fit(group.leader()) * group.rivals.first().map_or(1.0, for_rival)
}

/// Whether the dead `chain` lies in a region in which its colour has no part, by the reading and by the endings.
fn is_enclosed(survey: &Survey<'_>, chain: usize, reading: &Reading<'_>, endings: &[usize]) -> bool {
    let (stone, color) = (survey.stone(chain), survey.color(chain));
    let region = reading.region(stone);
    let is_apart = if region.len() > survey.chains.all[chain].len() + WIDE {
        // In an opening either side may die, and all the board would then be the other's.
        let walls = survey.chains.beside(survey.position.board(), region);
        let limit = |wall| if survey.is_spared(wall) { FAIRLY_FIRM } else { FIRM };
        let is_firm = |&&wall: &&usize| survey.color(wall) != color && survey.chance(wall, Fate::Dead) < limit(wall);
        let stones: usize = walls.iter().filter(is_firm).map(|&wall| survey.chains.all[wall].len()).sum();
        stones * MOST_POINTS_A_STONE >= region.len()
    } else {
        !reading.is_reached_by(stone, color)
    };
    let kept = || region.iter().map(|&point| survey.shares_in(sample(endings), point)[color]).sum::<f32>();
    is_apart && kept() < MOST_KEPT * region.len() as f32
}

/// The number of plays that a reading leaves to be made, to close borders and fill neutral points. A seki has none.
fn unplayed(survey: &Survey<'_>, group: &Group, reading: &Reading<'_>, endings: &[usize]) -> f32 {
    let is_seki = |&ending: &usize| survey.fate(group.leader(), ending) == Fate::Seki;
    let sekis: Vec<usize> = endings.iter().copied().filter(is_seki).collect();
    let endings = sample(if sekis.len() as f32 > WITHIN_REACH * endings.len() as f32 { &sekis } else { endings });
    let taken = |point| survey.shares_in(endings, point).iter().map(|(_, share)| share).sum::<f32>();
    reading.gaps().map(taken).sum()
}

/// Enough endings for a mean over many points.
fn sample(endings: &[usize]) -> &[usize] {
    &endings[..endings.len().min(32)]
}
