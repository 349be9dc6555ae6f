//! The komi at which a colour wins half its games, by logistic regression on games under different komi.
//!
//! Only wins and losses enter. A margin says little, as a player who is far ahead or behind gives points away.

/// Half the 95% quantile of χ² with one degree of freedom: how far the log-likelihood falls within the interval.
const FALL: f64 = 1.920_729;
/// The most that one point of komi may add to the logarithm of the odds. That is as good as certainty.
const STEEPEST: f64 = 20.0;
const HALVINGS: usize = 40;
/// Fewer games too often fall into order by chance, and would give an interval that is far too narrow.
const FEWEST_TRIALS: usize = 40;

/// One game, for one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameResult {
    /// The komi that it had.
    pub komi: f64,
    /// 1 if it finished ahead of Black, 0 if behind, and a half if level.
    pub won: f64,
}

/// The likeliest fair komi, with its 95% interval by the likelihood ratio.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The likeliest.
    pub komi: f64,
    /// The lower end, unless the games rule nothing out on that side.
    pub low: Option<f64>,
    /// The upper end, likewise.
    pub high: Option<f64>,
}

impl Fit {
    /// Fits the trials, if there are any. The fair komi is known to be within `reach` of 0.
    pub fn new(trials: &[GameResult], reach: f64) -> Option<Self> {
        let groups = grouped(trials);
        let support = |fair: f64| support(&groups, fair);
        let (first, last) = (groups.first()?.komi, groups.last()?.komi);
        // Far from its peak the support is flat, so the search starts from the best of some marks.
        let beyond = std::iter::successors(Some(1.0), |step| Some(2.0 * step)).take_while(|&step| step < 2.0 * reach);
        let mut marks: Vec<f64> = beyond.flat_map(|step| [first - step, last + step]).collect();
        marks.extend(groups.iter().map(|group| group.komi));
        marks.sort_by(f64::total_cmp);
        let (best, _) = marks.iter().map(|&mark| support(mark)).enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let top = peak(support, marks[best.saturating_sub(1)], marks[(best + 1).min(marks.len() - 1)]);
        let least = support(top) - FALL;
        let is_ruled_out = |fair: f64| trials.len() >= FEWEST_TRIALS && support(fair) < least;
        let end = |limit: f64| is_ruled_out(limit).then(|| boundary(|fair| support(fair) >= least, top, limit));
        let (low, high) = (end((-reach).min(top)), end(reach.max(top)));
        // Towards an open end one komi is about as likely as another, so none is named that is beyond all those tried.
        let floor = low.unwrap_or(high.map_or(first, |high| high.min(first)));
        Some(Self { komi: top.min(high.unwrap_or(last.max(floor))).max(floor), low, high })
    }
}

/// The games under one komi.
struct Group {
    komi: f64,
    wins: f64,
    losses: f64,
}

fn grouped(trials: &[GameResult]) -> Vec<Group> {
    let mut trials = trials.to_vec();
    trials.sort_by(|one, other| one.komi.total_cmp(&other.komi));
    let group = |alike: &[GameResult]| {
        let wins = alike.iter().map(|trial| trial.won).sum();
        Group { komi: alike[0].komi, wins, losses: alike.len() as f64 - wins }
    };
    trials.chunk_by(|one, other| one.komi == other.komi).map(group).collect()
}

/// The log-likelihood of `fair` being the fair komi, at the slope that suits it best.
fn support(groups: &[Group], fair: f64) -> f64 {
    let rises = |slope: f64| {
        let gradient = groups.iter().map(|group| {
            let chance = 1.0 / (1.0 + (slope * (fair - group.komi)).exp());
            (group.komi - fair) * (group.wins - (group.wins + group.losses) * chance)
        });
        gradient.sum::<f64>() >= 0.0
    };
    let slope = boundary(rises, 0.0, STEEPEST);
    let surprise = |log_odds: f64| (-log_odds).max(0.0) + (-log_odds.abs()).exp().ln_1p();
    let of_group = |group: &Group| {
        let log_odds = slope * (group.komi - fair);
        group.wins * surprise(log_odds) + group.losses * surprise(-log_odds)
    };
    -groups.iter().map(of_group).sum::<f64>()
}

/// How far from `inside` towards `outside` something holds.
fn boundary(holds: impl Fn(f64) -> bool, mut inside: f64, mut outside: f64) -> f64 {
    for _ in 0..HALVINGS {
        let middle = inside.midpoint(outside);
        if holds(middle) { inside = middle } else { outside = middle }
    }
    inside
}

/// Where a function with one peak is highest.
fn peak(height: impl Fn(f64) -> f64, mut left: f64, mut right: f64) -> f64 {
    for _ in 0..HALVINGS {
        let third = (right - left) / 3.0;
        if height(left + third) < height(right - third) { left += third } else { right -= third }
    }
    left.midpoint(right)
}
