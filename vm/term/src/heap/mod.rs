//! A process's private heap: a nursery that is bump-allocated, and an old generation.

mod block;
mod build;
mod collect;
mod copy;
mod copy_shallow;
mod copy_shared;
mod handle;
pub mod literal;
mod measure;
mod owned;
mod parcel;
mod scan;
mod sizing;
mod verify;

use alloc::rc::Rc;
use alloc::vec::Vec;

use block::Block;
pub use collect::{Collection, Collector};
pub(crate) use handle::Handle;
use handle::HandleList;
pub use measure::{flat_size, flat_size_within, whole_size};
pub use owned::OwnedTerm;
pub use parcel::Parcel;
pub use sizing::{collect_eagerly, set_nursery_budget};

use crate::{Buffer, Fault, Result, Term};

/// The engines keep `top` and `limit` in registers, and store them back before they call out.
#[repr(C)]
pub struct Heap {
    pub top: *mut Term,
    pub limit: *mut Term,
    /// Set when the nursery has overflowed, or many shared bytes were taken on.
    pub wants_collection: bool,
    /// The nursery is never made smaller than this many words. No machine has more than 32 bits can count.
    min_words: u32,
    nursery: Block,
    /// Chunks taken since the nursery filled. `top` is in one of them, if any.
    overflow: Vec<Block>,
    /// Their words, less those that were left unused when the next was taken.
    overflow_words: u32,
    /// How much more it may grow by if there is no memory to collect it: as much as it was given by others.
    overdraft: u32,
    young_handles: HandleList,
    young_shared_bytes: usize,
    old: Old,
}

#[derive(Default)]
struct Old {
    block: Block,
    used: usize,
    /// How much of the block may fill before the next major collection.
    allowed: usize,
    handles: HandleList,
    /// Shared bytes that may still be promoted before the next major collection.
    shared_allowance: isize,
    minor_collections: usize,
}

/// Sizes in words.
#[derive(Clone, Copy, Debug)]
pub struct HeapUse {
    pub young_size: usize,
    pub young_used: usize,
    pub old_size: usize,
    pub old_used: usize,
    /// Since the last major collection.
    pub minor_collections: usize,
}

/// A heap that takes memory when it is first used.
impl Default for Heap {
    #[inline]
    fn default() -> Heap {
        Heap::around(Block::default())
    }
}

impl Heap {
    #[inline]
    pub fn with_capacity(words: usize) -> Result<Heap> {
        let nursery = Block::new(words)?;
        sizing::account_nursery(0, words);
        Ok(Heap::around(nursery))
    }

    #[inline(always)]
    fn around(nursery: Block) -> Heap {
        Heap {
            top: nursery.start(),
            limit: nursery.end(),
            wants_collection: false,
            nursery,
            overflow: Vec::new(),
            overflow_words: 0,
            overdraft: 0,
            young_handles: HandleList::default(),
            young_shared_bytes: 0,
            old: Old::default(),
            min_words: 0,
        }
    }

    /// How many words are free without another chunk.
    #[inline(always)]
    pub fn room(&self) -> usize {
        (self.limit as usize - self.top as usize) / size_of::<Term>()
    }

    /// Makes sure of `words` of room. Nothing moves.
    #[inline(always)]
    pub fn reserve(&mut self, words: usize) -> Result<()> {
        if words > self.room() { self.chain_chunk(words) } else { Ok(()) }
    }

    /// Uninitialised words. The young generation is never scanned, so they may stay so.
    #[inline(always)]
    pub fn allocate(&mut self, words: usize) -> Result<*mut Term> {
        self.reserve(words)?;
        let start = self.top;
        self.top = start.wrapping_add(words);
        Ok(start)
    }

    #[cold]
    fn chain_chunk(&mut self, words: usize) -> Result<()> {
        self.overflow.try_reserve(1)?;
        let sizes = sizing::chunk_words(words, self.young_size());
        let chunk = sizes.into_iter().find_map(|size| Block::new(size).ok()).ok_or(Fault::OutOfMemory)?;
        let unused = self.room();
        (self.top, self.limit) = (chunk.start(), chunk.end());
        self.add_chunk(chunk);
        self.overflow_words -= unused as u32;
        Ok(())
    }

    /// There must be room in `overflow`.
    #[expect(clippy::disallowed_methods)]
    fn add_chunk(&mut self, chunk: Block) {
        self.overflow_words += chunk.words() as u32;
        self.overflow.push(chunk);
        self.wants_collection = true;
    }

    /// Takes over all the terms of a heap that was never given a nursery, nor collected. None moves.
    pub fn absorb(&mut self, other: &mut Heap) -> Result<()> {
        assert_eq!(other.nursery.words() + other.old.block.words(), 0);
        self.overflow.try_reserve(other.overflow.len())?;
        other.overflow.drain(..).for_each(|chunk| self.add_chunk(chunk));
        // SAFETY: the handles are in the chunks that have just changed hands.
        self.young_shared_bytes += unsafe { self.young_handles.append(&mut other.young_handles) };
        self.overdraft = self.overdraft.saturating_add(other.overdraft);
        *other = Heap::default();
        Ok(())
    }

    pub fn set_min_words(&mut self, words: usize) {
        self.min_words = words.try_into().unwrap_or(u32::MAX);
        self.wants_collection |= words > self.nursery.words();
    }

    /// Notes that the heap now keeps `bytes` alive outside itself.
    #[inline]
    pub fn charge_shared(&mut self, bytes: usize) {
        self.young_shared_bytes += bytes;
        if self.young_shared_bytes > sizing::SHARED_BYTES_PER_COLLECTION {
            self.wants_collection = true;
        }
    }

    /// # Safety
    /// Both must be handles of buffers in this heap, and no slice may go on using the bytes of the first's.
    pub(crate) unsafe fn exchange_buffers(&mut self, first: Term, young: Term) {
        let is_old = (self.old.block.start()..self.old.block.end()).contains(&first.boxed_address());
        if is_old {
            self.old.shared_allowance -= young.as_buffer().map_or(0, Buffer::capacity) as isize;
        }
        let [first, young] = [first, young].map(|term| term.boxed_address().cast::<Handle>());
        // SAFETY: each still holds one count.
        unsafe { core::ptr::swap(&raw mut (*first).object, &raw mut (*young).object) };
    }

    /// What has been charged since the last collection.
    #[inline]
    pub fn young_shared_bytes(&self) -> usize {
        self.young_shared_bytes
    }

    /// The shared binaries that it keeps alive, once for each handle.
    pub fn buffers(&self) -> impl Iterator<Item = Rc<Buffer>> {
        // SAFETY: the handles are in the heap, which stays borrowed.
        unsafe { self.young_handles.buffers().chain(self.old.handles.buffers()) }
    }

    /// Its share of the binaries and resources that it keeps alive.
    pub fn shared_bytes(&self) -> usize {
        // SAFETY: the handles are in the heap.
        unsafe { self.young_handles.share() + self.old.handles.share() }
    }

    #[inline]
    fn young_size(&self) -> usize {
        self.nursery.words() + self.overflow_words as usize
    }

    pub fn usage(&self) -> HeapUse {
        let young_size = self.young_size();
        HeapUse {
            young_size,
            young_used: young_size - self.room(),
            old_size: self.old.block.words(),
            old_used: self.old.used,
            minor_collections: self.old.minor_collections,
        }
    }
}

impl Drop for Heap {
    #[inline]
    fn drop(&mut self) {
        sizing::account_nursery(self.nursery.words(), 0);
        // SAFETY: the blocks that hold the handles are dropped after this.
        unsafe {
            self.young_handles.release();
            self.old.handles.release();
        }
    }
}
