//! Telling a game that a token's holder is there.

use std::sync::Arc;

use anygo_table::Table;

use super::{Cost, Slot, Tables};

impl Tables {
    /// Looking at a game must not fail because this does, and the next request tries again. So no fault is passed on.
    pub async fn visit(self: &Arc<Self>, slot: &Arc<Slot>, token: Option<&str>) {
        let Some(token) = token.map(Arc::<str>::from) else { return };
        let held = Arc::clone(&token);
        // A token that this process does not know may be one that another has only just made.
        let matters =
            move |table: &Table, _| Ok(table.role(Some(&held)).ok().is_none_or(|role| table.awaits_visit(role)));
        if self.read_cached(slot, matters).await.is_ok_and(|matters| matters) {
            let visit = move |table: &mut Table, now| {
                table.visit(table.role(Some(&token))?, now);
                Ok(())
            };
            let _ = self.write(slot, Cost::Light, visit).await;
        }
    }
}
