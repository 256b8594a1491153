//! A process's stack, which both engines share. It grows downward and moves when it grows.
//!
//! An emulator frame is its Y registers, above which is the continuation that its caller pushed. A
//! process that is not running has a continuation on top, and is resumed by returning to it.

use alloc::boxed::Box;
use core::mem::MaybeUninit;

use sunbeam_term::{Fault, Result, Term};

/// Words that may be pushed below `limit` unchecked: continuations, and the bridges between engines.
pub const RED_ZONE: usize = 8;

/// The words by which a native frame may still grow after its function has checked the stack.
pub const UNCHECKED_GROWTH: usize = 84;

const INITIAL_WORDS: usize = 32;

/// Safe code can push and pop, which is checked, but cannot move its pointer:
///
/// ```compile_fail,E0133
/// fn skip(stack: &mut sunbeam_process::Stack) {
///     stack.set_pointer(stack.pointer().wrapping_add(1));
/// }
/// ```
#[repr(C)]
pub struct Stack {
    /// The last word pushed.
    pub(crate) pointer: *mut Term,
    pub(crate) limit: *mut Term,
    memory: Box<[MaybeUninit<Term>]>,
}

/// Words to lay under `top` for a while, so that the stack of an unfinished operation can be walked.
pub struct Cover {
    top: *mut Term,
    /// Oldest first.
    words: heapless::Vec<Term, 2>,
}

/// What a cover has hidden, and where the stack's pointer was.
pub struct Covered(Cover, *mut Term);

impl Cover {
    /// # Safety
    /// `top` must be in the stack that it is to cover, or in the upper half of its red zone.
    pub unsafe fn new(top: *mut Term, words: &[Term]) -> Cover {
        Cover { top, words: heapless::Vec::from_slice(words).unwrap_or_default() }
    }

    fn exchange(&mut self) {
        for (below, word) in (1..).zip(&mut self.words) {
            // SAFETY: the red zone has room for them, and any bits are a `Term`.
            *word = unsafe { self.top.sub(below).replace(*word) };
        }
    }
}

impl Default for Stack {
    #[inline]
    fn default() -> Stack {
        let mut memory = Box::<[MaybeUninit<Term>]>::default();
        let nowhere = memory.as_mut_ptr().cast::<Term>();
        Stack { pointer: nowhere, limit: nowhere.wrapping_add(RED_ZONE), memory }
    }
}

impl Stack {
    /// The last word pushed.
    #[inline(always)]
    pub fn pointer(&self) -> *mut Term {
        self.pointer
    }

    /// Where the red zone begins.
    #[inline(always)]
    pub fn limit(&self) -> *mut Term {
        self.limit
    }

    /// # Safety
    /// It must lie in the stack, with a valid frame or continuation in each word above it.
    #[inline(always)]
    pub unsafe fn set_pointer(&mut self, pointer: *mut Term) {
        self.pointer = pointer;
    }

    /// One past the oldest word.
    #[inline(always)]
    pub fn base(&self) -> *mut Term {
        self.limit.wrapping_sub(RED_ZONE).wrapping_add(self.size())
    }

    /// The stack's capacity, in words.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.memory.len()
    }

    /// The words outside the red zone.
    pub fn room(&self) -> usize {
        self.size().saturating_sub(RED_ZONE)
    }

    #[inline(always)]
    pub fn depth(&self) -> usize {
        (self.base() as usize - self.pointer as usize) / size_of::<Term>()
    }

    /// The words in use, newest first. Not all are terms.
    #[inline(always)]
    pub fn words(&self) -> &[Term] {
        // SAFETY: the words from the pointer to the base are ours, and any bits are a `Term`.
        unsafe { core::slice::from_raw_parts(self.pointer, self.depth()) }
    }

    #[inline(always)]
    pub fn words_mut(&mut self) -> &mut [Term] {
        // SAFETY: as in `words`.
        unsafe { core::slice::from_raw_parts_mut(self.pointer, self.depth()) }
    }

    /// Makes sure that `words` more can be pushed, and the red zone be left.
    #[inline(always)]
    pub fn reserve(&mut self, words: usize) -> Result<()> {
        if (self.pointer as usize) < self.limit.wrapping_add(words) as usize {
            self.grow(words)
        } else {
            Ok(())
        }
    }

    fn grow(&mut self, words: usize) -> Result<()> {
        let least = self.depth() + words + RED_ZONE;
        self.resize(least.max(2 * self.size()).max(INITIAL_WORDS)).or_else(|_| self.resize(least + least / 8))
    }

    /// Gives back memory if little is in use. A native frame may still grow, unchecked, to its full size.
    #[inline]
    pub fn shrink(&mut self) {
        let wanted = 2 * self.depth() + UNCHECKED_GROWTH;
        if self.size() > 4 * wanted {
            _ = self.resize(wanted);
        }
    }

    /// Keeps only what is in use, and the red zone.
    pub fn compact(&mut self) -> Result<()> {
        self.resize(self.depth() + RED_ZONE)
    }

    fn resize(&mut self, size: usize) -> Result<()> {
        let mut memory = Box::<[Term]>::try_new_uninit_slice(size).or(Err(Fault::OutOfMemory))?;
        let (start, depth) = (memory.as_mut_ptr().cast::<Term>(), self.depth());
        let pointer = start.wrapping_add(memory.len() - depth);
        if depth > 0 {
            // SAFETY: the new memory is separate, and has room for the words in use.
            unsafe { pointer.copy_from_nonoverlapping(self.pointer, depth) };
        }
        *self = Stack { pointer, limit: start.wrapping_add(RED_ZONE), memory };
        Ok(())
    }

    /// Makes room for the words and pushes them, the last on top.
    #[inline(always)]
    pub fn push_all<const N: usize>(&mut self, mut words: [Term; N]) -> Result<()> {
        self.reserve(N)?;
        words.reverse();
        self.pointer = self.pointer.wrapping_sub(N);
        // SAFETY: the room has just been reserved.
        unsafe { self.pointer.cast::<[Term; N]>().write(words) };
        Ok(())
    }

    /// Pushes into room that was reserved, or into the red zone.
    #[inline(always)]
    pub fn push(&mut self, word: Term) {
        assert!(
            self.pointer > self.limit.wrapping_sub(RED_ZONE),
            "the red zone is deeper than any run of pushes"
        );
        // SAFETY: there is a word below the pointer.
        unsafe {
            self.pointer = self.pointer.sub(1);
            self.pointer.write(word);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Term {
        assert!(self.depth() > 0);
        // SAFETY: it is not empty.
        unsafe { self.pop_unchecked() }
    }

    /// # Safety
    /// The stack must not be empty.
    #[inline(always)]
    pub unsafe fn pop_unchecked(&mut self) -> Term {
        debug_assert!(self.depth() > 0);
        // SAFETY: as the caller promises.
        unsafe {
            self.pointer = self.pointer.add(1);
            self.pointer.sub(1).read()
        }
    }

    #[inline(always)]
    pub fn discard(&mut self, words: usize) {
        assert!(words <= self.depth());
        self.pointer = self.pointer.wrapping_add(words);
    }

    /// # Safety
    /// It must not move until it is uncovered, with what this gives.
    pub unsafe fn cover(&mut self, mut cover: Cover) -> Covered {
        cover.exchange();
        let pointer = core::mem::replace(&mut self.pointer, cover.top.wrapping_sub(cover.words.len()));
        Covered(cover, pointer)
    }

    pub fn uncover(&mut self, Covered(mut cover, pointer): Covered) {
        cover.exchange();
        self.pointer = pointer;
    }

    /// Empties it and frees its memory.
    pub fn clear(&mut self) {
        *self = Stack::default();
    }
}
