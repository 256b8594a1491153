//! Long library calls on stacks of their own, which the timer interrupts.
//!
//! Every task sees its stack at the same address, with nothing mapped below it to overflow into.

use alloc::alloc::{Layout, alloc, dealloc};
use alloc::boxed::Box;
use core::ptr::{NonNull, null_mut};
use core::sync::atomic::{AtomicPtr, Ordering};

use sunbeam_boot::context::Context;
use sunbeam_boot::cpu::{enable_interrupts, without_interrupts};
use sunbeam_boot::mmu::{self, TASK_STACK, TASK_STACK_PAGE};

use crate::memory::ALLOCATOR;
use crate::time;

/// In nanoseconds.
const SLICE: u64 = 1_000_000;
const GRACE_TO_LEAVE_ALLOCATOR: u64 = 20_000;

const STACK: Layout = match Layout::from_size_align(TASK_STACK.end - TASK_STACK.start, TASK_STACK_PAGE) {
    Ok(layout) => layout,
    Err(_) => panic!("a page size is a power of two"),
};

static RUNNING: AtomicPtr<Task> = AtomicPtr::new(null_mut());

pub struct Task {
    stack: NonNull<u8>,
    /// The task's own context while it waits, and its caller's while it runs.
    other: Context,
    job: Option<Box<dyn FnOnce() + Send>>,
    finished: bool,
}

impl Task {
    pub fn new(job: Box<dyn FnOnce() + Send>) -> Option<Self> {
        // SAFETY: the layout is not empty.
        let stack = NonNull::new(unsafe { alloc(STACK) })?;
        Some(Self { stack, other: Context::new(TASK_STACK.end, run), job: Some(job), finished: false })
    }
}

impl sunbeam_platform::Task for Task {
    fn advance(&mut self) -> bool {
        assert!(RUNNING.load(Ordering::Relaxed).is_null(), "a task cannot run another");
        if !self.finished {
            let task = &raw mut *self;
            without_interrupts(|| {
                RUNNING.store(task, Ordering::Relaxed);
                time::set_slice(Some(SLICE));
                // SAFETY: no other task is running, and this one's stack is mapped before it resumes.
                unsafe {
                    mmu::map_task_stack((*task).stack.addr().get());
                    Context::exchange(&raw mut (*task).other);
                }
                RUNNING.store(null_mut(), Ordering::Relaxed);
                time::set_slice(None);
            });
        }
        self.finished
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        // SAFETY: `new` allocated the stack, and nothing can resume the task now.
        unsafe { dealloc(self.stack.as_ptr(), STACK) }
    }
}

/// The bottom of a task's stack. The `Task` may move while it waits, so it is looked up each time.
extern "C" fn run() -> ! {
    // SAFETY: `advance` lends the task for as long as it runs.
    let job = unsafe { (*RUNNING.load(Ordering::Relaxed)).job.take() };
    enable_interrupts();
    job.into_iter().for_each(|job| job());
    without_interrupts(|| {
        // SAFETY: as above.
        unsafe { (*RUNNING.load(Ordering::Relaxed)).finished = true };
        suspend();
    });
    unreachable!("a finished task was resumed")
}

/// Called by the timer's interrupt handler, on the stack of a task whose slice is over.
pub fn preempt() {
    if ALLOCATOR.is_busy() { time::set_slice(Some(GRACE_TO_LEAVE_ALLOCATOR)) } else { suspend() }
}

fn suspend() {
    // SAFETY: a task is running with interrupts off, so `other` is its caller on the main stack.
    unsafe { Context::exchange(&raw mut (*RUNNING.load(Ordering::Relaxed)).other) }
}
