//! Terms that belong to no process: table rows, messages of timers, and literals.

use super::copy::{copy_into, flat_size};
use super::{Block, HandleList, Heap};
use crate::bits::Slice;
use crate::{Fault, Header, Kind, Result, Term};

/// A term in a block of exactly its size.
pub struct OwnedTerm {
    term: Term,
    block: Block,
    handles: HandleList,
}

impl OwnedTerm {
    #[inline]
    pub fn new(term: Term) -> Result<OwnedTerm> {
        let mut owned = OwnedTerm { term, block: Block::default(), handles: HandleList::default() };
        if !term.is_immediate() {
            owned.fill()?;
        }
        Ok(owned)
    }

    fn fill(&mut self) -> Result<()> {
        self.block = Block::new(flat_size(self.term)?)?;
        // SAFETY: the block is new, and the original's handles are alive.
        unsafe {
            let copied =
                copy_into(self.term, self.block.start(), self.block.end()).ok_or(Fault::OutOfMemory)?;
            self.term = copied.term;
            if !copied.handles.is_empty() {
                self.handles.adopt(copied.handles);
            }
        }
        Ok(())
    }

    /// Valid while `self` is. No heap may point at it: use [`OwnedTerm::copy_to`] or [`Heap::copy`].
    #[inline(always)]
    pub fn term(&self) -> Term {
        self.term
    }

    #[inline(always)]
    pub fn words(&self) -> usize {
        self.block.words()
    }

    /// Faster than [`Heap::copy`], as the layout stays the same.
    #[inline]
    pub fn copy_to(&self, heap: &mut Heap) -> Result {
        let start = heap.allocate(self.words())?;
        let distance = (start as u64).wrapping_sub(self.block.start() as u64);
        // SAFETY: the words were just allocated, and pointers move with them.
        let (term, handles) = unsafe { self.shift(start, distance) };
        heap.adopt(handles);
        Ok(term)
    }

    /// Makes it a literal, which every heap may point at, and which is therefore never freed.
    pub fn into_literal(self) -> Term {
        // SAFETY: it is rewritten in place, and a literal pointer leads to the same memory.
        let (term, _) = unsafe { self.shift(self.block.start(), Term::LITERAL_BIT) };
        core::mem::forget(self);
        term
    }

    /// Writes the block to `to`, adding `distance` to each pointer into it. Returns the term and the
    /// handles there.
    #[inline(always)]
    unsafe fn shift(&self, mut to: *mut Term, distance: u64) -> (Term, HandleList) {
        let mut handles = HandleList::default();
        let (mut from, end) = (self.block.start(), self.block.end());
        // SAFETY: the block holds whole objects, and `to` has room for them.
        unsafe {
            let shifted = |pointer: Term| {
                if pointer.is_literal() {
                    pointer
                } else {
                    Term::from_raw(pointer.raw().wrapping_add(distance))
                }
            };
            while from != end {
                let word = *from;
                *to = word;
                if word.is_immediate() {
                } else if word.raw() & Term::POINTER_MASK != Header::TAG {
                    *to = shifted(word);
                } else if let header = Header::from_raw(word.raw())
                    && !header.holds_terms()
                {
                    super::scan::move_boxed(header, from, to);
                    match header.kind() {
                        Kind::Slice | Kind::Matcher => {
                            let slice = &mut *to.cast::<Slice>();
                            // Only the original owner is sure to be readable yet.
                            if from != to && !slice.owner.is_literal() && slice.owner.is(Kind::HeapBits) {
                                slice.base = slice.base.wrapping_add(distance as usize);
                            }
                            slice.owner = shifted(slice.owner);
                        }
                        Kind::BufferHandle | Kind::Resource => handles.push(to.cast()),
                        _ => {}
                    }
                    (from, to) = (from.add(header.size()), to.add(header.size()));
                }
                (from, to) = (from.add(1), to.add(1));
            }
            (if self.term.is_immediate() { self.term } else { shifted(self.term) }, handles)
        }
    }
}

impl Drop for OwnedTerm {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the block that holds the handles is dropped after this.
        unsafe { self.handles.release() }
    }
}
