//! Tasks that run beside the requests.

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// The tasks that a graceful stop has to tell, and to wait for.
#[derive(Clone, Default)]
pub struct Tasks {
    pub tracker: TaskTracker,
    pub stopping: CancellationToken,
}

impl Tasks {
    /// Runs `task` until it ends or the server stops.
    pub fn spawn_background(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }
}
