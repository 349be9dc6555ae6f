//! The one task that writes. Whatever arrives during a commit shares the next one.

use std::collections::VecDeque;
use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{broadcast, mpsc};

use super::batch::{Waiting, next_batch};
use crate::database::connection::Connection;
use crate::model::append::Append;
use crate::model::clock::Clock;
use crate::model::commit::{Heartbeat, Written};
use crate::model::error::{Result, StoreError, in_time};
use crate::model::location::{Backend, Location};
use crate::model::notice::Notice;

/// How many appends may wait.
pub(crate) const QUEUE: usize = 8_192;

/// A connection that has been idle this long is tried before it is trusted with an append.
const IDLE: Duration = Duration::from_millis(50);

/// A heartbeat may fit on a disk that takes no append. So that it does not restart the clocks, none is sent for this
/// long after the disk was found full.
const FULL_DISK_PAUSE: Duration = Duration::from_secs(30);

pub(crate) enum WriterMessage {
    Append(Waiting),
    Close,
}

/// What the writer knows, and the store reads without waiting.
pub(crate) struct Health {
    pub clock: Clock,
    /// Why the last write failed, if it did.
    pub fault: Option<StoreError>,
}

pub(crate) struct Writer {
    pub location: Location,
    pub server: i64,
    pub health: Arc<Mutex<Health>>,
    pub notices: broadcast::Sender<Notice>,
    pub connection: Option<Connection>,
    pub last_write: Instant,
    /// Keeps other servers from a SQLite file.
    pub lock: Option<File>,
}

impl Writer {
    pub async fn run(mut self, mut messages: mpsc::Receiver<WriterMessage>) {
        let mut queue = VecDeque::new();
        let mut pause = self.heartbeat();
        loop {
            let mut arrived = Vec::new();
            if queue.is_empty() {
                if tokio::time::timeout(pause, messages.recv_many(&mut arrived, QUEUE)).await == Ok(0) {
                    break;
                }
            } else {
                arrived.extend(std::iter::from_fn(|| messages.try_recv().ok()).take(QUEUE - queue.len()));
            }
            for message in arrived {
                match message {
                    WriterMessage::Append(waiting) => queue.push_back(waiting),
                    WriterMessage::Close => messages.close(),
                }
            }
            let batch = next_batch(&mut queue, Instant::now());
            let outcome = self.write(&batch.iter().map(|waiting| &waiting.append).collect::<Vec<_>>()).await;
            let no_room = !batch.is_empty() && matches!(outcome, Err(StoreError::Full));
            pause = if no_room { FULL_DISK_PAUSE } else { self.heartbeat() };
            for (number, waiting) in batch.into_iter().enumerate() {
                let made = outcome.as_ref().map(|made| made[number]).map_err(Clone::clone);
                // Whoever asked may have stopped waiting.
                let _ = waiting.done.send(made.and_then(|made| made.then_some(()).ok_or(StoreError::Conflict)));
            }
        }
        if let Err(error) = in_time(self.leave()).await {
            tracing::warn!(%error, "the database was not closed cleanly");
        }
        drop(self.lock.take());
    }

    /// Other processes watch a shared database for this one's death. A laptop's disk is left more in peace.
    fn heartbeat(&self) -> Duration {
        Duration::from_millis(if matches!(self.location.0, Backend::File(_)) { 1_000 } else { 500 })
    }

    /// Commits a batch, which may be empty, and runs or stops the clock by the outcome.
    pub async fn write(&mut self, batch: &[&Append]) -> Result<Vec<bool>> {
        let outcome = in_time(self.commit(batch)).await;
        self.last_write = Instant::now();
        let before = {
            let mut health = self.health.lock();
            match &outcome {
                Ok(written) => health.clock.confirm(Instant::now(), written.others_up),
                Err(_) => health.clock.stop(Instant::now()),
            }
            std::mem::replace(&mut health.fault, outcome.as_ref().err().cloned())
        };
        match (&outcome, before) {
            (Err(error), None) => tracing::error!(%error, "games cannot be stored, and the clocks stand still"),
            (Ok(_), Some(_)) => {
                tracing::info!("games can be stored again");
                // An append that was given up may have been made after all.
                let _ = self.notices.send(Notice::Missed);
            }
            _ => {}
        }
        outcome.map(|written| written.made)
    }

    /// A connection that is too slow is dropped, and its transaction with it.
    async fn commit(&mut self, batch: &[&Append]) -> Result<Written> {
        let mut kept = self.connection.take();
        if let Some(connection @ Connection::Postgres(_)) = &mut kept
            && !batch.is_empty()
            && self.last_write.elapsed() > IDLE
            && connection.ping().await.is_err()
        {
            kept = None;
        }
        let mut connection = match kept {
            Some(connection) => connection,
            None => Connection::writing(&self.location).await?,
        };
        let outcome = connection.write(batch, self.beat(), &self.notices).await;
        // On a full disk a SQLite file could not be opened again, not even to be read.
        if outcome.is_ok() || matches!(connection, Connection::Sqlite(_)) {
            self.connection = Some(connection);
        }
        outcome
    }

    async fn leave(&mut self) -> Result<()> {
        self.health.lock().clock.stop(Instant::now());
        let Some(mut connection) = self.connection.take() else { return Ok(()) };
        connection.leave(self.beat(), &self.notices).await?;
        connection.close().await
    }

    fn beat(&self) -> Heartbeat {
        Heartbeat { server: self.server, up: self.health.lock().clock.up(Instant::now()) }
    }
}
