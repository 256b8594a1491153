//! The symbols that `#[global_allocator]` would define.
//!
//! They are written out to reach their slow paths by `become`. After an ordinary call, even one that is
//! rarely made, every allocation would open a register window, and often spill one.

use core::alloc::{GlobalAlloc, Layout};
use core::ptr::null_mut;

use crate::memory::ALLOCATOR;
use crate::task;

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
    let layout = unsafe { Layout::from_size_align_unchecked(size, align) };
    // SAFETY: as above.
    task::noting(null_mut(), Some(layout), || unsafe { ALLOCATOR.alloc(layout) })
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
    task::noting(block, None, || unsafe {
        ALLOCATOR.dealloc(block, Layout::from_size_align_unchecked(size, align));
        null_mut()
    });
}

#[rustc_std_internal_symbol]
unsafe fn __rust_realloc(block: *mut u8, size: usize, align: usize, new_size: usize) -> *mut u8 {
    // SAFETY: `alloc` passes a block of ours with its layout, and a valid size.
    unsafe {
        let [old, new] = [size, new_size].map(|size| Layout::from_size_align_unchecked(size, align));
        task::noting(block, Some(new), || ALLOCATOR.realloc(block, old, new_size))
    }
}

#[rustc_std_internal_symbol]
unsafe fn __rust_alloc_zeroed(size: usize, align: usize) -> *mut u8 {
    // SAFETY: as in `__rust_alloc`.
    unsafe {
        let block = __rust_alloc(size, align);
        if !block.is_null() {
            block.write_bytes(0, size);
        }
        block
    }
}
