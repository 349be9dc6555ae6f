//! One game's review, and what every form of it says.

use anygo_record::{Record, RecordEditor};
use anygo_rules::{Color, excerpt};
use anygo_study::records::{losses, with_readings};
use anygo_study::review::{Mistake, Timeline, annotate, bid_words, largest_mistakes, misjudged_words};
use anygo_wire::records::{GamePhase, PhaseLoss};
use anygo_wire::review::{Comment, Notes, Reading, ReviewEffort};
use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::cli::records::Source;
use crate::commands::score::caveats::Caveats;
use crate::diagram::board_title;

const LISTED_MISTAKES: usize = 10;

pub struct Report {
    pub source: Source,
    pub record: Record,
    pub caveats: Caveats,
    pub editor: RecordEditor,
    pub timeline: Timeline,
    pub readings: Vec<Reading>,
    /// How many readings there would be if the work was not stopped.
    pub asked: usize,
    /// Whether mistakes were not looked for.
    pub is_sketch: bool,
    /// Whether the run may have other games of the same players.
    pub is_one_of_many: bool,
}

impl Report {
    /// Who played, or else the file.
    pub fn title(&self) -> String {
        let info = self.record.info();
        let names = [&info.black, &info.white].map(Option::as_ref).into_iter().chain(info.others.iter().map(Some));
        let player = |(color, name): (&Color, Option<&String>)| {
            Some(format!(
                "{} ({})",
                excerpt(name.filter(|name| !name.is_empty() && *name != color.title())?),
                color.title()
            ))
        };
        let players: Vec<String> = Color::ALL.iter().zip(names).filter_map(player).collect();
        match players.join(" against ") {
            players if players.is_empty() => self.source.to_string(),
            players if self.is_one_of_many => format!("{}: {players}", self.source),
            players => players,
        }
    }

    /// The game, and how much of it was read.
    pub fn facts(&self) -> String {
        let (rules, moves) = (self.timeline.game().rules(), self.timeline.moves());
        let result = self.record.result().map(|result| format!(", recorded as {}", excerpt(result)));
        let stopped = (self.readings.len() < self.asked)
            .then(|| format!(" Stopped after {} of {} positions.", self.readings.len(), self.asked));
        let [result, stopped] = [result, stopped].map(Option::unwrap_or_default);
        let caveats: String = self.caveats.sentences().iter().map(|sentence| format!(" {sentence}")).collect();
        format!("{}, {}, {moves} moves{result}.{stopped}{caveats}", board_title(&rules.board), self.terms())
    }

    fn terms(&self) -> String {
        let rules = self.timeline.game().rules();
        let owed = |color: Color| match rules.colors.len() {
            2 => rules.komi[color].to_string(),
            _ => format!("{} for {}", rules.komi[color], color.title()),
        };
        let komi: Vec<String> = rules.colors.iter().skip(1).map(owed).collect();
        let handicap = if rules.handicap > 1 { format!(", handicap {}", rules.handicap) } else { String::new() };
        format!("{} rules{handicap}, komi {}", rules.rule_set, komi.join(" and "))
    }

    /// The program that has read the game, unless that was the built-in network.
    fn other_judge(&self) -> Option<&str> {
        self.readings.first()?.judge.as_deref()
    }

    /// Such as `Judged by anygo's network.`
    pub fn judged_by(&self) -> String {
        format!("Judged by {}.", self.other_judge().unwrap_or("anygo's network"))
    }

    fn phases(&self) -> Vec<PhaseLoss> {
        let mut phases = losses(&self.readings, self.timeline.game().board().len());
        phases
            .iter_mut()
            .flat_map(|phase| phase.loss.values_mut())
            .for_each(|loss| *loss = (*loss * 10.0).round() / 10.0);
        phases
    }

    /// A table of the points that each colour has lost in each phase, with its headings first. It is empty if no move
    /// was read.
    pub fn loss_table(&self) -> Vec<Vec<String>> {
        let (colors, phases) = (self.timeline.game().rules().colors, self.phases());
        let row = |phase: &PhaseLoss| {
            let name = match phase.phase {
                GamePhase::Opening => "Opening",
                GamePhase::Middle => "Middle game",
                GamePhase::Endgame => "Endgame",
            };
            let cell = |color| match phase.loss.get(&color).zip(phase.moves.get(&color)) {
                Some((loss, 1)) => format!("{loss:.1} in 1 move"),
                Some((loss, moves)) => format!("{loss:.1} in {moves} moves"),
                None => "-".to_owned(),
            };
            [name.to_owned()].into_iter().chain(colors.iter().map(cell)).collect()
        };
        let headings = ["Points lost"].into_iter().chain(colors.iter().map(|color| color.title())).map(str::to_owned);
        (!phases.is_empty()).then(|| headings.collect()).into_iter().chain(phases.iter().map(row)).collect()
    }

    pub fn mistakes(&self) -> Vec<Mistake<'_>> {
        largest_mistakes(&self.readings, LISTED_MISTAKES)
    }

    /// What is said in place of an empty list of mistakes.
    pub fn without_mistakes(&self) -> &'static str {
        if self.is_sketch { "With --quick, mistakes are not looked for." } else { "No mistake was confirmed." }
    }

    /// Each round, by its first move: the bids, and the estimated temperature.
    pub fn rounds(&self) -> impl Iterator<Item = (u32, String, f32)> {
        self.readings.iter().filter_map(|reading| Some((reading.moves + 1, bid_words(reading)?, reading.temperature)))
    }

    /// Each pass or play that was worth less than the other, by its number.
    pub fn misjudgements(&self) -> impl Iterator<Item = (u32, String)> {
        self.readings.iter().filter_map(|reading| Some((reading.moves + 1, misjudged_words(reading)?)))
    }

    pub fn summary(&self) -> Value {
        let rules = self.timeline.game().rules();
        let mistake = |mistake: &Mistake<'_>| {
            let (verdict, cost) = (mistake.verdict, to_json(&mistake.verdict.cost));
            json!({
                "move": mistake.number(), "color": verdict.color, "point": verdict.point, "cost": cost,
                "better": mistake.better,
            })
        };
        let mut summary = json!({
            "file": self.source.file, "game": self.source.game, "rules": rules.rule_set.to_string(),
            "recorded": self.record.result(), "moves": self.timeline.moves(),
            "judge": self.other_judge(), "phases": to_json(&self.phases()),
            "complete": self.readings.len() == self.asked,
            "mistakes": self.mistakes().iter().map(mistake).collect::<Value>(),
        });
        self.caveats.add_to(&mut summary);
        summary
    }

    /// The summary with the readings, and with the points in the order of their `ownership`.
    pub fn whole(&self) -> Value {
        let (mut whole, board) = (self.summary(), self.timeline.game().board());
        whole["points"] = board.points().map(|point| board.name(point)).collect();
        whole["readings"] = to_json(&self.readings);
        whole
    }

    pub fn annotated(&mut self) -> Result<String> {
        let sentences = [format!("the estimates are under {}.", self.terms())]
            .into_iter()
            .chain(self.caveats.sentences())
            .chain(self.other_judge().map(|_| self.judged_by()));
        let comments = sentences.map(|sentence| Comment { text: format!("anygo: {sentence}"), ..Comment::default() });
        let notes = Notes { comments: comments.collect(), variations: Vec::new() };
        annotate(&mut self.editor, &notes, &self.readings)?;
        let (sgf, effort) =
            (self.editor.to_sgf(), if self.is_sketch { ReviewEffort::Quick } else { ReviewEffort::Full });
        Ok(with_readings(&sgf, self.editor.game(), &self.readings, effort).unwrap_or(sgf))
    }
}

/// By way of text, since a `Value` would widen an estimate of 0.1 to 0.10000000149.
pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_string(value).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
}
