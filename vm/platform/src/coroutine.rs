//! Jobs that pause in the middle of their calls, at places of their own choosing.

use alloc::boxed::Box;

/// Unlike a [`Task`](crate::Task) it is never interrupted, so it may use the VM. It cannot be unwound: if it
/// panics, or is dropped before its end, what it has allocated is lost.
pub trait Coroutine {
    /// Runs the job until it pauses or ends. It must not have ended before, and no other may be running.
    fn resume(&mut self) -> Progress;
}

/// Is given the function that pauses it. That returns at once if there is no memory to pause with.
pub type Job = Box<dyn FnOnce(fn())>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Paused,
    Finished,
    Panicked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnPanic {
    EndJob,
    EndKernel,
}

/// For a platform that has no coroutines.
pub(crate) struct Unpaused(pub Option<Job>);

impl Coroutine for Unpaused {
    fn resume(&mut self) -> Progress {
        self.0.take().into_iter().for_each(|job| job(|| {}));
        Progress::Finished
    }
}
