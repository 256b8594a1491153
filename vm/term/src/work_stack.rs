//! The stack of a walk over a term, which must not recurse.

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use crate::{Result, TryVec, work};

const INLINE: usize = 32;

/// Allocates nothing while the term is shallow.
pub struct WorkStack<T: Copy> {
    depth: usize,
    shallow: [MaybeUninit<T>; INLINE],
    deep: Vec<T>,
}

impl<T: Copy> Default for WorkStack<T> {
    #[inline(always)]
    fn default() -> Self {
        WorkStack { depth: 0, shallow: [const { MaybeUninit::uninit() }; INLINE], deep: Vec::new() }
    }
}

impl<T: Copy> WorkStack<T> {
    #[inline(always)]
    pub fn push(&mut self, item: T) -> Result<()> {
        match self.shallow.get_mut(self.depth) {
            Some(slot) => _ = slot.write(item),
            None => self.push_deep(item)?,
        }
        self.depth += 1;
        Ok(())
    }

    /// Pushes for a walk that has no way to fail, and abandons the operation if there is no memory.
    #[inline(always)]
    pub fn push_or_abandon(&mut self, item: T) {
        if self.push(item).is_err() {
            work::abandon();
        }
    }

    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.depth
    }

    #[cold]
    fn push_deep(&mut self, item: T) -> Result<()> {
        self.deep.try_push(item)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.depth = self.depth.checked_sub(1)?;
        match self.shallow.get(self.depth) {
            // SAFETY: every slot under the old depth was written by `push`.
            Some(slot) => Some(unsafe { slot.assume_init() }),
            None => self.deep.pop(),
        }
    }
}
