//! Memory that is shared with a device. It is never freed, since the device goes on using it.

use alloc::alloc::{Layout, alloc_zeroed};
use core::ptr::{NonNull, copy_nonoverlapping};
use core::sync::atomic::{Ordering, compiler_fence};

use spin::Mutex;
use sunbeam_boot::cpu;
use sunbeam_boot::physical::Physical;
use sunbeam_drivers::dma::{Iommu, PAGE_SIZE, SharedMemory, Table};

use crate::memory::physical_address;

#[derive(Clone, Copy)]
pub struct Shared {
    start: NonNull<u8>,
    length: usize,
    device_address: u32,
}

// SAFETY: the memory is never freed, and is reached only by volatile accesses and copies.
unsafe impl Send for Shared {}

/// It is turned on for the first device, and its one table serves all.
static IOMMU: Mutex<Option<Iommu<Physical>>> = Mutex::new(None);

fn zeroed_pages(count: usize) -> Option<NonNull<u8>> {
    let layout = Layout::from_size_align(count.max(1) * PAGE_SIZE, PAGE_SIZE).ok()?;
    // SAFETY: the layout is not empty.
    NonNull::new(unsafe { alloc_zeroed(layout) })
}

impl Shared {
    pub fn new(length: usize) -> Option<Shared> {
        let mut iommu = IOMMU.lock();
        if iommu.is_none() {
            // SAFETY: a page of zeros is a valid table, and it is never freed.
            let table = unsafe { zeroed_pages(1)?.cast::<Table>().as_ref() };
            *iommu = crate::bridge::start_iommu(table, physical_address(table.as_ptr().addr()));
        }
        let pages = length.div_ceil(PAGE_SIZE);
        let (iommu, start) = (iommu.as_mut()?, zeroed_pages(pages)?);
        let pages = (0..pages).map(|page| physical_address(start.addr().get() + page * PAGE_SIZE));
        Some(Shared { start, length, device_address: iommu.map(pages)? })
    }

    #[inline]
    fn at<T>(&self, offset: usize, length: usize) -> *mut T {
        assert!(
            offset <= self.length && length <= self.length - offset && offset.is_multiple_of(align_of::<T>())
        );
        self.start.as_ptr().wrapping_add(offset).cast()
    }
}

/// The processor keeps loads in order, and stores too, so only the compiler needs fences.
impl SharedMemory for Shared {
    fn device_address(&self) -> u32 {
        self.device_address
    }

    #[inline]
    fn load(&self, offset: usize) -> u32 {
        // SAFETY: `at` checks the bounds and the alignment.
        let word = unsafe { self.at::<u32>(offset, 4).read_volatile() };
        compiler_fence(Ordering::Acquire);
        word
    }

    #[inline]
    fn store(&self, offset: usize, word: u32) {
        compiler_fence(Ordering::Release);
        // SAFETY: `at` checks the bounds and the alignment.
        unsafe { self.at::<u32>(offset, 4).write_volatile(word) }
    }

    #[inline]
    fn read(&self, offset: usize, bytes: &mut [u8]) {
        // SAFETY: `at` checks the bounds, and no reference points into this memory.
        unsafe { copy_nonoverlapping(self.at(offset, bytes.len()), bytes.as_mut_ptr(), bytes.len()) }
    }

    #[inline]
    fn write(&self, offset: usize, bytes: &[u8]) {
        // SAFETY: as in `read`.
        unsafe { copy_nonoverlapping(bytes.as_ptr(), self.at(offset, bytes.len()), bytes.len()) }
    }

    #[inline]
    fn drain(&self) {
        cpu::drain_stores();
    }
}
