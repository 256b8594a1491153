//! The system's allocator, held to the guest's memory as the kernel's would be.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use sunbeam_platform::memory;

/// As in the kernel, a block up to this size may come out of the reserve.
const SMALL: usize = 32 << 10;

static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);
static USED: AtomicUsize = AtomicUsize::new(0);

pub fn limit_to(bytes: usize) {
    LIMIT.store(bytes, Relaxed);
    memory::keep_reserve(bytes, || memory::note_free(free()));
}

pub fn free() -> usize {
    LIMIT.load(Relaxed).saturating_sub(USED.load(Relaxed))
}

struct Limited;

#[global_allocator]
static ALLOCATOR: Limited = Limited;

// SAFETY: every request that is not refused goes to the system's allocator as it is.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let is_admitted = layout.size() <= SMALL || memory::admits(layout.size(), free());
        // SAFETY: the caller's promise.
        let block = if is_admitted { unsafe { System.alloc(layout) } } else { null_mut() };
        if block.is_null() {
            memory::note_refusal(layout.size());
        } else {
            USED.fetch_add(layout.size(), Relaxed);
            memory::note_free(free());
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        USED.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}
