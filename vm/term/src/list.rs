//! Reading and building lists.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Fault, Heap, OrBadarg, Result, Term};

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
        let mut heads = self.heads();
        let length = heads.by_ref().count();
        heads.rest.is_nil().then_some(length)
    }

    /// The elements of a proper list, or `badarg`.
    #[inline]
    pub fn elements(self) -> Result<ListIter> {
        self.list_length().map(|_| self.heads()).or_badarg()
    }

    /// The elements of a proper list, or `badarg`.
    pub fn to_vec(self) -> Result<Vec<Term>> {
        let mut elements = Vec::new();
        elements.try_reserve_exact(self.list_length().or_badarg()?)?;
        elements.extend(self.heads());
        Ok(elements)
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
        for item in items {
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
