//! The rule sets side by side, and why they differ, as text.

use anygo_rules::{ByColor, Color, ColorSet, Points};
use anygo_study::comparison::{Difference, differences};
use anygo_wire::comparison::DifferenceReason as Reason;

use super::counted;
use super::sheet::Sheet;
use crate::cli::table::table;

/// The table and the explanation, each line ended. `own` is the sheet of the rules that the game was played under.
pub fn to_text(sheets: &[Sheet], own: &Sheet) -> String {
    let colors = own.rules.colors;
    let heading = ["rules", "counts"].into_iter().chain(colors.iter().map(Color::title)).chain(["result"]);
    let mut rows = vec![heading.map(str::to_owned).collect()];
    rows.extend(sheets.iter().map(|sheet| {
        let names = [sheet.rules.rule_set.to_string(), sheet.rules.count.to_string()];
        let scores = colors.iter().map(|color| sheet.score(color).to_string());
        names.into_iter().chain(scores).chain([sheet.result_with_winners()]).collect::<Vec<_>>()
    }));

    let removing = [own].into_iter().chain(sheets).find(|sheet| !sheet.keeps_dead_stones()).unwrap_or(own);
    let mut lines = vec![removing.dead_stones()];
    lines.extend(sheets.iter().filter_map(|sheet| Some(format!("{}: {}", sheet.rules.rule_set, sheet.half_count()?))));
    lines.push(String::new());
    if sheets.iter().all(|sheet| sheet.result_with_winners() == own.result_with_winners()) {
        lines.push("All rule sets give the same result.".into());
    } else {
        lines.extend(explanation(sheets, own));
    }
    format!("{}\n{}\n", table(&rows, 2), lines.join("\n"))
}

fn explanation(sheets: &[Sheet], own: &Sheet) -> Vec<String> {
    let plain = Some(own.plain_result()).filter(|result| result != "0");
    let plain = plain.or_else(|| own.shared_win(own.plain_winners())).unwrap_or_else(|| "a draw".into());
    let opening = format!("Territory less lost stones, with komi, gives {plain}. The rule sets depart from that:");
    let line = |Difference { reason, gains, rule_sets, .. }| {
        let names: Vec<_> = rule_sets.into_iter().map(|rule_set| rule_set.name()).collect();
        let effect =
            if reason == Reason::Tie { String::new() } else { format!(": {}", effect(own.rules.colors, &gains)) };
        format!("- {}{effect}.\n  ({})", in_words(reason), names.join(", "))
    };
    let differences = differences(sheets.iter().map(|sheet| &sheet.reckoning), own);
    std::iter::once(opening).chain(differences.into_iter().map(line)).collect()
}

fn in_words(reason: Reason) -> &'static str {
    match reason {
        Reason::Stones => "Stones count too, so every stone put on the board is worth a point",
        Reason::Neutral => "Neutral points are shared",
        Reason::GroupTax => "Each group pays for its two eyes",
        Reason::Seki => "Eyes in seki are no territory",
        Reason::MustFill => "A point that must be filled is no territory",
        Reason::PassStones => "A pass costs a stone, and the last colour passes last",
        Reason::Compensation => "The handicap is made up for",
        Reason::Income => "Passes after a dispute are paid differently",
        Reason::DeadStand => "Dead stones stand, and spoil the territory around them",
        Reason::SekiUntaxed => "A group in seki has no territory to keep eyes in",
        Reason::Tie => "Black wins a tie",
    }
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
