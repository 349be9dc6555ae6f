//! Why a spec, a graph or a file gives no board.

use serde::{Deserialize, Serialize};
use thiserror::Error;

const SPEC_EXAMPLES: &str = "19, 9x13, 5x5x5, torus:11 or 9x9-E5,D4";

/// Why there is no such board. The text names the place of the fault, and then its cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{place}: {reason}")]
pub struct BoardError {
    place: String,
    /// The cause.
    pub reason: BoardReason,
}

/// What is wrong with a board.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(tag = "reason", content = "values", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message explains its reason")]
pub enum BoardReason {
    #[error("only the command line opens a board file; give the graph itself instead")]
    BoardFile {},
    #[error("the name of a hole is missing; write holes as in 9x9-E5,D4")]
    HoleMissing {},
    #[error("the hole {point:?} is no point of {board}")]
    NoSuchHole { point: String, board: String },
    #[error("the holes leave no point")]
    OnlyHoles {},
    #[error("a size must follow the shape and a colon, as in {example}")]
    SizeMissing { example: String },
    #[error("there is no shape {shape:?}; the shapes are {}", .choices.join(", "))]
    UnknownShape { shape: String, choices: Vec<String> },
    #[error("expected a whole number, but found {text:?}; a board is written like {SPEC_EXAMPLES}")]
    NotASize { text: String },
    #[error("a board has at most {max} dimensions")]
    TooManyDimensions { max: usize },
    #[error("this shape has {dimensions} dimensions, as in {example}")]
    ShapeDimensions { dimensions: usize, example: String },
    #[error("it has {points} points, and the limit is {max}")]
    TooManyPoints { points: usize, max: usize },
    #[error("a side has from 1 to {max} lines")]
    SideRange { max: usize },
    #[error("the size of this shape is from 1 to {max} (at most {max_points} points)")]
    SizeRange { max: usize, max_points: usize },
    #[error("this shape takes one number, as in {example}")]
    OneSize { example: String },
    #[error("this shape takes rings and spokes, as in {example}")]
    RingsAndSpokes { example: String },
    #[error("it needs at least 1 ring and 1 spoke, and may have at most {max_points} points")]
    RingsRange { max_points: usize },
    /// A fault in a graph or a board file, which only programs and the command line give.
    #[error("{detail}")]
    MalformedBoard { detail: String },
}

impl BoardError {
    pub(crate) fn new(place: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { place: place.into(), reason: BoardReason::MalformedBoard { detail: detail.into() } }
    }

    pub(crate) fn in_spec(spec: &str, reason: BoardReason) -> Self {
        Self { place: format!("board {}", quoted(spec)), reason }
    }
}

/// A user's text, fit for a message: in quotes, shortened, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text))
}

pub(crate) fn shortened(text: &str) -> String {
    const SHOWN: usize = 80;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
