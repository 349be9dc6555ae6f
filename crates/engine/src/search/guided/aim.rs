//! What the network's judgements are worth: part for the win, and part for the score.

use std::ops::AddAssign;

use crate::Tuning;
use crate::search::Stakes;

/// However settled a game is, leads closer together than this count as nearly alike.
const LEAST_WIDTH: f32 = 3.0;

/// Sums over some visits, for the colour that was to play when the tree was begun.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub visits: u32,
    pub wins: f64,
    pub leads: f64,
    pub rewards: f64,
}

impl Tally {
    /// The win rate and the mean lead.
    pub fn means(&self) -> (f32, f32) {
        let visits = f64::from(self.visits.max(1));
        ((self.wins / visits) as f32, (self.leads / visits) as f32)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.visits += other.visits;
        self.wins += other.wins;
        self.leads += other.leads;
        self.rewards += other.rewards;
    }
}

/// Turns judgements into rewards from 0 to 1. The score counts most near the expected lead, so that a point is worth
/// fighting for whether the game is close, won or lost.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Aim {
    expected_lead: f32,
    width: f32,
    score_share: f32,
}

impl Aim {
    /// For a position with this win rate and lead, of which the network is so unsure.
    pub fn new(stakes: &Stakes, (win, lead): (f32, f32), spread: f32, tuning: &Tuning) -> Self {
        let usual_share = stakes.score_share(tuning.guided_score_share, tuning);
        let decided = ((win.max(1.0 - win) - 0.8) / 0.18).clamp(0.0, 1.0);
        Self {
            expected_lead: lead,
            width: LEAST_WIDTH + tuning.guided_score_width * spread,
            score_share: usual_share + decided * (tuning.guided_decided_share - usual_share).max(0.0),
        }
    }

    /// Whether rewards under the two may be averaged together.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.expected_lead - other.expected_lead).abs() < 0.1 * self.width
            && (self.width - other.width).abs() < 0.1 * self.width
            && (self.score_share - other.score_share).abs() < 0.05
    }

    /// So many visits, each with this win rate and lead.
    pub fn tally(&self, visits: u32, (win, lead): (f32, f32)) -> Tally {
        let surplus = (lead - self.expected_lead) / self.width;
        let for_score = 0.5 + 0.5 * surplus / (1.0 + surplus * surplus).sqrt();
        let [wins, leads, rewards] =
            [win, lead, win + self.score_share * (for_score - win)].map(|mean| f64::from(mean) * f64::from(visits));
        Tally { visits, wins, leads, rewards }
    }
}
