//! What plays are worth: regions and problems. Every score is Black's, less White's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::{TS, TypeVisitor};
use utoipa::ToSchema;

use crate::{ActionRequest, Color, Counting, Geometry};

/// Shows `visitor` the types from which all others of this module are reached.
pub(crate) fn visit_roots(visitor: &mut impl TypeVisitor) {
    visitor.visit::<RegionRequest>();
    visitor.visit::<ValueProblem>();
}

/// Asks what a play is worth in a part of a record or a finished game.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct RegionRequest {
    /// The position after so many steps; the last unless given.
    pub steps: Option<u32>,
    /// A variation that goes on from there.
    pub actions: Option<Vec<ActionRequest>>,
    /// The empty points of the region, and the stones that are at stake. All their other neighbours must be stones,
    /// which are taken to be alive.
    pub points: Vec<String>,
}

/// What an enclosed region is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RegionValue {
    /// Its points.
    pub points: Vec<String>,
    /// `territory`, which counts stones captured from now on, or `area`.
    pub count: Counting,
    /// Its score on average, if nobody knows who will play first.
    pub mean: String,
    /// What the first play gains on that. A settled region has the lowest: -1 by territory, 0 by area.
    pub temperature: String,
    /// Whether that play must be answered.
    pub initiative: Initiative,
    /// For Black and for White, what follows if that colour starts.
    pub first: BTreeMap<Color, RegionStart>,
}

/// Whether the first play in a region must be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Initiative {
    /// No play gains anything.
    Settled,
    /// Whoever starts makes one play more than the other.
    Gote,
    /// Black's play is answered, and White's is reverse sente.
    BlackSente,
    /// White's play is answered, and Black's is reverse sente.
    WhiteSente,
    /// A colour needs more than one play to win a ko.
    Ko,
}

/// What follows if one colour starts in a region.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RegionStart {
    /// Its wall of the thermograph: the corners, from the lowest temperature up. Above the last it is upright.
    pub wall: Vec<WallCorner>,
    /// Its best plays just below the region's temperature. There are none in a settled region.
    pub best: Vec<String>,
    /// The plays that follow at that temperature, from the first of `best` on, until neither colour gains by one.
    pub line: Vec<LocalPlay>,
    /// The mean of the region after that line, by the same count.
    pub mean_after: String,
}

/// A corner of a thermograph's wall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct WallCorner {
    /// What a pass earns.
    pub temperature: String,
    /// The score then.
    pub score: String,
}

/// A play in a region.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct LocalPlay {
    /// Who makes it. The other colour may have passed.
    pub color: Color,
    /// Where.
    pub point: String,
    /// The stones that it takes.
    pub captured: Vec<String>,
}

/// What a problem asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemKind {
    /// What would you bid?
    #[default]
    Bid,
    /// Which play is largest?
    Largest,
}

/// An endgame with its answer, counted by territory. The same kind, level and number give the same problem.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ValueProblem {
    /// What it asks.
    pub kind: ProblemKind,
    /// From 1 to 3.
    pub level: u32,
    /// Which one it is.
    pub number: u32,
    /// The board.
    pub geometry: Geometry,
    /// Each colour's stones. Those outside the regions are alive.
    pub stones: BTreeMap<Color, Vec<String>>,
    /// The colour that is asked.
    pub to_play: Color,
    /// All that is unsettled, the hottest first. The answer is that one's `temperature`, or its `best` plays.
    pub regions: Vec<RegionValue>,
}
