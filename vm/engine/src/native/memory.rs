//! Memory for machine code. It has pages of its own, away from data that changes.

use alloc::alloc::{Layout, alloc};
use alloc::vec::Vec;
use core::ops::Range;
use core::ptr::NonNull;

use linked_list_allocator::Heap;

const PAGE: usize = 8192;
const CHUNK: usize = 16 * PAGE;
/// A line of the instruction cache.
const ALIGNMENT: usize = 32;

#[derive(Default)]
pub struct CodeMemory {
    chunks: Vec<Heap>,
}

/// The words of one piece of code.
pub struct CodeBlock(NonNull<[u32]>);

fn layout(words: usize) -> Option<Layout> {
    Layout::from_size_align((words * size_of::<u32>()).next_multiple_of(ALIGNMENT), ALIGNMENT).ok()
}

impl CodeMemory {
    pub fn allocate(&mut self, words: usize) -> Option<CodeBlock> {
        let wanted = layout(words)?;
        let found = self.chunks.iter_mut().rev().find_map(|chunk| chunk.allocate_first_fit(wanted).ok());
        let start = found.or_else(|| {
            let size = (wanted.size() + ALIGNMENT).next_multiple_of(CHUNK);
            self.chunks.try_reserve(1).ok()?;
            // SAFETY: the size is not zero, and the chunk is never freed.
            let mut chunk = unsafe {
                Heap::new(NonNull::new(alloc(Layout::from_size_align(size, PAGE).ok()?))?.as_ptr(), size)
            };
            let start = chunk.allocate_first_fit(wanted).ok();
            self.chunks.push(chunk);
            start
        })?;
        Some(CodeBlock(NonNull::slice_from_raw_parts(start.cast(), words)))
    }

    /// Nothing may run the block's code again.
    pub fn free(&mut self, block: CodeBlock) {
        let start = block.0.cast::<u8>();
        let owner =
            self.chunks.iter_mut().find(|chunk| (chunk.bottom()..chunk.top()).contains(&start.as_ptr()));
        if let Some((chunk, layout)) = owner.zip(layout(block.0.len())) {
            // SAFETY: `allocate` took it from this chunk with this layout, and the block is given up.
            unsafe { chunk.deallocate(start, layout) };
        }
    }

    pub fn bytes(&self) -> usize {
        self.chunks.iter().map(Heap::size).sum()
    }
}

impl CodeBlock {
    pub fn address(&self) -> u32 {
        self.range().start as u32
    }

    pub fn range(&self) -> Range<usize> {
        let start = self.0.cast::<u8>().as_ptr() as usize;
        start..start + self.0.len() * size_of::<u32>()
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the block owns them.
        unsafe { core::slice::from_raw_parts(self.0.cast().as_ptr(), self.range().len()) }
    }

    pub fn words(&mut self) -> &mut [u32] {
        // SAFETY: the block owns them, and any bits are a `u32`.
        unsafe { self.0.as_mut() }
    }
}

/// Changes instructions of live code.
///
/// # Safety
/// They must lie in a [`CodeBlock`] that is not freed, or in the kernel.
pub unsafe fn patch(platform: &dyn sunbeam_platform::Platform, address: u32, words: &[u32]) {
    let start = address as usize;
    // SAFETY: as the caller promises.
    unsafe { (start as *mut u32).copy_from_nonoverlapping(words.as_ptr(), words.len()) };
    platform.publish_code(start..start + size_of_val(words));
}
