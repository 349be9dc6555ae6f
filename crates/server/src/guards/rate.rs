//! So many in a period, for each client.
//!
//! This is the generic cell rate algorithm: all that is kept of a client is the moment at which its whole allowance
//! will be back.

use std::hash::Hash;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anygo_wire::ErrorCode;
use hashlink::LruCache;

use crate::app::lock;
use crate::failure::{Failure, Outcome, whole_seconds};

/// Past this, the client that was seen longest ago is forgotten.
const REMEMBERED: usize = 20_000;

pub struct Rate<K> {
    name: &'static str,
    what: &'static str,
    allowed: Option<u32>,
    period: Duration,
    rested_at: Mutex<LruCache<K, Instant>>,
}

impl<K: Eq + Hash> Rate<K> {
    pub fn new(name: &'static str, what: &'static str, allowed: Option<u32>, period: Duration) -> Self {
        Self { name, what, allowed, period, rested_at: Mutex::new(LruCache::new(REMEMBERED)) }
    }

    pub fn spend(&self, key: K) -> Outcome<()> {
        self.spend_many(key, 1)
    }

    pub fn spend_many(&self, key: K, count: u32) -> Outcome<()> {
        self.spend_at(key, count, Instant::now())
    }

    fn spend_at(&self, key: K, count: u32, now: Instant) -> Outcome<()> {
        let Some(allowed) = self.allowed else { return Ok(()) };
        let mut clients = lock(&self.rested_at);
        let cost = self.period / allowed.max(1) * count.min(allowed);
        let rested = clients.get(&key).map_or(now, |&rested| rested.max(now)) + cost;
        let wait = rested.saturating_duration_since(now + self.period);
        if wait.is_zero() {
            clients.insert(key, rested);
            return Ok(());
        }
        let message = format!("the limit is {allowed} {}; try again in {} s", self.what, whole_seconds(wait));
        Err(Failure::new(ErrorCode::TooMany, message).retry_after(wait).by_guard(self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_may_be_spent_at_once_and_comes_back_evenly() {
        let (rate, start) = (Rate::new("test", "tries", Some(3), Duration::from_secs(60)), Instant::now());
        let spend = |key, seconds| rate.spend_at(key, 1, start + Duration::from_secs(seconds));
        assert_eq!([0; 4].map(|at| spend('a', at).is_ok()), [true, true, true, false]);
        assert!(spend('b', 0).is_ok());
        assert_eq!(spend('a', 5).unwrap_err().refusal.message, "the limit is 3 tries; try again in 15 s");
        assert_eq!([20, 20].map(|at| spend('a', at).is_ok()), [true, false]);
        assert_eq!([9_000; 4].map(|at| spend('a', at).is_ok()), [true, true, true, false]);
    }

    #[test]
    fn only_so_many_clients_are_remembered() {
        let rate = Rate::new("test", "tries", Some(1), Duration::from_secs(60));
        (0..2 * REMEMBERED).for_each(|client| rate.spend(client).unwrap());
        assert_eq!(lock(&rate.rested_at).len(), REMEMBERED);
    }
}
