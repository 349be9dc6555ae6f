//! Telling a game that the holder of a role is there.

use std::sync::Arc;

use anygo_table::{Credential, Table};

use super::{Cost, Slot, Tables};

impl Tables {
    /// Looking at a game must not fail because this does, and the next request tries again. So no fault is passed on.
    pub async fn visit(self: &Arc<Self>, slot: &Arc<Slot>, credential: &Credential) {
        if matches!(credential, Credential::Anonymous) {
            return;
        }
        let (shown, is_shared) = (credential.clone(), self.store.is_shared());
        // A role that this process does not know of may be one that another has only just given.
        let matters = move |table: &Table, _| {
            let roles = table.roles(&shown).unwrap_or_default();
            Ok((is_shared && roles.is_empty()) || roles.into_iter().any(|role| table.awaits_visit(role)))
        };
        if self.read_cached(slot, matters).await.is_ok_and(|matters| matters) {
            let credential = credential.clone();
            let visit = move |table: &mut Table, now| {
                table.roles(&credential)?.into_iter().for_each(|role| table.visit(role, now));
                Ok(())
            };
            let _ = self.write(slot, Cost::Light, visit).await;
        }
    }
}
