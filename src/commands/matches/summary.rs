//! The games and figures of a match, for people and for programs.

use anygo_arena::{Estimate, Match, PlayerSpec, Report, Sprt, Standing, Verdict};
use serde_json::json;

use crate::cli::output::printable;

pub fn game(report: &Report) -> String {
    let winner = report.winner.map_or("shared".into(), |side| format!("{side} wins"));
    let mut line = format!("game {}: first is {}, {}, {winner}", report.game, report.first_color, report.result);
    if report.stopped {
        line += &format!("; stopped after {} moves", report.moves);
    }
    for forfeit in &report.forfeits {
        line += &format!("; {} forfeits as {}: it {}", forfeit.player, forfeit.color, forfeit.reason);
    }
    printable(&line)
}

pub fn score(standing: &Standing) -> String {
    format!("{} won, {} lost, {} shared", standing.wins[0], standing.wins[1], standing.draws())
}

pub fn text(terms: &Match, [first, second]: [&PlayerSpec; 2], standing: &Standing) -> String {
    let mut rows = vec![("first", first.to_string()), ("second", second.to_string())];
    rows.push(("games", format!("{}: {}", standing.games, score(standing))));
    if standing.forfeits != [0, 0] {
        rows.push(("forfeits", format!("{} by first, {} by second", standing.forfeits[0], standing.forfeits[1])));
    }
    if standing.stopped > 0 {
        rows.push(("stopped", format!("{} at the limit of {} moves", standing.stopped, terms.max_moves)));
    }
    rows.push(("win rate", interval(standing.win_rate(), |rate| format!("{:.1}%", 100.0 * rate))));
    rows.push(("Elo", interval(standing.elo(), |elo| format!("{:+}", elo.round() + 0.0))));
    let margin = interval(standing.margin(), |margin| format!("{margin:+.1}"));
    rows.push(("margin", format!("{margin}; counted games: {}", standing.counted())));
    if let Some(sprt @ Sprt { low, high }) = terms.sprt {
        let verdict = match sprt.verdict(standing) {
            Some(Verdict::High) => format!("{high:+} Elo rather than {low:+}"),
            Some(Verdict::Low) => format!("{low:+} Elo rather than {high:+}"),
            None => format!("not clear between {low:+} and {high:+} Elo"),
        };
        let (llr, bound) = (sprt.llr(standing), Sprt::bound());
        rows.push(("test", format!("{verdict} (log-likelihood ratio {llr:+.2}, clear at ±{bound:.2})")));
    }
    rows.iter().map(|(name, value)| format!("\n{name:<10}{}", printable(value))).collect()
}

fn interval(estimate: Option<Estimate>, show: impl Fn(f64) -> String) -> String {
    estimate.map_or("none".into(), |Estimate { value, low, high }| {
        format!("{} (95% interval {} to {})", show(value), show(low), show(high))
    })
}

pub fn json(terms: &Match, [first, second]: [&PlayerSpec; 2], standing: &Standing) -> String {
    let sprt = terms.sprt.map(|sprt| {
        let (llr, verdict) = (sprt.llr(standing), sprt.verdict(standing));
        json!({"low": sprt.low, "high": sprt.high, "llr": llr, "bound": Sprt::bound(), "verdict": verdict})
    });
    let summary = json!({
        "summary": true,
        "first": first.to_string(),
        "second": second.to_string(),
        "games": standing.games,
        "wins": standing.wins[0],
        "losses": standing.wins[1],
        "draws": standing.draws(),
        "forfeits": {"first": standing.forfeits[0], "second": standing.forfeits[1]},
        "stopped": standing.stopped,
        "counted": standing.counted(),
        "win_rate": standing.win_rate(),
        "elo": standing.elo(),
        "mean_margin": standing.margin(),
        "sprt": sprt,
    });
    summary.to_string()
}
