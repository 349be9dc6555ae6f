//! Changing players, while servers go on.

use sqlx::{query_as, query_scalar};

use super::Editor;
use crate::database::connection::either;
use crate::database::queries;
use crate::model::change::Change;
use crate::model::error::Result;
use crate::model::player::{PlayerRow, StoredPlayer};

impl Editor {
    /// Makes a change, and says whether it had all that it needs.
    pub async fn apply(&mut self, change: Change) -> Result<bool> {
        self.connection.apply(&change).await
    }

    /// The player with this id.
    pub async fn player(&mut self, id: &str) -> Result<Option<StoredPlayer>> {
        const PLAYER: &str = "SELECT id, name, created, banned FROM anygo_players WHERE id = $1 AND erased IS NULL";
        let row: Option<PlayerRow> =
            either!(&mut self.connection, c => query_as(PLAYER).bind(id).fetch_optional(c).await)?;
        Ok(row.map(Into::into))
    }

    /// The ids of all games in which a player has had a part.
    pub async fn memberships(&mut self, player: &str) -> Result<Vec<String>> {
        Ok(either!(&mut self.connection, c => query_scalar(queries::MEMBERSHIPS).bind(player).fetch_all(c).await)?)
    }
}
