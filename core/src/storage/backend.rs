//! The key-value store under the repository, and the buffer for writes that it rejects.

use rustc_hash::FxHashMap;
use std::cell::RefCell;

pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was persisted.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// Removes and returns the failed writes, by key. Only a [`BufferedStorage`] has any.
    fn take_pending_writes(&self) -> FxHashMap<String, PendingWrite> {
        FxHashMap::default()
    }
}

pub struct PendingWrite {
    pub value: String,
    /// The persisted value when the first write to this key failed. If that has changed since,
    /// another tab has written the key.
    pub base: Option<String>,
}

/// Keeps in memory the writes that `backend` rejects, so that play continues while it is full or
/// blocked.
pub struct BufferedStorage<S> {
    backend: S,
    pending: RefCell<FxHashMap<String, PendingWrite>>,
}

impl<S> BufferedStorage<S> {
    pub fn new(backend: S) -> Self {
        Self {
            backend,
            pending: RefCell::default(),
        }
    }
}

impl<S: KeyValueStore> KeyValueStore for BufferedStorage<S> {
    fn get(&self, key: &str) -> Option<String> {
        match self.pending.borrow().get(key) {
            Some(write) => Some(write.value.clone()),
            None => self.backend.get(key),
        }
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let mut pending = self.pending.borrow_mut();
        let previous = pending.remove(key);
        let is_persisted = self.backend.set(key, value);
        if !is_persisted {
            let write = PendingWrite {
                value: value.into(),
                base: previous.map_or_else(|| self.backend.get(key), |write| write.base),
            };
            pending.insert(key.into(), write);
        }
        is_persisted
    }

    fn remove(&self, key: &str) {
        self.pending.borrow_mut().remove(key);
        self.backend.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let pending = self.pending.borrow();
        let mut keys = self.backend.keys();
        keys.retain(|key| !pending.contains_key(key));
        keys.extend(pending.keys().cloned());
        keys
    }

    fn take_pending_writes(&self) -> FxHashMap<String, PendingWrite> {
        self.pending.take()
    }
}
