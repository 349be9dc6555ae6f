//! The fixed words, each mirroring a type of the referee.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

macro_rules! mirror {
    ($($(#[$about:meta])* $name:ident { $($(#[$spelling:meta])* $variant:ident),* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
        #[serde(rename_all = "kebab-case")]
        #[allow(missing_docs, reason = "the referee's type explains each word")]
        pub enum $name { $($(#[$spelling])* $variant),* }

        impl From<anygo_rules::$name> for $name {
            fn from(word: anygo_rules::$name) -> Self {
                match word { $(anygo_rules::$name::$variant => Self::$variant),* }
            }
        }

        impl From<$name> for anygo_rules::$name {
            fn from(word: $name) -> Self {
                match word { $($name::$variant => Self::$variant),* }
            }
        }
    )*};
}

mirror! {
    /// The colours, in turn order.
    Color { Black, White, Red, Blue, Yellow, Green }
    /// What the referee is waiting for.
    Phase { Handicap, Bidding, Playing, Counting, Finished }
    /// A preset of the switches.
    RuleSet { MigMang, Chinese, Korean, Japanese, AgaTerritory, AgaArea, NewZealand, Ing, TrompTaylor, Tibetan, Bid }
    /// Who places the handicap stones.
    Placement { Fixed, Free }
    /// Whether and how the colours bid.
    Bidding { None, Spight, Rising, Auction }
    /// What a seat sees.
    Visibility { Open, Blind, Phantom, OneColor }
    /// What a colour scores for.
    Counting { Area, Territory, Stones }
    /// Which repetitions are forbidden.
    Ko { Basic, Positional, Situational, Spight, Tibetan, Ing }
    /// What the other colours receive for Black's handicap.
    Compensation { None, N, #[serde(rename = "n-1")] NLessOne }
    /// How a disagreement about dead stones is settled.
    Disputes { Play, Confirm, None }
    /// A line in the sum that makes a score.
    Term { Stones, Territory, Shared, Eyes, Captured, Dead, Passes, Komi, Compensation, Income }
}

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
