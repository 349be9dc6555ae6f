//! What a reader must know beside a record's count: what was assumed, and what would give the recorded result.

use anygo_board::Point;
use anygo_record::{Assumption, Record, lead};
use anygo_rules::Settings;
use anygo_study::comparison::{ScoredGame, SettingsChange, all_stand, alternatives};
use anyhow::Result;
use serde_json::{Value, json};

use super::dead;

pub struct Caveats {
    assumed: Vec<Assumption>,
    /// The count's own result.
    result: String,
    recorded_with: Vec<SettingsChange>,
}

impl Caveats {
    /// For `count`, which is that of `record` under `overrides` with these `dead` stones.
    pub fn new(record: &Record, overrides: &Settings, count: &ScoredGame, dead: &[Point]) -> Self {
        let count_under = |rule_set| {
            let game = record.replay(&Settings { rules: Some(rule_set), ..overrides.clone() }).ok()?.game;
            Some(ScoredGame::new(&game, dead, all_stand(&count.rules, rule_set)))
        };
        let recorded_with = alternatives(count, record.result(), count_under);
        Self { assumed: record.assumptions(overrides), result: count.result(), recorded_with }
    }

    /// For a command that makes no count of its own. One is made only if the record has one.
    pub fn of_record(record: &Record, overrides: &Settings) -> Result<Self> {
        if record.result().and_then(lead).is_none() {
            return Ok(Self {
                assumed: record.assumptions(overrides),
                result: String::new(),
                recorded_with: Vec::new(),
            });
        }
        let replay = record.replay(overrides)?;
        let (dead, rules) = (dead::stones(None, &replay)?.0, replay.game.rules());
        let count = ScoredGame::new(&replay.game, &dead, all_stand(rules, rules.rule_set));
        Ok(Self::new(record, overrides, &count, &dead))
    }

    /// Adds `assumed` and `recorded_with` to a JSON object.
    pub fn add_to(&self, object: &mut Value) {
        let settings = |&SettingsChange { rules, komi, compensation }: &SettingsChange| {
            let komi = komi.map(|komi| [(anygo_rules::Color::White, komi)].into());
            Settings { rules, komi, compensation, ..Settings::default() }.to_json()
        };
        object["assumed"] = self.assumed.iter().map(Assumption::to_json).collect();
        object["recorded_with"] = json!(self.recorded_with.iter().map(settings).collect::<Vec<_>>());
    }

    /// A sentence for each assumption, and one for all the alternatives.
    pub fn sentences(&self) -> Vec<String> {
        self.assumed.iter().map(Assumption::to_string).chain(self.alternatives_in_words()).collect()
    }

    fn alternatives_in_words(&self) -> Option<String> {
        let clause = |alike: &[SettingsChange]| {
            let names: Vec<_> = alike.iter().filter_map(|one| Some(one.rules?.name())).collect();
            let parts = [
                (!names.is_empty()).then(|| format!("under {} rules", names.join(" or "))),
                alike[0].komi.map(|komi| format!("with a komi of {komi}")),
                alike[0].compensation.map(|kind| format!("with compensation {kind}")),
            ];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        let groups = self.recorded_with.chunk_by(|a, b| (a.komi, a.compensation) == (b.komi, b.compensation));
        let clauses: Vec<String> = groups.map(clause).collect();
        let (result, when) = (&self.result, clauses.join(", or "));
        (!clauses.is_empty()).then(|| format!("The count is {result}, but gives exactly the recorded result {when}."))
    }
}
