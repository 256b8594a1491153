//! Finds the items of a vector by their hashes, for tables that only grow and are searched all the time.
//! It takes less memory than a [`WordMap`](crate::WordMap).

use alloc::vec::Vec;

use crate::{Result, fallible};

const EMPTY: u32 = u32::MAX;

/// Open addressing, at most half full. It uses the low bits of a hash.
pub struct HashIndex {
    slots: Vec<u32>,
}

impl HashIndex {
    pub const NO_ROOM: HashIndex = HashIndex { slots: Vec::new() };

    pub fn with_capacity(items: usize) -> Result<HashIndex> {
        let count = (2 * items).next_power_of_two();
        let mut slots = fallible::with_capacity(count)?;
        #[expect(
            clippy::disallowed_methods,
            reason = "there is room, and its owner may not be able to yield"
        )]
        slots.resize(count, EMPTY);
        Ok(HashIndex { slots })
    }

    pub fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// Shows `pick` the position of each item that may have this hash, until it gives something.
    #[inline(always)]
    pub fn find<T>(&self, hash: u64, mut pick: impl FnMut(usize) -> Option<T>) -> Option<T> {
        let (mut slot, mask) = (hash as usize, self.slots.len().wrapping_sub(1));
        loop {
            let position = *self.slots.get(slot & mask).filter(|&&position| position != EMPTY)?;
            if let found @ Some(_) = pick(position as usize) {
                return found;
            }
            slot = slot.wrapping_add(1);
        }
    }

    /// Positions are given in turn from 0, up to the capacity.
    #[inline]
    pub fn insert(&mut self, hash: u64, position: usize) {
        assert!(position < self.capacity());
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while self.slots[slot] != EMPTY {
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = position as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_with_one_hash_are_all_found_past_the_last_slot() {
        let mut index = HashIndex::with_capacity(4).unwrap();
        (0..4).for_each(|position| index.insert(u64::MAX, position));
        let find = |index: &HashIndex, wanted| index.find(u64::MAX, |at| (at == wanted).then_some(at));
        assert_eq!([0, 3, 4].map(|wanted| find(&index, wanted)), [Some(0), Some(3), None]);
        assert_eq!(find(&HashIndex::NO_ROOM, 0), None);
    }
}
