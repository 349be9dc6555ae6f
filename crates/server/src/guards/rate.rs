//! So many in a period, for each client.

use std::hash::Hash;
use std::num::NonZeroU32;

use anygo_wire::ServerReason;
use governor::clock::{Clock, DefaultClock};
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::common::error::{ApiError, ApiResult, whole_seconds};

type Limiter<K, C> = RateLimiter<K, HashMapStateStore<K>, C, NoOpMiddleware<<C as Clock>::Instant>>;

/// An allowance that may be spent at once, and comes back evenly.
pub struct Rate<K: Clone + Eq + Hash, C: Clock = DefaultClock> {
    name: &'static str,
    /// Of the allowance, and the seconds to wait.
    reason: fn(u32, u64) -> ServerReason,
    limit: Option<(NonZeroU32, Limiter<K, C>)>,
}

impl<K: Clone + Eq + Hash, C: Clock + Default> Rate<K, C> {
    /// Without a quota there is no limit.
    pub fn new(name: &'static str, quota: Option<Quota>, reason: fn(u32, u64) -> ServerReason) -> Self {
        let limit = quota.map(|quota| (quota.burst_size(), RateLimiter::hashmap_with_clock(quota, C::default())));
        Self { name, reason, limit }
    }

    pub fn spend(&self, key: K) -> ApiResult<()> {
        self.spend_many(key, 1)
    }

    /// What costs more than the whole allowance takes all of it.
    pub fn spend_many(&self, key: K, count: u32) -> ApiResult<()> {
        let (Some((allowed, limiter)), Some(count)) = (&self.limit, NonZeroU32::new(count)) else { return Ok(()) };
        let Ok(Err(refused)) = limiter.check_key_n(&key, count.min(*allowed)) else { return Ok(()) };
        let wait = refused.wait_time_from(limiter.clock().now());
        Err(ApiError::from((self.reason)(allowed.get(), whole_seconds(wait))).retry_after(wait).by_guard(self.name))
    }

    /// Forgets the clients whose whole allowance is back.
    pub fn forget_rested(&self) {
        if let Some((_, limiter)) = &self.limit {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use governor::clock::FakeRelativeClock;

    use super::*;

    fn three_a_minute() -> (Rate<u32, FakeRelativeClock>, impl Fn(u64)) {
        let quota = NonZeroU32::new(3).map(Quota::per_minute);
        let rate =
            Rate::<_, FakeRelativeClock>::new("test", quota, |max, seconds| ServerReason::TooMuchChat { max, seconds });
        let clock = rate.limit.as_ref().unwrap().1.clock().clone();
        (rate, move |seconds| clock.advance(Duration::from_secs(seconds)))
    }

    #[test]
    fn an_allowance_may_be_spent_at_once_and_comes_back_evenly() {
        let (rate, wait) = three_a_minute();
        let four = || [(); 4].map(|()| rate.spend(1).is_ok());
        assert_eq!(four(), [true, true, true, false]);
        assert!(rate.spend_many(2, 99).is_ok() && rate.spend(2).is_err());
        wait(5);
        let message = rate.spend(1).unwrap_err().refusal.message;
        assert_eq!(message, "the limit is 3 lines of chat a minute; try again in 15 s");
        wait(15);
        assert_eq!(four(), [true, false, false, false]);
        wait(9_000);
        assert_eq!(four(), [true, true, true, false]);
    }

    #[test]
    fn only_clients_with_something_spent_are_remembered() {
        let (rate, wait) = three_a_minute();
        (0..100).for_each(|client| rate.spend(client).unwrap());
        wait(60);
        rate.spend(7).unwrap();
        rate.forget_rested();
        assert_eq!(rate.limit.unwrap().1.len(), 1);
    }
}
