//! The global allocator: a free list for each size class, and whole pages for anything larger.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::{Cell, RefCell};
use core::ops::Range;
use core::ptr::{self, null_mut};
use core::slice;

use sunbeam_platform::BlockUse;
use sunbeam_platform::memory::{self, Pressure};

use crate::PAGE_SIZE;
use crate::classes::{self, CLASSES, GRAIN};
use crate::pages::{Page, Pages};
use crate::slabs::{FreeList, SlabPage, Slabs};
use crate::tally::Tally;
use crate::window::{MapPiece, PIECE_SIZE, Window};

/// Slabs may grow to twice their pages at the last census, and this many more, before the next.
const CENSUS_SLACK: usize = 512;

/// The fields of the fast paths come first, where one base register reaches them all.
#[repr(C)]
pub struct Allocator {
    lists: [FreeList; classes::COUNT],
    is_diverted: Cell<bool>,
    class_by_grain: [u8; classes::LARGEST / GRAIN],
    pool: RefCell<Pool>,
}

struct Pool {
    pages: Pages,
    slabs: Slabs,
    window: Window,
    next_census: usize,
    /// As of the last census.
    small: Tally,
    large: Tally,
}

impl Pool {
    #[inline(always)]
    fn free_bytes(&self) -> usize {
        self.pages.free_count() * PAGE_SIZE
    }

    #[inline(always)]
    fn resize(&mut self, block: *mut u8, sizes: [usize; 2]) -> bool {
        let [old, new] = sizes.map(|size| size.div_ceil(PAGE_SIZE));
        if new > old && !memory::admits(sizes[1] - sizes[0], self.free_bytes()) {
            return false;
        }
        if self.window.contains(block) {
            return self.window.resize(block, sizes, &mut self.pages, &self.slabs);
        }
        let first = self.slabs.page(block);
        if new < old {
            self.pages.release(first + new..first + old);
        }
        new <= old || self.pages.take_exactly(first + old..first + new)
    }
}

// SAFETY: the contract of `new` keeps calls from overlapping.
unsafe impl Sync for Allocator {}

impl Allocator {
    /// # Safety
    /// Only one processor may use the allocator. Interrupt handlers must not, nor switch to another
    /// task in the middle of a call.
    pub const unsafe fn new() -> Self {
        let pool = Pool {
            pages: Pages::new(&mut []),
            slabs: Slabs::new(0, &mut []),
            window: Window::new(0, &mut [], |_, _| {}),
            next_census: CENSUS_SLACK,
            small: Tally::NONE,
            large: Tally::NONE,
        };
        Self {
            lists: [const { FreeList::new() }; classes::COUNT],
            is_diverted: Cell::new(false),
            class_by_grain: classes::BY_GRAIN,
            pool: RefCell::new(pool),
        }
    }

    /// Hands the allocator its memory. `None` means that no range has room for its tables.
    ///
    /// # Safety
    /// Call this once. The ranges must be unused for ever, made of whole pages, and in ascending order.
    pub unsafe fn manage(&self, ranges: &[Range<usize>]) -> Option<()> {
        // A page at each end is never free, which spares `Pages` its edge cases.
        let base = ranges.first()?.start - PAGE_SIZE;
        let count = (ranges.last()?.end - base) / PAGE_SIZE + 1;
        let table_size = (count * (size_of::<Page>() + size_of::<SlabPage>())).next_multiple_of(PAGE_SIZE);
        let tables = ranges.iter().find(|range| range.len() > table_size)?.start;

        let mut pool = self.pool.borrow_mut();
        // SAFETY: the tables fit side by side in memory that is left out below.
        unsafe {
            pool.pages = Pages::new(new_table(tables, count));
            pool.slabs = Slabs::new(base, new_table(tables + count * size_of::<Page>(), count));
        }
        for range in ranges {
            let start = if range.start == tables { tables + table_size } else { range.start };
            pool.pages.release((start - base) / PAGE_SIZE..(range.end - base) / PAGE_SIZE);
        }
        Some(())
    }

    /// Lets a block of bytes be made of pieces, when no free run is long enough. Other blocks may hold code or
    /// terms, whose addresses must fit in 31 bits.
    ///
    /// # Safety
    /// Call this once, after `manage`. The addresses must have no other use, and `map` must do as its type says.
    pub unsafe fn open_window(&self, addresses: Range<usize>, map: MapPiece) -> Option<()> {
        let count = addresses.len() / PIECE_SIZE;
        // SAFETY: the block is never freed, and is of the table's size.
        let places = unsafe {
            new_table(ptr::NonNull::new(self.alloc(Layout::array::<u32>(count).ok()?))?.addr().get(), count)
        };
        self.with_pool(|pool| pool.window = Window::new(addresses.start, places, map));
        Some(())
    }

    /// Whether a panic has come in the middle of a call that changes its pages.
    pub fn is_busy(&self) -> bool {
        self.pool.try_borrow_mut().is_err()
    }

    /// Has [`take_listed`](Self::take_listed) and [`put_in_list`](Self::put_in_list) decline, so that their
    /// callers' slow paths see every call.
    pub fn divert(&self, is_diverted: bool) {
        self.is_diverted.set(is_diverted);
    }

    /// The bytes in free pages. Takes time in proportion to the number of free small blocks.
    pub fn free_bytes(&self) -> usize {
        self.with_pool(|pool| {
            self.census(pool);
            pool.free_bytes()
        })
    }

    /// Of small blocks and of large ones. It takes as long as `free_bytes`.
    pub fn block_use(&self) -> [BlockUse; 2] {
        self.with_pool(|pool| {
            self.census(pool);
            [pool.small.0, pool.large.0]
        })
    }

    /// As `free_bytes`, but at once: slabs that have emptied since the last census count as used.
    pub fn known_free_bytes(&self) -> usize {
        self.with_pool(|pool| pool.free_bytes())
    }

    /// The common case of `alloc`, which calls nothing: a small block that is already in its list.
    #[inline(always)]
    pub fn take_listed(&self, layout: Layout) -> Option<*mut u8> {
        let class = self.class_of(layout.size(), layout.align()).filter(|_| !self.is_diverted.get())?;
        self.lists[class].pop()
    }

    /// The common case of `dealloc`, which calls nothing. Tells whether it took the block.
    ///
    /// # Safety
    /// As for `dealloc`.
    #[inline(always)]
    pub unsafe fn put_in_list(&self, block: *mut u8, layout: Layout) -> bool {
        let class = self.class_of(layout.size(), layout.align()).filter(|_| !self.is_diverted.get());
        // SAFETY: the caller has finished with the block, which came from this class.
        class.map(|class| unsafe { self.lists[class].push(block) }).is_some()
    }

    /// Resizes a block of whole pages where it lies. It can only grow if the pages after it are free.
    ///
    /// # Safety
    /// The block must be one of `old_size`, and is then one of `new_size`.
    pub unsafe fn resize_in_place(&self, block: *mut u8, old_size: usize, new_size: usize) -> bool {
        old_size.min(new_size) > classes::LARGEST && self.resize_pages(block, old_size, new_size)
    }

    #[inline(always)]
    fn with_pool<T>(&self, action: impl FnOnce(&mut Pool) -> T) -> T {
        action(&mut self.pool.borrow_mut())
    }

    #[inline(always)]
    fn class_of(&self, size: usize, align: usize) -> Option<usize> {
        // The offset of the last byte, once the size is a multiple of the alignment.
        let last_byte = (size - 1) | (align - 1);
        let class = usize::from(*self.class_by_grain.get(last_byte / GRAIN)?);
        // SAFETY: the table holds only indices of classes.
        unsafe { core::hint::assert_unchecked(class < classes::COUNT) };
        Some(class)
    }

    /// Returns empty slabs to the pool.
    #[cold]
    fn census(&self, pool: &mut Pool) {
        let (mut blocks, mut bytes) = (0, 0);
        for (class, list) in self.lists.iter().enumerate() {
            let in_use = pool.slabs.release_empty(class, list, &mut pool.pages);
            (blocks, bytes) = (blocks + in_use, bytes + in_use * CLASSES[class].size);
        }
        pool.small.set([blocks, bytes, pool.slabs.counts.iter().sum(), pool.slabs.page_count * PAGE_SIZE]);
        pool.next_census = 2 * pool.slabs.page_count + CENSUS_SLACK;
        memory::note_free(pool.free_bytes());
    }

    /// Before it raises an alarm, it makes sure that there is cause.
    #[inline(always)]
    fn report_free(&self, pool: &mut Pool) {
        if Pressure::at(pool.free_bytes()) > Pressure::last_noted() {
            self.census(pool);
        } else {
            memory::note_free(pool.free_bytes());
        }
    }

    /// Tries `attempt`, and once more after a census.
    #[inline(always)]
    fn insist(&self, size: usize, attempt: impl Fn(&mut Pool) -> Option<*mut u8>) -> *mut u8 {
        self.with_pool(|pool| {
            if size > memory::ram() {
                memory::note_refusal(size);
                return null_mut();
            }
            let mut census_taken = pool.slabs.page_count > pool.next_census;
            loop {
                if census_taken {
                    self.census(pool);
                }
                match attempt(pool) {
                    Some(block) => {
                        self.report_free(pool);
                        return block;
                    }
                    None if census_taken => {
                        memory::note_refusal(size);
                        return null_mut();
                    }
                    None => census_taken = true,
                }
            }
        })
    }

    #[inline(never)]
    fn alloc_from_new_slab(&self, class: usize) -> *mut u8 {
        self.insist(CLASSES[class].size, |pool| {
            pool.slabs.add(class, &self.lists[class], &mut pool.pages)?;
            self.lists[class].pop()
        })
    }

    /// Large blocks come from the bottom of a run, which leaves them room to grow.
    #[inline(never)]
    fn alloc_pages(&self, size: usize, align: usize) -> *mut u8 {
        self.insist(size, |pool| {
            memory::admits(size, pool.free_bytes()).then_some(())?;
            let aligned = |run: Range<usize>| pool.slabs.align(run.start, align);
            let block = match pool.pages.take(size.div_ceil(PAGE_SIZE), aligned) {
                Some(page) => pool.slabs.address(page),
                None if align == 1 => pool.window.take(size, &mut pool.pages, &pool.slabs)?,
                None => return None,
            };
            pool.large.add_run(size);
            Some(block)
        })
    }

    #[inline(never)]
    fn free_pages(&self, block: *mut u8, size: usize) {
        self.with_pool(|pool| {
            if pool.window.contains(block) {
                pool.window.resize(block, [size, 0], &mut pool.pages, &pool.slabs);
            } else {
                let first = pool.slabs.page(block);
                pool.pages.release(first..first + size.div_ceil(PAGE_SIZE));
            }
            pool.large.remove_run(size);
            memory::note_free(pool.free_bytes());
        });
    }

    #[inline(never)]
    fn resize_pages(&self, block: *mut u8, old_size: usize, new_size: usize) -> bool {
        self.with_pool(|pool| {
            let is_resized = pool.resize(block, [old_size, new_size]);
            if is_resized {
                pool.large.remove_run(old_size);
                pool.large.add_run(new_size);
            }
            self.report_free(pool);
            is_resized
        })
    }
}

/// # Safety
/// The memory must be aligned for `T`, and have no other use for ever.
unsafe fn new_table<T: Default>(address: usize, length: usize) -> &'static mut [T] {
    let table = ptr::with_exposed_provenance_mut::<T>(address);
    // SAFETY: the caller gives up the memory, and every element is written before it is lent.
    unsafe {
        (0..length).for_each(|index| table.add(index).write(T::default()));
        slice::from_raw_parts_mut(table, length)
    }
}

// SAFETY: a block is in one free list, or its pages in one free run, until it is handed out. Its class
// or page count follows from its layout alone, so it goes back to where it came from.
unsafe impl GlobalAlloc for Allocator {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match self.class_of(layout.size(), layout.align()) {
            Some(class) => self.lists[class].pop().unwrap_or_else(|| self.alloc_from_new_slab(class)),
            None => self.alloc_pages(layout.size(), layout.align()),
        }
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match self.class_of(layout.size(), layout.align()) {
            // SAFETY: the caller has finished with the block, which came from this class.
            Some(class) => unsafe { self.lists[class].push(block) },
            None => self.free_pages(block, layout.size()),
        }
    }

    #[inline(always)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let class_of = |size| self.class_of(size, layout.align());
        let stays = match (class_of(layout.size()), class_of(new_size)) {
            (None, None) => self.resize_pages(block, layout.size(), new_size),
            (old, new) => old == new,
        };
        if stays {
            return block;
        }
        // SAFETY: the caller vouches for the block and the new size. The copy fits both blocks.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(new_size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, layout.size().min(new_size));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}
