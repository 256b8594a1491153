//! Copying a term out of one heap. Sharing is not kept, and literals are copied only `WITH_LITERALS`.

use super::block::MAX_WORDS;
use super::scan::{Mover, move_boxed, move_run, scan};
use super::{Block, Handle, HandleList, Heap, sizing};
use crate::{Fault, Kind, Result, Term, WorkStack};

struct Copier<const WITH_LITERALS: bool> {
    top: *mut Term,
    limit: *mut Term,
    handles: HandleList,
}

impl<const WITH_LITERALS: bool> Mover for Copier<WITH_LITERALS> {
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
                    self.top = copy_run::<WITH_LITERALS>(copy, self.limit.sub(1));
                }
                Some(Term::from_cons_address(copy))
            } else {
                let header = *pointer.boxed_address().cast::<crate::Header>();
                if copy.wrapping_add(header.size()) >= self.limit {
                    return None;
                }
                self.top = move_boxed(header, pointer.boxed_address(), copy);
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

#[inline(always)]
fn is_copied_cell<const WITH_LITERALS: bool>(term: Term) -> bool {
    if WITH_LITERALS { term.is_cons() } else { term.is_heap_cons() }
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
pub(super) unsafe fn copy_into<const WITH_LITERALS: bool>(
    pointer: Term,
    start: *mut Term,
    limit: *mut Term,
) -> Option<Copied> {
    let mut copier = Copier::<WITH_LITERALS> { top: start, limit, handles: HandleList::default() };
    // SAFETY: the first object is copied to `start`, and the scan goes on from there.
    let term = unsafe {
        let term = copier.relocate(pointer)?;
        scan(&mut copier, start)?;
        term
    };
    Some(Copied { term, end: copier.top, handles: copier.handles })
}

/// How many words a copy of the term takes.
pub fn flat_size(term: Term) -> Result<usize> {
    copied_size::<false>(term)
}

pub(super) fn copied_size<const WITH_LITERALS: bool>(mut term: Term) -> Result<usize> {
    let needs_copy = |term: Term| !term.is_immediate() && (WITH_LITERALS || !term.is_literal());
    let mut waiting = WorkStack::default();
    let mut words = 0;
    loop {
        while is_copied_cell::<WITH_LITERALS>(term)
            && let Some((head, tail)) = term.as_cons()
        {
            (words, term) = (words + 2, tail);
            if !head.is_immediate() {
                core::hint::cold_path();
                waiting.push(tail)?;
                term = head;
            }
        }
        if let Some(header) = term.header().filter(|_| needs_copy(term)) {
            words += 1 + header.size();
            let inner = match header.kind() {
                Kind::Slice | Kind::Matcher => 1,
                _ if header.holds_terms() => header.size(),
                _ => 0,
            };
            // SAFETY: that many words after the header are terms.
            for &field in unsafe { core::slice::from_raw_parts(term.boxed_address().add(1), inner) } {
                if needs_copy(field) {
                    waiting.push(field)?;
                }
            }
        }
        // Shared subterms can make a small term's copy astronomically large.
        if words > MAX_WORDS {
            return Err(Fault::OutOfMemory);
        }
        match waiting.pop() {
            Some(next) => term = next,
            None => return Ok(words),
        }
    }
}

impl Heap {
    /// Copies a term from anywhere to this heap.
    #[inline(always)]
    pub fn copy(&mut self, term: Term) -> Result {
        if term.is_immediate() {
            Ok(term)
        } else {
            self.copy_flat(term).map_or_else(|| self.copy_pointer(term), Ok)
        }
    }

    /// Most messages are a tuple of immediates, which needs no scan.
    #[inline(always)]
    fn copy_flat(&mut self, pointer: Term) -> Option<Term> {
        let header = pointer.header().filter(|header| header.holds_terms())?;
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

    fn copy_pointer(&mut self, pointer: Term) -> Result {
        // SAFETY: the words from top to limit are free.
        let Some(copied) = (unsafe { copy_into::<false>(pointer, self.top, self.limit) }) else {
            return self.copy_to_new_chunk(pointer);
        };
        self.top = copied.end;
        self.adopt(copied.handles);
        Ok(copied.term)
    }

    #[cold]
    fn copy_to_new_chunk(&mut self, pointer: Term) -> Result {
        let words = flat_size(pointer)?;
        let is_uncollected = self.nursery.words() != 0 && self.old.block.words() == 0;
        if is_uncollected && let Some(Ok(block)) = sizing::old_words_for_first_term(words).map(Block::new) {
            return self.copy_to_old(pointer, block);
        }
        self.reserve(words)?;
        self.copy_pointer(pointer)
    }

    /// What a new process is given to work on would survive its first collection, and so starts out old.
    fn copy_to_old(&mut self, pointer: Term, block: Block) -> Result {
        // SAFETY: the block is new.
        let copied =
            unsafe { copy_into::<false>(pointer, block.start(), block.end()) }.ok_or(Fault::OutOfMemory)?;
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
