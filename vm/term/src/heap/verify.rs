//! A second, simpler walk over what a collection has moved. Debug builds make it after each collection, and so
//! does the mode that collects at every chance.

use super::{Heap, sizing};
use crate::{Header, Kind, Term};

fn as_header(word: Term) -> Option<Header> {
    (word.raw() & Term::POINTER_MASK == Header::TAG).then(|| Header::from_raw(word.raw()))
}

impl Heap {
    /// The old generation from word `start` on must be whole objects, which point only at its own and at literals.
    #[inline(always)]
    pub(super) fn verify_from(&self, start: usize) {
        if cfg!(debug_assertions) || sizing::is_eager() {
            // SAFETY: so many words of the block have been written.
            verify(unsafe { core::slice::from_raw_parts(self.old.block.start(), self.old.used) }, start);
        }
    }
}

#[inline(never)]
fn verify(old: &[Term], mut at: usize) {
    let check = |term: Term| {
        if term.is_immediate() || term.is_literal() {
            return;
        }
        let address = if term.is_cons() { term.cons_address() } else { term.boxed_address() };
        let first = old.get(address.addr().wrapping_sub(old.as_ptr().addr()) / size_of::<Term>());
        let first = first.expect("a collection left a pointer out of its heap");
        assert!(as_header(*first).is_none() == term.is_cons(), "a collection left a pointer at no object");
    };
    while let Some(&word) = old.get(at) {
        let (terms, length) = match as_header(word) {
            None => (at..at + 2, 2),
            Some(header) => {
                assert!(header.raw() <= u32::MAX.into(), "a collection left a mark in place of a header");
                let has_owner = matches!(header.kind(), Kind::Slice | Kind::Matcher);
                let count = if header.holds_terms() { header.size() } else { has_owner.into() };
                (at + 1..at + 1 + count, 1 + header.size())
            }
        };
        at += length;
        assert!(at <= old.len(), "a collection left half an object");
        for &term in &old[terms] {
            assert!(as_header(term).is_none(), "a collection left a header inside an object");
            check(term);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "a pointer out of its heap"]
    fn a_stale_pointer_is_found() {
        let mut elsewhere = Heap::default();
        verify(&[Term::small(1), elsewhere.list([Term::NIL]).unwrap()], 0);
    }

    #[test]
    #[should_panic = "half an object"]
    fn an_object_that_is_cut_short_is_found() {
        let mut heap = Heap::default();
        let pair = heap.tuple(&[Term::NIL; 2]).unwrap();
        // SAFETY: the tuple has three words.
        verify(unsafe { core::slice::from_raw_parts(pair.boxed_address(), 2) }, 0);
    }
}
