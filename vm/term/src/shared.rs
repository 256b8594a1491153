//! Counted objects outside every heap, which handles on the heaps keep alive.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::rc::{Rc, Weak};
use alloc::vec::Vec;
use core::any::Any;
use core::cell::Cell;
use core::mem::{ManuallyDrop, offset_of};

use sunbeam_platform::memory;

use crate::heap::Handle;
use crate::{Fault, Global, Header, Kind, Result, identifier};

static SHARED_BYTES: Global<usize> = Global::new(0);

/// The memory that all buffers take.
pub fn shared_bytes() -> usize {
    SHARED_BYTES.with(|bytes| *bytes)
}

/// The bytes of a large binary. They never move, and the bits in use never change, so a slice that
/// ends where the used part ends can be appended to in place while there is room.
pub struct Buffer {
    start: *mut u8,
    capacity: usize,
    pub used_bits: Cell<usize>,
    /// Its bytes are not its own, and outlast everything. It is full, so they are never written.
    pub(crate) is_lasting: bool,
}

impl Buffer {
    /// For generated code: a handle's header, its word that points at the buffer, and where the capacity is.
    pub const HANDLE_HEADER: Header = Header::new(Kind::BufferHandle, Handle::WORDS - 1);
    pub const HANDLE_FIELD: usize = offset_of!(Handle, object) / size_of::<u64>();
    pub const CAPACITY_OFFSET: usize = offset_of!(Buffer, capacity);

    /// An empty buffer with uninitialised room.
    pub fn with_capacity(capacity: usize) -> Result<Rc<Buffer>> {
        check_headroom()?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(capacity)?;
        Ok(Buffer::from_vec(bytes))
    }

    pub fn from_vec(bytes: Vec<u8>) -> Rc<Buffer> {
        let mut bytes = ManuallyDrop::new(bytes);
        SHARED_BYTES.with(|total| *total += bytes.capacity());
        Rc::new(Buffer {
            start: bytes.as_mut_ptr(),
            capacity: bytes.capacity(),
            used_bits: Cell::new(bytes.len() * 8),
            is_lasting: false,
        })
    }

    pub(crate) fn lasting(bytes: &'static [u8]) -> Rc<Buffer> {
        let (start, capacity) = (bytes.as_ptr().cast_mut(), bytes.len());
        Rc::new(Buffer { start, capacity, used_bits: Cell::new(capacity * 8), is_lasting: true })
    }

    /// The bytes that fall to one of its handles. The argument itself is not counted as one.
    pub fn share(self: Rc<Buffer>) -> usize {
        if self.is_lasting { 0 } else { self.capacity / (Rc::strong_count(&self) - 1).max(1) }
    }

    #[inline(always)]
    pub fn start(&self) -> *mut u8 {
        self.start
    }

    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.capacity
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if self.is_lasting {
            return;
        }
        SHARED_BYTES.with(|total| *total -= self.capacity);
        // SAFETY: these are the parts of the vector that `from_vec` took.
        drop(unsafe { Vec::from_raw_parts(self.start, 0, self.capacity) });
    }
}

/// A Rust value that Erlang code holds as a reference. It is dropped in the middle of a collection,
/// so its `Drop` must leave the VM alone.
pub struct Resource {
    pub number: u64,
    pub value: Box<dyn Any>,
}

impl Resource {
    pub fn new(value: impl Any) -> Rc<Resource> {
        Rc::new(Resource { number: identifier::next_reference_number(), value: Box::new(value) })
    }

    /// Lets [`Resource::published`] find it by its number for as long as it lives.
    pub(crate) fn publish(self: &Rc<Resource>) {
        PUBLISHED.with(|published| published.insert(self.number, Rc::downgrade(self)));
    }

    pub(crate) fn published(number: u64) -> Option<Rc<Resource>> {
        PUBLISHED.with(|published| published.get(&number)?.upgrade())
    }
}

impl Drop for Resource {
    fn drop(&mut self) {
        PUBLISHED.with(|published| published.remove(&self.number));
    }
}

/// Boxes and tree nodes are small, but failing to get one stops the machine. Whatever lets Erlang code
/// pile them up asks here, and so fails while there is still room for them.
#[inline(always)]
pub fn check_headroom() -> Result<()> {
    if memory::is_exhausted(1) { Err(Fault::OutOfMemory) } else { Ok(()) }
}

/// The limit on things that no one process holds. Beyond a `modest` count, there must be memory to spare.
#[inline(always)]
pub fn check_limit(count: usize, modest: usize) -> Result<()> {
    if count < modest || memory::can_spare(0) { Ok(()) } else { Err(Fault::SystemLimit) }
}

/// The living resources that have been written in the external format.
static PUBLISHED: Global<BTreeMap<u64, Weak<Resource>>> = Global::new(BTreeMap::new());
