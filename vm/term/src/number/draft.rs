//! An integer under construction at the top of a heap.

use core::mem::MaybeUninit;

use crate::{Fault, Header, Heap, Kind, Result, Term, work};

/// The longest magnitude there may be, as in ERTS.
pub const MAX_WORDS: usize = 65_535;

/// The cost of a word in any one pass over an integer.
pub const INSTRUCTIONS_PER_WORD: usize = 16;

/// Words are appended from the least significant. Those beyond the capacity are dropped.
pub struct Draft {
    start: *mut u64,
    length: usize,
    capacity: usize,
}

impl Draft {
    #[inline(always)]
    pub fn new(heap: &mut Heap, capacity: usize) -> Result<Draft> {
        work::pay_if_long(capacity, INSTRUCTIONS_PER_WORD);
        Ok(Draft { start: heap.allocate(1 + capacity)?.wrapping_add(1).cast(), length: 0, capacity })
    }

    #[inline(always)]
    pub fn extend(&mut self, words: impl ExactSizeIterator<Item = u64>) {
        // SAFETY: the words up to the capacity are this draft's alone.
        let spare: &mut [MaybeUninit<u64>] = unsafe {
            core::slice::from_raw_parts_mut(self.start.add(self.length).cast(), self.capacity - self.length)
        };
        self.length += spare.len().min(words.len());
        spare.iter_mut().zip(words).for_each(|(slot, word)| _ = slot.write(word));
    }

    /// Appends words, and gives the first.
    ///
    /// # Safety
    /// The caller must write them all before the draft is used again.
    #[inline(always)]
    pub unsafe fn claim(&mut self, count: usize) -> *mut u64 {
        assert!(count <= self.capacity - self.length);
        self.length += count;
        self.start.wrapping_add(self.length - count)
    }

    #[inline(always)]
    pub fn push(&mut self, word: u64) {
        self.extend(core::iter::once(word));
    }

    #[inline(always)]
    pub fn words(&mut self) -> &mut [u64] {
        // SAFETY: `extend` has written them.
        unsafe { core::slice::from_raw_parts_mut(self.start, self.length) }
    }

    /// Gives the words back to the heap, if nothing was allocated since.
    #[inline(always)]
    pub fn discard(self, heap: &mut Heap) {
        self.release_from(heap, self.start.wrapping_sub(1));
    }

    #[inline(always)]
    fn release_from(&self, heap: &mut Heap, end: *mut u64) {
        if heap.top == self.start.wrapping_add(self.capacity).cast() {
            heap.top = end.cast();
        }
    }

    /// The integer in its shortest form.
    #[inline(always)]
    pub fn finish(mut self, heap: &mut Heap, negative: bool) -> Result {
        let mut words = &*self.words();
        while let [rest @ .., 0] = words {
            words = rest;
        }
        let (length, low) = (words.len(), words.first().copied().unwrap_or(0));
        if length <= 1 && low <= Term::SMALL_MAX as u64 + u64::from(negative) {
            self.discard(heap);
            return Ok(Term::small(if negative { -(low as i64) } else { low as i64 }));
        }
        if length > MAX_WORDS {
            return Err(Fault::SystemLimit);
        }
        self.release_from(heap, self.start.wrapping_add(length));
        let kind = if negative { Kind::NegativeBig } else { Kind::PositiveBig };
        // SAFETY: `new` left a word for the header before the magnitude.
        unsafe {
            let header = self.start.sub(1);
            header.write(Header::new(kind, length).raw());
            Ok(Term::from_boxed_address(header.cast()))
        }
    }
}
