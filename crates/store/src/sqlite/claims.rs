//! The computer work that the only server has taken.

use std::collections::HashMap;

/// When each game was last claimed, on the service clock.
#[derive(Default)]
pub(crate) struct Claims(HashMap<String, i64>);

impl Claims {
    pub fn claim(&mut self, id: &str, up: i64) {
        self.0.insert(id.into(), up);
    }

    /// Out of all games with `work`, claims those that were never claimed, and then those claimed by `stale`.
    pub fn orphans(&mut self, work: Vec<String>, up: i64, stale: i64, limit: usize) -> Vec<String> {
        let mut work: Vec<_> = work.into_iter().map(|id| (self.0.get(&id).copied().unwrap_or(i64::MIN), id)).collect();
        work.sort_unstable();
        let count = work.partition_point(|&(claimed, _)| claimed <= stale).min(limit);
        self.0 = work.drain(count..).map(|(claimed, id)| (id, claimed)).collect();
        work.into_iter().map(|(_, id)| id).inspect(|id| self.claim(id, up)).collect()
    }
}
