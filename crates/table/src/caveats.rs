//! What a reader must know beside a record's count: what was assumed, and what would give the recorded result.

use anygo_board::Point;
use anygo_rules::{Game, RuleSet};
use anygo_study::comparison::{Reckoning, all_stand, alternatives};
use anygo_wire::{Alternative, Assumption, CountSheet};

use crate::Table;
use crate::counting::Recount;

/// What a record brings to its count. A game that was played here brings nothing.
#[derive(Default)]
pub(crate) struct Caveats {
    assumed: Vec<Assumption>,
    /// The rule set that the record was read under.
    rule_set: Option<RuleSet>,
    /// The recorded result and the game as it was read, if it is the last position that is counted.
    recorded: Option<(String, Game)>,
}

impl Caveats {
    /// For a count after so many steps, or at the end.
    pub fn new(table: &Table, steps: Option<u32>) -> Self {
        let Some(info) = table.opening.upload.as_ref().map(|upload| upload.info()) else { return Self::default() };
        let is_last = steps.is_none_or(|steps| steps as usize == table.steps.len());
        let recorded = info.result.filter(|_| is_last).map(|result| (result, table.game.clone()));
        Self { assumed: info.assumed, rule_set: Some(table.rules.rule_set), recorded }
    }

    /// `sheet`, which shows `count` with these `dead` stones, and its caveats.
    pub fn add_to(&self, sheet: CountSheet, count: &Reckoning, dead: &[Point]) -> CountSheet {
        let is_own = self.rule_set == Some(count.rules.rule_set);
        let assumed = self.assumed.iter().filter(|one| is_own || one.setting != "rules").cloned().collect();
        let Some((result, game)) = &self.recorded else { return CountSheet { assumed, ..sheet } };
        let mut recount = None;
        let count_under = |rule_set| {
            let replay = recount.get_or_insert_with(|| Recount::new(game)).as_ref().ok()?.under(rule_set).ok()?;
            Some(Reckoning::new(&replay.game, dead, all_stand(game.rules(), rule_set)))
        };
        let typed = |one: anygo_study::comparison::Alternative| Alternative {
            rules: one.rules,
            komi: one.komi.map(|komi| komi.to_string()),
            compensation: one.compensation,
        };
        let recorded_with = alternatives(count, Some(result), count_under).into_iter().map(typed).collect();
        CountSheet { assumed, recorded_with, ..sheet }
    }
}
