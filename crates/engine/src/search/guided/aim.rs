//! What the network's judgements are worth to each colour: part for the win, and part for the score.

use std::ops::AddAssign;

use anygo_rules::Color;

use crate::Tuning;
use crate::fast::Stone;
use crate::network::PerColor;
use crate::search::Stakes;

/// However settled a game is, leads closer together than this count as nearly alike.
const LEAST_WIDTH: f32 = 3.0;
const COLORS: usize = Color::ALL.len();

/// What each colour can expect.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcome {
    pub wins: PerColor,
    /// Over the mean of the others.
    pub leads: PerColor,
}

/// Sums over some visits, for each colour.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub visits: u32,
    rewards: [f64; COLORS],
    wins: [f64; COLORS],
    leads: [f64; COLORS],
}

impl Tally {
    /// The mean of the visits.
    pub fn outcome(&self) -> Outcome {
        let [wins, leads] = [self.wins, self.leads].map(|sums| sums.map(|sum| self.mean(sum)));
        Outcome { wins, leads }
    }

    /// One colour's mean reward.
    pub fn reward(&self, color: Stone) -> f32 {
        self.mean(self.rewards[usize::from(color)])
    }

    /// Adds so much to each colour's mean reward.
    pub fn raise_rewards(&mut self, gains: PerColor) {
        self.rewards.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += f64::from(gain) * f64::from(self.visits));
    }

    fn mean(&self, sum: f64) -> f32 {
        (sum / f64::from(self.visits.max(1))) as f32
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.visits += other.visits;
        for color in 0..COLORS {
            self.rewards[color] += other.rewards[color];
            self.wins[color] += other.wins[color];
            self.leads[color] += other.leads[color];
        }
    }
}

/// Turns judgements into rewards from 0 to 1. The score counts most near the expected lead, so that a point is worth
/// fighting for whether the game is close, won or lost.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Aim {
    expected_leads: PerColor,
    width: f32,
    score_share: f32,
}

impl Aim {
    /// For a position with this outcome, of which the network is so unsure.
    pub fn new(stakes: &Stakes, expected: &Outcome, spread: f32, tuning: &Tuning) -> Self {
        let usual_share = stakes.score_share(tuning.guided_score_share, tuning);
        let favourite = expected.wins.into_iter().fold(0.0, f32::max);
        let decided = ((favourite - 0.8) / 0.18).clamp(0.0, 1.0);
        Self {
            expected_leads: expected.leads,
            width: LEAST_WIDTH + tuning.guided_score_width * spread,
            score_share: usual_share + decided * (tuning.guided_decided_share - usual_share).max(0.0),
        }
    }

    /// Whether rewards under the two may be averaged together.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_near = |one: f32, other: f32| (one - other).abs() < 0.1 * self.width;
        self.expected_leads.into_iter().zip(other.expected_leads).all(|(one, other)| is_near(one, other))
            && is_near(self.width, other.width)
            && (self.score_share - other.score_share).abs() < 0.05
    }

    /// So many visits, each with this outcome.
    pub fn tally(&self, visits: u32, &Outcome { wins, leads }: &Outcome) -> Tally {
        let rewards = std::array::from_fn(|color| {
            let surplus = (leads[color] - self.expected_leads[color]) / self.width;
            let for_score = 0.5 + 0.5 * surplus / (1.0 + surplus * surplus).sqrt();
            wins[color] + self.score_share * (for_score - wins[color])
        });
        let [rewards, wins, leads] =
            [rewards, wins, leads].map(|means| means.map(|mean| f64::from(mean) * f64::from(visits)));
        Tally { visits, rewards, wins, leads }
    }
}
