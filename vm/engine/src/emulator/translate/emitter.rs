//! Lays out instructions, fuses neighbours and resolves labels.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::{MaybeUninit, offset_of};

use sunbeam_beam::Site;
use sunbeam_term::{Fault, Result};

use crate::emulator::fusion::Fusions;
use crate::machine::{Encoded, Handler, Instruction, Label, Op, handler_of};

/// Where a branch leads. `None` raises an exception instead.
pub type Target = Option<Site>;

/// Instructions have padding.
type Word = MaybeUninit<u64>;

/// Room for any one instruction.
const FEWEST_WORDS: usize = 64;

/// Offsets are in bytes.
struct Patch {
    label: usize,
    instruction: usize,
    site: Site,
}

#[derive(Default)]
pub struct Emitter {
    pub fusions: Fusions,
    code: Vec<Word>,
    /// The bytes emitted so far. Only trailing items leave this unaligned.
    length: usize,
    offsets: Vec<u32>,
    patches: Vec<Patch>,
    last_instruction: usize,
    /// The instruction that the next may be fused into, and its handler so far.
    run: Option<(usize, Handler)>,
    /// Memory has been refused. What follows is written over what came before, and all is thrown away.
    is_refused: bool,
}

impl Emitter {
    pub fn restart(&mut self, site_count: usize) -> Result<()> {
        self.code.clear();
        self.offsets.clear();
        self.patches.clear();
        (self.length, self.run, self.is_refused) = (0, None, false);
        self.offsets.try_reserve(site_count + 1)?;
        Ok(self.code.try_reserve(FEWEST_WORDS)?)
    }

    pub fn start_site(&mut self) {
        self.length = self.length.next_multiple_of(size_of::<u64>());
        self.offsets.push(self.length as u32);
    }

    /// Jumps arrive here, so the next instruction should head a run of its own.
    pub fn end_run(&mut self) {
        self.run = None;
    }

    #[inline(always)]
    pub fn op<O: Op>(&mut self, op: O) {
        const { assert!(size_of::<Encoded<O>>() <= FEWEST_WORDS * size_of::<Word>()) };
        let at = self.start_instruction(size_of::<Encoded<O>>(), handler_of::<O>());
        self.write(at + offset_of!(Encoded<O>, op), op);
    }

    /// An operation whose first field is a [`Label`].
    #[inline(always)]
    pub fn branch<O: Op>(&mut self, target: Target, op: O) {
        self.op(op);
        self.patch(self.last_instruction + offset_of!(Encoded<O>, op), target);
    }

    /// An item after the last instruction, whose first field is a [`Label`].
    pub fn trail<T>(&mut self, target: Target, item: T) {
        const { assert!(size_of::<T>() <= FEWEST_WORDS * size_of::<Word>()) };
        let at = self.extend(size_of::<T>());
        self.write(at, item);
        self.patch(at, target);
        self.end_run();
    }

    fn patch(&mut self, label: usize, target: Target) {
        match target {
            Some(_) if self.patches.try_reserve(1).is_err() => self.is_refused = true,
            Some(site) => self.patches.push(Patch { label, instruction: self.last_instruction, site }),
            None => {}
        }
    }

    #[inline(always)]
    fn extend(&mut self, bytes: usize) -> usize {
        if self.length + bytes > self.code.capacity() * size_of::<Word>() {
            self.grow();
        }
        self.length += bytes;
        // SAFETY: there is room, and a `Word` may be uninitialised.
        unsafe { self.code.set_len(self.length.div_ceil(size_of::<Word>())) };
        self.length - bytes
    }

    /// Makes room for any one instruction.
    #[cold]
    fn grow(&mut self) {
        if self.is_refused || self.code.try_reserve(FEWEST_WORDS).is_err() {
            assert!(self.code.capacity() >= FEWEST_WORDS, "`restart` comes first");
            (self.length, self.run, self.is_refused) = (0, None, true);
        }
    }

    #[inline(always)]
    fn write<T>(&mut self, at: usize, value: T) {
        debug_assert!(at + size_of::<T>() <= self.length && at.is_multiple_of(align_of::<T>()));
        // SAFETY: the callers have made room there, in `Encoded`'s layout.
        unsafe { self.code.as_mut_ptr().byte_add(at).cast::<T>().write(value) }
    }

    #[inline(never)]
    fn start_instruction(&mut self, size: usize, handler: Handler) -> usize {
        let at = self.extend(size);
        self.write(at, Instruction::new(handler));
        self.last_instruction = at;
        let fused = self.run.and_then(|(head, so_far)| Some((head, self.fusions.find(so_far, handler)?)));
        if let Some((head, fused)) = fused {
            self.write(head, Instruction::new(fused));
        }
        self.run = fused.or(Some((at, handler)));
        at
    }

    pub fn finish(&mut self) -> Result<Box<[Word]>> {
        if self.is_refused {
            return Err(Fault::OutOfMemory);
        }
        while let Some(Patch { label, instruction, site }) = self.patches.pop() {
            self.write(label, Label(self.offsets[site] as i32 - instruction as i32));
        }
        exact_copy(&self.code)
    }

    /// Where each site starts.
    pub fn offsets(&self) -> Result<Box<[u32]>> {
        exact_copy(&self.offsets)
    }
}

fn exact_copy<T: Copy>(items: &[T]) -> Result<Box<[T]>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy.into())
}
