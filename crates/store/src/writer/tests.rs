use super::*;
use crate::Index;

fn waiting(id: &str, bytes: usize, since: Instant) -> (Waiting, oneshot::Receiver<Result<()>>) {
    let append = Append::new(id, 0, &["x".repeat(bytes)], Index::default()).expect("a storable append");
    let (done, answer) = oneshot::channel();
    (Waiting { append, since, done }, answer)
}

fn batches(appends: &[(&str, usize)]) -> Vec<String> {
    let now = Instant::now();
    let mut queue = appends.iter().map(|&(id, bytes)| waiting(id, bytes, now).0).collect();
    let next = || Some(next_batch(&mut queue, now).into_iter().map(|waiting| waiting.append.id).collect::<String>());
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
