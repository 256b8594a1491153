//! The start of a built image. The stub checks the file and deals with the firmware; this unpacks it.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

extern crate sunbeam_memops;

mod stub;

use core::alloc::{GlobalAlloc, Layout};
use core::arch::asm;
use core::{ptr, slice};

/// Whether the kernel and its payload came out right. They do not in faulty memory, or over their own source.
///
/// # Safety
/// Both ranges must be mapped, and the second unused.
unsafe extern "C" fn unpack(
    from: *const u8,
    packed: usize,
    to: *mut u8,
    length: usize,
    checksum: u64,
) -> bool {
    // SAFETY: the caller's promise.
    let (from, to) = unsafe { (slice::from_raw_parts(from, packed), slice::from_raw_parts_mut(to, length)) };
    sunbeam_image::inflate(&mut Default::default(), from, to).is_ok()
        && sunbeam_image::checksum(to) == checksum
}

/// The image crate links `alloc`, though nothing that is called here uses it.
struct NoHeap;

// SAFETY: every allocation fails.
unsafe impl GlobalAlloc for NoHeap {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static HEAP: NoHeap = NoHeap;

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: the firmware reports the trap and does not return.
    unsafe { asm!("unimp 0", options(noreturn)) }
}
