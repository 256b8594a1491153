//! Jobs that pause themselves, and whose panic ends only them.
//!
//! Each runs in the far end of the main stack, above the same unmapped page. The few frames of a paused one
//! are copied out of it, so any number can wait.

use alloc::vec::Vec;
use core::panic::PanicInfo;
use core::ptr::{null_mut, with_exposed_provenance_mut};
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use sunbeam_boot::context::Context;
use sunbeam_boot::cpu;
use sunbeam_boot::mmu::MAIN_STACK;
use sunbeam_platform::coroutine::{Job, OnPanic, Progress};

use crate::memory::ALLOCATOR;

const STACK_TOP: usize = MAIN_STACK.start + (MAIN_STACK.end - MAIN_STACK.start) / 2;

static RUNNING: AtomicPtr<Coroutine> = AtomicPtr::new(null_mut());

pub struct Coroutine {
    /// Its own context while it waits, and its caller's while it runs.
    other: Context,
    /// What lay under `STACK_TOP` when it paused.
    frames: Vec<u8>,
    job: Option<Job>,
    on_panic: OnPanic,
    /// It runs with interrupts as its caller has them. A quiet measurement holds them back.
    has_interrupts: bool,
    progress: Progress,
}

impl Coroutine {
    pub fn new(job: Job, on_panic: OnPanic) -> Self {
        let (other, frames) = (Context::new(STACK_TOP, run), Vec::new());
        Self { other, frames, job: Some(job), on_panic, has_interrupts: false, progress: Progress::Paused }
    }

    /// Tells whether there was memory for it.
    fn save_frames(&mut self) -> bool {
        let (start, length) = (self.other.lowest_address(), STACK_TOP - self.other.lowest_address());
        self.frames.clear();
        self.frames.try_reserve(length).is_ok() && {
            // SAFETY: that part of the stack is mapped, the vector has room, and nothing reads the copy as bytes.
            unsafe {
                self.frames.as_mut_ptr().copy_from_nonoverlapping(with_exposed_provenance_mut(start), length);
                self.frames.set_len(length);
            }
            true
        }
    }
}

impl sunbeam_platform::coroutine::Coroutine for Coroutine {
    fn resume(&mut self) -> Progress {
        let here = 0_u8;
        assert!(RUNNING.load(Relaxed).is_null() && self.progress == Progress::Paused);
        assert!(
            !(MAIN_STACK.start..STACK_TOP + 4096).contains(&(&raw const here).addr()),
            "the stack is too deep"
        );
        let start = with_exposed_provenance_mut::<u8>(STACK_TOP - self.frames.len());
        // SAFETY: the caller's frames end above that part of the stack, and no other coroutine is running in it.
        unsafe { start.copy_from_nonoverlapping(self.frames.as_ptr(), self.frames.len()) };
        self.has_interrupts = cpu::has_interrupts();
        loop {
            let this = &raw mut *self;
            cpu::without_interrupts(|| {
                RUNNING.store(this, Relaxed);
                // SAFETY: its frames are where it left them.
                unsafe { Context::exchange(&raw mut (*this).other) };
                RUNNING.store(null_mut(), Relaxed);
            });
            if self.progress != Progress::Paused || self.save_frames() {
                return self.progress;
            }
        }
    }
}

/// The `Coroutine` may move while it waits, so it is looked up each time.
fn with_running<R>(action: impl FnOnce(&mut Coroutine) -> R) -> Option<R> {
    // SAFETY: `resume` lends it for as long as it runs, and no action here pauses.
    unsafe { RUNNING.load(Relaxed).as_mut() }.map(action)
}

fn arrive() {
    if with_running(|running| running.has_interrupts) == Some(true) {
        cpu::enable_interrupts();
    }
}

fn leave(progress: Progress) {
    cpu::disable_interrupts();
    if let Some(caller) = with_running(|running| {
        running.progress = progress;
        &raw mut running.other
    }) {
        // SAFETY: that is the context of `resume`, on the main stack.
        unsafe { Context::exchange(caller) };
    }
    arrive();
}

/// Pauses the running coroutine.
pub fn pause() {
    leave(Progress::Paused);
}

extern "C" fn run() -> ! {
    arrive();
    with_running(|running| running.job.take()).flatten().into_iter().for_each(|job| job(pause));
    leave(Progress::Finished);
    unreachable!("a finished coroutine was resumed")
}

/// Returns only if the panic is the kernel's: not a coroutine's, or that of an interrupt or of the allocator in one.
pub fn end_on(panic: &PanicInfo) {
    let is_its_own = with_running(|running| {
        // Should the message panic in turn, that is the kernel's.
        let on_panic = core::mem::replace(&mut running.on_panic, OnPanic::EndKernel);
        on_panic == OnPanic::EndJob && running.has_interrupts == cpu::has_interrupts()
    });
    if is_its_own == Some(true) && !ALLOCATOR.is_busy() {
        log::info!("{panic}");
        leave(Progress::Panicked);
    }
}
