//! Maps RAM and gives what the image leaves of it to the allocator.

use core::ops::Range;
use core::{ptr, slice};

use spin::Once;
use sunbeam_boot::mmu::{self, MAIN_STACK, RAM_START};
use sunbeam_image::{Archive, Error, HEADER_LENGTH};
use sunbeam_memory::{Allocator, FRAME_SIZE, PIECE_SIZE, RamMap};
use sunbeam_platform::{LITERAL_ALIAS, MemoryUse};

const _: () = assert!(FRAME_SIZE == mmu::FRAME_SIZE && PIECE_SIZE == mmu::WINDOW_PAGE);

// SAFETY: there is one processor, no interrupt handler allocates, and a task is not preempted inside a call.
pub static ALLOCATOR: Allocator = unsafe { Allocator::new() };

static RAM: Once<RamMap> = Once::new();
/// The bytes of the payload that are not counted, nor is the RAM that they are in.
static LENT: Once<usize> = Once::new();

unsafe extern "C" {
    safe static _start: u8;
    safe static __data: u8;
    safe static __crypto: [u8; HEADER_LENGTH];
    safe static __zstd: [u8; HEADER_LENGTH];
    safe static __jam: [u8; HEADER_LENGTH];
    safe static __payload: [u8; HEADER_LENGTH];
}

/// Whether the image has the kernel's `.crypto` section. If not, the payload lies in its place.
pub fn has_crypto() -> bool {
    Archive::length(&__crypto) == Err(Error::NotAnArchive)
}

/// The same for the `.zstd` section, which comes after that.
pub fn has_zstd() -> bool {
    has_crypto() && Archive::length(&__zstd) == Err(Error::NotAnArchive)
}

/// The same for the `.jam` section, which is the last.
fn has_jam() -> bool {
    has_zstd() && Archive::length(&__jam) == Err(Error::NotAnArchive)
}

/// It takes the place of the sections that the image has no use for.
fn payload_header() -> *const [u8; HEADER_LENGTH] {
    match has_crypto() {
        false => &raw const __crypto,
        true if has_jam() => &raw const __payload,
        true if has_zstd() => &raw const __jam,
        true => &raw const __zstd,
    }
}

fn payload_length() -> Result<usize, Error> {
    // SAFETY: it is one of the statics above.
    Archive::length(unsafe { &*payload_header() })
}

/// Only the header may be read before the kernel serves its own TLB misses.
pub fn payload() -> Result<&'static [u8], Error> {
    let length = payload_length()?;
    // SAFETY: the image goes on for this long, and `map` keeps the allocator away from it.
    Ok(unsafe { slice::from_raw_parts(payload_header().cast(), length) })
}

/// All of the payload but its header, for a netboot to fill in.
///
/// # Safety
/// It must be dropped before [`payload`] is first called.
pub unsafe fn payload_body() -> &'static mut [u8] {
    let start = ptr::with_exposed_provenance_mut(payload_header().addr() + HEADER_LENGTH);
    // SAFETY: as in `payload`, and nothing else refers to it yet.
    unsafe { slice::from_raw_parts_mut(start, payload_length().unwrap_or(0).saturating_sub(HEADER_LENGTH)) }
}

/// Fills the table of frames, and returns the memory that it set aside for the main stack.
pub fn map(available: &[Range<u64>], lent_megabytes: u16) -> Option<usize> {
    let physical = |address: usize| mmu::first_frame() + (address - RAM_START) as u64;
    let image_end = payload_header().addr() + payload_length().unwrap_or(HEADER_LENGTH);
    let mut ram =
        RamMap::new(RAM_START, physical((&raw const _start).addr())..physical(image_end), available);
    ram.usable -= LENT.call_once(|| payload_length().unwrap_or(0).min(usize::from(lent_megabytes) << 20));
    let stack = ram.set_aside(MAIN_STACK.len())?;
    for start in [RAM_START, RAM_START + LITERAL_ALIAS] {
        // SAFETY: the firmware calls these frames RAM, and the image's frames stay where they are.
        unsafe { mmu::map_frames(start, &ram.frames) };
    }
    RAM.call_once(|| ram);
    Some(stack)
}

pub fn start() {
    // SAFETY: this runs once, the ranges leave out the image, the stack and the firmware, and the allocator maps
    // only pages of the window that no block has.
    unsafe {
        let map = |page, memory| mmu::map_in_window(page, memory);
        ALLOCATOR.manage(&RAM.wait().free).and_then(|()| ALLOCATOR.open_window(mmu::WINDOW, map))
    }
    .expect("there is no memory for a heap");
    sunbeam_platform::memory::keep_reserve(RAM.wait().usable, || _ = ALLOCATOR.free_bytes());
    // SAFETY: the caller promises the same.
    sunbeam_platform::memory::offer_in_place_resizing(|block, old, new| unsafe {
        ALLOCATOR.resize_in_place(block, old, new)
    });
}

/// For an address in RAM's first mapping.
pub fn physical_address(address: usize) -> u64 {
    RAM.wait().frames[(address - RAM_START) / FRAME_SIZE] + (address % FRAME_SIZE) as u64
}

pub fn usage() -> MemoryUse {
    let optional = payload_header().addr() - (&raw const __crypto).addr();
    MemoryUse {
        total: RAM.wait().usable,
        free: ALLOCATOR.free_bytes(),
        kernel: (&raw const __data).addr() - (&raw const _start).addr() + optional,
        image: payload_length().unwrap_or(0) - LENT.wait(),
    }
}

pub fn is_short() -> bool {
    ALLOCATOR.known_free_bytes() * 3 < RAM.wait().usable
}
