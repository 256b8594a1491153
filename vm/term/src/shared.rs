//! Counted objects outside every heap, which handles on the heaps keep alive.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::rc::{Rc, Weak};
use alloc::vec::Vec;
use core::any::{Any, TypeId};
use core::cell::{Cell, RefCell};
use core::mem::{ManuallyDrop, offset_of};

use sunbeam_platform::memory;

use crate::heap::Handle;
use crate::{Fault, Global, Header, Kind, Result, fallible, identifier};

static SHARED_BYTES: Global<usize> = Global::new(0);

/// The memory that all buffers take.
pub fn shared_bytes() -> usize {
    SHARED_BYTES.with(|bytes| *bytes)
}

/// The bytes of a large binary. They never move, and the bits in use never change, so a slice that
/// ends where the used part ends can be appended to in place while there is room.
pub struct Buffer {
    start: *mut u8,
    capacity: Cell<usize>,
    pub used_bits: Cell<usize>,
    /// Its bytes are not its own, and outlast everything. It is full, so they are never written.
    pub(crate) is_lasting: bool,
    /// It is just one file of the image, as that was packed.
    pub(crate) is_image_file: bool,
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
            capacity: Cell::new(bytes.capacity()),
            used_bits: Cell::new(bytes.len() * 8),
            is_lasting: false,
            is_image_file: false,
        })
    }

    pub(crate) fn unpacked(bytes: Vec<u8>) -> Rc<Buffer> {
        // With spare room it could be appended to.
        let is_full = bytes.len() == bytes.capacity();
        let mut buffer = Buffer::from_vec(bytes);
        Rc::get_mut(&mut buffer).into_iter().for_each(|buffer| buffer.is_image_file = is_full);
        buffer
    }

    pub(crate) fn lasting(bytes: &'static [u8]) -> Rc<Buffer> {
        let (start, capacity) = (bytes.as_ptr().cast_mut(), bytes.len());
        Rc::new(Buffer {
            start,
            capacity: Cell::new(capacity),
            used_bits: Cell::new(capacity * 8),
            is_lasting: true,
            is_image_file: true,
        })
    }

    /// The bytes that fall to one of its holders. The argument itself is not counted as one.
    pub fn share(self: Rc<Buffer>) -> usize {
        if self.is_lasting { 0 } else { self.capacity() / (Rc::strong_count(&self) - 1).max(1) }
    }

    #[inline(always)]
    pub fn start(&self) -> *mut u8 {
        self.start
    }

    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.capacity.get()
    }

    /// Tells whether the memory after it was free.
    pub(crate) fn grow_in_place(&self, capacity: usize) -> bool {
        // Step by step it could take the whole reserve.
        if !memory::can_spare(capacity.saturating_sub(self.capacity())) {
            return false;
        }
        // SAFETY: the bytes are a vector's, of the capacity that is noted.
        let has_grown = !self.is_image_file
            && unsafe { fallible::grow_in_place(self.start, [self.capacity(), capacity]) };
        if has_grown {
            SHARED_BYTES.with(|total| *total += capacity - self.capacity.replace(capacity));
        }
        has_grown
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if self.is_lasting {
            return;
        }
        SHARED_BYTES.with(|total| *total -= self.capacity());
        // SAFETY: these are the parts of the vector that `from_vec` took.
        drop(unsafe { Vec::from_raw_parts(self.start, 0, self.capacity()) });
    }
}

/// The memory that a value keeps outside itself. Only such a value can become a [`Resource`], so all that
/// Erlang code can hold is charged to the processes and tables that hold it.
pub trait Footprint: Any {
    fn footprint(&self) -> usize;
}

impl Footprint for () {
    fn footprint(&self) -> usize {
        0
    }
}

/// Not counting what the items keep outside themselves.
impl<T: Any> Footprint for Vec<T> {
    fn footprint(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

impl Footprint for sunbeam_platform::ByteQueue {
    fn footprint(&self) -> usize {
        self.held()
    }
}

impl<T: Footprint> Footprint for Option<T> {
    fn footprint(&self) -> usize {
        self.as_ref().map_or(0, T::footprint)
    }
}

impl<T: Footprint> Footprint for Rc<T> {
    fn footprint(&self) -> usize {
        size_of::<T>() + T::footprint(self)
    }
}

/// What a process has yielded with is not counted until it lets go.
impl<T: Footprint> Footprint for RefCell<T> {
    fn footprint(&self) -> usize {
        self.try_borrow().map_or(0, |value| value.footprint())
    }
}

/// A Rust value that Erlang code holds as a reference. It is dropped in the middle of a collection,
/// so its `Drop` must leave the VM alone.
pub struct Resource {
    pub number: u64,
    /// Comparing two of these is quicker than comparing what they give.
    type_id: fn() -> TypeId,
    value: Box<dyn Footprint>,
}

impl Resource {
    pub fn new<T: Footprint>(value: T) -> Rc<Resource> {
        Rc::new(Resource {
            number: identifier::next_reference_number(),
            type_id: TypeId::of::<T>,
            value: Box::new(value),
        })
    }

    #[inline(always)]
    pub fn value<T: Any>(&self) -> Option<&T> {
        let wanted: fn() -> TypeId = TypeId::of::<T>;
        let is_one = core::ptr::fn_addr_eq(self.type_id, wanted) || give_the_same(self.type_id, wanted);
        // SAFETY: `new` noted the value's type.
        is_one.then(|| unsafe { &*core::ptr::from_ref(&*self.value).cast() })
    }

    pub fn bytes(&self) -> usize {
        size_of::<Resource>() + size_of_val(&*self.value) + self.value.footprint()
    }

    /// Lets [`Resource::published`] find it by its number for as long as it lives.
    pub(crate) fn publish(self: &Rc<Resource>) {
        PUBLISHED.with(|published| published.insert(self.number, Rc::downgrade(self)));
    }

    pub(crate) fn published(number: u64) -> Option<Rc<Resource>> {
        PUBLISHED.with(|published| published.get(&number)?.upgrade())
    }
}

/// Each crate may have its own copy of a function.
#[cold]
#[inline(never)]
fn give_the_same(one: fn() -> TypeId, other: fn() -> TypeId) -> bool {
    one() == other()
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

/// Fails for a size that no amount of freeing would make room for.
pub fn check_possible(bytes: usize) -> Result<()> {
    if bytes <= memory::ram() {
        return Ok(());
    }
    memory::note_refusal(bytes);
    Err(Fault::OutOfMemory)
}

/// The limit on things that no one process holds. Beyond a `modest` count, there must be memory to spare.
#[inline(always)]
pub fn check_limit(count: usize, modest: usize) -> Result<()> {
    if count < modest || memory::can_spare(0) { Ok(()) } else { Err(Fault::SystemLimit) }
}

/// The living resources that have been written in the external format.
static PUBLISHED: Global<BTreeMap<u64, Weak<Resource>>> = Global::new(BTreeMap::new());
