//! Free lists of small blocks, and the slabs of pages that they are cut from.
//!
//! Freeing a block keeps no count, to stay cheap. Empty slabs are found later, by a census of the lists.

use core::cell::Cell;
use core::ops::Range;
use core::ptr::{self, NonNull, null_mut};

use crate::PAGE_SIZE;
use crate::classes::{self, CLASSES};
use crate::pages::Pages;

/// Each free block starts with the address of the next.
pub struct FreeList(Cell<*mut u8>);

impl FreeList {
    pub const fn new() -> Self {
        Self(Cell::new(null_mut()))
    }

    #[inline(always)]
    pub fn pop(&self) -> Option<*mut u8> {
        // SAFETY: `push` wrote the link, and the block has been the list's since.
        NonNull::new(self.0.get())
            .inspect(|block| self.0.set(unsafe { block.cast().read() }))
            .map(NonNull::as_ptr)
    }

    /// # Safety
    /// The block must be unused, and of this list's class.
    #[inline(always)]
    pub unsafe fn push(&self, block: *mut u8) {
        // SAFETY: the block is ours now, and every class has the room and alignment for a link.
        unsafe { block.cast::<*mut u8>().write(self.0.replace(block)) }
    }
}

#[derive(Clone, Copy, Default)]
pub struct SlabPage {
    /// How many pages of the slab come before this one.
    position: u16,
    /// On a slab's first page: the free blocks that the census has met.
    free_blocks: u16,
}

const RELEASED: u16 = u16::MAX;

pub struct Slabs {
    /// The address of page 0.
    base: usize,
    table: &'static mut [SlabPage],
    pub page_count: usize,
    /// The slabs of each class.
    pub counts: [usize; classes::COUNT],
}

impl Slabs {
    pub const fn new(base: usize, table: &'static mut [SlabPage]) -> Self {
        Self { base, table, page_count: 0, counts: [0; classes::COUNT] }
    }

    pub fn address(&self, page: usize) -> *mut u8 {
        ptr::with_exposed_provenance_mut(self.base + page * PAGE_SIZE)
    }

    pub fn page(&self, address: *mut u8) -> usize {
        (address.addr() - self.base) / PAGE_SIZE
    }

    /// The first page from `page` on whose address is a multiple of `align`, a power of two.
    pub fn align(&self, page: usize, align: usize) -> usize {
        page + (self.address(page).addr().wrapping_neg() & (align - 1)) / PAGE_SIZE
    }

    /// Cuts a new slab into `list`. It comes from the top of a run, out of the way of large blocks.
    pub fn add(&mut self, index: usize, list: &FreeList, pages: &mut Pages) -> Option<()> {
        let class = &CLASSES[index];
        let align = class.size & class.size.wrapping_neg();
        let place = |run: Range<usize>| {
            self.align(if align > PAGE_SIZE { run.start } else { run.end - class.slab_pages }, align)
        };
        let first = pages.take(class.slab_pages, place)?;
        self.page_count += class.slab_pages;
        self.counts[index] += 1;
        for (page, position) in self.table[first..][..class.slab_pages].iter_mut().zip(0..) {
            *page = SlabPage { position, free_blocks: 0 };
        }
        for block in (0..class.slab_blocks).rev() {
            // SAFETY: the block lies in the pages just taken.
            unsafe { list.push(self.address(first).add(block * class.size)) }
        }
        Some(())
    }

    /// Gives back every slab whose blocks are all in `list`, and tells how many blocks of the class are in use.
    pub fn release_empty(&mut self, index: usize, list: &FreeList, pages: &mut Pages) -> usize {
        let (class, counted) = (&CLASSES[index], FreeList::new());
        let mut in_use = self.counts[index] * class.slab_blocks;
        while let Some(block) = list.pop() {
            in_use -= 1;
            self.table[self.slab_of(block)].free_blocks += 1;
            // SAFETY: the block only moves between lists.
            unsafe { counted.push(block) }
        }
        while let Some(block) = counted.pop() {
            let first = self.slab_of(block);
            let free_blocks = &mut self.table[first].free_blocks;
            if usize::from(*free_blocks) == class.slab_blocks {
                *free_blocks = RELEASED;
                self.page_count -= class.slab_pages;
                self.counts[index] -= 1;
                pages.release(first..first + class.slab_pages);
            } else if *free_blocks != RELEASED {
                *free_blocks = 0;
                // SAFETY: the block returns to the list that it came from.
                unsafe { list.push(block) }
            }
        }
        in_use
    }

    fn slab_of(&self, block: *mut u8) -> usize {
        let page = self.page(block);
        page - usize::from(self.table[page].position)
    }
}
