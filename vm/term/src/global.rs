//! State that belongs to the one VM of the machine.

/// On SPARC this is a `RefCell`, as interrupts and long calls never touch the VM. Host tests run in
/// threads, so there it is a lock.
pub struct Global<T>(Guarded<T>);

#[cfg(target_arch = "sparc64")]
type Guarded<T> = core::cell::RefCell<T>;
#[cfg(not(target_arch = "sparc64"))]
type Guarded<T> = spin::Mutex<T>;

// SAFETY: the VM runs on one thread, and on the host the lock serialises tests.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Global<T> {
        Global(Guarded::new(value))
    }

    /// `action` must not come back to the same global.
    #[inline(always)]
    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        #[cfg(target_arch = "sparc64")]
        let mut value = self.0.borrow_mut();
        #[cfg(not(target_arch = "sparc64"))]
        let mut value = self.0.lock();
        action(&mut value)
    }
}
