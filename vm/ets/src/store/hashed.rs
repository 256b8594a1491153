//! The index of a set or bag: chains of entries, at least as many as there are entries.

use alloc::vec::Vec;

use sunbeam_term::{Result, Term, order, work};

use super::entry::{DEAD, Entry, NO_SLOT};
use super::{INSTRUCTIONS_PER_ENTRY, Slot};
use sunbeam_term::fallible;

const FEWEST: usize = 8;

#[inline(always)]
pub(super) fn hash(key: Term) -> u32 {
    sunbeam_term::hash::for_table(key) as u32 & !DEAD
}

#[derive(Default)]
pub(super) struct Chains {
    /// A power of two of them, or none in an ordered set.
    heads: Vec<Slot>,
}

impl Chains {
    pub fn fewest() -> Chains {
        Chains { heads: [NO_SLOT; FEWEST].into() }
    }

    pub fn with_room(entries: usize) -> Result<Chains> {
        Ok(Chains { heads: fallible::filled(NO_SLOT, (entries + 1).next_power_of_two().max(FEWEST))? })
    }

    /// Chains for these entries, of which none is free, with room for more.
    #[cold]
    pub fn over(entries: &mut [Entry]) -> Result<Chains> {
        let mut chains = Chains::with_room(entries.len())?;
        chains.link_all(entries);
        Ok(chains)
    }

    pub fn link_all(&mut self, entries: &mut [Entry]) {
        for (entry, slot) in work::paying::<INSTRUCTIONS_PER_ENTRY, _>(entries).zip(0..) {
            self.link(entry, slot, entry.hash);
        }
    }

    pub fn count(&self) -> usize {
        self.heads.len()
    }

    pub fn bytes(&self) -> usize {
        self.heads.capacity() * size_of::<Slot>()
    }

    #[inline(always)]
    fn index(&self, hash: u32) -> usize {
        hash as usize & self.heads.len().wrapping_sub(1)
    }

    #[inline(always)]
    pub fn find(&self, entries: &[Entry], hash: u32, key: Term) -> Option<Slot> {
        let mut slot = *self.heads.get(self.index(hash))?;
        loop {
            // The bounds check also finds the end of the chain.
            let entry = entries.get(slot as usize)?;
            if entry.hash == hash && order::exact_equal(entry.key, key) {
                return Some(slot);
            }
            slot = entry.next;
        }
    }

    #[inline(always)]
    pub fn link(&mut self, entry: &mut Entry, slot: Slot, hash: u32) {
        let index = self.index(hash);
        (entry.hash, entry.next) = (hash, core::mem::replace(&mut self.heads[index], slot));
    }

    #[inline(always)]
    pub fn unlink(&mut self, entries: &mut [Entry], slot: Slot) {
        let Entry { hash, next, .. } = entries[slot as usize];
        let index = self.index(hash);
        let mut link = &mut self.heads[index];
        while *link != slot {
            let earlier = *link as usize;
            link = &mut entries[earlier].next;
        }
        *link = next;
    }

    pub fn chain<'store>(
        &self,
        entries: &'store [Entry],
        index: usize,
    ) -> impl Iterator<Item = &'store Entry> {
        let head = self.heads.get(index).and_then(|&slot| entries.get(slot as usize));
        core::iter::successors(head, |entry| entries.get(entry.next as usize))
    }
}
