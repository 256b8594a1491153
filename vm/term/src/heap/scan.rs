//! The breadth-first walk that collecting and copying share: objects are moved to the end of a
//! region, and a scan through that region moves whatever they point at.
//!
//! A *run* of list cells with immediate heads, such as a string, is moved at once and needs no scan.
//! Until the scan passes it, its first cell holds a mark and then the head.

use core::hint::likely;

use super::Handle;
use crate::bits::Slice;
use crate::words::copy_word_and;
use crate::{Header, Kind, Term};

/// A header that no term has. Its size is the distance to the run's last cell.
const RUN_MARK: u64 = 1 << 63 | Header::new(Kind::Float, 0).raw();

pub(super) trait Mover {
    /// The end of what has been moved so far.
    fn top(&self) -> *mut Term;

    /// Moves the object that `pointer` leads to, if it should move. `None` gives up the walk.
    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term>;

    /// Called for each word or object that the scan passes.
    #[inline(always)]
    fn pay(&mut self) {}

    /// Sees each handle that has moved.
    #[inline(always)]
    unsafe fn moved_handle(&mut self, _handle: *mut Handle) {}
}

/// # Safety
/// From `next` to the mover's top there must be whole objects whose pointers are not yet relocated.
#[inline(always)]
pub(super) unsafe fn scan(mover: &mut impl Mover, mut next: *mut Term) -> Option<()> {
    // SAFETY: each step lands on a term or a header, as only objects of terms are walked into.
    unsafe {
        while next != mover.top() {
            mover.pay();
            let word = *next;
            if likely(word.is_immediate()) {
                next = next.add(1);
            } else if word.raw() & Term::POINTER_MASK != Header::TAG {
                *next = mover.relocate(word)?;
                next = next.add(1);
            } else {
                let header = Header::from_raw(word.raw());
                if header.holds_terms() {
                } else if (word.raw() as i64) < 0 {
                    next.cast::<[Term; 2]>().write([*next.add(1), Term::from_cons_address(next.add(2))]);
                    // Shifting the mark out needs no 64-bit constant.
                    next = next.add(((word.raw() << 1) >> (1 + Header::SIZE_SHIFT)) as usize);
                } else {
                    match header.kind() {
                        Kind::Slice | Kind::Matcher => {
                            let slice = &mut *next.cast::<Slice>();
                            slice.owner = mover.relocate(slice.owner)?;
                            slice.follow_owner();
                        }
                        Kind::BufferHandle | Kind::Resource => mover.moved_handle(next.cast()),
                        _ => {}
                    }
                    next = next.add(header.size());
                }
                next = next.add(1);
            }
        }
    }
    Some(())
}

/// Moves the rest of a run after its first cell, and returns the end. `take` gets each tail and the
/// place for its cell, and gives that cell if it belongs to the run.
///
/// # Safety
/// `first` must be a cell that has just been moved, with an immediate head, and `take` must check for room.
#[inline(always)]
pub(super) unsafe fn move_run(
    first: *mut Term,
    mut take: impl FnMut(Term, *mut Term) -> Option<[Term; 2]>,
) -> *mut Term {
    // SAFETY: as the caller promises.
    unsafe {
        let (mut end, mut tail) = (first.add(2), *first.add(1));
        while let Some([head, rest]) = take(tail, end) {
            end.sub(1).cast::<[Term; 2]>().write([Term::from_cons_address(end), head]);
            (end, tail) = (end.add(2), rest);
        }
        let distance = end.offset_from_unsigned(first) as u64 - 2;
        if distance != 0 {
            *end.sub(1) = tail;
            first
                .cast::<[Term; 2]>()
                .write([Term::from_raw(RUN_MARK | distance << Header::SIZE_SHIFT), *first]);
        }
        end
    }
}

/// Copies a boxed object and returns the end of the copy. Most are too short for `memcpy` to pay.
///
/// # Safety
/// `header` must be that of the object at `from`, and `to` must have room for it.
#[inline(always)]
pub(super) unsafe fn move_boxed(header: Header, from: *const Term, to: *mut Term) -> *mut Term {
    // SAFETY: both sides hold the header and its words.
    unsafe {
        copy_word_and(header.size(), from, to);
        to.add(header.size()).add(1)
    }
}
