//! The rule sets side by side: a game under each of them.

mod book;

use std::collections::BTreeMap;

use anygo_board::Point;
use anygo_engine::life::{Effort, assess};
use anygo_record::Problem;
use anygo_rules::{Code, Game, Position, RuleSet, Rules};
use anygo_study::comparison::{Difference, Reckoning, all_stand, differences};
use anygo_wire::comparison::{Comparison, ComparisonRequest, RuleDifference, RuleSetCount};
use anygo_wire::{Color, Refusal};

use crate::Table;
use crate::caveats::Caveats;
use crate::counting::{Recount, doubtful};
use crate::views::{by_color, names, sheet};
pub use book::rule_book;

/// A comparison, which replays the game under each rule set and may have to find the dead stones.
pub struct ComparisonJob {
    game: Game,
    dead: Option<Vec<Point>>,
    caveats: Caveats,
}

impl Table {
    /// Prepares the comparison of a record or a finished game.
    pub fn compare(&self, request: &ComparisonRequest) -> Result<ComparisonJob, Refusal> {
        let (game, dead) = self.to_count(None, request.dead.as_deref())?;
        Ok(ComparisonJob { game, dead, caveats: Caveats::new(self, None) })
    }
}

impl ComparisonJob {
    /// Compares as `anygo score --rules all` does.
    pub fn run(self) -> Result<Comparison, Refusal> {
        let Self { game, dead, caveats } = self;
        let (rules, board, dead_found) = (game.rules(), game.board(), dead.is_none());
        let found = dead_found.then(|| assess(game.real_position(), game.status().playing, Effort::Thorough));
        let found = found.unwrap_or_default();
        let dead = dead.as_ref().unwrap_or(&found.dead);
        let recount = Recount::new(&game)?;
        let (mut reckonings, mut counts) = (Vec::new(), Vec::new());
        for &rule_set in RuleSet::ALL {
            let replay = recount.under(rule_set)?;
            let counted = if rule_set == rules.rule_set { &game } else { &replay.game };
            let reckoning = Reckoning::new(counted, dead, all_stand(rules, rule_set));
            let objection = replay.problems.iter().find(|problem| is_of_the_rules(problem)).map(ToString::to_string);
            let mut sheet = caveats.add_to(sheet(counted, &reckoning.count), &reckoning, dead);
            sheet.doubtful = doubtful(&found, rules, rule_set);
            counts.push(RuleSetCount { rules: rule_set, sheet, objection });
            reckonings.push(reckoning);
        }
        let own = reckonings.iter().find(|one| one.rules.rule_set == rules.rule_set).unwrap_or(&reckonings[0]);
        let difference = |Difference { reason, gains, points, rule_sets }| RuleDifference {
            reason,
            rules: rule_sets.into_iter().collect(),
            gains: by_color(rules.colors, |color| gains[color].to_string()),
            points: names(board, points),
        };
        Ok(Comparison {
            stones: stones(rules, game.real_position()),
            dead: names(board, own.plain.dead.iter().copied()),
            dead_found,
            unfinished: own.looks_unfinished(),
            plain_result: own.plain_result(),
            plain_winners: own.plain_winners().iter().collect(),
            counts,
            differences: differences(reckonings.iter(), own).into_iter().map(difference).collect(),
        })
    }
}

/// Whether another rule set might have allowed the move.
fn is_of_the_rules(problem: &Problem) -> bool {
    problem.move_number.is_some() && [Code::Suicide.name(), Code::Ko.name()].contains(&problem.code)
}

fn stones(rules: &Rules, position: &Position) -> BTreeMap<Color, Vec<String>> {
    by_color(rules.colors, |color| names(&rules.board, position.stones_of(color)))
}
