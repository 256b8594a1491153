//! The way to a module or a function, which a purge can free.

use core::ops::Deref;
use core::ptr::NonNull;

/// A module, or something that one owns. Holding a handle does not keep the module: whoever calls
/// [`Code::free`](crate::Code::free) has seen to it that all are gone from stacks, native code and traces.
///
/// What a handle lends lasts no longer than the handle, so no reference can stay behind unnoticed:
///
/// ```
/// # use sunbeam_code::{EngineState, Function, Handle};
/// fn arity<E: EngineState>(function: &Handle<Function<E>>) -> &u8 {
///     &function.arity
/// }
/// ```
///
/// ```compile_fail,E0515
/// # use sunbeam_code::{EngineState, Function, Handle};
/// fn keep<E: EngineState>(function: Handle<Function<E>>) -> &'static Function<E> {
///     &function
/// }
/// ```
#[repr(transparent)]
pub struct Handle<T>(NonNull<T>);

impl<T> Handle<T> {
    /// `object` must stay where it is until its module is freed.
    #[inline(always)]
    pub(crate) fn of(object: &T) -> Handle<T> {
        Handle(object.into())
    }

    /// # Safety
    /// It must be the [address](Handle::address) of a handle whose module has not been freed.
    #[inline(always)]
    pub unsafe fn from_address(address: usize) -> Handle<T> {
        // SAFETY: no handle is null.
        Handle(unsafe { NonNull::new_unchecked(address as *mut T) })
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0.as_ptr() as usize
    }

    /// The handle of a part of this. The part lasts as long, since only shared references lead to it.
    #[inline(always)]
    pub fn part<U>(self, find: impl FnOnce(&T) -> Option<&U>) -> Option<Handle<U>> {
        find(&self).map(Handle::of)
    }
}

impl<T> Clone for Handle<T> {
    #[inline(always)]
    fn clone(&self) -> Handle<T> {
        *self
    }
}

impl<T> Copy for Handle<T> {}

/// Two versions of a module may be alike, so it is identity that counts.
impl<T> PartialEq for Handle<T> {
    #[inline(always)]
    fn eq(&self, other: &Handle<T>) -> bool {
        self.0 == other.0
    }
}

impl<T> Deref for Handle<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: `Code::free` is promised that no handle of the module is used again.
        unsafe { self.0.as_ref() }
    }
}

impl<T: core::fmt::Display> core::fmt::Display for Handle<T> {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        T::fmt(self, out)
    }
}
