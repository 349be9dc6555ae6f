//! `anygo rules`.

use std::io::{self, Write};
use std::process::ExitCode;

use anygo_rules::{Bidding, Compensation, Counting, Disputes, Ko, Placement, RuleSet};
use anygo_wire::comparison::RuleSetRow;
use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::Usage;
use crate::cli::table::table;

/// Show the table of rule sets, or one of them in words
#[derive(clap::Args)]
pub struct Args {
    /// A rule set, by any of its names
    name: Option<String>,
    /// Print one JSON object for each rule set
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let named = self.name.map(|name| name.parse::<RuleSet>()).transpose();
        let named = named.map_err(|error| Usage(error.to_string()))?;
        let rule_sets = named.as_ref().map_or(RuleSet::ALL, std::slice::from_ref);
        let text = match named {
            _ if self.json => rule_sets.iter().map(|&rule_set| format!("{}\n", to_json(rule_set))).collect(),
            Some(rule_set) => in_words(rule_set),
            None => overview(),
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}

fn to_json(rule_set: RuleSet) -> Value {
    json!(RuleSetRow::from(rule_set))
}

fn overview() -> String {
    let header = "rules,count,seki points,suicide,ko,pass stones,disputes,komi,placement,compensation,bidding";
    let cell = |value: &Value| match value {
        Value::Bool(is_on) => if *is_on { "yes" } else { "no" }.to_owned(),
        word => word.as_str().unwrap_or_default().to_owned(),
    };
    let mut rows: Vec<Vec<String>> = vec![header.split(',').map(str::to_owned).collect()];
    for switches in RuleSet::ALL.iter().map(|&rule_set| to_json(rule_set)) {
        rows.push(header.split(',').map(|column| cell(&switches[column.replace(' ', "_")])).collect());
    }
    table(&rows, usize::MAX)
        + "\nThe first eight follow Craig R. Hutchinson's comparison, and bid is Bill Spight's Bid Go.\n\
           `anygo rules NAME` explains one. Each column is also a flag, for house rules.\n"
}

fn in_words(rule_set: RuleSet) -> String {
    let switches = rule_set.switches();
    let count = match switches.count {
        Counting::Area => "area: a colour's stones, its territory, and its share of the neutral points",
        Counting::Territory => "territory: a colour's territory, less its captured and dead stones",
        Counting::Stones => "stones: a colour's stones and territory, less two eyes for each group",
    };
    let ko = match switches.ko {
        Ko::Basic => "basic: a ko may not be retaken at once; a longer cycle ends the game with no result",
        Ko::Positional => "positional: no play may bring back an earlier position",
        Ko::Situational => "situational: no play may bring back a position with the same colour to play",
        Ko::Spight => "spight: no play may bring back a position that has stood since the last pass",
        Ko::Tibetan => "tibetan: no play may bring back a position, or go where a stone was just removed",
        Ko::Ing => "ing: as spight, but a hot stone may not be captured in a ko, and an odd cycle may be played once",
    };
    let disputes = match switches.disputes {
        Disputes::Play => "play: if the colours disagree on the dead stones, play resumes",
        Disputes::Confirm => "confirm: disputed stones are played out on a copy of the board",
        Disputes::None => "none: every stone on the board stands, so capture the dead ones",
    };
    let placement = match switches.placement {
        Placement::Fixed => "fixed: handicap stones go on the star points",
        Placement::Free => "free: Black places the handicap stones",
    };
    let compensation = match switches.compensation {
        Compensation::None => "none: White gets no points for handicap stones",
        Compensation::N => "n: White gets a point for each handicap stone",
        Compensation::NLessOne => "n-1: White gets a point for each handicap stone but the first",
    };
    let bidding = match switches.bidding {
        Bidding::None => "none: the colours take turns".to_owned(),
        kind => format!("{kind}: the colours bid for the right to start each round, and a pass earns the average bid"),
    };
    let komi = match rule_set.komi() {
        komi if rule_set.counts_in_halves() => format!("{komi}, which is {} in half-counting", komi / 2),
        komi if rule_set == RuleSet::Ing => format!("{komi}, and Black wins a tie"),
        komi => komi.to_string(),
    };
    let either = |is_on: bool, yes: &'static str, no: &'static str| if is_on { yes } else { no };
    let aliases = rule_set.aliases().join(", ");
    let start =
        either(rule_set == RuleSet::Tibetan, "White plays first; 17x17 starts with six stones of each colour", "");
    let lines = [
        ("rules", rule_set.name()),
        ("also", &aliases),
        ("count", count),
        ("seki points", either(switches.seki_points, "yes: eyes in seki count", "no: eyes in seki are no territory")),
        ("suicide", either(switches.suicide, "yes, but never of a lone stone", "no")),
        ("ko", ko),
        ("pass stones", either(switches.pass_stones, "yes: a pass costs a stone, and White passes last", "no")),
        ("disputes", disputes),
        ("komi", &komi),
        ("placement", placement),
        ("compensation", compensation),
        ("bidding", &bidding),
        ("start", start),
    ];
    let rows =
        lines.iter().filter(|(_, words)| !words.is_empty()).map(|&(name, words)| vec![name.into(), words.into()]);
    table(&rows.collect::<Vec<_>>(), usize::MAX)
}
