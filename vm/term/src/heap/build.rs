//! Constructors of the basic shapes.

use alloc::rc::Rc;

use super::{Handle, Heap};
use crate::{Header, Kind, Result, Term, copy_words, work};

const INSTRUCTIONS_PER_ELEMENT: usize = 8;

impl Heap {
    #[inline(always)]
    pub fn cons(&mut self, head: Term, tail: Term) -> Result {
        let cell = self.allocate(2)?;
        // SAFETY: two words were just allocated.
        unsafe {
            cell.cast::<[Term; 2]>().write([head, tail]);
            Ok(Term::from_cons_address(cell))
        }
    }

    /// A header and `size` words, each from `word`.
    #[inline(always)]
    fn boxed(&mut self, kind: Kind, size: usize, mut word: impl FnMut(usize) -> u64) -> Result {
        if size > Header::MAX_SIZE {
            return Err(crate::Fault::SystemLimit);
        }
        let start = self.allocate(size + 1)?;
        // SAFETY: the header and `size` words were just allocated.
        unsafe {
            start.cast::<Header>().write(Header::new(kind, size));
            for index in 0..size {
                start.add(1 + index).cast::<u64>().write(word(index));
            }
            Ok(Term::from_boxed_address(start))
        }
    }

    /// An object of a kind that holds terms, with `field(index)` in each place.
    #[inline(always)]
    pub fn object_with(&mut self, kind: Kind, size: usize, mut field: impl FnMut(usize) -> Term) -> Result {
        assert!(kind.holds_terms());
        self.boxed(kind, size, |index| field(index).raw())
    }

    /// The same, and its fields, which may be changed until the BIF ends or pauses.
    #[inline(always)]
    pub fn object_mut<'heap>(
        &mut self,
        kind: Kind,
        size: usize,
        field: impl FnMut(usize) -> Term,
    ) -> Result<(Term, &'heap mut [Term])> {
        let term = self.object_with(kind, size, field)?;
        // SAFETY: the fields are initialised, and no one else has seen them.
        Ok((term, unsafe { core::slice::from_raw_parts_mut(term.boxed_address().add(1), size) }))
    }

    /// The same, from pieces laid end to end.
    #[inline(always)]
    pub fn join<'heap, const N: usize>(
        &mut self,
        kind: Kind,
        pieces: [&[Term]; N],
    ) -> Result<(Term, &'heap mut [Term])> {
        assert!(kind.holds_terms());
        let size = pieces.iter().map(|piece| piece.len()).sum();
        let start = self.allocate(1 + size)?;
        // SAFETY: the header and all the pieces fill exactly the words just allocated.
        unsafe {
            start.cast::<Header>().write(Header::new(kind, size));
            let mut next = start.add(1);
            for piece in &pieces {
                copy_words(piece.as_ptr(), next, piece.len());
                next = next.add(piece.len());
            }
            Ok((Term::from_boxed_address(start), core::slice::from_raw_parts_mut(start.add(1), size)))
        }
    }

    /// A tuple of any size, which pays as it goes. It is padded if `elements` has too few.
    pub fn long_tuple<'heap>(
        &mut self,
        size: usize,
        elements: impl IntoIterator<Item = Term>,
    ) -> Result<(Term, &'heap mut [Term])> {
        let mut elements = work::paying::<INSTRUCTIONS_PER_ELEMENT, _>(elements);
        self.object_mut(Kind::Tuple, size, |_| elements.next().unwrap_or(Term::NIL))
    }

    #[inline(always)]
    pub fn tuple(&mut self, elements: &[Term]) -> Result {
        self.object_with(Kind::Tuple, elements.len(), |index| elements[index])
    }

    #[inline(always)]
    pub fn float(&mut self, value: f64) -> Result {
        self.boxed(Kind::Float, 1, |_| value.to_bits())
    }

    /// An object of a kind that holds no pointers.
    #[inline(always)]
    pub(crate) fn raw_object(&mut self, kind: Kind, words: &[u64]) -> Result {
        self.boxed(kind, words.len(), |index| words[index])
    }

    /// The same, to be filled in.
    #[inline(always)]
    pub(crate) fn zeroed_object<'heap>(
        &mut self,
        kind: Kind,
        size: usize,
    ) -> Result<(Term, &'heap mut [u64])> {
        let term = self.boxed(kind, size, |_| 0)?;
        // SAFETY: the words are initialised, and no one else has seen them.
        Ok((term, unsafe { core::slice::from_raw_parts_mut(term.boxed_address().add(1).cast(), size) }))
    }

    /// `T` must be the type that `kind` stands for.
    pub(crate) fn handle<T>(&mut self, kind: Kind, object: Rc<T>) -> Result {
        let address = self.allocate(Handle::WORDS)?;
        let header = Header::new(kind, Handle::WORDS - 1);
        // SAFETY: the words were just allocated, and the handle takes over the count.
        unsafe {
            let handle = address.cast::<Handle>();
            handle.write(Handle { header, next: core::ptr::null_mut(), object: Rc::into_raw(object).cast() });
            self.young_handles.push(handle);
            Ok(Term::from_boxed_address(address))
        }
    }
}
