//! Compiling as the runtime does, in steps, and holding the compiler to what `cost` says of each.

use super::Subject;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use sunbeam_compiler::TooLarge;
use sunbeam_compiler::cost::{STEP, memory_for_step};

/// No work between two reports may be longer.
const LONGEST_STRETCH: usize = 2_000_000;

thread_local! {
    /// The bytes that this thread has allocated since its step began, less those freed, and the most of that.
    static GROWTH: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: `System` does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (now, most) = GROWTH.get();
        GROWTH.set((now + layout.size() as isize, most.max(now + layout.size() as isize)));
        // SAFETY: the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (now, most) = GROWTH.get();
        GROWTH.set((now - layout.size() as isize, most));
        // SAFETY: the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Refuses work beyond `limit`. Gives the work that was done too.
pub fn compile_within(
    subject: &mut Subject,
    index: usize,
    speculate: bool,
    limit: usize,
) -> (usize, Result<(), TooLarge>) {
    let (name, code_bytes) = (subject.names()[index], subject.code_bytes(index));
    let (spent, step_start) = (Cell::new(0), Cell::new(0));
    let spend = |work| {
        let (grown, promised) = (GROWTH.get().1 as usize, memory_for_step(code_bytes, step_start.get()));
        assert!(work <= LONGEST_STRETCH, "{name} did {work} at once");
        assert!(grown <= promised, "{name} took {grown} bytes in one step, not {promised}");
        spent.update(|spent| spent + work);
        if spent.get() - step_start.get() >= STEP {
            step_start.set(spent.get());
            GROWTH.take();
        }
        if spent.get() <= limit { Ok(()) } else { Err(TooLarge) }
    };
    GROWTH.take();
    let outcome = subject.compile(index, speculate, &spend, None).map(drop);
    (spent.get(), outcome)
}
