//! Library calls that neither pay as they go nor expect memory to run out. Each runs as a [`Task`].

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::mem::ManuallyDrop;

use spin::Mutex;
use sunbeam_platform::{Job, Progress, Task};

use crate::{Fault, Result, work};

/// About what a task runs between two interruptions.
const INSTRUCTIONS_PER_ADVANCE: usize = 128 << 10;

/// Where a job leaves its value. That of an abandoned task is never dropped, as its memory is freed already.
pub(crate) struct Outcome<T>(Arc<Mutex<Option<ManuallyDrop<T>>>>);

impl<T: Send + 'static> Outcome<T> {
    pub fn of(call: impl Fn() -> T + Send + 'static) -> (Job, Outcome<T>) {
        let slot = Arc::new(Mutex::new(None));
        let outcome = Outcome(slot.clone());
        let job = move || {
            let value = ManuallyDrop::new(call());
            *slot.lock() = Some(value);
        };
        (Box::new(job), outcome)
    }

    /// The task must be done.
    pub fn take(self) -> Result<T> {
        self.0.lock().take().map(ManuallyDrop::into_inner).ok_or(Fault::SystemLimit)
    }
}

/// Runs a task for a while, and tells whether it is done.
pub fn advance(task: &mut dyn Task) -> Result<bool> {
    match crate::global::closed(|| task.advance()) {
        Progress::Interrupted => work::step(INSTRUCTIONS_PER_ADVANCE).and(Ok(false)),
        Progress::Done => Ok(true),
        Progress::OutOfMemory => Err(Fault::OutOfMemory),
    }
}

/// For an operator, which cannot [pause](crate::Context::long_call) and so [yields](work) instead.
pub fn in_place<T: Send + 'static>(call: impl Fn() -> T + Send + 'static) -> Result<T> {
    let Some(scheduler) = work::SCHEDULER.get() else { return Ok(call()) };
    let (job, outcome) = Outcome::of(call);
    let mut task = scheduler.task(job).ok_or(Fault::OutOfMemory)?;
    while !advance(&mut *task)? {}
    outcome.take()
}
