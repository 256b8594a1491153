//! Copying a term out of one heap. Sharing is not kept, and literals are copied only `WITH_LITERALS`.

use super::copy_shallow::{self, Failure};
use super::measure::{flat_size, is_copied_cell};
use super::scan::{Mover, move_boxed, move_run, scan};
use super::{Block, Handle, HandleList, Heap, sizing};
use crate::{Fault, Result, Term, copy_words, work};

/// Up to this many words are copied in one go, and paid for afterwards.
pub(super) const COPIED_AT_ONCE: usize = 16 << 10;
pub(super) const INSTRUCTIONS_PER_WORD: usize = 8;

/// A `LONG` copier pays as it goes.
pub(super) struct Copier<const WITH_LITERALS: bool, const LONG: bool> {
    pub top: *mut Term,
    pub limit: *mut Term,
    pub handles: HandleList,
    meter: work::Meter<{ 2 * INSTRUCTIONS_PER_WORD }>,
}

impl<const WITH_LITERALS: bool, const LONG: bool> Copier<WITH_LITERALS, LONG> {
    #[inline(always)]
    pub fn new(top: *mut Term, limit: *mut Term) -> Self {
        Copier { top, limit, handles: HandleList::default(), meter: Default::default() }
    }
}

impl<const WITH_LITERALS: bool, const LONG: bool> Mover for Copier<WITH_LITERALS, LONG> {
    #[inline(always)]
    fn pay(&mut self) {
        if LONG {
            self.meter.pay();
        }
    }

    #[inline(always)]
    fn top(&self) -> *mut Term {
        self.top
    }

    #[inline(always)]
    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term> {
        if !WITH_LITERALS && pointer.is_literal() {
            return Some(pointer);
        }
        let copy = self.top;
        // SAFETY: the source is a valid term, and room is checked before each write.
        unsafe {
            if pointer.is_cons() {
                self.top = copy.wrapping_add(2);
                if self.top > self.limit {
                    return None;
                }
                let cell = *pointer.cons_address().cast::<[Term; 2]>();
                copy.cast::<[Term; 2]>().write(cell);
                if cell[0].is_immediate() && cell[1].is_cons() {
                    let limit =
                        if LONG { self.limit.min(copy.wrapping_add(COPIED_AT_ONCE)) } else { self.limit };
                    self.top = copy_run::<WITH_LITERALS>(copy, limit.sub(1));
                    if LONG {
                        work::pay(self.top.offset_from_unsigned(copy) * INSTRUCTIONS_PER_WORD);
                    }
                }
                Some(Term::from_cons_address(copy))
            } else {
                let header = *pointer.boxed_address().cast::<crate::Header>();
                if copy.wrapping_add(header.size()) >= self.limit {
                    return None;
                }
                self.top = if LONG {
                    copy_words(pointer.boxed_address(), copy, 1 + header.size());
                    copy.add(1 + header.size())
                } else {
                    move_boxed(header, pointer.boxed_address(), copy)
                };
                Some(Term::from_boxed_address(copy))
            }
        }
    }

    #[inline(always)]
    unsafe fn moved_handle(&mut self, handle: *mut Handle) {
        // SAFETY: the copy is on no list yet.
        unsafe { self.handles.push(handle) }
    }
}

/// # Safety
/// As for [`move_run`]. The room goes up to and includes `last_word`.
#[inline(never)]
unsafe fn copy_run<const WITH_LITERALS: bool>(first: *mut Term, last_word: *mut Term) -> *mut Term {
    // SAFETY: each tail is a valid term, and room is checked for each cell.
    unsafe {
        move_run(first, |tail, place| {
            let fits = is_copied_cell::<WITH_LITERALS>(tail) && place < last_word;
            fits.then(|| *tail.cons_address().cast::<[Term; 2]>()).filter(|cell| cell[0].is_immediate())
        })
    }
}

/// A finished copy. Its handles hold no counts until a list adopts them.
pub(super) struct Copied {
    pub term: Term,
    pub end: *mut Term,
    pub handles: HandleList,
}

/// Copies in one pass, without measuring first. `None` if it does not fit.
///
/// # Safety
/// `start..limit` must be free for writing, and `pointer` must not be an immediate.
#[inline(always)]
unsafe fn copy_into<const WITH_LITERALS: bool, const LONG: bool>(
    pointer: Term,
    start: *mut Term,
    limit: *mut Term,
) -> Option<Copied> {
    let mut copier = Copier::<WITH_LITERALS, LONG>::new(start, limit);
    // SAFETY: the first object is copied to `start`, and the scan goes on from there.
    let term = unsafe {
        let term = copier.relocate(pointer)?;
        scan(&mut copier, start)?;
        term
    };
    Some(Copied { term, end: copier.top, handles: copier.handles })
}

/// The same as [`copy_into`], for up to [`COPIED_AT_ONCE`] words of room.
///
/// # Safety
/// As for that.
#[inline(always)]
pub(super) unsafe fn copy_short_into<const WITH_LITERALS: bool>(
    pointer: Term,
    start: *mut Term,
    limit: *mut Term,
) -> Option<Copied> {
    #[inline(never)]
    unsafe fn deep<const WITH_LITERALS: bool>(
        pointer: Term,
        start: *mut Term,
        limit: *mut Term,
    ) -> Option<Copied> {
        // SAFETY: as the caller promises.
        unsafe { copy_into::<WITH_LITERALS, false>(pointer, start, limit) }
    }

    // SAFETY: as the caller promises.
    unsafe {
        match copy_shallow::copy::<WITH_LITERALS>(pointer, start, limit) {
            Err(Failure::TooDeep) => deep::<WITH_LITERALS>(pointer, start, limit),
            outcome => outcome.ok(),
        }
    }
}

/// The same for any amount of room.
///
/// # Safety
/// As for [`copy_into`].
#[inline(never)]
pub(super) unsafe fn copy_long_into<const WITH_LITERALS: bool>(
    pointer: Term,
    start: *mut Term,
    limit: *mut Term,
) -> Option<Copied> {
    // SAFETY: as the caller promises.
    unsafe { copy_into::<WITH_LITERALS, true>(pointer, start, limit) }
}

impl Heap {
    /// Copies a term from anywhere to this heap.
    #[inline(always)]
    pub fn copy(&mut self, term: Term) -> Result {
        self.copy_if_short(term).map_or_else(|| self.copy_measured(term, flat_size(term)?), Ok)
    }

    /// `None` unless it is short, and fits in the heap's room.
    #[inline(always)]
    pub fn copy_if_short(&mut self, term: Term) -> Option<Term> {
        if term.is_immediate() {
            Some(term)
        } else {
            self.copy_flat(term).or_else(|| self.copy_pointer(term))
        }
    }

    /// Most messages are a tuple of immediates, which needs no scan.
    #[inline(always)]
    fn copy_flat(&mut self, pointer: Term) -> Option<Term> {
        let header = pointer.header().filter(|header| header.holds_terms() && header.size() < 64)?;
        let (start, end) = (self.top, self.top.wrapping_add(1 + header.size()));
        if end > self.limit {
            return None;
        }
        // SAFETY: there is room for the object, whose words are all terms.
        unsafe {
            let (mut from, mut to) = (pointer.boxed_address().add(header.size()), end.sub(1));
            while to != start {
                if !(*from).is_immediate() {
                    return None;
                }
                *to = *from;
                (from, to) = (from.sub(1), to.sub(1));
            }
            start.cast::<crate::Header>().write(header);
            self.top = end;
            Some(Term::from_boxed_address(start))
        }
    }

    fn copy_pointer(&mut self, pointer: Term) -> Option<Term> {
        let (start, limit) = (self.top, self.limit.min(self.top.wrapping_add(COPIED_AT_ONCE)));
        // SAFETY: the words from top to limit are free.
        let copied = unsafe { copy_short_into::<false>(pointer, start, limit) }?;
        self.top = copied.end;
        self.adopt(copied.handles);
        work::pay_if_long(copied.end.addr() - start.addr(), INSTRUCTIONS_PER_WORD / size_of::<Term>());
        Some(copied.term)
    }

    /// `words` is the [`flat_size`] of the term, which is a pointer.
    #[cold]
    pub fn copy_measured(&mut self, pointer: Term, words: usize) -> Result {
        assert!(!pointer.is_immediate());
        let is_uncollected = self.nursery.words() != 0 && self.old.block.words() == 0 && words > self.room();
        if is_uncollected && let Some(Ok(block)) = sizing::old_words_for_first_term(words).map(Block::new) {
            return self.copy_to_old(pointer, block);
        }
        self.reserve(words)?;
        if words <= COPIED_AT_ONCE {
            return self.copy_pointer(pointer).ok_or(Fault::OutOfMemory);
        }
        // SAFETY: the words from top to limit are free.
        let copied =
            unsafe { copy_long_into::<false>(pointer, self.top, self.limit) }.ok_or(Fault::OutOfMemory)?;
        self.top = copied.end;
        self.adopt(copied.handles);
        Ok(copied.term)
    }

    /// What a new process is given to work on would survive its first collection, and so starts out old.
    fn copy_to_old(&mut self, pointer: Term, block: Block) -> Result {
        // SAFETY: the block is new.
        let copied = unsafe { copy_long_into::<false>(pointer, block.start(), block.end()) }
            .ok_or(Fault::OutOfMemory)?;
        let used = (copied.end.addr() - block.start().addr()) / size_of::<Term>();
        // SAFETY: they were just copied to the block, from handles that are still alive.
        let shared = unsafe { self.old.handles.adopt(copied.handles) };
        self.old.shared_allowance = (shared + sizing::SHARED_BYTES_PER_COLLECTION) as isize;
        (self.old.used, self.old.allowed, self.old.block) = (used, block.words(), block);
        // The heap's limit is checked at a collection.
        self.wants_collection = true;
        Ok(copied.term)
    }

    #[inline(always)]
    pub(super) fn adopt(&mut self, copies: HandleList) {
        if !copies.is_empty() {
            // SAFETY: they were just copied to this heap, from handles that are still alive.
            let bytes = unsafe { self.young_handles.adopt(copies) };
            self.charge_shared(bytes);
        }
    }
}
