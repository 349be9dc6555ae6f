//! Threads for work that must not hold up requests. Owners take turns, however much each has asked for.

mod queue;

use std::hash::Hash;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use anygo_wire::ServerReason;
use parking_lot::{Condvar, Mutex};
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::oneshot;

use crate::common::error::{ApiError, ApiResult};
use crate::common::metrics::Metrics;
use queue::Queue;

/// A main thread's, on which the same code runs in the other commands.
const STACK_BYTES: usize = 8 << 20;

#[derive(Clone, Copy)]
pub struct PoolSize {
    pub threads: usize,
    /// The threads that one owner may occupy.
    pub running_each: usize,
    /// The jobs of one owner that may wait.
    pub waiting_each: usize,
    /// The jobs that may wait in all.
    pub waiting: usize,
    pub priority: Priority,
}

#[derive(Clone, Copy)]
pub enum Priority {
    /// That of requests.
    Usual,
    /// On Linux a niceness of 9: requests come first, yet a busy machine does not starve the pool.
    Gentle,
    /// A niceness of 19, which gets about a tenth of what a gentle thread does.
    Least,
}

impl Priority {
    /// From 0 to 99, if it is not the usual one.
    fn level(self) -> Option<u8> {
        match self {
            Self::Usual => None,
            Self::Gentle => Some(25),
            Self::Least => Some(0),
        }
    }
}

type Work = Box<dyn FnOnce(Backlog) + Send>;

/// Whether so many jobs wait that this one should be brief.
pub struct Backlog {
    pub is_long: bool,
}

pub struct Pool<K>(Arc<Workers<K>>);

struct Workers<K> {
    name: &'static str,
    size: PoolSize,
    /// `None` once the pool is dropped.
    queue: Mutex<Option<Queue<K, Work>>>,
    ready: Condvar,
    waiting: Gauge,
    seconds: Histogram,
}

impl<K: Clone + Eq + Hash + Send + 'static> Pool<K> {
    pub fn new(name: &'static str, size: PoolSize, metrics: &Metrics) -> io::Result<Self> {
        let pool = Self(Arc::new(Workers {
            name,
            size,
            queue: Mutex::new(Some(Queue::new(size.running_each))),
            ready: Condvar::new(),
            waiting: metrics.jobs_waiting.get_or_create_owned(&[("pool", name)]),
            seconds: metrics.job_seconds.get_or_create_owned(&[("pool", name)]),
        }));
        for _ in 0..size.threads {
            let workers = Arc::clone(&pool.0);
            std::thread::Builder::new().name(name.to_owned()).stack_size(STACK_BYTES).spawn(move || workers.work())?;
        }
        Ok(pool)
    }

    /// The jobs that wait: those of `owner`, and those of all others.
    pub fn waiting(&self, owner: &K) -> (usize, usize) {
        self.0.queue.lock().as_ref().map_or((0, 0), |queue| (queue.len_of(owner), queue.len() - queue.len_of(owner)))
    }

    /// Runs `work` in its turn, unless nobody waits for it by then. A full queue refuses it at once.
    pub async fn run<T: Send + 'static>(
        &self,
        owner: K,
        work: impl FnOnce(Backlog) -> T + Send + 'static,
    ) -> ApiResult<T> {
        let (sender, receiver) = oneshot::channel();
        let job = move |backlog| {
            if !sender.is_closed() {
                let _ = sender.send(work(backlog));
            }
        };
        self.0.push(owner, Box::new(job))?;
        receiver.await.map_err(|_| ApiError::internal())
    }
}

impl<K: Clone + Eq + Hash> Workers<K> {
    fn push(&self, owner: K, job: Work) -> ApiResult<()> {
        let mut queue = self.queue.lock();
        let queue = queue.as_mut().ok_or_else(ApiError::internal)?;
        if queue.len() >= self.size.waiting || queue.len_of(&owner) >= self.size.waiting_each {
            return Err(ApiError::from(ServerReason::QueueFull {}).by_guard(self.name));
        }
        queue.push(owner, job);
        self.waiting.inc();
        self.ready.notify_one();
        Ok(())
    }

    fn next(&self, finished: Option<K>) -> Option<(K, Work, Backlog)> {
        let mut guard = self.queue.lock();
        if let Some(owner) = finished {
            guard.as_mut()?.finish(&owner);
        }
        loop {
            let queue = guard.as_mut()?;
            if let Some((owner, job)) = queue.start() {
                self.waiting.dec();
                if queue.len() > 0 {
                    // The job that has just finished may have held back its owner's next.
                    self.ready.notify_one();
                }
                // One owner's long queue hurries that owner alone.
                let backlog =
                    Backlog { is_long: queue.owners_waiting().max(queue.len_of(&owner)) > 2 * self.size.threads };
                return Some((owner, job, backlog));
            }
            self.ready.wait(&mut guard);
        }
    }

    fn work(&self) {
        if let Some(Ok(priority)) = self.size.priority.level().map(TryInto::try_into) {
            // This fails if the whole process is gentler still, which is as good.
            let _ = set_current_thread_priority(ThreadPriority::Crossplatform(priority));
        }
        let mut finished = None;
        while let Some((owner, job, backlog)) = self.next(finished) {
            let start = Instant::now();
            // A panic drops the job's sender, which tells whoever waits.
            let _ = catch_unwind(AssertUnwindSafe(|| job(backlog)));
            self.seconds.observe(start.elapsed().as_secs_f64());
            finished = Some(owner);
        }
    }
}

impl<K> Drop for Pool<K> {
    fn drop(&mut self) {
        let queue = self.0.queue.lock().take();
        self.0.ready.notify_all();
        drop(queue);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use anygo_wire::ErrorCode;
    use futures_util::poll;

    use super::*;

    const SIZE: PoolSize =
        PoolSize { threads: 2, running_each: 1, waiting_each: 1, waiting: 8, priority: Priority::Gentle };

    #[tokio::test]
    async fn a_panic_fails_its_own_job_and_no_other() {
        let pool = Pool::new("test", SIZE, &Metrics::new()).unwrap();
        for _ in 0..=SIZE.threads {
            assert!(pool.run('a', |_| panic!("on purpose")).await.is_err_and(|fault| fault.is(ErrorCode::Internal)));
        }
        assert_eq!(pool.run('a', |_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn an_owner_with_a_full_queue_is_refused_while_another_is_served() {
        let pool = Pool::new("test", SIZE, &Metrics::new()).unwrap();
        let ((release, released), (begin, begun)) = (mpsc::channel(), oneshot::channel());
        let mut running = Box::pin(pool.run('a', move |_| begin.send(()).is_ok() && released.recv().is_ok()));
        assert!(poll!(&mut running).is_pending());
        begun.await.unwrap();
        let mut waiting = Box::pin(pool.run('a', |_| 2));
        assert!(poll!(&mut waiting).is_pending());

        assert!(pool.run('a', |_| 3).await.unwrap_err().is(ErrorCode::TooMany));
        assert_eq!(pool.run('b', |_| 4).await.unwrap(), 4);
        release.send(()).unwrap();
        assert_eq!((running.await.unwrap(), waiting.await.unwrap()), (true, 2));
    }
}
