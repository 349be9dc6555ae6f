//! What a server asks of both databases in the same words. Each query is answered from an index.

/// A game with nothing new gives one row of nulls, and a game that does not exist gives none.
pub(crate) const READ: &str = "
    SELECT anygo_log.length, entries FROM anygo_games LEFT JOIN anygo_log ON game = $1 AND anygo_log.length > $2
    WHERE id = $1";
pub(crate) const UNJOINED: &str =
    "SELECT id FROM anygo_games WHERE unjoined AND created <= $1 ORDER BY created LIMIT $2";
pub(crate) const LISTED: &str = "SELECT summary FROM anygo_games WHERE listed ORDER BY created DESC LIMIT $1";
pub(crate) const DUE: &str = "SELECT id FROM anygo_games WHERE deadline <= $1 ORDER BY deadline LIMIT $2";
pub(crate) const CLOCK: &str = "SELECT coalesce(max(up), 0) FROM anygo_servers";

/// For a join, PostgreSQL may plan to read all devices in order while there are few, and keep that plan.
pub(crate) const DEVICE: &str = "
    SELECT players.id, players.name, players.created, banned, devices.id, devices.name, devices.created, seen
    FROM anygo_devices AS devices, anygo_players AS players
    WHERE hash = $1 AND players.id = (SELECT player FROM anygo_devices WHERE hash = $1) AND erased IS NULL";
pub(crate) const DEVICES: &str = "SELECT id, name, created, seen FROM anygo_devices WHERE player = $1";
pub(crate) const HAS_CODE: &str =
    "SELECT EXISTS (SELECT 1 FROM anygo_codes WHERE hash = $1 AND kind = $2 AND coalesce(expires > $3, true))";
pub(crate) const CODE_OWNER: &str = "
    SELECT id, name, created, banned FROM anygo_players WHERE erased IS NULL
        AND id = (SELECT player FROM anygo_codes WHERE hash = $1 AND kind = $2 AND coalesce(expires > $3, true))";
pub(crate) const CODE_MADE: &str = "SELECT created FROM anygo_codes WHERE player = $1 AND kind = $2";
pub(crate) const PLAYER_GAMES: &str = "
    SELECT stage, created, game, roles, (SELECT summary FROM anygo_games WHERE id = game) FROM anygo_members
    WHERE player = $1 AND (stage, created, game) < ($2, $3, $4) AND stage > 0
    ORDER BY stage DESC, created DESC, game DESC LIMIT $5";
pub(crate) const MEMBERSHIPS: &str =
    "SELECT game FROM anygo_members WHERE player = $1 ORDER BY stage DESC, created DESC, game DESC";
pub(crate) const ERASURES: &str = "SELECT id FROM anygo_players WHERE erased <= $1";
