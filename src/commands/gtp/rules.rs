//! The commands with which a client chooses the rules.

use anygo_record::KataGoRules;
use anygo_rules::{RuleSet, Settings};

use super::engine::Engine;
use super::protocol::Failure;
use super::words::Words;

/// `kgs-rules`.
pub fn set_kgs(engine: &mut Engine, words: Words) -> Result<(), Failure> {
    let name = words.only(|words| words.word("a rule set"))?;
    // The two AGA counts agree only once White has passed last, which a server does not wait for.
    let rule_set = if name.eq_ignore_ascii_case("aga") { Ok(RuleSet::AgaArea) } else { name.parse() };
    engine.client.set_rules(&Settings { rules: Some(rule_set.map_err(Failure::syntax)?), ..Settings::default() })?;
    engine.kata_rules = None;
    Ok(())
}

/// `kata-get-rules`.
pub fn get_kata(engine: &mut Engine) -> String {
    current(engine).to_json().to_string()
}

/// `kata-set-rules`.
pub fn set_kata(engine: &mut Engine, words: Words) -> Result<(), Failure> {
    adopt(engine, words.0.parse().map_err(Failure::syntax)?)
}

/// `kata-set-rule`.
pub fn set_kata_field(engine: &mut Engine, mut words: Words) -> Result<(), Failure> {
    let (field, value) = (words.word("a rule")?, words.only(|words| words.word("a value"))?);
    let mut rules = current(engine);
    rules.set(field, value).map_err(Failure::syntax)?;
    adopt(engine, rules)
}

/// Whether the client has said that dead stones must be captured. Under territory scoring that would cost points.
pub fn demands_cleanup(rules: &KataGoRules) -> bool {
    let fields = rules.to_json();
    fields["friendlyPassOk"] == false && fields["scoring"] == "AREA"
}

fn current(engine: &Engine) -> KataGoRules {
    engine.kata_rules.unwrap_or_else(|| KataGoRules::of(engine.client.game.rules()))
}

fn adopt(engine: &mut Engine, rules: KataGoRules) -> Result<(), Failure> {
    if let Some(feature) = rules.unsupported() {
        return Err(Failure::Plain(format!("anygo has no rules with {feature}")));
    }
    let settings = rules.settings();
    if settings.komi.is_some() {
        return Err(Failure::syntax("the komi is no rule: send it with the command komi"));
    }
    engine.client.set_rules(&settings)?;
    engine.kata_rules = Some(rules);
    Ok(())
}
