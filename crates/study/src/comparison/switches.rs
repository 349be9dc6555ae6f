//! The table of differences.

use anygo_rules::RuleSet;
use anygo_wire::comparison::RuleSetRow;

/// A rule set's row.
pub fn row(rule_set: RuleSet) -> RuleSetRow {
    let switches = rule_set.switches();
    RuleSetRow {
        rules: rule_set,
        aliases: rule_set.aliases().iter().map(ToString::to_string).collect(),
        count: switches.count,
        seki_points: switches.seki_points,
        suicide: switches.suicide,
        ko: switches.ko,
        pass_stones: switches.pass_stones,
        disputes: switches.disputes,
        komi: rule_set.komi().to_string(),
        placement: switches.placement,
        compensation: switches.compensation,
        bidding: switches.bidding,
    }
}
