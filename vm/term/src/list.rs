//! Reading and building lists.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Fault, Heap, OrBadarg, Result, Term, TryVec, fallible, work};

/// Up to this many cells are counted without paying.
pub const SHORT_LIST: usize = 32;
const INSTRUCTIONS_PER_CELL: usize = 8;
/// The cost of reading or building an element of a list.
const INSTRUCTIONS_PER_ELEMENT: usize = 32;

/// The heads of a list. When they end, `rest` is its last tail.
#[derive(Clone)]
pub struct ListIter {
    pub rest: Term,
}

impl Iterator for ListIter {
    type Item = Term;

    #[inline(always)]
    fn next(&mut self) -> Option<Term> {
        let head;
        (head, self.rest) = self.rest.as_cons()?;
        Some(head)
    }
}

impl Term {
    /// The heads of any term; an improper tail just ends them.
    #[inline(always)]
    pub fn heads(self) -> ListIter {
        ListIter { rest: self }
    }

    /// The length of a proper list.
    #[inline]
    pub fn list_length(self) -> Option<usize> {
        match self.skip_cells(SHORT_LIST) {
            (rest, length) if rest.is_nil() => Some(length),
            (rest, length) => rest.rest_of_length(length),
        }
    }

    /// What follows at most `limit` cells, and how many there were.
    #[inline(always)]
    pub fn skip_cells(self, limit: usize) -> (Term, usize) {
        let (mut rest, mut left) = (self, limit);
        while left != 0
            && let Some((_, tail)) = rest.as_cons()
        {
            (rest, left) = (tail, left - 1);
        }
        (rest, limit - left)
    }

    /// The length of a proper list, of which this is what follows `length` cells.
    #[inline(never)]
    pub fn rest_of_length(mut self, mut length: usize) -> Option<usize> {
        const STRIDE: usize = 8;
        let mut meter = work::Meter::<{ STRIDE * INSTRUCTIONS_PER_CELL }>::default();
        while let Some(rest) = (0..STRIDE).try_fold(self, |list, _| Some(list.as_cons()?.1)) {
            (self, length) = (rest, length + STRIDE);
            meter.pay();
        }
        let (rest, last) = self.skip_cells(STRIDE);
        rest.is_nil().then_some(length + last)
    }

    /// The elements of a proper list, or `badarg`.
    #[inline]
    pub fn elements(self) -> Result<impl Iterator<Item = Term>> {
        self.list_length().map(|_| work::paying::<INSTRUCTIONS_PER_ELEMENT, _>(self.heads())).or_badarg()
    }

    /// The elements of a proper list, or `badarg`.
    pub fn to_vec(self) -> Result<Vec<Term>> {
        let mut elements = fallible::with_capacity(self.list_length().or_badarg()?)?;
        elements.try_extend(self.heads()).and(Ok(elements))
    }

    #[inline]
    pub fn as_char(self) -> Option<char> {
        char::from_u32(self.as_small()?.try_into().ok()?)
    }

    /// The text of a flat list of code points, or `badarg`.
    pub fn to_text(self) -> Result<String> {
        let mut text = String::new();
        for element in self.elements()? {
            text.try_reserve(4)?;
            text.push(element.as_char().ok_or(Fault::Badarg)?);
        }
        Ok(text)
    }
}

/// Builds a list from its front, while other terms are built on the same heap.
pub struct ListBuilder {
    first: Term,
    last_tail: *mut Term,
}

impl Default for ListBuilder {
    #[inline(always)]
    fn default() -> ListBuilder {
        ListBuilder { first: Term::NIL, last_tail: core::ptr::null_mut() }
    }
}

impl ListBuilder {
    #[inline(always)]
    pub fn push(&mut self, heap: &mut Heap, element: Term) -> Result<()> {
        let cell = heap.cons(element, Term::NIL)?;
        self.link(cell);
        self.last_tail = cell.cons_address().wrapping_add(1);
        Ok(())
    }

    #[inline(always)]
    pub fn finish(mut self, tail: Term) -> Term {
        self.link(tail);
        self.first
    }

    #[inline(always)]
    fn link(&mut self, rest: Term) {
        // SAFETY: it is the tail of a cell that no one else has seen yet.
        match unsafe { self.last_tail.as_mut() } {
            Some(tail) => *tail = rest,
            None => self.first = rest,
        }
    }
}

impl Heap {
    #[inline]
    pub fn list(&mut self, elements: impl IntoIterator<Item = Term>) -> Result {
        self.list_with(elements, |_, element| Ok(element))
    }

    /// A list of what `make` builds for each item.
    #[inline]
    pub fn list_with<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut make: impl FnMut(&mut Heap, T) -> Result,
    ) -> Result {
        let mut list = ListBuilder::default();
        for item in work::paying::<INSTRUCTIONS_PER_ELEMENT, _>(items) {
            let element = make(self, item)?;
            list.push(self, element)?;
        }
        Ok(list.finish(Term::NIL))
    }

    /// A list of code points.
    pub fn string(&mut self, text: &str) -> Result {
        self.list(text.chars().map(|character| Term::from(character as usize)))
    }
}
