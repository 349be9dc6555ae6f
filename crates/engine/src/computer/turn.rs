//! A play, a pass, or a resignation.

use anygo_board::Point;
use anygo_rules::{Action, Motion, Seat, Visibility};

use super::ground::Ground;
use super::method::needs_referee;
use super::{Decision, phantom, trial};
use crate::fast::{NOWHERE, Spot};
use crate::search::{Budget, Choice, Findings, Searcher, Situation, point, spot};

/// The part of a decision's time that is for the main search. The rest is for checking its choice.
const MAIN_PART: f64 = 0.8;
/// While half the board is empty, there is seldom anything to check.
const EARLY_MAIN_PART: f64 = 0.95;
/// With fewer playouts than this, the search's own choice between a play and a paid pass is not checked.
const CAREFUL_FROM: u64 = 400;
/// The visits with which the network checks it then.
const PAY_VISITS: u64 = 4;
/// The visits that show whether much of the board is in doubt.
const LOOK_VISITS: u64 = 8;
/// A game is resigned if its chance is below this, unless it is within so many points.
pub(super) const HOPELESS: f32 = 0.03;
pub(super) const CLOSE: f32 = 4.0;
/// On an open board it passes only if the best play's reward is so much less.
pub(super) const HARMFUL: f32 = 0.1;
/// The most positions that are searched where stones are unseen, and the fewest playouts for each.
const MOST_SAMPLES: u64 = 24;
const PLAYOUTS_PER_SAMPLE: u64 = 40;
/// Where most stones are seen, the network looks at so many positions, each as long as a small budget allows.
const GUIDED_SAMPLES: u64 = 4;
const VISITS_PER_SAMPLE: u64 = 8;

/// What a search of one position comes to.
struct Verdict {
    spot: Spot,
    is_lost: bool,
}

impl Decision<'_> {
    pub(super) fn take_turn(mut self, by: Seat) -> Action {
        let status = self.view.status();
        let (mut points, is_lost) = if self.is_overlong() || trial::is_won(self.view) {
            (Vec::new(), false)
        } else if needs_referee(self.view.rules()) {
            self.judge_generally(by.color)
        } else {
            let verdict = if phantom::has_picture(self.view) { self.judge_seen() } else { self.judge_unseen() };
            (Vec::from_iter(point(verdict.spot)), verdict.is_lost)
        };
        // A partner who has not followed wants to play on, and is not asked after every move.
        let has_asked = status.votes.iter().any(|vote| vote.color == by.color && vote.motion == Motion::Resign);
        let may_ask = self.view.rules().team_size[by.color] == 1 || (!has_asked && self.searcher.rng.u8(..4) == 0);
        if is_lost && self.config.resigns && may_ask && status.disputes == 0 {
            return Action::Resign { by };
        }
        if points.is_empty() && status.must_play {
            points = self.legal_plays().into_iter().next().unwrap_or_default();
        }
        Action::turn(by, points)
    }

    /// The seat's plays, of one point or several.
    pub(super) fn legal_plays(&self) -> Vec<Vec<Point>> {
        let legal = self.view.legal();
        legal.points.into_iter().map(|point| vec![point]).chain(legal.plays).collect()
    }

    fn judge_seen(&mut self) -> Verdict {
        let mut situation = self.situation();
        situation.barred.extend(trial::idle_points(self.view).into_iter().map(spot));
        let is_open = 2 * situation.goban.empties().len() > self.topology.len();
        if is_open && self.underrates_plays(&situation) {
            situation.stakes.tax *= self.config.tuning.early_pay;
        }
        let is_early = is_open && situation.follows_play();
        let part = if is_early { EARLY_MAIN_PART } else { MAIN_PART };
        let budget = Budget { playouts: self.budget.playouts, ..self.budget.part(part) };
        let (findings, tree) = self.searcher.resume(&situation, budget, self.memory.recall(self.view));
        self.memory.keep(self.view, tree);
        let verdict = self.judge(&situation, &findings, self.budget);
        let passes = verdict.spot != NOWHERE && self.is_pay_better(&situation);
        if passes { Verdict { spot: NOWHERE, is_lost: false } } else { verdict }
    }

    /// While much is in doubt, the network's search takes a paid pass too readily. But against a colour that keeps
    /// passing, each doubtful play would be paid for by one side alone.
    fn underrates_plays(&mut self, situation: &Situation<'_>) -> bool {
        let is_contested = situation.follows_play() || situation.recent[2] != NOWHERE;
        is_contested && situation.stakes.is_pass_paid && self.searcher.network.is_some() && {
            let first_look = self.searcher.search(situation, self.budget.between(LOOK_VISITS, LOOK_VISITS));
            Ground::new(situation, &first_look.expectation, false).has_much_in_doubt()
        }
    }

    /// The network has the last word on whether a weak level plays at all.
    fn is_pay_better(&mut self, situation: &Situation<'_>) -> bool {
        let has_choice = situation.stakes.is_pass_paid && situation.may_pass();
        let Some(network) = self.network_for_prices().filter(|_| has_choice) else { return false };
        let mut searcher = Searcher { network: Some(network), rng: self.searcher.rng.fork(), ..self.searcher };
        let findings = searcher.search(situation, self.budget.between(PAY_VISITS, PAY_VISITS));
        let must_play = Ground::new(situation, &findings.expectation, false).calls_for_play(&situation.stakes);
        !must_play && findings.best() == NOWHERE && self.hottest_region().is_none()
    }

    /// Searches several positions that fit the view, and takes what does best in all together.
    fn judge_unseen(&mut self) -> Verdict {
        let (least_samples, least_visits) = match self.searcher.network {
            Some(_) if self.view.visibility() != Visibility::Phantom => (GUIDED_SAMPLES, VISITS_PER_SAMPLE),
            _ => (1, 0),
        };
        let samples = (self.budget.playouts / PLAYOUTS_PER_SAMPLE).clamp(least_samples, MOST_SAMPLES);
        let mut budget = self.budget.part(1.0 / samples as f64);
        budget.playouts = budget.playouts.max(self.budget.playouts.min(least_visits));
        let (mut support, mut passes, mut is_lost) = (vec![0.0_f32; self.topology.len()], 0, samples >= 8);
        for _ in 0..samples {
            let situation = self.situation();
            let findings = self.searcher.search(&situation, budget.part(MAIN_PART));
            let verdict = self.judge(&situation, &findings, budget);
            is_lost &= verdict.is_lost;
            let Some(chosen) = support.get_mut(usize::from(verdict.spot)) else {
                passes += 1;
                continue;
            };
            *chosen += 0.5;
            for choice in findings.plays() {
                support[usize::from(choice.spot)] += choice.visits as f32 / findings.playouts as f32;
            }
        }
        let open = self.view.legal().points.into_iter().filter(|point| support[point.index()] > 0.0);
        let best = open.max_by(|one, other| support[one.index()].total_cmp(&support[other.index()]));
        let is_done = 2 * passes > samples && !self.view.status().must_play;
        Verdict { spot: best.filter(|_| !is_done).map_or(NOWHERE, spot), is_lost }
    }

    fn judge(&mut self, situation: &Situation<'_>, findings: &Findings, budget: Budget) -> Verdict {
        let (color, check) = (situation.to_play, budget.for_checking(1.0 - MAIN_PART));
        let is_well_on = 3 * situation.goban.empties().len() < 2 * self.topology.len() || !situation.follows_play();
        let is_guided = self.searcher.network.is_some();
        let is_shallow = !is_guided && findings.playouts < Budget::SURVEY / 2;
        if is_shallow && !is_well_on {
            return Verdict { spot: first_choice(situation, findings, false), is_lost: false };
        }
        let survey = is_shallow.then(|| self.searcher.search(situation, check));
        let survey = survey.as_ref().unwrap_or(findings);
        let expectation = &survey.expectation;
        let ground = Ground::new(situation, expectation, self.must_capture());
        // In a game that is still open, the search weighs a paid pass better than any measurement.
        let is_careful = ground.is_all_but_settled() && budget.playouts >= CAREFUL_FROM;
        let is_ending = ground.is_ending(findings.best());
        let spot = if let Some(exact) = self.exact_move(situation, findings) {
            exact
        } else if let Some(closing) = self.closing_play(situation, &ground) {
            closing
        } else if is_guided && ground.calls_for_play(&situation.stakes) {
            findings.plays().next().map_or(NOWHERE, |play| play.spot)
        } else if is_guided && situation.stakes.is_pass_paid {
            better_of_play_and_pass(findings)
        } else if is_ending && (!situation.stakes.is_pass_paid || is_careful) {
            let (spot, _) = self.most_natural(situation, survey, &ground, check);
            self.play_or_take_pay(situation, spot, check)
        } else {
            first_choice(situation, findings, is_ending)
        };
        let is_hopeless = expectation.win_rates[usize::from(color)] < HOPELESS && expectation.lead(color) < -CLOSE;
        // The network would give a game up long before a person does, or in place of filling a last neutral point.
        let is_early = 4 * situation.goban.empties().len() > 3 * self.topology.len();
        let is_tidying = is_ending && ground.is_open(spot) && situation.goban.empty_neighbors(spot) == 0;
        let is_untimely = is_guided && (is_early || is_tidying);
        // With nothing left to play for, a person passes and counts.
        Verdict { spot, is_lost: is_hopeless && !is_untimely && ground.is_taking_shape() && spot != NOWHERE }
    }

    /// Late in a round, what a play is worth can be measured more exactly than the search has it.
    fn play_or_take_pay(&mut self, situation: &Situation<'_>, play: Spot, budget: Budget) -> Spot {
        let has_choice = situation.stakes.is_pass_paid && play != NOWHERE && situation.may_pass();
        if has_choice && self.worth_of(situation, play, budget) <= situation.stakes.tax { NOWHERE } else { play }
    }
}

/// The network's priors know only roughly when a paid pass is right, so where both were looked at, rewards decide.
fn better_of_play_and_pass(findings: &Findings) -> Spot {
    let (best, is_pass) = (&findings.choices[0], findings.best() == NOWHERE);
    let other = findings.choices.iter().find(|choice| (choice.spot == NOWHERE) != is_pass);
    let is_better = |other: &&Choice| 6 * other.visits > best.visits.max(24) && other.reward > best.reward;
    other.filter(is_better).unwrap_or(best).spot
}

fn first_choice(situation: &Situation<'_>, findings: &Findings, is_decided: bool) -> Spot {
    let Some(play) = findings.plays().next() else { return NOWHERE };
    match findings.choices.iter().find(|choice| choice.spot == NOWHERE) {
        // A pass has no later results to lift it, so its visits understate it, and rewards are compared instead.
        Some(pass) if situation.stakes.is_pass_paid && 3 * pass.visits > play.visits => {
            if pass.reward > play.reward || 3 * play.visits < pass.visits { NOWHERE } else { play.spot }
        }
        _ if is_decided => findings.best(),
        Some(pass) if pass.visits > play.visits && pass.reward > play.reward + HARMFUL => NOWHERE,
        _ => play.spot,
    }
}
