//! Players, their devices and their games. Times are in milliseconds since 1970.

use serde::{Deserialize, Serialize};
use ts_rs::{TS, TypeVisitor};
use utoipa::ToSchema;

use crate::{Role, Summary};

/// A player to be created.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewPlayer {
    /// The name that its seats get.
    pub name: Option<String>,
    /// For a browser: the token goes into a cookie. A browser that has a player already keeps it.
    pub cookie: Option<bool>,
    /// What the list of devices calls this one.
    pub device_name: Option<String>,
    /// The code of the host's invitation, on a server that needs one.
    pub invitation: Option<String>,
}

/// A further device of a player.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewDevice {
    /// The code of a link, or the recovery code.
    pub code: String,
    /// For a browser: the token goes into a cookie.
    pub cookie: Option<bool>,
    /// What the list of devices calls this one.
    pub device_name: Option<String>,
    /// Whether a browser that is signed in as another player is to be signed out of that one.
    pub replace: Option<bool>,
    /// The same, and that player's games go to the one whose code this is.
    pub merge: Option<bool>,
}

/// A device that is signed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct SignedIn {
    /// The player's id.
    pub id: String,
    /// The player's name.
    pub name: Option<String>,
    /// The secret to send as `Authorization: Bearer`, unless it is in a cookie. It is never shown again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub token: Option<String>,
}

/// A player, as its own devices see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Player {
    /// Its id, which is no secret.
    pub id: String,
    /// The name that its seats get.
    pub name: Option<String>,
    /// When it was created.
    pub created_at: i64,
    /// When its recovery code was made, if it has one.
    pub recovery_code_at: Option<i64>,
}

/// A change to a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    /// The name for later games. A blank one is none.
    pub name: String,
}

/// One of a player's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerGame {
    /// What anybody may know of it.
    #[serde(flatten)]
    pub summary: Summary,
    /// The player's roles in it.
    pub roles: Vec<Role>,
    /// Whether one of the player's seats is waited for.
    pub your_turn: bool,
}

/// A page of a player's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerGames {
    /// The unfinished ones and then the others, each with the newest first.
    pub games: Vec<PlayerGame>,
    /// What to send as `after` for the next page, if there is one.
    pub next: Option<String>,
}

/// A player's roles in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Roles {
    /// The seats in turn order, then the creator's place, then the referee's.
    pub roles: Vec<Role>,
}

/// The proof that a role is the sender's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HeldToken {
    /// The token of a seat, the creator or the referee.
    pub token: String,
}

/// A secret that signs in one more device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct DeviceLink {
    /// The secret. Letter case and hyphens do not matter.
    pub code: String,
    /// `/link#CODE` on the server's public address.
    pub url: String,
    /// When it stops working, unless it is used before.
    pub expires_at: i64,
}

/// A secret that signs in a device when all others are lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RecoveryCode {
    /// It works until another is made, and is never shown again.
    pub code: String,
}

/// A browser or a program that is signed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Device {
    /// Its id, which is no secret.
    pub id: String,
    /// What it called itself.
    pub name: Option<String>,
    /// When it signed in.
    pub created_at: i64,
    /// When it last asked for its player or the player's games, to within an hour.
    pub seen_at: i64,
    /// Whether it is the one that asks.
    pub current: bool,
}

/// A player's devices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct DeviceList {
    /// The oldest first.
    pub devices: Vec<Device>,
}

/// A player's part in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ExportedGame {
    /// What anybody may know of it.
    #[serde(flatten)]
    pub summary: Summary,
    /// The player's roles, which are none if its seat has gone to somebody else.
    pub roles: Vec<Role>,
    /// The names that its seats have had.
    pub names: Vec<String>,
    /// What it wrote.
    pub chat: Vec<ExportedLine>,
    /// The record as a spectator gets it: null while stones are hidden, and for a wooden board.
    pub sgf: Option<String>,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ExportedLine {
    /// When it was written.
    pub at: i64,
    /// What it says.
    pub text: String,
}

/// All that is stored about a player, apart from the hashes of its secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Export {
    /// The player.
    #[serde(flatten)]
    pub player: Player,
    /// Whether the host has banned it.
    pub banned: bool,
    /// Its devices.
    pub devices: Vec<Device>,
    /// Every game in which it has had a role.
    pub games: Vec<ExportedGame>,
}

pub(crate) fn visit_roots(visitor: &mut impl TypeVisitor) {
    macro_rules! visit {
        ($($root:ty),*) => { $(visitor.visit::<$root>();)* };
    }
    visit!(NewPlayer, NewDevice, SignedIn, Player, PlayerChange, PlayerGames, Roles, HeldToken);
    visit!(DeviceLink, RecoveryCode, DeviceList);
}
