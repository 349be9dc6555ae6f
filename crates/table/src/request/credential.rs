//! Who a request is from.

use anygo_wire::Role;

/// What a sender has shown. It has no `Debug`, so that a token cannot slip into a log.
#[derive(Clone)]
pub enum Credential {
    /// Nothing, which makes a spectator.
    Anonymous,
    /// The token of one role.
    Token(String),
    /// A player, whom the caller has identified.
    Player {
        /// Its id.
        id: String,
        /// Which of its roles it wants to take.
        role: Option<Role>,
    },
}

/// A player who creates a game or takes a seat, and so comes to own those roles.
#[derive(Clone, Debug)]
pub struct Owner {
    /// Its id.
    pub id: String,
    /// The name for a seat that is given none.
    pub name: Option<String>,
}
