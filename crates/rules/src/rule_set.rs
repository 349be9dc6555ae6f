//! The named rule sets, each a row of switches. The first eight follow Craig R. Hutchinson's comparison of 2006.

use crate::keyword::keywords;
use crate::{Bidding, Color, Compensation, Counting, Disputes, Ko, Placement, Points};

const TIBETAN_SETUP: &[(Color, &[&str])] = &[
    (Color::Black, &["C3", "C11", "G15", "L3", "P7", "P15"]),
    (Color::White, &["C7", "C15", "G3", "L15", "P3", "P11"]),
];

keywords! {
    /// A named preset of the switches.
    pub enum RuleSet("rule set") {
        /// Stone counting, as in old China and Tibet.
        MigMang = "mig-mang" | "migmang",
        /// China's rules.
        Chinese = "chinese" | "weiqi" | "cn",
        /// Korea's rules.
        Korean = "korean" | "baduk" | "kr",
        /// Japan's rules.
        Japanese = "japanese" | "igo" | "jp",
        /// The American Go Association's rules, counted by territory.
        AgaTerritory = "aga-territory" | "aga" | "british",
        /// The American Go Association's rules, counted by area.
        AgaArea = "aga-area" | "french",
        /// New Zealand's rules.
        NewZealand = "new-zealand" | "nz",
        /// Ing's rules, with his ko rule as Bill Spight restated it.
        Ing = "ing" | "sst" | "goe",
        /// John Tromp and Bill Taylor's logical rules.
        TrompTaylor = "tromp-taylor" | "tt",
        /// The traditional game of Tibet.
        Tibetan = "tibetan",
        /// Bill Spight's Bid Go.
        Bid = "bid" | "bid-go",
    }
}

/// The switches that a rule set chooses. Settings may override all but the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    /// What a colour scores for.
    pub count: Counting,
    /// Whether eyes in seki are territory.
    pub seki_points: bool,
    /// Whether a chain of several stones may be left without a liberty by its own colour.
    pub suicide: bool,
    /// Which repetitions are forbidden.
    pub ko: Ko,
    /// Whether a pass costs a stone.
    pub pass_stones: bool,
    /// How a disagreement about dead stones is settled.
    pub disputes: Disputes,
    /// Who chooses the points of the handicap stones.
    pub placement: Placement,
    /// What the other colours receive for Black's handicap.
    pub compensation: Compensation,
    /// Whether and how the colours bid.
    pub bidding: Bidding,
    /// The side of the square board that is used unless another is named.
    pub board_side: usize,
    /// The stones that stand on that board from the start.
    pub setup: &'static [(Color, &'static [&'static str])],
    /// Whether White plays first in an even game.
    pub white_starts: bool,
    /// Whether equal scores are a win for Black, between two colours without bidding.
    pub black_wins_ties: bool,
}

impl RuleSet {
    /// The rule set's row of switches.
    pub fn switches(self) -> Switches {
        let plain = Switches {
            count: Counting::Area,
            seki_points: true,
            suicide: false,
            ko: Ko::Positional,
            pass_stones: false,
            disputes: Disputes::Play,
            placement: Placement::Fixed,
            compensation: Compensation::None,
            bidding: Bidding::None,
            board_side: 19,
            setup: &[],
            white_starts: false,
            black_wins_ties: false,
        };
        let free = Switches { placement: Placement::Free, ..plain };
        let territory = Counting::Territory;
        match self {
            Self::MigMang => Switches { count: Counting::Stones, ..plain },
            Self::Chinese => Switches { compensation: Compensation::N, ..plain },
            Self::Korean | Self::Japanese => {
                Switches { count: territory, seki_points: false, ko: Ko::Basic, disputes: Disputes::Confirm, ..plain }
            }
            Self::AgaTerritory => Switches { count: territory, ko: Ko::Situational, pass_stones: true, ..free },
            Self::AgaArea => Switches { ko: Ko::Situational, compensation: Compensation::NLessOne, ..free },
            Self::NewZealand => Switches { suicide: true, ko: Ko::Situational, ..free },
            Self::Ing => Switches { suicide: true, ko: Ko::Ing, black_wins_ties: true, ..free },
            Self::TrompTaylor => Switches { suicide: true, disputes: Disputes::None, ..free },
            Self::Tibetan => {
                Switches { ko: Ko::Tibetan, board_side: 17, setup: TIBETAN_SETUP, white_starts: true, ..plain }
            }
            Self::Bid => Switches { count: territory, ko: Ko::Spight, bidding: Bidding::Spight, ..plain },
        }
    }

    /// White's komi in an even game of two colours without bidding.
    pub fn komi(self) -> Points {
        let halves = match self {
            Self::Tibetan | Self::Bid => 0,
            Self::MigMang => 11,
            Self::Korean | Self::Japanese => 13,
            Self::NewZealand => 14,
            Self::Chinese | Self::AgaTerritory | Self::AgaArea | Self::TrompTaylor => 15,
            Self::Ing => 16,
        };
        Points::fraction(halves, 2)
    }

    /// Whether its players count by comparing Black's total with half the board.
    pub fn counts_in_halves(self) -> bool {
        matches!(self, Self::MigMang | Self::Chinese)
    }
}
