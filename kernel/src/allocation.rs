//! The symbols that `#[global_allocator]` would define.
//!
//! They are written out to reach their slow paths by `become`. After an ordinary call, even one that is
//! rarely made, every allocation would open a register window, and often spill one.

use core::alloc::{GlobalAlloc, Layout};

use crate::memory::ALLOCATOR;

#[rustc_std_internal_symbol]
unsafe fn __rust_alloc(size: usize, align: usize) -> *mut u8 {
    // SAFETY: `alloc` passes a valid layout, which is not empty.
    unsafe {
        match ALLOCATOR.take_listed(Layout::from_size_align_unchecked(size, align)) {
            Some(block) => block,
            None => become alloc_slowly(size, align),
        }
    }
}

#[inline(never)]
unsafe fn alloc_slowly(size: usize, align: usize) -> *mut u8 {
    // SAFETY: as in `__rust_alloc`.
    unsafe { ALLOCATOR.alloc(Layout::from_size_align_unchecked(size, align)) }
}

#[rustc_std_internal_symbol]
unsafe fn __rust_dealloc(block: *mut u8, size: usize, align: usize) {
    // SAFETY: `alloc` passes a block of ours with its layout.
    unsafe {
        if !ALLOCATOR.put_in_list(block, Layout::from_size_align_unchecked(size, align)) {
            become dealloc_slowly(block, size, align);
        }
    }
}

#[inline(never)]
unsafe fn dealloc_slowly(block: *mut u8, size: usize, align: usize) {
    // SAFETY: as in `__rust_dealloc`.
    unsafe { ALLOCATOR.dealloc(block, Layout::from_size_align_unchecked(size, align)) }
}

#[rustc_std_internal_symbol]
unsafe fn __rust_realloc(block: *mut u8, size: usize, align: usize, new_size: usize) -> *mut u8 {
    // SAFETY: `alloc` passes a block of ours with its layout, and a valid size.
    unsafe { ALLOCATOR.realloc(block, Layout::from_size_align_unchecked(size, align), new_size) }
}

#[rustc_std_internal_symbol]
unsafe fn __rust_alloc_zeroed(size: usize, align: usize) -> *mut u8 {
    // SAFETY: as in `__rust_alloc`.
    unsafe { ALLOCATOR.alloc_zeroed(Layout::from_size_align_unchecked(size, align)) }
}
