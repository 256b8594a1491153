//! Which slots are in use. The lowest free one is given out, which keeps a sparse disk file small.

use alloc::vec::Vec;

use crate::Error;

pub struct Slots {
    /// A bit for each, as far as the highest that has been used.
    used: Vec<u64>,
    /// No word before this one has a free slot.
    first_open: usize,
    total: u32,
    pub count: u32,
}

impl Slots {
    pub fn new(total: u32) -> Slots {
        Slots { used: Vec::new(), first_open: 0, total, count: 0 }
    }

    /// Tells whether it exists and was free.
    pub fn mark(&mut self, slot: u32) -> bool {
        let (word, bit) = (slot as usize / 64, 1 << (slot % 64));
        if slot >= self.total || self.used.get(word).is_some_and(|bits| bits & bit != 0) {
            return false;
        }
        self.used.resize(self.used.len().max(word + 1), 0);
        self.used[word] |= bit;
        self.count += 1;
        true
    }

    pub fn allocate(&mut self) -> Result<u32, Error> {
        self.first_open += self.used[self.first_open..].iter().take_while(|&&bits| bits == !0).count();
        let slot = self.first_open as u32 * 64
            + self.used.get(self.first_open).map_or(0, |bits| bits.trailing_ones());
        if self.mark(slot) { Ok(slot) } else { Err(Error::SlotsFull) }
    }

    pub fn free(&mut self, slot: u32) {
        let word = slot as usize / 64;
        self.used[word] &= !(1 << (slot % 64));
        (self.first_open, self.count) = (self.first_open.min(word), self.count - 1);
    }
}
