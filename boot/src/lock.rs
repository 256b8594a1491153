//! State that interrupt handlers share with the rest of the kernel.

use spin::Mutex;

use crate::cpu::without_interrupts;

/// A lock that is only ever held with interrupts off, so that on one processor nobody waits for it.
pub struct InterruptLock<T>(Mutex<T>);

impl<T> InterruptLock<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    #[inline]
    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        without_interrupts(|| action(&mut self.0.try_lock().expect("a lock was taken twice")))
    }

    /// Frees the lock for a report of the kernel's death.
    ///
    /// # Safety
    /// Whoever holds the lock must never run again.
    pub unsafe fn break_open(&self) {
        // SAFETY: the caller rules out any use of the old guard.
        unsafe { self.0.force_unlock() }
    }
}
