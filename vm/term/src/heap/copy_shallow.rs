//! Copying a term that is not deep, by recursion. Most messages and rows are such, and this passes each word once,
//! where a copy with a scan passes it twice.

use core::ptr::null_mut;

use super::HandleList;
use super::copy::Copied;
use super::measure::is_copied_cell;
use super::scan::move_boxed;
use crate::bits::Slice;
use crate::{Header, Kind, Term};

/// Each level takes a register window.
const LEVELS: usize = 5;

pub(super) enum Failure {
    NoRoom,
    TooDeep,
}

struct Copier {
    limit: *mut Term,
    handles: HandleList,
    failure: Failure,
}

/// # Safety
/// `start..limit` must be free for writing, and `pointer` must not be an immediate.
#[inline(always)]
pub(super) unsafe fn copy<const WITH_LITERALS: bool>(
    pointer: Term,
    start: *mut Term,
    limit: *mut Term,
) -> Result<Copied, Failure> {
    if !WITH_LITERALS && pointer.is_literal() {
        return Ok(Copied { term: pointer, end: start, handles: HandleList::default() });
    }
    let mut copier = Copier { limit, handles: HandleList::default(), failure: Failure::NoRoom };
    // SAFETY: as the caller promises.
    let (term, end) =
        unsafe { (pointer_to(start, pointer), copier.object::<WITH_LITERALS>(pointer, start, LEVELS)) };
    if end.is_null() { Err(copier.failure) } else { Ok(Copied { term, end, handles: copier.handles }) }
}

#[inline(always)]
unsafe fn pointer_to(copy: *mut Term, original: Term) -> Term {
    // SAFETY: the caller puts the copy there.
    unsafe { Term::from_raw(copy as u64 + (original.raw() & Term::POINTER_MASK)) }
}

/// Each method copies to `top`, and gives the new top, or null if it has failed.
impl Copier {
    #[inline(always)]
    unsafe fn object<const WITH_LITERALS: bool>(
        &mut self,
        pointer: Term,
        top: *mut Term,
        levels: usize,
    ) -> *mut Term {
        // SAFETY: as for `copy`.
        unsafe {
            if pointer.is_cons() {
                self.list::<WITH_LITERALS>(pointer, top, levels)
            } else {
                self.boxed::<WITH_LITERALS>(pointer, top, levels)
            }
        }
    }

    /// Copies what `word` points at, if it should be, and has `place` point at that.
    #[inline(always)]
    unsafe fn part<const WITH_LITERALS: bool>(
        &mut self,
        word: Term,
        place: *mut Term,
        top: *mut Term,
        levels: usize,
    ) -> *mut Term {
        if !WITH_LITERALS && word.is_literal() {
            return top;
        } else if levels == 0 {
            self.failure = Failure::TooDeep;
            return null_mut();
        }
        // SAFETY: the place is in an object that has been given its room.
        unsafe {
            *place = pointer_to(top, word);
            self.object::<WITH_LITERALS>(word, top, levels - 1)
        }
    }

    unsafe fn boxed<const WITH_LITERALS: bool>(
        &mut self,
        pointer: Term,
        start: *mut Term,
        levels: usize,
    ) -> *mut Term {
        // SAFETY: the source is a valid term, and room is checked before it is written to.
        unsafe {
            let (from, header) = (pointer.boxed_address(), *pointer.boxed_address().cast::<Header>());
            let mut bytes = header.size() * size_of::<Term>();
            let mut top = start.wrapping_byte_add(bytes).wrapping_add(1);
            if top > self.limit {
                return null_mut();
            } else if !header.holds_terms() {
                become self.leaf::<WITH_LITERALS>(pointer, start, levels);
            }
            start.cast::<Header>().write(header);
            while bytes != 0 {
                let (word, place) = (*from.byte_add(bytes), start.byte_add(bytes));
                place.write_volatile(word);
                bytes -= size_of::<Term>();
                if !word.is_immediate() {
                    top = self.part::<WITH_LITERALS>(word, place, top, levels);
                    if top.is_null() {
                        break;
                    }
                }
            }
            top
        }
    }

    /// There is room for it.
    #[inline(never)]
    unsafe fn leaf<const WITH_LITERALS: bool>(
        &mut self,
        pointer: Term,
        start: *mut Term,
        levels: usize,
    ) -> *mut Term {
        // SAFETY: as in `boxed`.
        unsafe {
            let header = *pointer.boxed_address().cast::<Header>();
            let mut top = move_boxed(header, pointer.boxed_address(), start);
            match header.kind() {
                Kind::Slice | Kind::Matcher => {
                    let slice = start.cast::<Slice>();
                    top = self.part::<WITH_LITERALS>((*slice).owner, &raw mut (*slice).owner, top, levels);
                    if !top.is_null() {
                        (*slice).follow_owner();
                    }
                }
                Kind::BufferHandle | Kind::Resource => self.handles.push(start.cast()),
                _ => {}
            }
            top
        }
    }

    unsafe fn list<const WITH_LITERALS: bool>(
        &mut self,
        mut list: Term,
        mut top: *mut Term,
        levels: usize,
    ) -> *mut Term {
        let limit = self.limit;
        // SAFETY: as in `boxed`.
        unsafe {
            loop {
                let cell = top;
                top = top.wrapping_add(2);
                if top > limit {
                    return null_mut();
                }
                let [head, tail] = *list.cons_address().cast::<[Term; 2]>();
                (*cell, list) = (head, tail);
                if !head.is_immediate() {
                    core::hint::cold_path();
                    top = self.part::<WITH_LITERALS>(head, cell, top, levels);
                    if top.is_null() {
                        return top;
                    }
                }
                if !is_copied_cell::<WITH_LITERALS>(tail) {
                    core::hint::cold_path();
                    *cell.add(1) = tail;
                    return if tail.is_immediate() {
                        top
                    } else {
                        self.part::<WITH_LITERALS>(tail, cell.add(1), top, levels)
                    };
                }
                *cell.add(1) = Term::from_cons_address(top);
            }
        }
    }
}
