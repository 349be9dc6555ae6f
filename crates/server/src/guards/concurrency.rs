//! So many at a time, for each client and in all.

use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;

use anygo_wire::{ServerReason, Transfer};

use crate::common::clients::ClientKey;
use crate::common::error::{ApiError, ApiResult};

pub struct ConcurrencyLimit {
    what: Transfer,
    allowed_each: usize,
    allowed: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    each: HashMap<ClientKey, usize>,
    all: usize,
}

/// Counts until it is dropped.
pub struct Permit {
    limit: Arc<ConcurrencyLimit>,
    client: Option<ClientKey>,
    in_all: usize,
}

impl ConcurrencyLimit {
    pub fn new(what: Transfer, allowed_each: usize, allowed: usize) -> Arc<Self> {
        Arc::new(Self { what, allowed_each, allowed, counts: Mutex::default() })
    }

    /// Counts one more in all, and against `client` if there is one.
    pub fn enter(self: &Arc<Self>, client: Option<ClientKey>) -> ApiResult<Permit> {
        self.count(client, 1)
    }

    /// Counts against `client` what is already counted in all.
    pub fn attribute(self: &Arc<Self>, client: ClientKey) -> ApiResult<Permit> {
        self.count(Some(client), 0)
    }

    fn count(self: &Arc<Self>, client: Option<ClientKey>, in_all: usize) -> ApiResult<Permit> {
        let mut counts = self.counts.lock();
        if client.and_then(|client| counts.each.get(&client)).is_some_and(|&count| count >= self.allowed_each) {
            let reason = ServerReason::TooManyAtOnce { of: self.what, max: self.allowed_each };
            return Err(ApiError::from(reason).by_guard(self.what.name()));
        }
        if counts.all + in_all > self.allowed {
            let reason = ServerReason::ServerFull { of: self.what, max: self.allowed };
            return Err(ApiError::from(reason).by_guard(self.what.name()));
        }
        counts.all += in_all;
        if let Some(client) = client {
            *counts.each.entry(client).or_default() += 1;
        }
        Ok(Permit { limit: Arc::clone(self), client, in_all })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.limit.counts.lock();
        counts.all -= self.in_all;
        if let Some(client) = self.client
            && let Some(count) = counts.each.get_mut(&client)
        {
            *count -= 1;
            if *count == 0 {
                counts.each.remove(&client);
            }
        }
    }
}
