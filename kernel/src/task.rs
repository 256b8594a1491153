//! Long library calls on stacks of their own, which the timer interrupts.
//!
//! Every task sees its stack at the same address, with nothing mapped below it to overflow into.
//! What a task allocates is noted, so that it can be given up at any point and leave nothing behind.

use alloc::alloc::{Layout, alloc, dealloc};
use alloc::vec::Vec;
use core::hint::black_box;
use core::ptr::{NonNull, null_mut};
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering, compiler_fence};

use sunbeam_boot::context::Context;
use sunbeam_boot::cpu::{enable_interrupts, without_interrupts};
use sunbeam_boot::mmu::{self, TASK_STACK, TASK_STACK_PAGE};

use sunbeam_platform::{Job, Progress};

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
static IS_IN_ALLOCATOR: AtomicBool = AtomicBool::new(false);

pub struct Task {
    stack: NonNull<u8>,
    /// The task's own context while it waits, and its caller's while it runs.
    other: Context,
    job: Job,
    progress: Progress,
    /// Those that it has allocated and not freed.
    blocks: Vec<(*mut u8, Layout)>,
}

impl Task {
    pub fn new(job: Job) -> Option<Self> {
        // SAFETY: the layout is not empty.
        let stack = NonNull::new(unsafe { alloc(STACK) })?;
        Some(Self {
            stack,
            other: Context::new(TASK_STACK.end, run),
            job,
            progress: Progress::Interrupted,
            blocks: Vec::new(),
        })
    }
}

impl sunbeam_platform::Task for Task {
    fn advance(&mut self) -> Progress {
        assert!(RUNNING.load(Ordering::Relaxed).is_null(), "a task cannot run another");
        if self.progress == Progress::Interrupted {
            let task = &raw mut *self;
            without_interrupts(|| {
                RUNNING.store(task, Ordering::Relaxed);
                ALLOCATOR.divert(true);
                time::set_slice(Some(SLICE));
                // SAFETY: no other task is running, and this one's stack is mapped before it resumes.
                unsafe {
                    mmu::map_task_stack((*task).stack.addr().get());
                    Context::exchange(&raw mut (*task).other);
                }
                RUNNING.store(null_mut(), Ordering::Relaxed);
                ALLOCATOR.divert(false);
                time::set_slice(None);
            });
        }
        self.progress
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        let is_done = self.progress == Progress::Done;
        let abandoned = if is_done { &[][..] } else { &self.blocks };
        for &(block, layout) in abandoned.iter().chain([&(self.stack.as_ptr(), STACK)]) {
            // SAFETY: nothing can resume the task now, and a job hands nothing out until it is done.
            unsafe {
                if !is_done {
                    // The job has had no chance to wipe its keys.
                    block.write_bytes(0, layout.size());
                }
                dealloc(black_box(block), layout)
            }
        }
    }
}

/// The bottom of a task's stack. The `Task` may move while it waits, so it is looked up each time.
extern "C" fn run() -> ! {
    // SAFETY: `advance` lends the task for as long as it runs, and the job itself does not move with it.
    let job = unsafe { &*(*RUNNING.load(Ordering::Relaxed)).job };
    enable_interrupts();
    job();
    end(Progress::Done)
}

fn end(progress: Progress) -> ! {
    without_interrupts(|| {
        // SAFETY: as in `run`.
        unsafe { (*RUNNING.load(Ordering::Relaxed)).progress = progress };
        suspend();
    });
    unreachable!("a task was resumed after its end")
}

/// Makes a call of the allocator that frees `old` unless that is null, and gives a block of `layout` if there
/// is one. In a task it notes both, and a refusal ends the task.
#[inline(always)]
pub fn noting(old: *mut u8, layout: Option<Layout>, call: impl FnOnce() -> *mut u8) -> *mut u8 {
    let is_in_task = !RUNNING.load(Ordering::Relaxed).is_null() && !IS_IN_ALLOCATOR.load(Ordering::Relaxed);
    if is_in_task {
        enter_allocator();
    }
    let new = call();
    if is_in_task {
        leave_allocator(old, layout.map(|layout| (new, layout)));
    }
    new
}

#[inline(never)]
fn enter_allocator() {
    IS_IN_ALLOCATOR.store(true, Ordering::Relaxed);
    compiler_fence(Ordering::SeqCst);
    // SAFETY: as in `run`, and the task cannot be suspended now.
    if unsafe { (*RUNNING.load(Ordering::Relaxed)).blocks.try_reserve(1) }.is_err() {
        leave_allocator(null_mut(), Some((null_mut(), STACK)));
    }
}

#[inline(never)]
fn leave_allocator(old: *mut u8, new: Option<(*mut u8, Layout)>) {
    let is_refused = new.is_some_and(|(block, _)| block.is_null());
    if !is_refused {
        // SAFETY: as in `enter_allocator`.
        let blocks = unsafe { &mut (*RUNNING.load(Ordering::Relaxed)).blocks };
        if !old.is_null()
            && let Some(at) = blocks.iter().rposition(|&(block, _)| block == old)
        {
            blocks.swap_remove(at);
        }
        blocks.extend(new);
    }
    compiler_fence(Ordering::SeqCst);
    IS_IN_ALLOCATOR.store(false, Ordering::Relaxed);
    if is_refused {
        end(Progress::OutOfMemory);
    }
}

/// Called by the timer's interrupt handler, on the stack of a task whose slice is over.
pub fn preempt() {
    if IS_IN_ALLOCATOR.load(Ordering::Relaxed) {
        time::set_slice(Some(GRACE_TO_LEAVE_ALLOCATOR))
    } else {
        suspend()
    }
}

fn suspend() {
    // SAFETY: a task is running with interrupts off, so `other` is its caller on the main stack.
    unsafe { Context::exchange(&raw mut (*RUNNING.load(Ordering::Relaxed)).other) }
}
