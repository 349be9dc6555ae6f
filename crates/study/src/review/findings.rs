//! What stands out among the readings, and the words for it.

use anygo_rules::Color;
use anygo_wire::review::{Misjudged, Reading, Verdict};

use super::PASS;
use super::verdict::MISTAKE;

/// A point that a colour overlooks again within so many moves is one mistake, unless each time is a loss that lasts.
const ONE_OVERSIGHT: u32 = 20;
/// A mistake that was given straight back still weighs this share of its cost.
const GIVEN_BACK: f32 = 0.2;

/// A move whose cost has been confirmed.
#[derive(Clone, Copy, Debug)]
pub struct Mistake<'a> {
    /// The position before it.
    pub reading: &'a Reading,
    /// The move and its cost.
    pub verdict: &'a Verdict,
    /// The move to make instead.
    pub better: &'a str,
}

impl<'a> Mistake<'a> {
    /// The mistake that was made at `reading`, if any was.
    pub fn of(reading: &'a Reading) -> Option<Self> {
        let verdict = reading.played.as_ref().filter(|verdict| verdict.confirmed)?;
        Some(Self { reading, verdict, better: reading.line.first()? })
    }

    /// The number of the move, from 1.
    pub fn number(&self) -> u32 {
        self.reading.moves.saturating_add(1)
    }

    /// Such as `Black D4 loses 5.2 points; better is Q3`.
    pub fn words(&self) -> String {
        let Verdict { color, point, cost, .. } = self.verdict;
        let (color, better) = ((*color).title(), if self.better == PASS { "a pass" } else { self.better });
        let made = if point == PASS { format!("{color}'s pass") } else { format!("{color} {point}") };
        format!("{made} loses {cost:.1} points; better is {better}")
    }

    /// How much of the cost lasted: from the colour's least lead in the round before to its greatest in the round
    /// after. Where both colours leave a fight alone, as they do if the computer misreads it, every move seems costly,
    /// but the lead only swings to and fro.
    fn lasting(&self, readings: &[Reading]) -> f32 {
        let (number, round, cost) = (self.number(), self.reading.lead.len() as u32, self.verdict.cost);
        let leads = |from: u32, to: u32| {
            let rest = &readings[readings.partition_point(|at| at.moves < from)..];
            let near = rest.iter().take(round as usize).filter(move |at| at.moves < to);
            near.filter_map(|at| at.lead.get(&self.verdict.color))
        };
        let before = leads(number.saturating_sub(round), number).copied().reduce(f32::min);
        let after = leads(number, number.saturating_add(round)).copied().reduce(f32::max);
        before.zip(after).map_or(cost, |(before, after)| (before - after).min(cost))
    }

    fn repeats(&self, other: &Self) -> bool {
        (self.verdict.color, self.better) == (other.verdict.color, other.better)
            && self.number().abs_diff(other.number()) <= ONE_OVERSIGHT
    }
}

/// At most so many mistakes, first those that lost most for good. The readings must be in the order of the game.
pub fn largest_mistakes(readings: &[Reading], most: usize) -> Vec<Mistake<'_>> {
    let mut all: Vec<_> = readings.iter().filter_map(Mistake::of).map(|one| (one.lasting(readings), one)).collect();
    let weight = |(lasting, mistake): &(f32, Mistake<'_>)| lasting.max(GIVEN_BACK * mistake.verdict.cost);
    all.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    let mut largest: Vec<Mistake<'_>> = Vec::new();
    for (lasting, mistake) in all {
        if largest.len() < most && (lasting >= MISTAKE || !largest.iter().any(|larger| mistake.repeats(larger))) {
            largest.push(mistake);
        }
    }
    largest
}

/// Who leads the second, and by how much: `B+3.5`, or with more colours `blue+3.5`.
pub fn lead_words(reading: &Reading) -> String {
    let mut leads: Vec<(Color, f32)> = reading.lead.iter().map(|(&color, &lead)| (color, lead)).collect();
    leads.sort_by(|one, other| other.1.total_cmp(&one.1));
    let [(first, best), (_, second), ..] = leads[..] else { return "unknown".to_owned() };
    // Of n colours, a lead over the others' mean is n / (n - 1) times a lead over the mean of all.
    let margin = (best - second) * (leads.len() - 1) as f32 / leads.len() as f32;
    match reading.ownership.len().max(leads.len()) {
        _ if margin < 0.05 => "even".to_owned(),
        2 if first <= Color::White => format!("{}+{margin:.1}", &first.title()[..1]),
        _ => format!("{}+{margin:.1}", first.name()),
    }
}

/// The bids that were opened before a position, if any were: `Black 6.5, White 7`.
pub fn bid_words(reading: &Reading) -> Option<String> {
    let bids: Vec<_> = reading.bids.iter().map(|(&color, bid)| format!("{} {bid}", color.title())).collect();
    (!bids.is_empty()).then(|| bids.join(", "))
}

/// What was wrong with the choice between a play and a paid pass, if anything was.
pub fn misjudged_words(reading: &Reading) -> Option<String> {
    let Verdict { color, point, pass_value, misjudged, misjudged_by, .. } = reading.played.as_ref()?;
    let (color, pay) = ((*color).title(), pass_value.as_ref()?);
    let gap = misjudged_by.map(|points| format!("{points:.1} ")).unwrap_or_default();
    Some(match (*misjudged)? {
        Misjudged::ShouldPlay => format!("{color} passed for {pay}, but a play was worth {gap}more"),
        Misjudged::ShouldPass => format!("{color} played {point}, which was worth {gap}less than a pass for {pay}"),
    })
}
