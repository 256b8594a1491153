//! A map for links and monitors, of which most processes have a few and some have thousands.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::Hash;

use sunbeam_term::{Reserved, Result};

use crate::sharded_map::ShardedMap;

/// Searching this many costs about as much as hashing.
const FEW: usize = 8;

/// The newest entries are in a short list, so one that is soon removed is never hashed.
pub struct SmallMap<K, V> {
    recent: Vec<(K, V)>,
    older: Option<Box<ShardedMap<K, V>>>,
}

impl<K, V> Default for SmallMap<K, V> {
    #[inline(always)]
    fn default() -> Self {
        SmallMap { recent: Vec::new(), older: None }
    }
}

impl<K: Copy + Eq + Hash, V> SmallMap<K, V> {
    #[inline(always)]
    pub fn get_mut(&mut self, key: K) -> Option<&mut V> {
        match self.recent.iter_mut().rfind(|entry| entry.0 == key) {
            Some(entry) => Some(&mut entry.1),
            None => self.older.as_mut()?.get_mut(key),
        }
    }

    /// The key must be new.
    #[inline(always)]
    pub fn insert(&mut self, key: K, value: V) -> Result<()> {
        if self.recent.len() == self.recent.capacity() {
            self.make_room()?;
        }
        self.recent.push_reserved((key, value));
        Ok(())
    }

    #[inline(never)]
    fn make_room(&mut self) -> Result<()> {
        if self.recent.len() < FEW {
            return Ok(self.recent.try_reserve_exact(self.recent.len().max(1))?);
        }
        let older = self.older.get_or_insert_default();
        older.take_all(&mut self.recent)
    }

    #[inline(always)]
    pub fn remove(&mut self, key: K) -> Option<V> {
        match self.recent.iter().rposition(|entry| entry.0 == key) {
            Some(index) => Some(self.recent.swap_remove(index).1),
            None if self.older.is_some() => self.remove_older(key),
            None => None,
        }
    }

    #[inline(never)]
    fn remove_older(&mut self, key: K) -> Option<V> {
        let older = self.older.as_mut()?;
        let value = older.remove(key);
        if older.is_empty() {
            self.older = None;
        }
        value
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        let older = self.older.iter().flat_map(|older| older.iter()).map(|(key, value)| (*key, value));
        older.chain(self.recent.iter().map(|(key, value)| (*key, value)))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.recent.is_empty() && self.older.is_none()
    }

    #[inline(always)]
    pub fn has_many(&self) -> bool {
        self.older.is_some()
    }

    pub fn bytes(&self) -> usize {
        self.recent.capacity() * size_of::<(K, V)>() + self.older.as_ref().map_or(0, |older| older.bytes())
    }
}
