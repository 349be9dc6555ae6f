//! The rule sets side by side, and why they differ.
//!
//! Every count is plain territory counting and some departures from it, so the departures that favour a colour in
//! this game are the whole explanation.

use anygo_rules::{ByColor, Color, ColorSet, Counting, Outcome, Points, Term, Unscored};

use super::counted;
use super::sheet::Sheet;
use crate::cli::table::table;

/// A way in which a rule set departs from plain territory counting, with what that gives each colour.
#[derive(PartialEq)]
struct Departure {
    reason: &'static str,
    gains: ByColor<Points>,
}

/// The table and the explanation, each line ended. `own` is the sheet of the rules that the game was played under.
pub fn to_text(sheets: &[Sheet], own: &Sheet) -> String {
    let colors = own.rules.colors;
    let heading = ["rules", "counts"].into_iter().chain(colors.iter().map(Color::title)).chain(["result"]);
    let mut rows = vec![heading.map(str::to_owned).collect()];
    rows.extend(sheets.iter().map(|sheet| {
        let names = [sheet.rules.rule_set.to_string(), sheet.rules.count.to_string()];
        let scores = colors.iter().map(|color| sheet.score(color).to_string());
        names.into_iter().chain(scores).chain([sheet.result()]).collect::<Vec<_>>()
    }));

    let removing = sheets.iter().find(|sheet| !sheet.keeps_dead_stones()).unwrap_or(own);
    let mut lines = vec![removing.dead_stones()];
    lines.extend(sheets.iter().filter_map(|sheet| Some(format!("{}: {}", sheet.rules.rule_set, sheet.half_count()?))));
    lines.push(String::new());
    if sheets.iter().all(|sheet| sheet.result() == own.result()) {
        lines.push("All rule sets give the same result.".into());
    } else {
        lines.extend(explanation(sheets, own));
    }
    format!("{}\n{}\n", table(&rows, 2), lines.join("\n"))
}

fn explanation(sheets: &[Sheet], own: &Sheet) -> Vec<String> {
    let colors = own.rules.colors;
    let plain_score = ByColor::from_fn(|color| {
        let tally = &own.plain.tallies[color];
        Points::from(tally.territory) - Points::from(tally.captured + tally.dead) + tally.komi + tally.income
    });
    let plain = Outcome::counted(&own.rules, colors, plain_score, Vec::new());
    let is_draw = matches!(plain, Outcome::Counted { margin, .. } if margin.is_zero());
    let plain = if is_draw { "a draw".into() } else { plain.result(&own.rules) };

    let mut shared: Vec<(Departure, Vec<&str>)> = Vec::new();
    for sheet in sheets {
        let name = sheet.rules.rule_set.name();
        for departure in departures(sheet, own) {
            match shared.iter_mut().find(|(known, _)| *known == departure) {
                Some((_, names)) => names.push(name),
                None => shared.push((departure, vec![name])),
            }
        }
    }
    let mut lines =
        vec![format!("Territory less lost stones, with komi, gives {plain}. The rule sets depart from that:")];
    for (Departure { reason, gains }, names) in &shared {
        lines.push(format!("- {reason}: {}.\n  ({})", effect(colors, gains), names.join(", ")));
    }
    let is_tie =
        |sheet: &&Sheet| sheet.rules.black_wins_ties() && sheet.score(Color::Black) == sheet.score(Color::White);
    lines
        .extend(sheets.iter().filter(is_tie).map(|sheet| format!("- Black wins a tie.\n  ({})", sheet.rules.rule_set)));
    lines
}

/// The departures of one rule set that do not treat all colours alike in this game.
fn departures(sheet: &Sheet, own: &Sheet) -> Vec<Departure> {
    let rules = &*sheet.rules;
    let tally = |color: Color| &sheet.plain.tallies[color];
    let term = |wanted| {
        let of = |color| tally(color).terms(rules).into_iter().filter(|&(term, _)| term == wanted).map(|line| line.1);
        ByColor::from_fn(|color| of(color).sum())
    };
    let unscored = |reason| ByColor::from_fn(|color| -Points::from(sheet.unscored(color, reason).count()));
    let stones_played = ByColor::from_fn(|color| match rules.count {
        Counting::Territory => Points::ZERO,
        _ => (tally(color).stones + tally(color).captured + tally(color).dead).into(),
    });
    let (seki, must_fill) = (unscored(Unscored::Seki), unscored(Unscored::MustFill));
    // All that is left between the two counts. Only where dead stones stand can it be much.
    let rest =
        ByColor::from_fn(|color| sheet.score(color) - tally(color).total(rules) - seki[color] - must_fill[color]);
    let rest_reason = if sheet.keeps_dead_stones() {
        "Dead stones stand, and spoil the territory around them"
    } else {
        "A group in seki has no territory to keep eyes in"
    };
    let income = ByColor::from_fn(|color| tally(color).income - own.plain.tallies[color].income);
    let all = [
        ("Stones count too, so every stone put on the board is worth a point", stones_played),
        ("Neutral points are shared", term(Term::Shared)),
        ("Each group pays for its two eyes", term(Term::Eyes)),
        ("Eyes in seki are no territory", seki),
        ("A point that must be filled is no territory", must_fill),
        ("A pass costs a stone, and the last colour passes last", term(Term::Passes)),
        ("The handicap is made up for", term(Term::Compensation)),
        ("Passes after a dispute are paid differently", income),
        (rest_reason, rest),
    ];
    let is_uneven = |gains: &ByColor<Points>| rules.colors.iter().any(|color| gains[color] != gains[Color::Black]);
    all.into_iter().filter(|(_, gains)| is_uneven(gains)).map(|(reason, gains)| Departure { reason, gains }).collect()
}

/// "Black 31, White 30, so 1 point to Black".
fn effect(colors: ColorSet, gains: &ByColor<Points>) -> String {
    let each: Vec<_> = colors.iter().map(|color| format!("{} {}", color.title(), gains[color])).collect();
    let lead = gains[Color::Black] - gains[Color::White];
    let favored = if lead.is_positive() { Color::Black } else { Color::White };
    match colors.len() {
        2 => format!("{}, so {} to {}", each.join(", "), counted(lead.abs(), "point"), favored.title()),
        _ => each.join(", "),
    }
}
