//! Which of the waiting appends share the next commit.

use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::model::append::Append;
use crate::model::error::{Result, StoreError};

pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(4);

const BATCH_APPENDS: usize = 256;
/// A batch takes one append of any size, and others up to this total. Small appends overtake those left over.
const BATCH_BYTES: usize = 256 << 10;

pub(crate) struct Waiting {
    pub append: Append,
    pub since: Instant,
    pub done: oneshot::Sender<Result<()>>,
}

/// Takes at most one append for each game, in their order, and refuses those that have waited too long.
pub(crate) fn next_batch(queue: &mut VecDeque<Waiting>, now: Instant) -> Vec<Waiting> {
    let (mut batch, mut games, mut bytes) = (Vec::new(), HashSet::new(), 0);
    for waiting in std::mem::take(queue) {
        let size = if batch.is_empty() { 0 } else { waiting.append.lines.len() };
        if now.saturating_duration_since(waiting.since) > LONGEST_WAIT {
            let _ = waiting.done.send(Err(StoreError::Busy));
        } else if batch.len() < BATCH_APPENDS && games.insert(waiting.append.id.clone()) && bytes + size <= BATCH_BYTES
        {
            bytes += size;
            batch.push(waiting);
        } else {
            queue.push_back(waiting);
        }
    }
    batch
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::append::Index;

    fn waiting(id: &str, bytes: usize, since: Instant) -> (Waiting, oneshot::Receiver<Result<()>>) {
        let append = Append::new(id, 0, &["x".repeat(bytes)], Index::default()).expect("a storable append");
        let (done, answer) = oneshot::channel();
        (Waiting { append, since, done }, answer)
    }

    fn batches(appends: &[(&str, usize)]) -> Vec<String> {
        let now = Instant::now();
        let mut queue = appends.iter().map(|&(id, bytes)| waiting(id, bytes, now).0).collect();
        let next =
            || Some(next_batch(&mut queue, now).into_iter().map(|waiting| waiting.append.id).collect::<String>());
        std::iter::from_fn(next).take_while(|ids| !ids.is_empty()).collect()
    }

    #[test]
    fn a_batch_has_one_append_for_each_game() {
        assert_eq!(batches(&[("a", 1), ("b", 1), ("a", 1), ("c", 1)]), ["abc", "a"]);
    }

    #[test]
    fn small_appends_overtake_huge_ones_but_not_in_their_own_game() {
        const HUGE: usize = 1 << 20;
        assert_eq!(batches(&[("A", HUGE), ("B", HUGE), ("C", HUGE), ("d", 1), ("C", 1)]), ["Ad", "B", "C", "C"]);
    }

    #[test]
    fn an_append_that_has_waited_too_long_is_refused_unwritten() {
        let start = Instant::now();
        let (old, mut answer) = waiting("a", 1, start);
        let mut queue = VecDeque::from([old]);
        assert!(next_batch(&mut queue, start + 2 * LONGEST_WAIT).is_empty() && queue.is_empty());
        assert_eq!(answer.try_recv(), Ok(Err(StoreError::Busy)));
    }
}
