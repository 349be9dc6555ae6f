//! The fair komi and how it was found, as text and as JSON.

use anygo_rules::{Color, Points, Rules, by_color};
use anygo_study::komi::Fit;
use serde_json::{Value, json};

use crate::cli::output::printable;

pub enum Finding {
    Symmetric,
    Solved(Points),
    Measured { fits: Vec<(Color, Fit)>, games: usize, level: u8, seed: u64 },
}

/// A komi and the ends of its interval, of which either may be open.
type Figures = (Points, [Option<Points>; 2]);

impl Finding {
    fn figures(&self, color: Color) -> Figures {
        let exactly = |komi| (komi, [Some(komi); 2]);
        match self {
            Self::Symmetric => exactly(Points::ZERO),
            Self::Solved(komi) => exactly(*komi),
            Self::Measured { fits, .. } => {
                fits.iter().find(|(fitted, _)| *fitted == color).map_or(exactly(Points::ZERO), |(_, fit)| rounded(fit))
            }
        }
    }

    pub fn to_json(&self, rules: &Rules) -> Value {
        let (method, games, level, seed) = match *self {
            Self::Symmetric => ("symmetry", 0, None, None),
            Self::Solved(_) => ("solver", 0, None, None),
            Self::Measured { games, level, seed, .. } => ("self-play", games, Some(level), Some(seed)),
        };
        let receivers = rules.colors.without(Color::Black);
        json!({
            "board": rules.board.to_string(),
            "rules": rules.rule_set,
            "method": method,
            "komi": by_color(receivers, |color| json!(self.figures(color).0)),
            "interval": by_color(receivers, |color| json!(self.figures(color).1)),
            "games": games,
            "level": level,
            "seed": seed,
        })
    }

    pub fn to_text(&self, rules: &Rules) -> String {
        let heading = format!("The fair komi on {}, under {} rules:", rules.board, rules.rule_set);
        let mut lines = vec![printable(&heading), String::new()];
        lines.extend(rules.colors.without(Color::Black).iter().map(|color| self.line(color)));
        lines.push(String::new());
        let compensation = rules.compensation_for(Color::White);
        if !compensation.is_zero() {
            lines.push(format!("It comes on top of the {compensation} that the rules give for the handicap."));
        }
        lines.push(match self {
            Self::Symmetric => "By symmetry: the colours bid for the first move, so none has it for nothing.".into(),
            Self::Solved(_) => "By the solver: with this komi, neither colour can force a lead.".into(),
            Self::Measured { games, level, seed, .. } => format!(
                "By self-play at level {level}, with seed {seed}. Games: {games}.\n\
                 With its komi, a colour finishes ahead of Black as often as behind. The interval covers the luck of\n\
                 these games, not the computer's weakness: between stronger players another komi may be fair."
            ),
        });
        lines.join("\n") + "\n"
    }

    fn line(&self, color: Color) -> String {
        let (komi, interval) = self.figures(color);
        let certainty = match interval {
            _ if !matches!(self, Self::Measured { .. }) => "exactly".into(),
            [Some(low), Some(high)] => format!("with a 95% interval of {low} to {high}"),
            [Some(low), None] => format!("or anything from {low} up: that needs more games"),
            [None, Some(high)] => format!("or anything up to {high}: that needs more games"),
            [None, None] => "but too few games were played for an interval".into(),
        };
        format!("  {}: {komi}, {certainty}", color.title())
    }
}

/// To tenths, and the interval outwards.
fn rounded(fit: &Fit) -> Figures {
    let tenths = |number: f64, round: fn(f64) -> f64| Points::fraction(round(10.0 * number) as i64, 10);
    let interval = [fit.low.map(|low| tenths(low, f64::floor)), fit.high.map(|high| tenths(high, f64::ceil))];
    (tenths(fit.komi, f64::round), interval)
}
