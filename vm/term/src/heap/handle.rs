//! Heap objects that hold a count of something shared. They are chained, so that the dead can be found.

use alloc::rc::Rc;
use core::mem::ManuallyDrop;
use core::ptr::null_mut;

use crate::{Buffer, Header, Kind, Resource, Term};

#[repr(C)]
pub(crate) struct Handle {
    pub header: Header,
    pub next: *mut Handle,
    /// From `Rc::into_raw`, of the type that the header names.
    pub object: *const (),
}

impl Handle {
    pub const WORDS: usize = size_of::<Handle>() / size_of::<Term>();

    /// The bytes that it keeps alive.
    unsafe fn weight(&self) -> usize {
        // SAFETY: the header names the type.
        unsafe {
            match self.header.kind() {
                Kind::BufferHandle => (*self.object.cast::<Buffer>()).capacity(),
                _ => (*self.object.cast::<Resource>()).bytes(),
            }
        }
    }

    /// The part of them that falls to this handle.
    unsafe fn share(&self) -> usize {
        // SAFETY: the header names the type, and the handle's own count is only looked at.
        unsafe {
            let holders = match self.header.kind() {
                Kind::BufferHandle if (*self.object.cast::<Buffer>()).is_lasting => return 0,
                Kind::BufferHandle => {
                    Rc::strong_count(&ManuallyDrop::new(Rc::from_raw(self.object.cast::<Buffer>())))
                }
                _ => Rc::strong_count(&ManuallyDrop::new(Rc::from_raw(self.object.cast::<Resource>()))),
            };
            self.weight() / holders
        }
    }

    unsafe fn retain(&self) {
        // SAFETY: the header names the type, and the handle that this one copies holds a count.
        unsafe {
            match self.header.kind() {
                Kind::BufferHandle => Rc::increment_strong_count(self.object.cast::<Buffer>()),
                _ => Rc::increment_strong_count(self.object.cast::<Resource>()),
            }
        }
    }

    unsafe fn release(&self) {
        // SAFETY: the header names the type, and this handle holds a count.
        unsafe {
            match self.header.kind() {
                Kind::BufferHandle => Rc::decrement_strong_count(self.object.cast::<Buffer>()),
                _ => Rc::decrement_strong_count(self.object.cast::<Resource>()),
            }
        }
    }
}

/// For every method, the memory of the listed handles must still be there.
#[derive(Default)]
pub(super) struct HandleList(*mut Handle);

impl HandleList {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_null()
    }

    #[inline(always)]
    pub unsafe fn push(&mut self, handle: *mut Handle) {
        // SAFETY: the caller gives a handle that is on no other live list.
        unsafe { (*handle).next = self.0 };
        self.0 = handle;
    }

    unsafe fn iter(&self) -> impl Iterator<Item = &Handle> {
        // SAFETY: each link leads to a listed handle, or is null.
        unsafe { core::iter::successors(self.0.as_ref(), |handle| handle.next.as_ref()) }
    }

    pub unsafe fn share(&self) -> usize {
        // SAFETY: each listed handle holds a count.
        unsafe { self.iter().map(|handle| handle.share()).sum() }
    }

    /// A further count of each buffer.
    pub unsafe fn buffers(&self) -> impl Iterator<Item = Rc<Buffer>> {
        // SAFETY: as the caller promises.
        let handles = unsafe { self.iter() };
        // SAFETY: the header names the type, and the handle holds a count.
        handles.filter(|handle| handle.header.is(Kind::BufferHandle)).map(|handle| unsafe {
            handle.retain();
            Rc::from_raw(handle.object.cast())
        })
    }

    /// Empties the list, calling `visit` on each handle, which it may put on another list.
    #[inline(always)]
    unsafe fn drain(&mut self, mut visit: impl FnMut(*mut Handle)) {
        let mut next = core::mem::replace(&mut self.0, null_mut());
        while !next.is_null() {
            let handle = next;
            // SAFETY: it is a listed handle.
            next = unsafe { (*handle).next };
            visit(handle);
        }
    }

    /// Returns the bytes that those handles keep alive.
    pub unsafe fn append(&mut self, other: &mut HandleList) -> usize {
        let mut bytes = 0;
        // SAFETY: each handle leaves the other list first.
        unsafe {
            other.drain(|handle| {
                bytes += (*handle).weight();
                self.push(handle);
            });
        }
        bytes
    }

    #[inline]
    pub unsafe fn release(&mut self) {
        // SAFETY: each listed handle holds a count.
        unsafe { self.drain(|handle| (*handle).release()) }
    }

    /// Takes a count for each of `copies` and lists it. Returns the bytes that they keep alive.
    pub unsafe fn adopt(&mut self, mut copies: HandleList) -> usize {
        let mut bytes = 0;
        // SAFETY: the originals hold counts, so the objects are alive.
        unsafe {
            copies.drain(|handle| {
                (*handle).retain();
                bytes += (*handle).weight();
                self.push(handle);
            });
        }
        bytes
    }

    /// After a collection: releases the dead, and lists those that moved in `survivors`. Returns the
    /// bytes that those keep alive.
    #[inline]
    pub unsafe fn sweep(&mut self, survivors: &mut HandleList) -> usize {
        let mut bytes = 0;
        // SAFETY: a moved object has its new address in place of its header, and is otherwise intact.
        unsafe {
            self.drain(|handle| {
                let first = *handle.cast::<Term>();
                if first.raw() & Term::POINTER_MASK == Header::TAG {
                    return (*handle).release();
                }
                let moved = first.boxed_address().cast::<Handle>();
                bytes += (*moved).weight();
                survivors.push(moved);
            });
        }
        bytes
    }
}
