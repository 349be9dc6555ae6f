//! A count, line by line.

use anygo_rules::{Color, Count, Game, Outcome, Points, Rules, Term, Unscored};
use anygo_wire::{CountLine, CountSheet};

use super::{by_color, names};
use crate::Table;

pub(crate) fn sheet(game: &Game, count: &Count) -> CountSheet {
    let (rules, board) = (game.rules(), game.board());
    let unscored = |why| names(board, count.unscored.iter().filter(|entry| entry.1 == why).map(|entry| entry.0));
    let territory = |color| names(board, board.points().filter(|point| count.territory[point.index()] == Some(color)));
    CountSheet {
        dead: names(board, count.dead.iter().copied()),
        territory: by_color(rules.colors, territory),
        seki: unscored(Unscored::Seki),
        must_fill: unscored(Unscored::MustFill),
        ..sums(rules, &count.outcome, |color| count.tallies[color].terms(rules))
    }
}

pub(super) fn wooden_sheet(table: &Table, outcome: &Outcome) -> CountSheet {
    sums(&table.rules, outcome, |color| table.tally_lines(color))
}

fn sums(rules: &Rules, outcome: &Outcome, terms: impl Fn(Color) -> Vec<(Term, Points)>) -> CountSheet {
    let line = |(term, points): (Term, Points)| CountLine { term, points: points.to_string() };
    let score = outcome.score().copied().unwrap_or_default();
    CountSheet {
        dead: Vec::new(),
        doubtful: Vec::new(),
        territory: by_color(rules.colors, |_| Vec::new()),
        seki: Vec::new(),
        must_fill: Vec::new(),
        lines: by_color(rules.colors, |color| terms(color).into_iter().map(line).collect()),
        score: by_color(rules.colors, |color| score[color].to_string()),
        winners: outcome.winners().iter().collect(),
        result: outcome.result(rules),
        assumed: Vec::new(),
        recorded_with: Vec::new(),
    }
}
