//! How the rule sets differ, whatever the game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Bidding, Color, Compensation, Counting, Disputes, Geometry, Ko, Placement, RuleSet};

/// How the rule sets differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RuleBook {
    /// The table of differences.
    pub rule_sets: Vec<RuleSetRow>,
    /// Positions that show them.
    pub diagrams: Vec<RuleDiagram>,
    /// Craig R. Hutchinson's table of results by komi, for the usual boards.
    pub komi_tables: Vec<KomiResults>,
}

/// A rule set's switches, as `anygo rules --json` has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RuleSetRow {
    /// Its name.
    pub rules: RuleSet,
    /// Its other names.
    pub aliases: Vec<String>,
    /// What a colour scores for.
    pub count: Counting,
    /// Whether eyes in seki are territory.
    pub seki_points: bool,
    /// Whether suicide of several stones is allowed.
    pub suicide: bool,
    /// Which repetitions are forbidden.
    pub ko: Ko,
    /// Whether a pass costs a stone.
    pub pass_stones: bool,
    /// How a disagreement about dead stones is settled.
    pub disputes: Disputes,
    /// White's komi in an even game.
    pub komi: String,
    /// Who places the handicap stones.
    pub placement: Placement,
    /// What White receives for them.
    pub compensation: Compensation,
    /// Whether and how the colours bid.
    pub bidding: Bidding,
}

impl From<RuleSet> for RuleSetRow {
    fn from(rule_set: RuleSet) -> Self {
        let switches = rule_set.switches();
        Self {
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
}

/// A small game without komi or bids, and what the referee makes of it under each rule set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RuleDiagram {
    /// What it shows.
    pub topic: DiagramTopic,
    /// The board.
    pub geometry: Geometry,
    /// The first position, and one after each turn.
    pub frames: Vec<DiagramFrame>,
    /// The frame to show first: the one before the latest turn that a rule set refuses, or else the last.
    pub key_frame: u32,
    /// The points of the last frame that make the counts differ.
    pub points: Vec<String>,
    /// Each verdict, with the rule sets that give it.
    pub rulings: Vec<Ruling>,
}

/// What a diagram shows. Later releases may add topics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DiagramTopic {
    /// Suicide of two stones.
    Suicide,
    /// Sending two and returning one.
    Repetition,
    /// A long cycle.
    TripleKo,
    /// Bent four in the corner, with a ko threat that cannot be removed.
    BentFour,
    /// A game in which Black plays last.
    PassStones,
    /// Eyes in seki.
    Seki,
    /// Two groups against one.
    GroupTax,
    /// A handicap game.
    Compensation,
}

/// A position of a diagram.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct DiagramFrame {
    /// The turn that led to it.
    pub turn: Option<DiagramTurn>,
    /// The stones.
    pub stones: BTreeMap<Color, Vec<String>>,
}

/// A play, a pass or a dispute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct DiagramTurn {
    /// Whose.
    pub color: Color,
    /// Where, if it is a play.
    pub point: Option<String>,
    /// Whether it disputes the dead stones.
    pub disputes: bool,
}

/// A verdict, and the rule sets that give it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Ruling {
    /// The verdict.
    pub verdict: DiagramVerdict,
    /// The rule sets.
    pub rules: Vec<RuleSet>,
}

/// What becomes of a diagram's turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum DiagramVerdict {
    /// All are allowed, and play goes on.
    Allowed,
    /// One is refused.
    Refused {
        /// Which, counted from 1.
        turn: u32,
    },
    /// The game ends, with every stone standing or with no result.
    Ended {
        /// After so many turns.
        turn: u32,
        /// Such as `B+2` or `Void`.
        result: String,
    },
}

/// Who wins by how much under area counting, for each komi and each total of Black's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct KomiResults {
    /// The board's spec.
    pub board: String,
    /// Its number of points.
    pub points: u32,
    /// Black's totals.
    pub totals: Vec<String>,
    /// One for each komi.
    pub columns: Vec<KomiColumn>,
}

/// The results under one komi.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct KomiColumn {
    /// The komi.
    pub komi: String,
    /// The total that Black must exceed to win.
    pub black_must_exceed: String,
    /// The result for each of Black's totals.
    pub results: Vec<String>,
}
