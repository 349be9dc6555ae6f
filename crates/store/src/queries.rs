//! What a server asks of both databases in the same words. Each query is answered from an index.

pub(crate) const READ: &str = "SELECT length, entries FROM anygo_log WHERE game = $1 AND length > $2 ORDER BY length";
pub(crate) const LISTED: &str = "SELECT summary FROM anygo_games WHERE listed ORDER BY created DESC LIMIT $1";
pub(crate) const DUE: &str = "SELECT id FROM anygo_games WHERE deadline <= $1 ORDER BY deadline LIMIT $2";
pub(crate) const CLOCK: &str = "SELECT coalesce(max(up), 0) FROM anygo_servers";
