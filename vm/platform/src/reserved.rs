//! Filling room that `try_reserve` has made, so that nothing is allocated. Debug builds check that it is there.

#![expect(clippy::disallowed_methods, reason = "the room is there")]

use alloc::collections::VecDeque;
use alloc::vec::Vec;

pub trait Reserved<T>: Extend<T> {
    fn room(&self) -> usize;
    fn push_reserved(&mut self, item: T);
    fn insert_reserved(&mut self, index: usize, item: T);

    #[inline(always)]
    fn extend_reserved(&mut self, items: impl IntoIterator<Item = T>) {
        let items = items.into_iter();
        debug_assert!(items.size_hint().0 <= self.room());
        self.extend(items);
    }

    #[inline(always)]
    fn append_reserved<'a>(&mut self, items: &'a [T])
    where
        Self: Extend<&'a T>,
    {
        debug_assert!(items.len() <= self.room());
        self.extend(items);
    }
}

macro_rules! reserved {
    ($collection:ident, $push:ident) => {
        impl<T> Reserved<T> for $collection<T> {
            #[inline(always)]
            fn room(&self) -> usize {
                self.capacity() - self.len()
            }

            #[inline(always)]
            fn push_reserved(&mut self, item: T) {
                debug_assert!(self.room() > 0);
                self.$push(item);
            }

            #[inline(always)]
            fn insert_reserved(&mut self, index: usize, item: T) {
                debug_assert!(self.room() > 0);
                self.insert(index, item);
            }
        }
    };
}

reserved!(Vec, push);
reserved!(VecDeque, push_back);
