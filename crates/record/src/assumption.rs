//! What had to be supplied because a record does not say it, or says it wrongly.

use std::fmt;

use anygo_rules::{Points, RuleSet, Settings};
use serde_json::{Value, json};

/// A setting that a count depends on, and that was not simply read from the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    /// The setting: `rules` or `komi`.
    pub setting: &'static str,
    /// What it was taken to be.
    pub value: String,
    /// The same and the reason, as a sentence.
    pub message: String,
}

impl Assumption {
    pub(crate) fn rules(rule_set: RuleSet, reason: impl fmt::Display) -> Self {
        let message = format!("{reason}, so {} rules are assumed.", crate::spelling::rule_set_value(rule_set));
        Self { setting: "rules", value: rule_set.to_string(), message }
    }

    pub(crate) fn komi(komi: Points, reason: impl fmt::Display) -> Self {
        Self { setting: "komi", value: komi.to_string(), message: format!("{reason}, so a komi of {komi} is assumed.") }
    }

    /// Whether it still matters when the record is replayed with `overrides`.
    pub(crate) fn holds_under(&self, overrides: &Settings) -> bool {
        if self.setting == "rules" { overrides.rules.is_none() } else { overrides.komi.is_none() }
    }

    /// Its fields as a JSON object.
    pub fn to_json(&self) -> Value {
        json!({"setting": self.setting, "value": self.value, "message": self.message})
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
