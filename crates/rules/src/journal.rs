//! A map from hashes that can be put back as it was, in the time that the later changes took.

use std::hash::{BuildHasherDefault, Hasher};

use indexmap::IndexMap;

use crate::Hash;
use crate::growth::further_room;

/// Odd, and with no pattern in its bits, so that keys with different salts do not meet.
const SALT_STEP: Hash = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

/// A map that keeps its entries in the order of their making, and a journal of the values that it has replaced.
#[derive(Clone, Debug, Default)]
pub(crate) struct JournaledMap<V> {
    entries: IndexMap<Key, V, BuildHasherDefault<LowBits>>,
    replaced: Vec<(usize, V)>,
    /// Mixed into every key. Changing it empties the map, and loses nothing that a rewind needs.
    salt: Hash,
}

/// A hash in halves, whose looser alignment makes an entry smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key([u64; 2]);

impl Key {
    fn of(hash: Hash) -> Self {
        Self([hash as u64, (hash >> 64) as u64])
    }
}

impl std::hash::Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0[0]);
    }
}

/// A moment in the life of a [`JournaledMap`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Savepoint {
    entries: usize,
    replaced: usize,
    salt: Hash,
}

impl<V: Copy + Default> JournaledMap<V> {
    pub fn get(&self, key: Hash) -> Option<V> {
        self.entries.get(&Key::of(key ^ self.salt)).copied()
    }

    /// The value to change, which is the default if the key is new.
    pub fn entry(&mut self, key: Hash) -> &mut V {
        if self.entries.len() == self.entries.capacity() {
            self.entries.reserve_exact(further_room(self.entries.len()));
        }
        let entry = self.entries.entry(Key::of(key ^ self.salt));
        if let indexmap::map::Entry::Occupied(old) = &entry {
            self.replaced.push((old.index(), *old.get()));
        }
        entry.or_default()
    }

    pub fn clear(&mut self) {
        self.salt = self.salt.wrapping_add(SALT_STEP);
    }

    pub fn reserve(&mut self, entries: usize) {
        self.entries.reserve(entries);
    }

    pub fn savepoint(&self) -> Savepoint {
        Savepoint { entries: self.entries.len(), replaced: self.replaced.len(), salt: self.salt }
    }

    pub fn rewind(&mut self, savepoint: Savepoint) {
        for (index, value) in self.replaced.drain(savepoint.replaced..).rev() {
            self.entries[index] = value;
        }
        self.entries.truncate(savepoint.entries);
        self.salt = savepoint.salt;
    }
}

/// A position's hash is as good as random already.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |bits, &byte| bits.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
