//! A message that is longer than any run of free memory, on its way to another heap. It shares literals, and so must
//! not outlast an [eviction](super::literal).

use alloc::vec::Vec;

use sunbeam_platform::memory;

use super::copy::Copier;
use super::scan::{Mover, scan};
use super::{Block, Handle, Heap};
use crate::{Fault, Result, Term, TryVec};

/// In words.
const PIECE: usize = 32 << 10;

pub struct Parcel {
    term: Term,
    /// It has only chunks.
    heap: Heap,
}

/// A copier that goes on in a new block when one is full.
struct Packer {
    copier: Copier<false, true>,
    /// Each with the end of what it holds, but for the last, which the copier is filling.
    blocks: Vec<(Block, *mut Term)>,
    scanned: usize,
}

impl Packer {
    fn add(&mut self, block: Block) -> Option<()> {
        (self.copier.top, self.copier.limit) = (block.start(), block.end());
        self.blocks.try_push((block, core::ptr::null_mut())).ok()
    }

    #[cold]
    unsafe fn relocate_to_new_block(&mut self, pointer: Term, end: *mut Term) -> Option<Term> {
        self.blocks.last_mut()?.1 = end;
        self.add(Block::new(PIECE.max(pointer.header().map_or(0, |header| 1 + header.size()))).ok()?)?;
        // SAFETY: as the caller of `relocate` promises.
        unsafe { self.copier.relocate(pointer) }
    }
}

impl Mover for Packer {
    #[inline(always)]
    fn top(&self) -> *mut Term {
        if self.scanned + 1 == self.blocks.len() { self.copier.top } else { self.blocks[self.scanned].1 }
    }

    #[inline(always)]
    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term> {
        let end = self.copier.top;
        // SAFETY: as the caller promises.
        unsafe { self.copier.relocate(pointer).or_else(|| self.relocate_to_new_block(pointer, end)) }
    }

    #[inline(always)]
    fn pay(&mut self) {
        self.copier.pay();
    }

    #[inline(always)]
    unsafe fn moved_handle(&mut self, handle: *mut Handle) {
        // SAFETY: as the caller promises.
        unsafe { self.copier.moved_handle(handle) }
    }
}

impl Parcel {
    /// For when no block of `words`, the term's [`flat_size`](super::flat_size), can be had. It must be a pointer.
    #[cold]
    pub fn in_pieces(term: Term, words: usize) -> Result<Parcel> {
        assert!(!term.is_immediate());
        let bytes = words * size_of::<Term>();
        let parcel = memory::admits(bytes, memory::free()).then(|| Parcel::pack(term)).flatten();
        parcel.ok_or_else(|| {
            memory::note_refusal(bytes);
            Fault::OutOfMemory
        })
    }

    fn pack(pointer: Term) -> Option<Parcel> {
        let block = Block::new(PIECE).ok()?;
        let mut packer =
            Packer { copier: Copier::new(block.start(), block.end()), blocks: Vec::new(), scanned: 0 };
        packer.add(block)?;
        // SAFETY: the blocks are new, and each is scanned from its start, in the order in which they were filled.
        let term = unsafe {
            let term = packer.relocate(pointer)?;
            while let Some(start) = packer.blocks.get(packer.scanned).map(|(block, _)| block.start()) {
                scan(&mut packer, start)?;
                packer.scanned += 1;
            }
            term
        };
        let mut heap = Heap::default();
        heap.overflow.try_reserve(packer.blocks.len()).ok()?;
        packer.blocks.into_iter().for_each(|(block, _)| heap.add_chunk(block));
        heap.overdraft = heap.overflow_words;
        heap.adopt(packer.copier.handles);
        Some(Parcel { term, heap })
    }

    /// Nothing is copied.
    pub fn deliver(mut self, heap: &mut Heap) -> Result {
        heap.absorb(&mut self.heap).and(Ok(self.term))
    }
}
