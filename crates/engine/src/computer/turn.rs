//! A play, a pass, or a resignation.

use anygo_rules::{Action, Disputes, Motion, Seat};

use super::Thought;
use super::ending::Ground;
use crate::fast::{NOWHERE, Spot};
use crate::search::{Budget, Findings, Prospect, Situation, point, spot};

/// The part of a decision's time that is for the main search. The rest is for checking its choice.
const MAIN_PART: f64 = 0.85;
/// Fewer playouts than this do not show who owns what, nor that a game is lost.
const SURVEY: u64 = 64;
const LONGEST_CHECK: u64 = 2_000;
/// A needless play must be this much better than a natural one, in points or in its chance to win.
const REAL_GAIN: Prospect = Prospect { lead: 0.6, win_rate: 0.2 };
const HOPELESS: f32 = 0.03;
/// The most positions that are searched where stones are unseen, and the fewest playouts for each.
const MOST_SAMPLES: u64 = 24;
const PLAYOUTS_PER_SAMPLE: u64 = 40;

/// What a search of one position comes to.
struct Verdict {
    spot: Spot,
    is_lost: bool,
}

impl Thought<'_> {
    pub(super) fn take_turn(mut self, by: Seat) -> Action {
        let status = self.view.status();
        let verdict = match self.view.field() {
            _ if self.is_overlong() => Verdict { spot: NOWHERE, is_lost: false },
            Some(_) => self.judge_seen(),
            None => self.judge_unseen(),
        };
        // A partner who has not followed wants to play on, and is not asked after every move.
        let has_asked = status.votes.iter().any(|vote| vote.color == by.color && vote.motion == Motion::Resign);
        let may_ask = self.view.rules().team_size[by.color] == 1 || (!has_asked && self.searcher.rng.u8(..4) == 0);
        if verdict.is_lost && self.config.resigns && may_ask && status.disputes == 0 {
            return Action::Resign { by };
        }
        let forced = || self.open_points().first().copied().filter(|_| status.must_play);
        point(verdict.spot).or_else(forced).map_or(Action::Pass { by }, |point| Action::Play { by, point })
    }

    fn judge_seen(&mut self) -> Verdict {
        let situation = self.situation();
        let budget = Budget { playouts: self.budget.playouts, ..self.budget.part(MAIN_PART) };
        let (findings, tree) = self.searcher.resume(&situation, budget, self.memory.recall(&self.view));
        self.memory.keep(&self.view, tree);
        self.judge(&situation, &findings, self.budget)
    }

    /// Searches several positions that fit the view, and takes what does best in all together.
    fn judge_unseen(&mut self) -> Verdict {
        let samples = (self.budget.playouts / PLAYOUTS_PER_SAMPLE).clamp(1, MOST_SAMPLES);
        let budget = self.budget.part(1.0 / samples as f64);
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
        let open = self.open_points().into_iter().filter(|point| support[point.index()] > 0.0);
        let best = open.max_by(|one, other| support[one.index()].total_cmp(&support[other.index()]));
        let is_done = 2 * passes > samples && !self.view.status().must_play;
        Verdict { spot: best.filter(|_| !is_done).map_or(NOWHERE, spot), is_lost }
    }

    fn judge(&mut self, situation: &Situation<'_>, findings: &Findings, budget: Budget) -> Verdict {
        let check = Budget { playouts: budget.playouts / 2, ..budget.part((1.0 - MAIN_PART) / 2.0) };
        let check = check.between(SURVEY, LONGEST_CHECK);
        let is_well_on = 3 * situation.goban.empties().len() < 2 * self.topology.len() || situation.last == NOWHERE;
        let survey = (findings.playouts < SURVEY && is_well_on).then(|| self.searcher.search(situation, check));
        let survey = survey.as_ref().unwrap_or(findings);
        let ground = Ground::new(situation, &survey.ownership, self.must_capture());
        let best = first_choice(situation, findings, ground.is_decided());
        if survey.playouts < SURVEY / 2 {
            return Verdict { spot: best, is_lost: false };
        }
        let prospect = survey.prospect(situation.to_play);
        let is_needless = ground.is_decided() && !ground.is_open(best);
        let spot =
            if is_needless { self.most_natural(situation, findings, &ground, best, prospect, check) } else { best };
        // With nothing left to play for, a person passes and counts.
        let is_lost =
            prospect.win_rate < HOPELESS && prospect.lead < -4.0 && ground.is_taking_shape() && spot != NOWHERE;
        Verdict { spot, is_lost }
    }

    /// Playouts think nothing of filling their own territory, and too much of hopeless invasions. A person would close
    /// the borders and fill the neutral points, and then pass. So that is done unless `best` really gains.
    fn most_natural(
        &mut self,
        situation: &Situation<'_>,
        findings: &Findings,
        ground: &Ground,
        best: Spot,
        expected: Prospect,
        budget: Budget,
    ) -> Spot {
        let chore = ground.next_chore(findings).filter(|_| !situation.stakes.is_pass_paid);
        let pass = (!situation.barred.contains(&NOWHERE)).then_some(NOWHERE);
        let is_as_good = |&spot: &Spot| {
            spot == best || {
                let found = self.searcher.search(&situation.after(spot), budget).prospect(situation.to_play);
                let cost = if spot != NOWHERE && self.must_capture() { situation.stakes.tax } else { 0.0 };
                expected.lead - found.lead < REAL_GAIN.lead + cost
                    && (expected.win_rate - found.win_rate < REAL_GAIN.win_rate
                        || expected.lead - found.lead < cost + 0.1)
            }
        };
        chore.into_iter().chain(pass).find(is_as_good).unwrap_or(best)
    }

    /// Whether stones that are left on the board will count as alive.
    fn must_capture(&self) -> bool {
        self.config.cleans_up || self.view.rules().disputes == Disputes::None || self.view.status().disputes > 0
    }
}

fn first_choice(situation: &Situation<'_>, findings: &Findings, is_decided: bool) -> Spot {
    let Some(play) = findings.plays().next() else { return NOWHERE };
    match findings.choices.iter().find(|choice| choice.spot == NOWHERE) {
        // A pass has no later results to lift it, so its visits understate it, and rewards are compared instead.
        Some(pass) if situation.stakes.is_pass_paid && 3 * pass.visits > play.visits => {
            if pass.reward > play.reward || 3 * play.visits < pass.visits { NOWHERE } else { play.spot }
        }
        _ if is_decided || play.visits == 0 => findings.best(),
        _ => play.spot,
    }
}
