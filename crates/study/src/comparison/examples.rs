//! The positions of the diagrams. What becomes of them is for the referee to say.

use anygo_wire::comparison::{DiagramTopic as Topic, DifferenceReason as Reason};

pub struct Example {
    pub topic: Topic,
    /// The rows from the top, with `X` for Black and `O` for White.
    pub picture: &'static [&'static str],
    /// Stones that Black places freely, with the first turns.
    pub handicap: usize,
    /// Points, `pass` and `dispute`, from Black on.
    pub turns: &'static str,
    /// The difference whose points are lit.
    pub reason: Option<Reason>,
}

const EMPTY: Example = Example { topic: Topic::Suicide, picture: &["....."; 5], handicap: 0, turns: "", reason: None };

#[rustfmt::skip]
pub const EXAMPLES: [Example; 8] = [
    Example {
        topic: Topic::Suicide,
        picture: &[
            ".....",
            ".XX..",
            "OOX..",
            "XOX..",
            ".O...",
        ],
        turns: "A1",
        ..EMPTY
    },
    Example {
        topic: Topic::Repetition,
        picture: &[
            ".....",
            ".....",
            ".OX..",
            "OOXX.",
            ".X.X.",
        ],
        turns: "A1 C1 B1",
        ..EMPTY
    },
    Example {
        topic: Topic::TripleKo,
        picture: &[
            "OOOOOOO",
            "O.OXO.O",
            "XOX.XOX",
            "XXXXXXX",
        ],
        turns: "B3 D2 F3 B2 D3 F2  B3 D2 F3 B2 D3 F2",
        ..EMPTY
    },
    Example {
        topic: Topic::BentFour,
        picture: &[
            ".X.XXO.",
            "XXXXXOX",
            "OOXXXOX",
            ".OXXXOX",
            "XOOOXOX",
            "XX.OXO.",
        ],
        turns: "pass pass dispute  C1 A3 B1 A1 A2  G1 G6 A1",
        ..EMPTY
    },
    Example {
        topic: Topic::PassStones,
        turns: "B3 D3 B4 C4 B2 C2 B5 C5 B1 C1 C3 pass pass",
        ..EMPTY
    },
    Example {
        topic: Topic::Seki,
        picture: &[
            "XOO.X.",
            "XXOOXX",
            ".X.OOO",
        ],
        turns: "pass pass",
        reason: Some(Reason::Seki),
        ..EMPTY
    },
    Example {
        topic: Topic::GroupTax,
        picture: &[".XO.OX."; 4],
        turns: "pass pass",
        reason: Some(Reason::GroupTax),
        ..EMPTY
    },
    Example {
        topic: Topic::Compensation,
        handicap: 3,
        turns: "B2 B4 C3  D3 C4 D4 C2 D2 C5 D5 C1 D1 pass pass",
        reason: Some(Reason::Compensation),
        ..EMPTY
    },
];
