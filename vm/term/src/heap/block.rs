//! An owned run of uninitialised words.

use alloc::alloc::{Layout, alloc, dealloc};

use sunbeam_platform::memory;

use crate::{Fault, Result, Term};

/// More than any machine here has, and little enough that sums of sizes cannot overflow.
pub(super) const MAX_WORDS: usize = 1 << 28;

pub(super) struct Block {
    start: *mut Term,
    words: usize,
}

impl Default for Block {
    #[inline(always)]
    fn default() -> Block {
        Block { start: core::ptr::dangling_mut(), words: 0 }
    }
}

impl Block {
    #[inline]
    pub fn new(words: usize) -> Result<Block> {
        if words == 0 {
            return Ok(Block::default());
        }
        if words > MAX_WORDS || memory::is_exhausted(words * size_of::<Term>()) {
            return Err(Fault::OutOfMemory);
        }
        // SAFETY: the size is not zero.
        let start = unsafe { alloc(Block::layout(words)) }.cast::<Term>();
        if start.is_null() { Err(Fault::OutOfMemory) } else { Ok(Block { start, words }) }
    }

    #[inline(always)]
    fn layout(words: usize) -> Layout {
        // SAFETY: `new` has bounded the size.
        unsafe { Layout::from_size_align_unchecked(words * size_of::<Term>(), align_of::<Term>()) }
    }

    /// Gives back what lies beyond `words`, if the allocator can take that without moving the rest.
    pub fn shorten(&mut self, words: usize) -> bool {
        let [old, new] = [self.words, words].map(|words| words * size_of::<Term>());
        // SAFETY: the block has the old size, and `words` follows the new one.
        let is_shorter = new < old
            && memory::in_place_resizing()
                .is_some_and(|resize| unsafe { resize(self.start.cast(), old, new) });
        if is_shorter {
            self.words = words;
        }
        is_shorter
    }

    /// Makes any term that still points here go wrong at once.
    #[cold]
    pub fn poison(&mut self) {
        // SAFETY: the words are its own.
        unsafe { self.start.write_bytes(0x5a, self.words) };
    }

    #[inline(always)]
    pub fn start(&self) -> *mut Term {
        self.start
    }

    #[inline(always)]
    pub fn end(&self) -> *mut Term {
        self.start.wrapping_add(self.words)
    }

    #[inline(always)]
    pub fn words(&self) -> usize {
        self.words
    }
}

impl Drop for Block {
    #[inline]
    fn drop(&mut self) {
        if self.words != 0 {
            // SAFETY: `new` allocated it with this layout.
            unsafe { dealloc(self.start.cast(), Block::layout(self.words)) }
        }
    }
}
