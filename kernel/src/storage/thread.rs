//! The disk thread. It runs jobs that wait for a drive, one after another, a little between the scheduler's turns.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::rc::Rc;
use core::cell::{Cell, RefCell};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sunbeam_platform::ATTENTION;
use sunbeam_platform::coroutine::{Coroutine as _, OnPanic, Progress};

use crate::coroutine::{self, Coroutine};
use crate::{drives, time};

struct Thread {
    jobs: RefCell<VecDeque<Coroutine>>,
    running: Cell<Option<Coroutine>>,
    ended: Cell<u64>,
    submitted: Cell<u64>,
}

// SAFETY: there is one processor, and neither an interrupt handler nor a task uses it.
unsafe impl Sync for Thread {}

static THREAD: Thread = Thread {
    jobs: RefCell::new(VecDeque::new()),
    running: Cell::new(None),
    ended: Cell::new(0),
    submitted: Cell::new(0),
};

/// When the running job goes on, unless a drive interrupts before.
static WAKE_AT: AtomicU64 = AtomicU64::new(0);

pub struct Job<T> {
    number: u64,
    result: Rc<Cell<Option<T>>>,
}

/// A panic, such as one for want of memory, ends only the job.
pub struct Panicked;

impl<T: 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + 'static) -> Job<T> {
        let result = Rc::new(Cell::new(None));
        let slot = result.clone();
        let job = Coroutine::new(Box::new(move |_| slot.set(Some(work()))), OnPanic::EndJob);
        THREAD.jobs.borrow_mut().push_back(job);
        THREAD.submitted.update(|count| count + 1);
        ATTENTION.store(true, Relaxed);
        Job { number: THREAD.submitted.get(), result }
    }

    /// The scheduler polls everything once more after a job has ended.
    pub fn has_ended(&self) -> bool {
        THREAD.ended.get() >= self.number
    }

    /// Holds up the whole machine until it has ended.
    pub fn wait(&self) {
        while !self.has_ended() {
            crate::failure::watchdog::feed();
            if poll().is_some() {
                crate::counters::letting_interrupts_in(time::idle);
            }
        }
    }

    pub fn finish(self) -> Result<T, Panicked> {
        self.wait();
        self.result.take().ok_or(Panicked)
    }
}

/// For a job: what a driver waits with.
pub fn wait_until(deadline: u64) {
    WAKE_AT.store(deadline, Relaxed);
    coroutine::pause();
}

/// For a job: lets processes run in the middle of long work.
pub fn pause() {
    wait_until(0);
}

/// Runs a job until its next pause. Gives the time when it wants to go on, if that is not at once.
pub fn poll() -> Option<u64> {
    let mut job = THREAD.running.take().or_else(|| THREAD.jobs.borrow_mut().pop_front())?;
    let is_ready = || drives::has_interrupted() || WAKE_AT.load(Relaxed) <= time::now();
    if is_ready() && job.resume() != Progress::Paused {
        THREAD.ended.update(|count| count + 1);
        WAKE_AT.store(0, Relaxed);
    } else {
        THREAD.running.set(Some(job));
    }
    if is_ready() {
        ATTENTION.store(true, Relaxed);
        return None;
    }
    Some(WAKE_AT.load(Relaxed))
}
