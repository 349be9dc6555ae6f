//! Changes to players. Each is a few statements, the same in both databases, that are made together or not at all.

use crate::model::clock::wall;
use crate::model::player::{CodeKind, NewDevice};

/// A value of any column outside the games and their logs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Text(Option<String>),
    Integer(Option<i64>),
}

fn text<'a>(text: impl Into<Option<&'a str>>) -> Value {
    Value::Text(text.into().map(str::to_owned))
}

fn integer(number: impl Into<Option<i64>>) -> Value {
    Value::Integer(number.into())
}

pub(crate) struct Statement {
    pub sql: &'static str,
    pub values: Vec<Value>,
    /// Whether the whole change is void unless this meets a row.
    pub is_required: bool,
}

/// A change to players, their devices or their codes. Where it says "needs", it is void without that.
#[derive(Default)]
pub struct Change {
    pub(crate) statements: Vec<Statement>,
    /// The player some of whose devices lose their rights by it. All servers are told.
    pub(crate) restricts: Option<String>,
}

impl Change {
    /// Creates a player, with its first device.
    pub fn create_player(id: &str, name: Option<&str>, device: &NewDevice) -> Self {
        const CREATE: &str = "INSERT INTO anygo_players (id, name, created) VALUES ($1, $2, $3)";
        Self::default().run(CREATE, [text(id), text(name), integer(wall())]).and(Self::add_device(id, device))
    }

    /// Signs a device in. It needs the player.
    pub fn add_device(player: &str, device: &NewDevice) -> Self {
        const ADD: &str = "
            INSERT INTO anygo_devices (player, hash, id, name, created, seen)
            SELECT id, $2, $3, $4, $5, $5 FROM anygo_players WHERE id = $1 AND erased IS NULL";
        let NewDevice { id, name, hash } = device;
        Self::default().require(ADD, [text(player), text(&**hash), text(&**id), text(name.as_deref()), integer(wall())])
    }

    /// Notes that a device is in use.
    pub fn see_device(player: &str, device: &str) -> Self {
        const SEE: &str = "UPDATE anygo_devices SET seen = $3 WHERE player = $1 AND id = $2";
        Self::default().run(SEE, [text(player), text(device), integer(wall())])
    }

    /// Signs a device out, and voids the links that it made. It needs the device.
    pub fn remove_device(player: &str, device: &str) -> Self {
        Self::restricting(player)
            .require("DELETE FROM anygo_devices WHERE player = $1 AND id = $2", [text(player), text(device)])
            .run("DELETE FROM anygo_codes WHERE player = $1 AND device = $2", [text(player), text(device)])
    }

    /// Stores a link. It needs the device that asks for it.
    pub fn add_link(player: &str, device: &str, hash: &str, expires: i64) -> Self {
        const ADD: &str = "
            INSERT INTO anygo_codes (player, device, hash, kind, created, expires)
            SELECT player, id, $3, $4, $5, $6 FROM anygo_devices WHERE player = $1 AND id = $2";
        let kind = text(CodeKind::Link.name());
        Self::default().require(ADD, [text(player), text(device), text(hash), kind, integer(wall()), integer(expires)])
    }

    /// Replaces a player's recovery code. It needs the device that asks for it.
    pub fn set_recovery_code(player: &str, device: &str, hash: &str) -> Self {
        /// Two processes take turns, or each would leave the other's code in place.
        const LOCK: &str = "UPDATE anygo_players SET created = created WHERE id = $1";
        const ADD: &str = "
            INSERT INTO anygo_codes (player, hash, kind, created)
            SELECT player, $3, $4, $5 FROM anygo_devices WHERE player = $1 AND id = $2";
        let kind = text(CodeKind::Recovery.name());
        Self::default()
            .run(LOCK, [text(player)])
            .run("DELETE FROM anygo_codes WHERE player = $1 AND kind = $2", [text(player), kind.clone()])
            .require(ADD, [text(player), text(device), text(hash), kind, integer(wall())])
    }

    /// Stores an invitation for a new player.
    pub fn add_invitation(hash: &str, expires: i64) -> Self {
        const ADD: &str = "INSERT INTO anygo_codes (hash, kind, created, expires) VALUES ($1, $2, $3, $4)";
        Self::default().run(ADD, [text(hash), text(CodeKind::Invitation.name()), integer(wall()), integer(expires)])
    }

    /// Uses up a link or an invitation. It needs the code, unexpired.
    pub fn use_code(hash: &str) -> Self {
        let values = [text(hash), integer(wall())];
        Self::default().require("DELETE FROM anygo_codes WHERE hash = $1 AND expires > $2", values)
    }

    /// Drops the codes that have expired.
    pub fn drop_expired_codes() -> Self {
        Self::default().run("DELETE FROM anygo_codes WHERE expires <= $1", [integer(wall())])
    }

    /// Sets a player's name. It needs the player.
    pub fn rename(player: &str, name: Option<&str>) -> Self {
        const RENAME: &str = "UPDATE anygo_players SET name = $2 WHERE id = $1 AND erased IS NULL";
        Self::default().require(RENAME, [text(player), text(name)])
    }

    /// Bans a player, or lifts the ban. It needs the player.
    pub fn set_banned(player: &str, is_banned: bool) -> Self {
        const BAN: &str = "UPDATE anygo_players SET banned = $2 WHERE id = $1 AND erased IS NULL";
        Self::restricting(player).require(BAN, [text(player), integer(is_banned.then(wall))])
    }

    /// Takes a player's name, devices and codes, and leaves its id as a reminder to erase it from its games. It needs
    /// the player, or that reminder.
    pub fn begin_erasure(player: &str) -> Self {
        const MARK: &str = "UPDATE anygo_players SET name = NULL, erased = coalesce(erased, $2) WHERE id = $1";
        Self::restricting(player)
            .require(MARK, [text(player), integer(wall())])
            .run("DELETE FROM anygo_devices WHERE player = $1", [text(player)])
            .run("DELETE FROM anygo_codes WHERE player = $1", [text(player)])
    }

    /// Drops the reminder, and all else that names the player.
    pub fn end_erasure(player: &str) -> Self {
        Self::begin_erasure(player)
            .run("DELETE FROM anygo_members WHERE player = $1", [text(player)])
            .run("DELETE FROM anygo_players WHERE id = $1", [text(player)])
    }

    /// Both changes as one. At most one of them may sign out, ban or erase.
    pub fn and(mut self, other: Self) -> Self {
        self.statements.extend(other.statements);
        Self { restricts: self.restricts.or(other.restricts), ..self }
    }

    fn restricting(player: &str) -> Self {
        Self { statements: Vec::new(), restricts: Some(player.to_owned()) }
    }

    fn run(mut self, sql: &'static str, values: impl Into<Vec<Value>>) -> Self {
        self.statements.push(Statement { sql, values: values.into(), is_required: false });
        self
    }

    fn require(mut self, sql: &'static str, values: impl Into<Vec<Value>>) -> Self {
        self.statements.push(Statement { sql, values: values.into(), is_required: true });
        self
    }
}
