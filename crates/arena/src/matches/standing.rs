//! The figures of a match, all from the first side's point of view.

use distrs::{Normal, StudentsT};

use super::{Report, Side};

/// The upper quantile of an interval with a confidence of 95%.
const QUANTILE: f64 = 0.975;
/// How often the sequential test may err, in either direction.
const ERROR_RATE: f64 = 0.05;
/// The difference in Elo that makes the odds of winning ten times as high.
const ELO_SCALE: f64 = 400.0;

/// The sum of the games so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The number of games.
    pub games: usize,
    /// The games that each side won.
    pub wins: [usize; 2],
    /// How often a player of each side was put out.
    pub forfeits: [usize; 2],
    /// The games that reached the limit of moves.
    pub stopped: usize,
    colors: usize,
    shares: f64,
    margins: Vec<f64>,
}

/// A figure with its 95% interval. What has no bound is infinite.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Standing {
    pub(super) fn new(colors: usize) -> Self {
        Self { colors, ..Self::default() }
    }

    /// Adds the next game.
    pub fn add(&mut self, report: &Report) {
        self.games += 1;
        report.winner.iter().for_each(|&side| self.wins[side as usize] += 1);
        report.forfeits.iter().for_each(|forfeit| self.forfeits[forfeit.player as usize] += 1);
        self.stopped += usize::from(report.stopped);
        self.shares += report.share.to_f64();
        self.margins.extend(report.margin.map(|margin| margin.to_f64()));
    }

    /// The games that the sides share: draws, and those with no result.
    pub fn draws(&self) -> usize {
        self.games - self.wins[Side::First as usize] - self.wins[Side::Second as usize]
    }

    /// The number of games that have a margin.
    pub fn counted(&self) -> usize {
        self.margins.len()
    }

    /// The mean share of the win, with Wilson's interval.
    pub fn win_rate(&self) -> Option<Estimate> {
        let (games, wins, z) = (self.games as f64, self.shares, Normal::ppf(QUANTILE, 0.0, 1.0));
        // One formula for both ends keeps them at exactly 0 and 1 where no game was won or lost.
        let low = |wins: f64| {
            let spread = z * (wins * (games - wins) / games + z * z / 4.0).sqrt();
            wins * wins / games / (wins + z * z / 2.0 + spread)
        };
        (self.games > 0).then(|| Estimate { value: wins / games, low: low(wins), high: 1.0 - low(games - wins) })
    }

    /// The difference in Elo that gives that win rate.
    pub fn elo(&self) -> Option<Estimate> {
        let elo = |rate: f64| ELO_SCALE * (self.opponents() * rate / (1.0 - rate)).log10();
        self.win_rate().map(|rate| Estimate { value: elo(rate.value), low: elo(rate.low), high: elo(rate.high) })
    }

    /// The mean margin of the counted games, with Student's interval.
    pub fn margin(&self) -> Option<Estimate> {
        let count = self.counted() as f64;
        let value = self.margins.iter().sum::<f64>() / count;
        let variance = self.margins.iter().map(|margin| (margin - value).powi(2)).sum::<f64>() / (count - 1.0);
        let spread = match self.counted() {
            0 => return None,
            1 => f64::INFINITY,
            _ => StudentsT::ppf(QUANTILE, count - 1.0) * (variance / count).sqrt(),
        };
        Some(Estimate { value, low: value - spread, high: value + spread })
    }

    /// Each colour wins in proportion to its strength, so among equals the odds are one to this.
    fn opponents(&self) -> f64 {
        self.colors as f64 - 1.0
    }
}

/// Wald's sequential probability ratio test between two differences in Elo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The lower difference.
    pub low: f64,
    /// The higher one.
    pub high: f64,
}

/// Which of the two differences the games speak for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The lower.
    Low,
    /// The higher.
    High,
}

impl Sprt {
    /// The size of the log-likelihood ratio at which the answer is clear.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The logarithm of how much likelier the games are at the higher difference. A draw is part win and part loss.
    pub fn llr(&self, standing: &Standing) -> f64 {
        let likelihood = |elo: f64| {
            let odds = 10f64.powf(elo / ELO_SCALE) / standing.opponents();
            standing.shares * odds.ln() - standing.games as f64 * odds.ln_1p()
        };
        likelihood(self.high) - likelihood(self.low)
    }

    /// The answer, if it is clear and the first side has had each colour equally often.
    pub fn verdict(&self, standing: &Standing) -> Option<Verdict> {
        let llr = self.llr(standing);
        let is_clear = standing.games.is_multiple_of(standing.colors) && llr.abs() >= Self::bound();
        is_clear.then_some(if llr > 0.0 { Verdict::High } else { Verdict::Low })
    }
}
