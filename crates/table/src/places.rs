//! The seats, and the places of the creator and the referee.

use anygo_rules::Rules;
use anygo_wire::{Role, Seat, SeatKind};
use serde::{Deserialize, Serialize};

use crate::secrets::Hashed;

/// A role, and who may take it. It is stored as it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Place {
    pub role: Role,
    pub kind: SeatKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Hashed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<Hashed>,
    /// Whether a person has ever held it. Reissuing it takes away the token, but not that person's say.
    pub was_taken: bool,
}

impl Place {
    pub fn new(role: Role, kind: SeatKind) -> Self {
        Self { role, kind, name: None, level: None, token: None, invitation: None, was_taken: false }
    }

    pub fn seat(&self) -> Option<Seat> {
        seat_of(self.role)
    }

    pub fn is_computer(&self) -> bool {
        self.kind == SeatKind::Computer
    }

    /// Whether it has been reissued, and not claimed since.
    pub fn is_vacant(&self) -> bool {
        self.was_taken && self.token.is_none()
    }

    /// Whether somebody took it who had no invitation.
    pub fn is_strangers(&self) -> bool {
        self.kind == SeatKind::Open && self.was_taken
    }

    /// Whether anybody may take it.
    pub fn is_open(&self) -> bool {
        self.kind == SeatKind::Open && !self.was_taken && self.invitation.is_none()
    }
}

pub(crate) fn seat_of(role: Role) -> Option<Seat> {
    if let Role::Seat { color, player } = role { Some(Seat { color, player }) } else { None }
}

pub(crate) fn role_of(Seat { color, player }: Seat) -> Role {
    Role::Seat { color, player }
}

/// The seat as the referee knows it: a colour with one player does not number it.
pub(crate) fn for_referee(rules: &Rules, seat: Seat) -> anygo_rules::Seat {
    let color = seat.color;
    anygo_rules::Seat { color, player: (rules.team_size[color] > 1).then_some(seat.player as usize) }
}

pub(crate) fn from_referee(seat: anygo_rules::Seat) -> Seat {
    Seat { color: seat.color, player: seat.player.unwrap_or(1) as u32 }
}

/// Such as `Black` or `Black's player 2`.
pub(crate) fn title(rules: &Rules, seat: Seat) -> String {
    match for_referee(rules, seat) {
        anygo_rules::Seat { color, player: Some(player) } => format!("{}'s player {player}", color.title()),
        anygo_rules::Seat { color, player: None } => color.title().to_owned(),
    }
}
