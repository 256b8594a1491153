//! State that belongs to the one VM of the machine, for code that has no way to the VM: atoms, for one.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// On SPARC this is a `RefCell` that only the VM's own thread may open. Host tests run in threads, so there it is
/// a lock.
pub struct Global<T>(Guarded<T>);

#[cfg(target_arch = "sparc64")]
type Guarded<T> = core::cell::RefCell<T>;
#[cfg(not(target_arch = "sparc64"))]
type Guarded<T> = spin::Mutex<T>;

/// A task is the only other thread that safe code can start, and it can be interrupted anywhere.
static IS_IN_TASK: AtomicBool = AtomicBool::new(false);

// SAFETY: `with` refuses a task, and on the host the lock serialises tests.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Global<T> {
        Global(Guarded::new(value))
    }

    /// `action` must not come back to the same global.
    #[inline(always)]
    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        #[cfg(target_arch = "sparc64")]
        let mut value = if IS_IN_TASK.load(Relaxed) { refuse_task() } else { self.0.borrow_mut() };
        #[cfg(not(target_arch = "sparc64"))]
        let mut value = self.0.lock();
        action(&mut value)
    }
}

#[cfg(target_arch = "sparc64")]
#[cold]
fn refuse_task() -> ! {
    panic!("a long call has reached for the VM's state")
}

/// Closes all globals while a task runs.
pub(crate) fn closed<R>(run_task: impl FnOnce() -> R) -> R {
    IS_IN_TASK.store(true, Relaxed);
    let result = run_task();
    IS_IN_TASK.store(false, Relaxed);
    result
}

/// Opens them for the report of a failure, which may have been a task's.
///
/// # Safety
/// No task may ever run again.
pub unsafe fn reopen_globals() {
    IS_IN_TASK.store(false, Relaxed);
}
