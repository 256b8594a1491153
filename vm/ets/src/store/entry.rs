//! One key and its rows.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_term::{OwnedTerm, Term};

use super::Slot;

pub(super) const NO_SLOT: Slot = Slot::MAX;
/// Set in the hash of a free or buried entry, so that no ordinary search stops there.
pub(super) const DEAD: u32 = 1 << 31;

pub struct Entry {
    pub(super) hash: u32,
    /// The next in its hash chain, or in the list of free entries.
    pub(super) next: Slot,
    /// Points into the first row. No term if the entry is free.
    pub key: Term,
    pub first: OwnedTerm,
    #[expect(clippy::box_collection, reason = "keeps an entry to eight words")]
    pub(super) further: Option<Box<Vec<OwnedTerm>>>,
}

impl Entry {
    pub(super) fn free() -> Entry {
        Entry { hash: DEAD, next: NO_SLOT, key: Term::NONE, first: OwnedTerm::default(), further: None }
    }

    #[inline(always)]
    pub(super) fn occupy(&mut self, key: Term, row: OwnedTerm) {
        (self.key, self.first) = (key, row);
    }

    #[inline(always)]
    pub(super) fn vacate(&mut self, next_free: Slot) {
        (self.hash, self.next) = (DEAD, next_free);
        self.occupy(Term::NONE, OwnedTerm::default());
    }

    #[inline(always)]
    pub(super) fn is_live(&self) -> bool {
        self.hash & DEAD == 0
    }

    pub(super) fn is_buried(&self) -> bool {
        !self.is_live() && !self.key.is_none()
    }

    /// The rows of a bag's key after the first.
    #[inline(always)]
    pub fn further(&self) -> &[OwnedTerm] {
        self.further.as_deref().map_or(&[], Vec::as_slice)
    }

    /// The key's rows, in the order in which they were inserted.
    #[inline(always)]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &OwnedTerm> {
        core::iter::once(&self.first).chain(self.further())
    }

    #[inline(always)]
    pub fn row(&self, nth: usize) -> &OwnedTerm {
        if nth == 0 { &self.first } else { &self.further()[nth - 1] }
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, nth: usize) -> &mut OwnedTerm {
        match &mut self.further {
            Some(further) if nth > 0 => &mut further[nth - 1],
            _ => &mut self.first,
        }
    }

    /// Puts the second row, if there is one, in place of the first, which it returns.
    pub(super) fn promote_second(&mut self, key_index: usize) -> Option<OwnedTerm> {
        let further = self.further.as_mut()?;
        self.key = *further.first()?.term().as_tuple()?.get(key_index)?;
        Some(core::mem::replace(&mut self.first, further.remove(0)))
    }
}
