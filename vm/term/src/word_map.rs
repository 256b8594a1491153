//! Hash maps keyed by a few words: open addressing, with linear probing.
//!
//! `hashbrown` takes over 100 instructions a search here. It reads unaligned groups, swaps their bytes and counts
//! bits, and this CPU has an instruction for none of those. The usual hashers need a 128-bit multiply, which it lacks too.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::{Reserved, Result};

const FEWEST_SLOTS: usize = 4;

#[derive(Clone)]
pub struct WordMap<K, V> {
    /// None, or a power of two of them, with one free at least. No free one lies between an entry and its home.
    slots: Vec<Option<(K, V)>>,
    /// Leaves as many top bits of a hash as number a slot.
    shift: u32,
    length: usize,
}

impl<K, V> Default for WordMap<K, V> {
    fn default() -> Self {
        WordMap::new()
    }
}

impl<K, V> WordMap<K, V> {
    pub const fn new() -> Self {
        WordMap { slots: Vec::new(), shift: 0, length: 0 }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn capacity(&self) -> usize {
        self.slots.len() / 2 + self.slots.len() / 8
    }

    pub fn allocation_size(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> + Clone {
        self.slots.iter().flatten().map(|(key, value)| (key, value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> {
        self.slots.iter_mut().flatten().map(|(key, value)| (&*key, value))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.iter_mut().map(|(_, value)| value)
    }

    pub fn into_values(self) -> impl Iterator<Item = V> {
        self.into_iter().map(|(_, value)| value)
    }
}

impl<K: Eq + Hash, V> WordMap<K, V> {
    #[inline(always)]
    fn home(&self, key: &K) -> usize {
        let mut hasher = WordHasher::default();
        key.hash(&mut hasher);
        (hasher.0 >> self.shift) as usize
    }

    #[inline(always)]
    fn after(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }

    /// The slot that has the key, or else the one for it. With no slots, that is past the end.
    #[inline(always)]
    fn search(&self, key: &K) -> core::result::Result<usize, usize> {
        let mut slot = self.home(key);
        while let Some(Some((known, _))) = self.slots.get(slot) {
            if known == key {
                return Ok(slot);
            }
            slot = self.after(slot);
        }
        Err(slot)
    }

    #[inline(always)]
    pub fn get(&self, key: &K) -> Option<&V> {
        self.slots[self.search(key).ok()?].as_ref().map(|(_, value)| value)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let slot = self.search(key).ok()?;
        self.slots[slot].as_mut().map(|(_, value)| value)
    }

    #[inline]
    pub fn contains_key(&self, key: &K) -> bool {
        self.search(key).is_ok()
    }

    #[inline]
    pub fn try_reserve(&mut self, more: usize) -> Result<()> {
        if more <= self.capacity() - self.length { Ok(()) } else { self.resize(self.length + more) }
    }

    /// It stays as it is if there is no memory for a smaller one.
    pub fn shrink_to_fit(&mut self) {
        _ = self.resize(self.length);
    }

    #[cold]
    fn resize(&mut self, capacity: usize) -> Result<()> {
        let count = (capacity * 8).div_ceil(5).next_power_of_two().max(FEWEST_SLOTS);
        let count = if count / 2 + count / 8 < capacity { 2 * count } else { count };
        let mut slots = Vec::new();
        slots.try_reserve_exact(count)?;
        slots.extend_reserved((0..count).map(|_| None));
        self.shift = u64::BITS - count.ilog2();
        for entry in core::mem::replace(&mut self.slots, slots).into_iter().flatten() {
            let (Ok(slot) | Err(slot)) = self.search(&entry.0);
            self.slots[slot] = Some(entry);
        }
        Ok(())
    }

    /// As with a vector, a caller that can be refused memory reserves it first.
    #[inline]
    fn slot_for(&mut self, key: &K) -> usize {
        self.search(key).unwrap_or_else(|free| {
            let is_full = self.length == self.capacity();
            if is_full {
                self.resize(self.length + 1).expect("there is memory for a map");
            }
            self.length += 1;
            if is_full { self.search(key).unwrap_or_else(|free| free) } else { free }
        })
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let slot = self.slot_for(&key);
        self.slots[slot].replace((key, value)).map(|(_, old)| old)
    }

    #[inline]
    pub fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        let slot = self.slot_for(&key);
        &mut self.slots[slot].get_or_insert_with(|| (key, make())).1
    }

    #[inline]
    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.get_or_insert_with(key, V::default)
    }

    #[inline]
    pub fn remove(&mut self, key: &K) -> Option<V> {
        self.vacate(self.search(key).ok()?).map(|(_, value)| value)
    }

    /// Moves later entries back, where the gap would hide them.
    fn vacate(&mut self, mut gap: usize) -> Option<(K, V)> {
        let (removed, mask, mut slot) = (self.slots[gap].take(), self.slots.len() - 1, self.after(gap));
        while let Some((key, _)) = &self.slots[slot] {
            if slot.wrapping_sub(self.home(key)) & mask >= slot.wrapping_sub(gap) & mask {
                self.slots[gap] = self.slots[slot].take();
                gap = slot;
            }
            slot = self.after(slot);
        }
        self.length -= 1;
        removed
    }

    /// Takes out the entries that `is_taken` chooses, as far as it is iterated. Each is shown once.
    pub fn extract_if(
        &mut self,
        mut is_taken: impl FnMut(&K, &mut V) -> bool,
    ) -> impl Iterator<Item = (K, V)> {
        // No entry moves across a free slot, so none that has been seen comes back.
        let (mut slot, mut left) =
            (self.slots.iter().position(Option::is_none).unwrap_or(0), self.slots.len());
        core::iter::from_fn(move || {
            while left != 0 {
                if self.slots[slot].as_mut().is_some_and(|(key, value)| is_taken(key, value)) {
                    return self.vacate(slot);
                }
                (slot, left) = (self.after(slot), left - 1);
            }
            None
        })
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(&K, &mut V) -> bool) {
        self.extract_if(|key, value| !is_kept(key, value)).for_each(drop);
    }
}

impl<K, V> IntoIterator for WordMap<K, V> {
    type Item = (K, V);
    type IntoIter = core::iter::Flatten<alloc::vec::IntoIter<Option<(K, V)>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.slots.into_iter().flatten()
    }
}

#[derive(Default)]
pub struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline(always)]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(
            bytes.iter().fold(0, |sum: u64, &byte| sum.wrapping_mul(33).wrapping_add(byte.into())),
        );
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        // The high bits of a key reach only the high bits of the product, and a table is indexed by the low.
        let half = self.0 ^ self.0 >> 32;
        half ^ half >> 16
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;

    use super::*;

    #[test]
    fn it_agrees_with_a_tree() {
        let (mut map, mut tree, mut seed) = (WordMap::new(), BTreeMap::new(), 1_u64);
        for step in 0..50_000 {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            // Squares, since keys that are evenly spaced hardly collide.
            let key = ((seed >> 40) % (3 + step / 200)).pow(2) << 20;
            match seed >> 58 {
                0 => {
                    let mut shown = 0;
                    map.retain(|_, value| (shown += 1, *value % 3 != 0).1);
                    assert_eq!(shown, tree.len());
                    tree.retain(|_, value| *value % 3 != 0);
                }
                1..24 => assert_eq!(map.remove(&key), tree.remove(&key)),
                24..32 => assert_eq!(map.get_or_default(key), tree.entry(key).or_default()),
                _ => assert_eq!(map.insert(key, step), tree.insert(key, step)),
            }
            assert!(map.len() == tree.len() && tree.iter().all(|(key, value)| map.get(key) == Some(value)));
        }
    }
}
