//! The presumption of life: a chain that the endings and the network together expect to live is not dead.
//!
//! Beginners stop before all is settled, so their board often looks more finished without a living wall than with it.
//! Only a game that was played out can rebut the presumption, because the network misreads long capturing races.

use super::groups::groups;
use super::reading::Reading;
use super::survey::{Fate, Survey};
use super::verdict::Verdict;

/// The forecast that a chain needs if it never dies in the endings.
const LEAST_FORECAST: f32 = -0.6;
/// How much more it needs if it always dies. On an open board the endings are mostly chance, so they count for less,
/// and never outweigh a forecast of life.
const RISE_IF_OPEN: f32 = 1.1;
const RISE_IF_FULL: f32 = 2.2;
/// No forecast saves a chain that dies so often.
const HOPELESS: f32 = 0.85;
/// Nothing rebuts the presumption for a chain that dies less often than this.
const SELDOM: f32 = 0.2;
/// A board is full if stones whose fate is plain cover this share of it.
const FULL: f32 = 1.0 / 3.0;
/// A full board was played out if no more than this share of its points is left to play.
const MOST_UNPLAYED: f32 = 0.05;
/// Fewer stones than this are in no race that is too long for the network.
const SMALLEST_RACE: usize = 7;
/// With less of a forecast than this, a chain is presumed dead if it is hopeless or the board was not played out.
const GIVEN_UP: f32 = -0.6;

/// What is presumed of a chain before its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presumption {
    None,
    /// It is dead unless the odds are well against that.
    Death,
    /// It lives unless the odds are well against that.
    Life,
    /// It lives whatever the odds.
    Spared,
}

/// Sets the survey's presumptions from its forecast and its endings so far.
pub(super) fn presume(survey: &mut Survey<'_>) {
    let (chains, points) = (0..survey.chains.all.len(), survey.position.board().len() as f32);
    let plain = chains.clone().filter(|&chain| survey.is_plain(chain)).map(|chain| survey.chains.all[chain].len());
    let is_full = plain.sum::<usize>() as f32 >= FULL * points;
    let is_in_race = in_races(survey);
    let presumption = |chain: usize| {
        let death = survey.chance(chain, Fate::Dead);
        let needed = if is_full {
            LEAST_FORECAST + RISE_IF_FULL * death
        } else {
            (LEAST_FORECAST + RISE_IF_OPEN * death).min(0.0)
        };
        if death >= HOPELESS || survey.forecast[chain] <= needed {
            Presumption::None
        } else if is_in_race[chain] && death >= SELDOM {
            Presumption::Life
        } else {
            Presumption::Spared
        }
    };
    survey.presumptions = chains.map(presumption).collect();

    // The verdict that a played-out board would get shows whether this is one.
    survey.is_played_out = true;
    let unplayed = || Reading::new(survey, &Verdict::new(survey).dead).gaps().count() as f32;
    survey.is_played_out = is_full && unplayed() <= MOST_UNPLAYED * points;
    for chain in 0..survey.presumptions.len() {
        let is_hopeless = survey.chance(chain, Fate::Dead) >= HOPELESS;
        if survey.presumptions[chain] == Presumption::Life && !survey.is_played_out {
            survey.presumptions[chain] = Presumption::Spared;
        } else if survey.forecast[chain] < GIVEN_UP && (is_hopeless || !survey.is_played_out) {
            survey.presumptions[chain] = Presumption::Death;
        }
    }
}

/// For each chain, whether its fate hangs on a group with enough stones for a long race.
fn in_races(survey: &Survey<'_>) -> Vec<bool> {
    let mut is_in_race = vec![false; survey.chains.all.len()];
    for group in groups(survey) {
        let stones: usize = group.allies.iter().map(|&chain| survey.chains.all[chain].len()).sum();
        group.allies.iter().chain(&group.rivals).for_each(|&chain| is_in_race[chain] = stones >= SMALLEST_RACE);
    }
    is_in_race
}
