//! Why the referee says no.

use serde_json::{Value, json};
use thiserror::Error;

use crate::SettingsError;
use crate::keyword::keywords;

keywords! {
    /// The kind of a refusal, for programs.
    pub enum Code("refusal") {
        /// The game is in a phase without this action.
        Phase = "phase",
        /// Another colour or player is waited for.
        Turn = "turn",
        /// There is no such point, or no stone on it to name.
        Point = "point",
        /// There is a stone on the point.
        Occupied = "occupied",
        /// A chain would be left without a liberty.
        Suicide = "suicide",
        /// The rule of repetition forbids the play.
        Ko = "ko",
        /// The starter of the round must begin with a board play.
        MustPlay = "must-play",
        /// The amount may not be bid.
        Bid = "bid",
        /// The settings are faulty, or do not fit together.
        Settings = "settings",
        /// The request cannot be read.
        Request = "request",
        /// The play is not allowed, and the reason has to stay hidden.
        Illegal = "illegal",
    }
}

/// A refused request, which has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
pub struct Refusal {
    /// The kind of fault.
    pub code: Code,
    /// The cause, in words.
    pub message: String,
}

impl Refusal {
    /// A refusal of the given kind.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    /// A refusal of a request that cannot be read.
    pub fn request(message: impl Into<String>) -> Self {
        Self::new(Code::Request, message)
    }

    /// The answer to the request.
    pub fn to_json(&self) -> Value {
        json!({"ok": false, "error": self.code, "message": self.message})
    }
}

impl From<SettingsError> for Refusal {
    fn from(error: SettingsError) -> Self {
        Self::new(Code::Settings, error.to_string())
    }
}
