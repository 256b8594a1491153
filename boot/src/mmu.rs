//! Address translation. RAM is mapped in 4 MB frames, which TLB misses look up in one flat table.
//! Stacks lie below it, on locked pages with nothing mapped around them. Above it is a window of smaller pages.

use core::arch::asm;
use core::ops::Range;
use core::sync::atomic::{AtomicU64, Ordering};

pub const FRAME_SIZE: usize = 4 << 20;

/// Where the frame that holds the start of the kernel appears.
pub const RAM_START: usize = FRAME_SIZE;

/// The main stack is one page, so its memory is aligned to its size.
pub const MAIN_STACK: Range<usize> = 0x30_0000..0x38_0000;

/// The stack of whichever task is running.
pub const TASK_STACK: Range<usize> = 0x10_0000..0x14_0000;
pub const TASK_STACK_PAGE: usize = 64 << 10;

/// Where scattered pieces of RAM are lined up.
pub const WINDOW: Range<usize> = 4 << 30..5 << 30;
pub const WINDOW_PAGE: usize = 512 << 10;

pub(crate) const PRIMARY_CONTEXT: usize = 0x08;
pub(crate) const TAG_ACCESS: usize = 0x30;

pub(crate) mod asi {
    pub const IMMU: u8 = 0x50;
    pub const ITLB_IN: u8 = 0x54;
    pub const ITLB_ACCESS: u8 = 0x55;
    pub const ITLB_TAG: u8 = 0x56;
    pub const DMMU: u8 = 0x58;
    pub const DTLB_IN: u8 = 0x5c;
    pub const DTLB_ACCESS: u8 = 0x5d;
    pub const DMMU_DEMAP: u8 = 0x5f;
}

/// Bits of a translation table entry.
pub(crate) mod tte {
    const VALID: u64 = 1 << 63;
    pub const SIZE_64K: u64 = 1 << 61;
    pub const SIZE_512K: u64 = 2 << 61;
    pub const SIZE_4M: u64 = 3 << 61;
    pub const ADDRESS: u64 = (1 << 41) - (1 << 13);
    pub const LOCKED: u64 = 1 << 6;
    const CACHED: u64 = 3 << 4;
    const PRIVILEGED: u64 = 1 << 2;
    const WRITABLE: u64 = 1 << 1;
    const GLOBAL: u64 = 1;
    pub const RAM: u64 = VALID | CACHED | PRIVILEGED | WRITABLE | GLOBAL;
}

pub(crate) const FRAME_COUNT: usize = WINDOW.start / FRAME_SIZE;
pub(crate) const ENTRY_COUNT: usize = WINDOW.end / WINDOW_PAGE - WINDOW_BIAS;
/// The number of a page of the window, less this, is its place in the table.
pub(crate) const WINDOW_BIAS: usize = WINDOW.start / WINDOW_PAGE - FRAME_COUNT;

/// The entry for each frame of the first 4 GB and then for each page of the window, or zero.
pub(crate) static ENTRIES: [AtomicU64; ENTRY_COUNT] = [const { AtomicU64::new(0) }; ENTRY_COUNT];

/// The physical address that the entry code mapped at [`RAM_START`].
pub fn first_frame() -> u64 {
    unsafe extern "C" {
        safe static sunbeam_first_frame: u64;
    }
    sunbeam_first_frame
}

/// Makes the physical `frames` appear one after another from `start`.
///
/// # Safety
/// The frames must be RAM, and no address that is in use may change its meaning.
pub unsafe fn map_frames(start: usize, frames: &[u64]) {
    for (entry, frame) in ENTRIES[start / FRAME_SIZE..FRAME_COUNT].iter().zip(frames) {
        entry.store(frame | tte::RAM | tte::SIZE_4M, Ordering::Relaxed);
    }
}

/// Makes the mapped RAM at `memory` appear as [`TASK_STACK`].
///
/// # Safety
/// `memory` must be as long as the stack, and aligned to [`TASK_STACK_PAGE`]. No task may be running.
pub unsafe fn map_task_stack(memory: usize) {
    for offset in (0..TASK_STACK.len()).step_by(TASK_STACK_PAGE) {
        // SAFETY: with no task running, nothing uses these addresses.
        unsafe { lock_page(TASK_STACK.start + offset, memory + offset, tte::SIZE_64K) }
    }
}

/// Makes the mapped RAM at `memory` appear at this `page` of the [`WINDOW`] too, or else nothing.
///
/// # Safety
/// Both must be aligned to [`WINDOW_PAGE`], and nothing may be using the old meaning of `page`.
pub unsafe fn map_in_window(page: usize, memory: Option<usize>) {
    let entry = memory.map_or(0, |memory| entry_for(memory) | tte::SIZE_512K);
    ENTRIES[page / WINDOW_PAGE - WINDOW_BIAS].store(entry, Ordering::Relaxed);
    // SAFETY: the caller gives up the old translation.
    unsafe {
        asm!(
            "stxa %g0, [{page}] {demap}",
            "ba,pt %xcc, 2f", // As in `lock_page`.
            " membar #Sync",
            "2:",
            page = in(reg) page,
            demap = const asi::DMMU_DEMAP,
            options(nostack, preserves_flags),
        );
    }
}

/// For a page that starts at this mapped RAM. It lacks the size.
fn entry_for(memory: usize) -> u64 {
    let frame = ENTRIES[memory / FRAME_SIZE].load(Ordering::Relaxed) & tte::ADDRESS;
    (frame + (memory % FRAME_SIZE) as u64) | tte::RAM
}

/// Makes the page of mapped RAM at `memory` appear at `page` too, in place of what was there.
///
/// # Safety
/// Nothing may be using the old meaning of `page`, and interrupts must be off.
pub(crate) unsafe fn lock_page(page: usize, memory: usize, size: u64) {
    let entry = entry_for(memory) | tte::LOCKED | size;
    // SAFETY: the caller gives up the old translation. No TLB miss can come between these stores.
    unsafe {
        asm!(
            "stxa %g0, [{page}] {demap}",
            "stxa {page}, [{tag_access}] {dmmu}",
            "stxa {entry}, [%g0] {data_in}",
            "ba,pt %xcc, 2f", // UltraSPARC-I can hang on a membar after a mispredicted branch.
            " membar #Sync",
            "2:",
            page = in(reg) page,
            entry = in(reg) entry,
            tag_access = in(reg) TAG_ACCESS,
            demap = const asi::DMMU_DEMAP,
            dmmu = const asi::DMMU,
            data_in = const asi::DTLB_IN,
            options(nostack, preserves_flags),
        );
    }
}
