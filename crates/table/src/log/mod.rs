//! The log as it is stored: one JSON object for each entry.
//!
//! Every later release must read what this one writes. So add kinds and optional fields, and change none.

mod deed;
mod exact;
mod opening;

use anygo_wire::{Role, Seat};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::secrets::Hashed;
pub(crate) use deed::{Deed, point, points};
pub(crate) use exact::Exact;
pub(crate) use opening::{Opening, StoredRules, Upload};

/// Something that happened at a table.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Milliseconds since 1970.
    pub at: i64,
    /// Milliseconds on the service clock.
    pub up: i64,
    /// Who asked for it, unless the server did it by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Role>,
    /// The id that they gave their request.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// A hash of that request, to tell it from another with the same id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<Hashed>,
    pub fact: Fact,
}

/// Points are given by name.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    /// The first entry, and only that.
    Opened(Box<Opening>),
    Acted(Deed),
    Tried {
        seat: Seat,
        point: String,
    },
    PassAgain {
        seat: Seat,
        on: bool,
    },
    /// The computer's opinion of the dead stones.
    Proposed {
        dead: Vec<String>,
    },
    Marked {
        point: String,
        dead: bool,
    },
    Tallied {
        seat: Seat,
        amount: Exact,
    },
    UndoAsked {
        seat: Seat,
        steps: usize,
    },
    UndoAllowed {
        seat: Seat,
    },
    UndoRefused {
        seat: Seat,
    },
    Undone {
        seat: Seat,
        steps: usize,
    },
    RematchAsked {
        seat: Seat,
    },
    Rematched {
        game: String,
    },
    Said {
        role: Role,
        text: String,
    },
    Renamed {
        seat: Seat,
        name: Option<String>,
    },
    Paused,
    Resumed,
    /// If the invitation `revokes`, the role's token stops working at once, and else when it is claimed.
    Invited {
        role: Role,
        code: Hashed,
        revokes: bool,
    },
    Claimed {
        role: Role,
        token: Hashed,
        name: Option<String>,
    },
}

/// Why a stored game cannot be read.
#[derive(Debug, Error)]
#[error("entry {index} of game {game} cannot be read: {cause}")]
pub struct LogError {
    pub(crate) game: String,
    pub(crate) index: u64,
    pub(crate) cause: String,
}
