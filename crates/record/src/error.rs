//! What can be wrong with a record.

use std::fmt;

/// Why a record cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: Option<usize>,
    message: String,
    is_other_game: bool,
}

impl RecordError {
    /// Whether the record is sound, but of a game other than Go.
    pub fn is_other_game(&self) -> bool {
        self.is_other_game
    }

    pub(crate) fn other_game(number: &str) -> Self {
        Self { is_other_game: true, ..Self::new(format!("GM[{}] is a game other than Go", quote(number))) }
    }

    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self { line: None, message: message.to_string(), is_other_game: false }
    }

    pub(crate) fn at(line: usize, message: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for RecordError {}

/// A fault that does not stop a record from being replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The move of the main line that is at fault, counted from 1.
    pub move_number: Option<usize>,
    /// The referee's code for a refusal, or `syntax`, `truncated` or `value` for a fault in the text.
    pub code: &'static str,
    /// The cause and the place, in words.
    pub message: String,
}

impl Problem {
    /// The code of a record whose end is missing, or some of whose moves had to be skipped.
    pub const TRUNCATED: &str = "truncated";

    pub(crate) fn syntax(line: usize, message: impl fmt::Display) -> Self {
        Self { move_number: None, code: "syntax", message: format!("line {line}: {message}") }
    }

    pub(crate) fn truncated(line: usize, message: impl fmt::Display) -> Self {
        Self { code: Self::TRUNCATED, ..Self::syntax(line, message) }
    }

    pub(crate) fn value(message: impl fmt::Display) -> Self {
        Self { move_number: None, code: "value", message: message.to_string() }
    }

    pub(crate) fn at_move(number: usize, code: &'static str, message: impl fmt::Display) -> Self {
        Self { move_number: Some(number), code, message: format!("move {number}: {message}") }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The start of a record's text, safe to quote in a message.
pub(crate) fn quote(text: &str) -> String {
    anygo_rules::excerpt(text.trim()).replace(char::is_control, " ")
}
