//! The fixed words, besides the referee's.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// What a stored game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    /// A game that is played here.
    Game,
    /// Bid Go at a wooden board: the server keeps the bids, turns and pass income, and knows of no stones.
    Wooden,
    /// A record that was uploaded. It has no seats.
    Record,
}

/// How the opposite edges of a grid are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Wrap {
    /// Not at all.
    Open,
    /// Line to line.
    Joined,
    /// With a twist: the bottom row of one edge meets the top row of the other.
    Twisted,
}
