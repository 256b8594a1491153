//! Terms that belong to no process: table rows, messages of timers, and literals.

use alloc::rc::Rc;
use core::hint::likely;

use super::copy::{COPIED_AT_ONCE, INSTRUCTIONS_PER_WORD, copy_long_into, copy_short_into};
use super::copy_shared::Survey;
use super::measure::copied_size;
use super::{Block, HandleList, Heap};
use crate::bits::Slice;
use crate::{Buffer, Header, Kind, Result, Term, copy_words, work};

/// Copying a term of up to so many words pays nothing.
const SHORT_TERM: usize = 64;

/// A term in a block of its own.
pub struct OwnedTerm {
    term: Term,
    block: Block,
    /// How much of the block the term fills.
    words: usize,
    handles: HandleList,
}

impl Default for OwnedTerm {
    #[inline(always)]
    fn default() -> OwnedTerm {
        OwnedTerm { term: Term::NIL, block: Block::default(), words: 0, handles: HandleList::default() }
    }
}

impl OwnedTerm {
    /// In a block of exactly its size, with copies of any literals, so that it depends on nothing.
    #[inline]
    pub fn new(term: Term) -> Result<OwnedTerm> {
        OwnedTerm::expecting(term, 0, false)
    }

    /// The same, but a part that is reached twice is copied once.
    pub fn with_sharing(term: Term) -> Result<OwnedTerm> {
        let survey = Survey::of(term)?;
        if !survey.has_sharing {
            return OwnedTerm::expecting(term, survey.words, false);
        }
        // SAFETY: an immediate has no sharing.
        let (term, block, copies) = unsafe { survey.copy(term)? };
        let mut owned = OwnedTerm { term, words: block.words(), block, handles: HandleList::default() };
        // SAFETY: the original's handles are alive.
        unsafe { owned.handles.adopt(copies) };
        Ok(owned)
    }

    /// Saves measuring the term if it takes `words`, or up to a quarter less. One that takes more and is
    /// `growing` gets some spare room, which a successor may then expect.
    #[inline(always)]
    pub fn expecting(term: Term, words: usize, growing: bool) -> Result<OwnedTerm> {
        let mut owned = OwnedTerm::default();
        owned.term = term;
        if !term.is_immediate() {
            owned.fill::<true>(words, growing)?;
        }
        Ok(owned)
    }

    /// A message on its way to [`Heap::take`], which shares literals, and so must not outlast an
    /// [eviction](super::literal). `words` is its [`flat_size`](super::flat_size), and not zero.
    pub fn in_transit(term: Term, words: usize) -> Result<OwnedTerm> {
        let mut owned = OwnedTerm::default();
        owned.term = term;
        assert!(!term.is_immediate());
        owned.fill::<false>(words, false).and(Ok(owned))
    }

    fn fill<const WITH_LITERALS: bool>(&mut self, mut words: usize, growing: bool) -> Result<()> {
        if words == 0 {
            words = copied_size::<WITH_LITERALS>(self.term)?;
        }
        loop {
            let block = Block::new(words)?;
            // SAFETY: the block is new, and the term is a pointer.
            let copied = unsafe {
                if words > COPIED_AT_ONCE || !WITH_LITERALS {
                    copy_long_into::<WITH_LITERALS>(self.term, block.start(), block.end())
                } else {
                    work::pay_if_long(words, INSTRUCTIONS_PER_WORD);
                    copy_short_into::<true>(self.term, block.start(), block.end())
                }
            };
            let Some(copied) = copied else {
                words = copied_size::<WITH_LITERALS>(self.term)?;
                words += if growing { words / 4 } else { 0 };
                continue;
            };
            let used = (copied.end.addr() - block.start().addr()) / size_of::<Term>();
            if words - used > words / 4 {
                words = used;
                continue;
            }
            (self.term, self.block, self.words) = (copied.term, block, used);
            if !copied.handles.is_empty() {
                // SAFETY: the original's handles are alive.
                unsafe { self.handles.adopt(copied.handles) };
            }
            return Ok(());
        }
    }

    /// Changes an element of a tuple, if it is not a literal and both old and new are immediates.
    #[inline(always)]
    pub fn set_immediate(&mut self, index: usize, value: Term) -> bool {
        let old = self.term.as_tuple().and_then(|elements| elements.get(index).copied());
        let possible = self.words != 0 && value.is_immediate() && old.is_some_and(Term::is_immediate);
        if possible {
            // SAFETY: the element is in the block, at which no heap points.
            unsafe { self.term.boxed_address().add(1 + index).write(value) };
        }
        possible
    }

    /// The shared binaries that it keeps alive.
    pub fn buffers(&self) -> impl Iterator<Item = Rc<Buffer>> {
        // SAFETY: the handles are in the block, which stays borrowed.
        unsafe { self.handles.buffers() }
    }

    #[inline(always)]
    pub fn has_handles(&self) -> bool {
        !self.handles.is_empty()
    }

    /// Its share of the binaries and resources that it keeps alive.
    pub fn shared_bytes(&self) -> usize {
        // SAFETY: the handles are in the block.
        unsafe { self.handles.share() }
    }

    /// That, and its block.
    pub fn bytes(&self) -> usize {
        self.capacity() * size_of::<Term>() + self.shared_bytes()
    }

    /// The words that it takes, with any spare room.
    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.block.words()
    }

    /// Valid while `self` is. No heap may point at it: use [`OwnedTerm::copy_to`] or [`Heap::copy`].
    #[inline(always)]
    pub fn term(&self) -> Term {
        self.term
    }

    #[inline(always)]
    pub fn words(&self) -> usize {
        self.words
    }

    /// Faster than [`Heap::copy`], as the layout stays the same.
    #[inline]
    pub fn copy_to(&self, heap: &mut Heap) -> Result {
        let start = heap.allocate(self.words())?;
        let distance = (start as u64).wrapping_sub(self.block.start() as u64);
        // SAFETY: the words were just allocated, and pointers move with them.
        let (term, handles) = unsafe {
            if self.words > SHORT_TERM {
                self.shift_long(start, distance)
            } else {
                self.shift::<false>(start, distance)
            }
        };
        heap.adopt(handles);
        Ok(term)
    }

    #[inline(never)]
    unsafe fn shift_long(&self, to: *mut Term, distance: u64) -> (Term, HandleList) {
        // SAFETY: as for `shift`.
        unsafe {
            if self.words > COPIED_AT_ONCE {
                return self.shift::<true>(to, distance);
            }
            work::pay(self.words * INSTRUCTIONS_PER_WORD);
            self.shift::<false>(to, distance)
        }
    }

    /// Sets the literal bit in all its pointers.
    pub(super) fn into_literal(mut self) -> OwnedTerm {
        // SAFETY: it is rewritten in place, and a literal pointer leads to the same memory.
        (self.term, self.handles) = unsafe { self.shift_long(self.block.start(), Term::LITERAL_BIT) };
        self
    }

    #[inline(always)]
    pub(super) fn span(&self) -> core::ops::Range<*mut Term> {
        self.block.start()..self.block.start().wrapping_add(self.words)
    }

    /// Writes the block to `to`, adding `distance` to each pointer into it. Returns the term and the
    /// handles there. If `LONG`, it pays as it goes.
    #[inline(always)]
    unsafe fn shift<const LONG: bool>(&self, to: *mut Term, distance: u64) -> (Term, HandleList) {
        let (mut handles, mut meter) =
            (HandleList::default(), work::Meter::<INSTRUCTIONS_PER_WORD>::default());
        let (from_end, to_end) = (self.block.start().wrapping_add(self.words), to.wrapping_add(self.words));
        // SAFETY: the block holds whole objects, and `to` has room for them.
        unsafe {
            let shifted = |pointer: Term| {
                if pointer.is_literal() {
                    pointer
                } else {
                    Term::from_raw(pointer.raw().wrapping_add(distance))
                }
            };
            // One offset, which ends at zero, is the cheapest way to step through both.
            let mut offset = -((self.words * size_of::<Term>()) as isize);
            while offset != 0 {
                let (from, to) = (from_end.byte_offset(offset), to_end.byte_offset(offset));
                if LONG {
                    meter.pay();
                }
                let word = *from;
                *to = word;
                if likely(word.is_immediate()) {
                } else if word.raw() & Term::POINTER_MASK != Header::TAG {
                    if !word.is_literal() {
                        // Volatile, or this becomes a conditional move and a store, which cost more.
                        to.write_volatile(Term::from_raw(word.raw().wrapping_add(distance)));
                    }
                } else if let header = Header::from_raw(word.raw())
                    && !header.holds_terms()
                {
                    if !LONG {
                        super::scan::move_boxed(header, from, to);
                    } else if from != to {
                        copy_words(from, to, 1 + header.size());
                    }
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
                    offset += (header.size() * size_of::<Term>()) as isize;
                }
                offset += size_of::<Term>() as isize;
            }
            (if self.term.is_immediate() { self.term } else { shifted(self.term) }, handles)
        }
    }
}

impl Heap {
    /// Moves a term here. A long one is not copied, so this is always quick.
    pub fn take(&mut self, mut owned: OwnedTerm) -> Result {
        if owned.words <= COPIED_AT_ONCE {
            return owned.copy_to(self);
        }
        self.overflow.try_reserve(1)?;
        self.overdraft = self.overdraft.saturating_add(owned.words as u32);
        self.add_chunk(core::mem::take(&mut owned.block));
        // SAFETY: the handles are in the block that has just changed hands.
        self.young_shared_bytes += unsafe { self.young_handles.append(&mut owned.handles) };
        Ok(owned.term)
    }
}

impl Drop for OwnedTerm {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the block that holds the handles is dropped after this.
        unsafe { self.handles.release() }
    }
}
