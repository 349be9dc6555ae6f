//! The one task that writes. Whatever arrives during a commit shares the next one.

use std::collections::VecDeque;
use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{broadcast, mpsc, oneshot};

use super::batch::{LONGEST_WAIT, Waiting, next_batch};
use crate::database::connection::Connection;
use crate::model::append::Append;
use crate::model::change::Change;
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
    Change(WaitingChange),
    Close,
}

pub(crate) struct WaitingChange {
    pub change: Change,
    pub since: Instant,
    pub done: oneshot::Sender<Result<bool>>,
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
        let (mut queue, mut changes) = (VecDeque::new(), VecDeque::new());
        let mut pause = self.heartbeat();
        loop {
            let mut arrived = Vec::new();
            if queue.is_empty() && changes.is_empty() {
                if tokio::time::timeout(pause, messages.recv_many(&mut arrived, QUEUE)).await == Ok(0) {
                    break;
                }
            } else {
                let room = QUEUE - queue.len() - changes.len();
                arrived.extend(std::iter::from_fn(|| messages.try_recv().ok()).take(room));
            }
            for message in arrived {
                match message {
                    WriterMessage::Append(waiting) => queue.push_back(waiting),
                    WriterMessage::Change(waiting) => changes.push_back(waiting),
                    WriterMessage::Close => messages.close(),
                }
            }
            let has_failed = self.make_next_change(&mut changes).await.is_err();
            if has_failed && pause == FULL_DISK_PAUSE && queue.is_empty() {
                continue;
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

    /// Only one between two batches, so that no number of them keeps a move waiting.
    async fn make_next_change(&mut self, changes: &mut VecDeque<WaitingChange>) -> Result<()> {
        while let Some(WaitingChange { change, since, done }) = changes.pop_front() {
            if since.elapsed() > LONGEST_WAIT {
                let _ = done.send(Err(StoreError::Busy));
                continue;
            }
            let outcome = in_time(async {
                let mut connection = self.take_connection(true).await?;
                let outcome = connection.apply(&change).await;
                self.keep_connection(connection, outcome.is_ok());
                outcome
            });
            let outcome = outcome.await;
            // This process need not wait to hear it from the database.
            if let (Ok(true), Some(id)) = (&outcome, change.restricts) {
                let _ = self.notices.send(Notice::Player { id });
            }
            let _ = done.send(outcome.clone());
            return outcome.map(drop);
        }
        Ok(())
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
        let mut connection = self.take_connection(!batch.is_empty()).await?;
        let outcome = connection.write(batch, self.beat(), &self.notices).await;
        self.keep_connection(connection, outcome.is_ok());
        outcome
    }

    async fn take_connection(&mut self, somebody_waits: bool) -> Result<Connection> {
        let mut kept = self.connection.take();
        if let Some(connection @ Connection::Postgres(_)) = &mut kept
            && somebody_waits
            && self.last_write.elapsed() > IDLE
            && connection.ping().await.is_err()
        {
            kept = None;
        }
        match kept {
            Some(connection) => Ok(connection),
            None => Connection::writing(&self.location).await,
        }
    }

    fn keep_connection(&mut self, connection: Connection, has_worked: bool) {
        // On a full disk a SQLite file could not be opened again, not even to be read.
        if has_worked || matches!(connection, Connection::Sqlite(_)) {
            self.connection = Some(connection);
        }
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
