//! What one process hears of another's writes.

/// A hint to read a log or a player again. A receiver that lags should act as on `Missed`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Another process has appended to a game.
    Appended {
        /// The game.
        id: String,
        /// Its log's length afterwards.
        len: u64,
    },
    /// An editor has rewritten a game's log and added to it, or has erased the game.
    Edited {
        /// The game.
        id: String,
    },
    /// A player has been banned or erased, or one of its devices signed out.
    Player {
        /// The player.
        id: String,
    },
    /// Any game or player may have been changed, unannounced.
    Missed,
}
