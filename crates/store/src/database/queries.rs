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
