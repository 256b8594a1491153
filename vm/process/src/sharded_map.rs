//! A hash map that is split once it is large, so that growing never moves more than a small part at once.

use alloc::vec::Vec;
use core::hash::{BuildHasher, BuildHasherDefault, Hash};

use sunbeam_term::{Reserved, Result, WordHasher, WordMap, fallible, work};

const LARGEST_UNSPLIT: usize = 3000;
const SHARDS: usize = 64;
const INSTRUCTIONS_PER_MOVE: usize = 128;
/// With the rest of the BIF that causes it.
const INSTRUCTIONS_PER_CHANGE: usize = 384;

pub struct ShardedMap<K, V> {
    /// All entries, until there are shards.
    whole: WordMap<K, V>,
    shards: Vec<WordMap<K, V>>,
    count: usize,
}

impl<K, V> Default for ShardedMap<K, V> {
    fn default() -> Self {
        ShardedMap { whole: WordMap::default(), shards: Vec::new(), count: 0 }
    }
}

/// A map uses the highest bits of a hash itself.
fn shard_of(key: impl Hash) -> usize {
    (BuildHasherDefault::<WordHasher>::default().hash_one(key) >> 16) as usize % SHARDS
}

impl<K: Copy + Eq + Hash, V> ShardedMap<K, V> {
    #[inline(always)]
    fn map_for(&mut self, key: K) -> &mut WordMap<K, V> {
        if self.shards.is_empty() { &mut self.whole } else { &mut self.shards[shard_of(key)] }
    }

    #[inline]
    pub fn get_mut(&mut self, key: K) -> Option<&mut V> {
        self.map_for(key).get_mut(&key)
    }

    #[inline]
    pub fn remove(&mut self, key: K) -> Option<V> {
        work::pay(INSTRUCTIONS_PER_CHANGE);
        self.map_for(key).remove(&key).inspect(|_| self.count -= 1)
    }

    /// Their keys must be new. Those that there is no memory for stay where they are.
    pub fn take_all(&mut self, entries: &mut Vec<(K, V)>) -> Result<()> {
        if self.whole.len() > LARGEST_UNSPLIT {
            self.split()?;
        }
        work::pay(entries.len() * INSTRUCTIONS_PER_CHANGE);
        while let Some(&(key, _)) = entries.last() {
            let map = self.map_for(key);
            if map.len() == map.capacity() {
                work::pay(map.len() * INSTRUCTIONS_PER_MOVE);
                map.try_reserve(1)?;
            }
            entries.pop().map(|(key, value)| map.insert(key, value));
            self.count += 1;
        }
        Ok(())
    }

    #[cold]
    fn split(&mut self) -> Result<()> {
        let (mut shards, mut sizes) = (fallible::with_capacity(SHARDS)?, [0; SHARDS]);
        self.whole.keys().for_each(|key| sizes[shard_of(key)] += 1);
        for size in sizes {
            let mut shard = WordMap::default();
            shard.try_reserve(size)?;
            shards.push_reserved(shard);
        }
        for (key, value) in core::mem::take(&mut self.whole) {
            shards[shard_of(key)].insert(key, value);
        }
        self.shards = shards;
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.whole.iter().chain(self.shards.iter().flat_map(WordMap::iter))
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn bytes(&self) -> usize {
        self.shards.iter().chain([&self.whole]).map(|map| size_of_val(map) + map.allocation_size()).sum()
    }
}
