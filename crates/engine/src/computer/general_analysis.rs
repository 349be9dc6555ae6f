//! The general search, as it is shown to people.

use std::time::Duration;

use anygo_board::Point;
use anygo_rules::{ByColor, Color};

use super::Decision;
use super::analysis::{Analysis, Appraisal, Candidate};
use crate::fast::EMPTY;
use crate::playout::stone;
use crate::search::{Expectation, Weighed};

impl Decision<'_> {
    pub(super) fn analyze_generally(mut self) -> Analysis {
        let mut setting = self.setting(self.analyzed_color());
        setting.budget.is_thrifty = false;
        let stakes = setting.situation.stakes;
        self.weigh(&setting, 1.0, |_, report| Analysis {
            playouts: report.playouts,
            candidates: report.choices.iter().filter(|choice| choice.visits > 0).map(candidate).collect(),
            banked: stakes.lead(&stakes.banked, stone(setting.color)),
            ownership: shares(&report.expectation),
        })
    }

    pub(super) fn appraise_generally(&mut self, color: Color, time: Option<Duration>) -> Appraisal {
        let (mut setting, playing) = (self.setting(color), self.view.status().playing);
        setting.situation.stakes.is_for_points = true;
        (setting.budget.time, setting.budget.is_thrifty) = (time, false);
        self.weigh(&setting, 1.0, |_, report| {
            let lead = |color| if playing.contains(color) { report.expectation.lead(stone(color)) } else { 0.0 };
            let firsts = report.choices.iter().map(|choice| choice.points.first().copied());
            Appraisal {
                leads: ByColor::from_fn(lead),
                variance: report.expectation.variance,
                line: firsts.clone().take(1).collect(),
                best_play: firsts.flatten().next(),
                candidates: report.choices.iter().filter(|choice| choice.visits > 0).map(candidate).collect(),
                swing: None,
                ownership: shares(&report.expectation),
            }
        })
    }

    pub(super) fn ownership_generally(mut self, moves: &[Option<Point>]) -> Vec<Vec<f32>> {
        let setting = self.setting(self.analyzed_color());
        let after = |first: &Option<Point>| {
            let found = self.outcome_of(&setting, first.as_slice());
            let shares = found.unwrap_or_else(|| self.check(&setting, setting.games[0].clone())).ownership;
            let own = setting.color.index();
            shares.iter().map(|shares| 2.0 * shares[own] - shares[..EMPTY.into()].iter().sum::<f32>()).collect()
        };
        moves.iter().map(after).collect()
    }

    /// The colour to play, or where all play at once the seat's own.
    fn analyzed_color(&self) -> Color {
        let status = self.view.status();
        let own = self.view.seat().map(|seat| seat.color);
        own.filter(|&own| status.is_sealing() && status.playing.contains(own)).unwrap_or(status.to_play)
    }
}

fn shares(expectation: &Expectation) -> Vec<ByColor<f32>> {
    expectation.ownership.iter().map(|shares| ByColor::from_fn(|color| shares[color.index()])).collect()
}

fn candidate(&Weighed { points, visits, win_rate, lead, prior, .. }: &Weighed) -> Candidate {
    let (point, visits) = (points.first().copied(), u64::from(visits));
    Candidate { point, visits, win_rate, lead, prior, line: vec![point], line_visits: vec![visits] }
}
