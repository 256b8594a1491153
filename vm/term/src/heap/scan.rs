//! The breadth-first walk that collecting and copying share: objects are moved to the end of a
//! region, and a scan through that region moves whatever they point at.

use super::Handle;
use crate::bits::Slice;
use crate::{Header, Kind, Term};

pub(super) trait Mover {
    /// The end of what has been moved so far.
    fn top(&self) -> *mut Term;

    /// Moves the object that `pointer` leads to, if it should move. `None` gives up the walk.
    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term>;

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
            let word = *next;
            if word.is_immediate() {
                next = next.add(1);
            } else if word.raw() & Term::POINTER_MASK != Header::TAG {
                *next = mover.relocate(word)?;
                next = next.add(1);
            } else {
                let header = Header::from_raw(word.raw());
                if !header.holds_terms() {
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

/// Copies a boxed object and returns the end of the copy. Most are too short for `memcpy` to pay.
///
/// # Safety
/// `header` must be that of the object at `from`, and `to` must have room for it.
#[inline(always)]
pub(super) unsafe fn move_boxed(header: Header, mut from: *const Term, mut to: *mut Term) -> *mut Term {
    // SAFETY: both sides hold the header and its words.
    unsafe {
        to.cast::<Header>().write(header);
        let last = to.add(header.size());
        while to != last {
            (from, to) = (from.add(1), to.add(1));
            // Volatile, or the loop is turned back into a call.
            to.write(from.read_volatile());
        }
        last.add(1)
    }
}
