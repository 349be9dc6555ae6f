//! So many at a time, for each client and in all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anygo_wire::ErrorCode;

use super::clients::ClientKey;
use crate::app::lock;
use crate::failure::{Failure, Outcome};

pub struct Census {
    what: &'static str,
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
pub struct Place {
    census: Arc<Census>,
    client: Option<ClientKey>,
    in_all: usize,
}

impl Census {
    pub fn new(what: &'static str, allowed_each: usize, allowed: usize) -> Arc<Self> {
        Arc::new(Self { what, allowed_each, allowed, counts: Mutex::default() })
    }

    /// Counts one more in all, and against `client` if there is one.
    pub fn enter(self: &Arc<Self>, client: Option<ClientKey>) -> Outcome<Place> {
        self.count(client, 1)
    }

    /// Counts against `client` what is already counted in all.
    pub fn attribute(self: &Arc<Self>, client: ClientKey) -> Outcome<Place> {
        self.count(Some(client), 0)
    }

    fn count(self: &Arc<Self>, client: Option<ClientKey>, in_all: usize) -> Outcome<Place> {
        let mut counts = lock(&self.counts);
        if client.and_then(|client| counts.each.get(&client)).is_some_and(|&count| count >= self.allowed_each) {
            let message = format!("the limit is {} {} at a time from one address", self.allowed_each, self.what);
            return Err(Failure::new(ErrorCode::TooMany, message).by_guard(self.what));
        }
        if counts.all + in_all > self.allowed {
            let message = format!("the server is full: its limit is {} {} at a time", self.allowed, self.what);
            return Err(Failure::new(ErrorCode::Unavailable, message).by_guard(self.what));
        }
        counts.all += in_all;
        if let Some(client) = client {
            *counts.each.entry(client).or_default() += 1;
        }
        Ok(Place { census: Arc::clone(self), client, in_all })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = lock(&self.census.counts);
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
