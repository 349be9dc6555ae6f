//! A queue in which owners take turns.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

pub struct Queue<K, J> {
    running_each: usize,
    owners: HashMap<K, Owner<J>>,
    /// The owners with a job waiting, in turn order.
    turns: VecDeque<K>,
    len: usize,
}

struct Owner<J> {
    waiting: VecDeque<J>,
    running: usize,
}

impl<K: Clone + Eq + Hash, J> Queue<K, J> {
    pub fn new(running_each: usize) -> Self {
        Self { running_each, owners: HashMap::new(), turns: VecDeque::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn len_of(&self, key: &K) -> usize {
        self.owners.get(key).map_or(0, |owner| owner.waiting.len())
    }

    pub fn owners_waiting(&self) -> usize {
        self.turns.len()
    }

    pub fn push(&mut self, key: K, job: J) {
        let owner = self.owners.entry(key.clone()).or_insert_with(|| Owner { waiting: VecDeque::new(), running: 0 });
        if owner.waiting.is_empty() {
            self.turns.push_back(key);
        }
        owner.waiting.push_back(job);
        self.len += 1;
    }

    /// The job of the first owner in turn who may run another.
    pub fn start(&mut self) -> Option<(K, J)> {
        let turn = self.turns.iter().position(|key| self.owners[key].running < self.running_each)?;
        let key = self.turns.remove(turn)?;
        let owner = self.owners.get_mut(&key)?;
        let job = owner.waiting.pop_front()?;
        owner.running += 1;
        self.len -= 1;
        if !owner.waiting.is_empty() {
            self.turns.push_back(key.clone());
        }
        Some((key, job))
    }

    pub fn finish(&mut self, key: &K) {
        if let Some(owner) = self.owners.get_mut(key) {
            owner.running -= 1;
            if owner.running == 0 && owner.waiting.is_empty() {
                self.owners.remove(key);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn owners_take_turns_and_are_forgotten_when_done() {
        let mut queue = Queue::new(2);
        for (owner, job) in [('a', 1), ('a', 2), ('a', 3), ('b', 4), ('c', 5), ('b', 6)] {
            queue.push(owner, job);
        }
        let started: Vec<_> = std::iter::from_fn(|| queue.start()).collect();
        assert_eq!(started, [('a', 1), ('b', 4), ('c', 5), ('a', 2), ('b', 6)]);
        started.iter().for_each(|(owner, _)| queue.finish(owner));
        assert_eq!(queue.start(), Some(('a', 3)));
        queue.finish(&'a');
        assert!(queue.owners.is_empty() && queue.len() == 0);
    }
}
