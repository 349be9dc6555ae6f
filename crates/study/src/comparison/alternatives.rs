//! The settings under which a count would come out as the record says.

use anygo_record::lead;
use anygo_rules::{Color, Compensation, Points, RuleSet, Rules};

use super::ScoredGame;

/// The komi that have been in wide use, in half points. With any other, every result could be explained.
const USUAL_KOMI: [i64; 10] = [0, 1, 9, 10, 11, 12, 13, 14, 15, 16];

/// A change of settings. What it leaves out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    /// Another rule set.
    pub rules: Option<RuleSet>,
    /// Another komi for White.
    pub komi: Option<Points>,
    /// Another compensation for the handicap.
    pub compensation: Option<Compensation>,
}

/// The changes that turn the count `own` into exactly the `recorded` result, if it is not that already.
///
/// They are of one setting each. Only if none will do is a rule set tried together with its own komi, or with another
/// compensation. `count_under` counts the same game under another rule set.
pub fn alternatives(
    own: &ScoredGame,
    recorded: Option<&str>,
    count_under: impl FnMut(RuleSet) -> Option<ScoredGame>,
) -> Vec<SettingsChange> {
    let Some(wanted) = recorded.and_then(lead).filter(|_| own.rules.colors.len() == 2) else { return Vec::new() };
    // What White would have to get in addition. A record has margins to four places.
    let shortfall = |count: &ScoredGame| (count.score(Color::Black) - count.score(Color::White)).to_decimal() - wanted;
    if shortfall(own).is_zero() {
        return Vec::new();
    }
    // Nobody records a Tibetan game or Bid Go as something else, and they would only repeat the others' results.
    let is_other = |set: &RuleSet| ![own.rules.rule_set, RuleSet::Tibetan, RuleSet::Bid].contains(set);
    let others: Vec<ScoredGame> = RuleSet::ALL.iter().copied().filter(is_other).filter_map(count_under).collect();
    let under = |other: &ScoredGame| SettingsChange { rules: Some(other.rules.rule_set), ..SettingsChange::default() };
    let komi_for = |count: &ScoredGame| count.rules.komi[Color::White] + shortfall(count);
    let compensated = |count: &ScoredGame, rest: SettingsChange| {
        Some(SettingsChange { compensation: Some(compensation_for(&count.rules, shortfall(count))?), ..rest })
    };

    let mut found: Vec<_> = others.iter().filter(|other| shortfall(other).is_zero()).map(under).collect();
    let komi = komi_for(own);
    if USUAL_KOMI.iter().any(|&halves| komi == Points::fraction(halves, 2)) || komi == -own.rules.komi[Color::White] {
        found.push(SettingsChange { komi: Some(komi), ..SettingsChange::default() });
    }
    found.extend(compensated(own, SettingsChange::default()));
    if found.is_empty() {
        for other in &others {
            let komi = Some(komi_for(other)).filter(|&komi| komi == other.rules.rule_set.komi());
            found.extend(
                komi.map(|_| SettingsChange { komi, ..under(other) }).or_else(|| compensated(other, under(other))),
            );
        }
    }
    found
}

/// The compensation that gives White `more` than `rules` do.
fn compensation_for(rules: &Rules, more: Points) -> Option<Compensation> {
    let mut changed = rules.clone();
    Compensation::ALL.iter().copied().find(|&compensation| {
        changed.compensation = compensation;
        changed.compensation_for(Color::White) == rules.compensation_for(Color::White) + more
    })
}
