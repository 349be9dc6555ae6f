//! What all requests share.

use std::future::Future;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anygo_store::Store;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::config::{Config, cores};
use crate::games::Games;
use crate::guards::Guards;
use crate::guards::clients::ClientKey;
use crate::http::files::Files;
use crate::metrics::Metrics;
use crate::pool::{Pool, Priority, Shape};
use crate::routes::Previews;

pub type Shared = axum::extract::State<Arc<App>>;

pub struct App {
    pub config: Config,
    pub address: SocketAddr,
    pub games: Arc<Games>,
    pub guards: Guards,
    /// For work that a client asks for, and whose cost is not known beforehand.
    pub workers: Pool<ClientKey>,
    /// For advice and dead stones, which would otherwise wait behind every game of the computer's.
    pub advisers: Pool<ClientKey>,
    /// For reviews, regions and problems, which no live game waits for.
    pub students: Pool<ClientKey>,
    pub previews: Previews,
    pub files: Files,
    pub metrics: Arc<Metrics>,
    pub tasks: Tasks,
}

impl App {
    pub fn new(store: Store, config: Config, address: SocketAddr) -> io::Result<Self> {
        let (metrics, tasks) = (Arc::new(Metrics::new()), Tasks::default());
        // One client gets half of the workers at most, so that the next finds a thread free.
        let (threads, priority) = (cores().max(4), Priority::Gentle);
        let workers = Shape { threads, running_each: threads / 2, waiting_each: 512, waiting: 2_048, priority };
        let threads = config.computer_threads.div_ceil(2);
        let advisers = Shape { threads, running_each: threads, waiting_each: 48, waiting: 96, priority };
        let threads = config.computer_threads;
        let students =
            Shape { threads, running_each: threads, waiting_each: 48, waiting: 256, priority: Priority::Least };
        Ok(Self {
            address,
            games: Arc::new(Games::new(store, &config, &metrics, &tasks)?),
            guards: Guards::new(&config),
            workers: Pool::new("workers", workers, &metrics)?,
            advisers: Pool::new("advisers", advisers, &metrics)?,
            students: Pool::new("students", students, &metrics)?,
            previews: Previews::default(),
            files: Files::new(&config.client),
            metrics,
            tasks,
            config,
        })
    }
}

/// The tasks that a graceful stop has to tell, and to wait for.
#[derive(Clone, Default)]
pub struct Tasks {
    pub tracker: TaskTracker,
    pub stopping: CancellationToken,
}

impl Tasks {
    /// Runs `chore` until it ends or the server stops.
    pub fn spawn_chore(&self, chore: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.stopping.clone().run_until_cancelled_owned(chore));
    }

    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }
}

/// Locks a table of counts or handles, which no panic can leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
