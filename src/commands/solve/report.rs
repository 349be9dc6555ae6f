//! What `anygo solve` prints.

use std::collections::BTreeSet;
use std::time::Duration;

use anygo_board::Point;
use anygo_rules::{Color, Counting, Game, Points};
use anygo_solver::{Region, Solution, Turn};
use anygo_wire::values::{Initiative, RegionStart, RegionValue};
use serde_json::{Map, Value, json};

use crate::cli::output::printable;
use crate::diagram::board_title;

pub struct Report<'a> {
    pub game: &'a Game,
    pub region: Option<&'a Region>,
    /// The stones that were marked, but belong to a wall.
    pub walls: BTreeSet<Point>,
    /// Each with the colour that starts.
    pub solutions: Vec<(Color, Solution)>,
    pub thermograph: Option<RegionValue>,
    pub time: Duration,
}

impl Report<'_> {
    pub fn to_json(&self) -> Value {
        let (board, to_play) = (self.game.board(), self.game.status().to_play);
        let turn = |turn: &Turn| match *turn {
            Turn::Play(color, point) => Some(json!({"do": "play", "color": color, "point": board.name(point)})),
            Turn::Pass(color) => Some(json!({"do": "pass", "color": color})),
            Turn::Dispute => Some(json!({"do": "dispute"})),
            Turn::NextCopy => None,
        };
        let solved = |solution: &Solution| {
            json!({
                "value": solution.value(),
                "exact": solution.value().is_some(),
                "at_least": solution.at_least,
                "at_most": solution.at_most,
                "line": solution.line.iter().filter_map(turn).collect::<Vec<_>>(),
                "whole_line": solution.is_line_whole,
                "nodes": solution.nodes,
            })
        };
        let own = self.solutions.iter().find(|(first, _)| *first == to_play);
        let mut all = own.map_or(json!({"value": null, "exact": false}), |(_, solution)| solved(solution));
        all["to_play"] = json!((!self.solutions.is_empty()).then_some(to_play));
        if let Some(region) = self.region {
            all["region"] = region.points().iter().map(|&point| board.name(point)).collect();
            let first = self.solutions.iter().map(|(first, solution)| (first.to_string(), solved(solution)));
            all["first"] = first.collect::<Map<_, _>>().into();
        }
        all["thermograph"] = json!(self.thermograph);
        all["seconds"] = json!(self.time.as_millis() as f64 / 1000.0);
        all
    }

    pub fn to_text(&self) -> String {
        let rules = self.game.rules();
        let count = match rules.count {
            Counting::Territory => "territory and the stones captured from now on",
            _ => "area",
        };
        let mut lines = vec![match self.region {
            Some(region) if region.points().len() == 1 => format!("A region of one point, counted by {count}."),
            Some(region) => format!("A region of {} points, counted by {count}.", region.points().len()),
            None if self.solutions.is_empty() => {
                format!("{}, counted by {count}, without komi.", board_title(&rules.board))
            }
            None => {
                let komi = rules.komi[Color::White] - rules.komi[Color::Black];
                format!("{} under {} rules, with a komi of {komi}.", board_title(&rules.board), rules.rule_set)
            }
        }];
        if !self.walls.is_empty() {
            let names: Vec<_> = self.walls.iter().map(|&point| rules.board.name(point)).collect();
            let names = names.join(" ");
            lines.push(format!("Taken to be alive, as their chains have liberties outside it: {names}."));
        }
        if rules.count == Counting::Stones && (self.region.is_some() || self.thermograph.is_some()) {
            lines.push("Regions and thermographs leave out the group tax.".to_owned());
        }
        for (first, solution) in &self.solutions {
            lines.push(String::new());
            lines.extend(self.solution(*first, solution));
        }
        if let Some(value) = &self.thermograph {
            lines.push(String::new());
            lines.extend(thermograph(value));
        }
        if !self.solutions.is_empty() {
            let nodes: u64 = self.solutions.iter().map(|(_, solution)| solution.nodes).sum();
            lines.push(format!("\nPositions searched: {nodes}, in {:.2} s.", self.time.as_secs_f64()));
        }
        lines.iter().flat_map(|line| line.split('\n')).map(|line| printable(line) + "\n").collect()
    }

    fn solution(&self, first: Color, solution: &Solution) -> Vec<String> {
        let opening = format!("With {} to play", first.title());
        let Some(value) = solution.value() else {
            let Solution { at_least, at_most, .. } = solution;
            let is_empty = *at_most - *at_least
                >= Points::from(2 * self.region.map_or(self.game.board().len(), |region| region.points().len()));
            let worth = if is_empty { " They rule out next to nothing." } else { "" };
            return vec![
                format!("{opening}, Black's lead is at least {at_least} and at most {at_most}."),
                format!("These are proven bounds, not the value.{worth} More --time may narrow them."),
            ];
        };
        let turn = |turn: &Turn| match *turn {
            Turn::Play(color, point) => format!("{} {}", &color.title()[..1], self.game.board().name(point)),
            Turn::Pass(color) => format!("{} pass", &color.title()[..1]),
            Turn::Dispute | Turn::NextCopy => String::new(),
        };
        let listed = |turns: &[Turn]| turns.iter().map(turn).collect::<Vec<_>>().join(", ");
        let stretch = |turns: &[Turn]| {
            let copies: Vec<_> = turns.split(|&turn| turn == Turn::NextCopy).map(listed).collect();
            copies.join("\nOn a fresh copy, for Black's stones: ")
        };
        let stretches: Vec<_> = solution.line.split(|&turn| turn == Turn::Dispute).map(stretch).collect();
        let rest = if solution.is_line_whole { "" } else { " ... (no time was left for the rest)" };
        let line = stretches.join("\nIf the dead stones are then disputed: ");
        vec![format!("{opening}, perfect play gives {}.", lead(value)), format!("Best line: {line}{rest}")]
    }
}

fn lead(value: Points) -> String {
    let leader = if value.is_positive() { "Black" } else { "White" };
    if value.is_zero() { "neither colour a lead".into() } else { format!("{leader} a lead of {}", value.abs()) }
}

fn thermograph(value: &RegionValue) -> Vec<String> {
    let initiative = match value.initiative {
        Initiative::Settled => "It is settled: no play gains anything",
        Initiative::Gote => "The first play is gote for either colour",
        Initiative::BlackSente => "The first play is sente for Black, and reverse sente for White",
        Initiative::WhiteSente => "The first play is sente for White, and reverse sente for Black",
        Initiative::Ko => "It is a ko",
    };
    let start = |(&color, start): (&anygo_wire::Color, &RegionStart)| {
        let plays = start.line.iter().map(|play| format!("{} {}", &play.color.title()[..1], play.point));
        let (title, plays) = (color.title(), plays.collect::<Vec<_>>().join(", "));
        (!plays.is_empty()).then(|| format!("If {title} starts: {plays}, which leaves a mean of {}.", start.mean_after))
    };
    let summary = format!("Mean of Black's lead: {}. Temperature: {}. {initiative}.", value.mean, value.temperature);
    [summary].into_iter().chain(value.first.iter().filter_map(start)).collect()
}
