//! Reading and changing a game.
//!
//! A table is taken out of its slot while it is changed, and put back once the store holds the change. So a failure or
//! a panic at any point leaves the slot empty, and the next visitor loads what is really stored.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use anygo_store::StoreError;
use anygo_table::{LogError, Moment, Table};
use anygo_wire::ErrorCode;

use super::{Games, Slot, no_such_game};
use crate::failure::{Failure, Outcome};

/// Past any of these a game is large, and no work on it runs on the threads that answer requests.
const LARGE_POINTS: usize = 700;
const LARGE_ENTRIES: u64 = 2_000;
const LARGE_LOG_BYTES: usize = 512 << 10;
/// Entries of another process that are applied on the spot.
const FEW_ENTRIES: usize = 16;
/// Each failed attempt means that another process has written, so only a storm of writes uses them up.
const ATTEMPTS: usize = 16;

/// What a piece of work costs on an ordinary game.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Less than handing it to another thread.
    Slight,
    /// In proportion to the whole board or history.
    Whole,
}

fn is_large(table: &Table) -> bool {
    table.points() > LARGE_POINTS || table.saved() > LARGE_ENTRIES || table.bytes() > LARGE_LOG_BYTES
}

impl Games {
    /// Looks at a game, with all that any process has acknowledged.
    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        effort: Effort,
        look: impl FnOnce(&Table, Moment) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        self.inspect(slot, self.store.is_shared(), effort, look).await
    }

    /// Looks at a game, with all that this process has been told of. That is enough for whoever watches the slot.
    pub async fn glance<T: Send + 'static>(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        look: impl FnOnce(&Table, Moment) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        self.inspect(slot, false, Effort::Slight, look).await
    }

    async fn inspect<T: Send + 'static>(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        ask_store: bool,
        effort: Effort,
        look: impl FnOnce(&Table, Moment) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        slot.touch();
        let mut held = Arc::clone(&slot.table).lock_owned().await;
        let current = !ask_store && !slot.behind.load(Ordering::SeqCst);
        if let Some(table) = held.as_ref().filter(|table| current && effort == Effort::Slight && !is_large(table)) {
            self.resume_if_watched(slot, table);
            return look(table, self.now());
        }
        let (games, slot) = (Arc::clone(self), Arc::clone(slot));
        self.see_through(async move {
            let table = games.take_current(&slot, &mut held, ask_store).await?;
            let (table, seen) = games.work_on(table, effort, |table, now| look(table, now)).await?;
            games.resume_if_watched(&slot, &table);
            *held = Some(table);
            seen
        })
        .await
    }

    /// Changes a game, and answers once the change is durable. `change` runs again if another process wrote first.
    pub async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        effort: Effort,
        change: impl Fn(&mut Table, Moment) -> Outcome<T> + Send + Sync + 'static,
    ) -> Outcome<T> {
        slot.touch();
        let mut held = Arc::clone(&slot.table).lock_owned().await;
        let (games, slot, change) = (Arc::clone(self), Arc::clone(slot), Arc::new(change));
        self.see_through(async move {
            for _ in 0..ATTEMPTS {
                let table = games.take_current(&slot, &mut held, games.store.is_shared()).await?;
                let (at, change) = (table.saved(), Arc::clone(&change));
                let (mut table, answer) = games.work_on(table, effort, move |table, now| change(table, now)).await?;
                match games.save(&slot, &mut table, at).await {
                    Ok(()) => {
                        *held = Some(table);
                        return answer;
                    }
                    Err(StoreError::Conflict) => games.metrics.conflicts.inc(),
                    Err(error) => {
                        // The write may have gone through for all that, and then the watchers must hear of it.
                        slot.announce();
                        return Err(games.failed(&error));
                    }
                };
            }
            Err(Failure::new(ErrorCode::Unavailable, "too much is happening in this game at once; try again"))
        })
        .await
    }

    async fn save(self: &Arc<Self>, slot: &Arc<Slot>, table: &mut Table, at: u64) -> Result<(), StoreError> {
        if let Some(mut rematch) = table.take_rematch() {
            let entries = rematch.take_unsaved();
            match self.store_new(rematch, entries).await {
                // An earlier attempt has stored it.
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => return Err(error),
            }
        }
        let entries = table.take_unsaved();
        if !entries.is_empty() {
            if self.append(table, at, entries).await? {
                self.wake_computer(slot);
            }
            slot.announce();
        }
        Ok(())
    }

    /// Takes the table out of its slot, loaded or brought up to date as need be.
    async fn take_current(&self, slot: &Slot, held: &mut Option<Table>, ask_store: bool) -> Outcome<Table> {
        let behind = slot.behind.swap(false, Ordering::SeqCst);
        let Some(table) = held.take() else { return self.load(&slot.id).await };
        if !behind && !ask_store {
            return Ok(table);
        }
        let entries = self.store.read_existing(&slot.id, table.saved()).await.map_err(|error| self.failed(&error))?;
        let (entries, erasures) = (entries.ok_or_else(no_such_game)?, table.erasures());
        if entries.is_empty() {
            return Ok(table);
        }
        let effort = if entries.len() > FEW_ENTRIES { Effort::Whole } else { Effort::Slight };
        let (table, read) = self.work_on(table, effort, move |table, _| table.catch_up(&entries)).await?;
        slot.announce();
        read.map_err(|error| unreadable(&slot.id, &error))?;
        if table.erasures() == erasures { Ok(table) } else { self.load(&slot.id).await }
    }

    async fn load(&self, id: &str) -> Outcome<Table> {
        let entries = self.store.read(id, 0).await.map_err(|error| self.failed(&error))?;
        if entries.is_empty() {
            return Err(no_such_game());
        }
        self.metrics.games_loaded.inc();
        let bytes: usize = entries.iter().map(String::len).sum();
        let (large, name) = (entries.len() as u64 > LARGE_ENTRIES || bytes > LARGE_LOG_BYTES, id.to_owned());
        let table = self.elsewhere(id.to_owned(), large, move || Table::load(&name, &entries)).await?;
        table.map_err(|error| unreadable(id, &error))
    }

    async fn work_on<T: Send + 'static>(
        &self,
        mut table: Table,
        effort: Effort,
        work: impl FnOnce(&mut Table, Moment) -> T + Send + 'static,
    ) -> Outcome<(Table, T)> {
        // The time is read before any queue, so that a player does not pay for the wait.
        let (now, large) = (self.now(), is_large(&table));
        if !large && effort == Effort::Slight {
            let done = work(&mut table, now);
            return Ok((table, done));
        }
        let id = table.id().to_owned();
        let job = move || {
            let done = work(&mut table, now);
            (table, done)
        };
        self.elsewhere(id, large, job).await
    }

    async fn elsewhere<T: Send + 'static>(
        &self,
        id: String,
        large: bool,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        if large { &self.large } else { &self.ordinary }.run(id, |_| job()).await
    }
}

fn unreadable(id: &str, error: &LogError) -> Failure {
    tracing::error!(game = id, %error, "a stored game cannot be read");
    Failure::new(ErrorCode::Internal, "this game is stored in a form that the server cannot read")
}
