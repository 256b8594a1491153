//! How bitstrings lie in memory: short ones on the heap, the rest as slices of shared buffers.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::heap::Handle;
use crate::{Buffer, Header, Heap, Kind, Result, Term, fallible};

/// Bitstrings of more bytes than this live in a [`Buffer`].
pub const HEAP_LIMIT: usize = 64;

/// A [`Kind::Slice`] or [`Kind::Matcher`]: bits `start..end`, counted from the top bit of `base`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Slice {
    pub header: Header,
    /// A [`Kind::BufferHandle`] or [`Kind::HeapBits`].
    pub owner: Term,
    /// The owner's first byte. Whatever moves the owner keeps this right.
    pub base: *const u8,
    pub start: usize,
    pub end: usize,
}

impl Slice {
    pub const WORDS: usize = size_of::<Slice>() / size_of::<Term>();

    /// # Safety
    /// The bits must be there for as long as the view is used.
    #[inline(always)]
    pub(super) unsafe fn bits<'heap>(&self) -> Bits<'heap> {
        let Slice { base, start, end, .. } = *self;
        // SAFETY: the caller vouches for them.
        let bytes = unsafe { core::slice::from_raw_parts(base.add(start / 8), end.div_ceil(8) - start / 8) };
        Bits { bytes, offset: start % 8, size: end - start }
    }

    /// # Safety
    /// The owner must be readable.
    #[inline(always)]
    pub(crate) unsafe fn follow_owner(&mut self) {
        if self.owner.is(Kind::HeapBits) {
            self.base = heap_bytes(self.owner);
        }
    }
}

#[inline(always)]
fn heap_bytes(heap_bits: Term) -> *const u8 {
    heap_bits.boxed_address().wrapping_add(2).cast()
}

/// A view of any bitstring. Bits around it in its first and last byte are arbitrary.
#[derive(Clone, Copy)]
pub struct Bits<'heap> {
    /// Every byte that it touches.
    pub bytes: &'heap [u8],
    /// How many top bits of the first byte to skip, under 8.
    pub offset: usize,
    pub size: usize,
}

impl Term {
    /// Any bitstring, or what a matcher has left, described as a slice.
    #[inline(always)]
    pub fn as_slice(self) -> Option<Slice> {
        let header = self.header()?;
        // SAFETY: the kind says which layout follows the header.
        unsafe {
            match header.kind() {
                Kind::Slice | Kind::Matcher => Some(*self.boxed_address().cast::<Slice>()),
                Kind::HeapBits => {
                    let end = *self.boxed_address().add(1).cast::<usize>();
                    Some(Slice { header, owner: self, base: heap_bytes(self), start: 0, end })
                }
                _ => None,
            }
        }
    }

    #[inline(always)]
    pub fn as_bits<'heap>(self) -> Option<Bits<'heap>> {
        // SAFETY: a slice lies within its owner, whose used bytes are initialised.
        self.as_slice().map(|slice| unsafe { slice.bits() })
    }

    #[inline(always)]
    pub fn is_binary(self) -> bool {
        self.as_slice().is_some_and(|slice| (slice.end - slice.start).is_multiple_of(8))
    }

    /// The bytes of a whole binary that [`Heap::lasting_binary`] made.
    pub fn as_lasting_bytes(self) -> Option<&'static [u8]> {
        let (buffer, bytes) = (self.as_slice()?.owner.as_buffer()?, self.as_bits()?.aligned()?);
        (buffer.is_lasting && bytes.len() == buffer.capacity()).then_some(bytes)
    }

    /// Whether it is a whole binary that [`Heap::lasting_binary`] or [`Heap::unpacked_binary`] made.
    pub fn is_image_file(self) -> bool {
        let whole = self.as_slice().and_then(|slice| slice.owner.as_buffer()).zip(self.as_bits());
        whole.is_some_and(|(buffer, bits)| buffer.is_image_file && bits.size == 8 * buffer.capacity())
    }

    /// The buffer of a slice's owner.
    #[inline(always)]
    pub fn as_buffer<'heap>(self) -> Option<&'heap Buffer> {
        // SAFETY: the handle holds a count of the buffer.
        self.is(Kind::BufferHandle)
            .then(|| unsafe { &*(*self.boxed_address().cast::<Handle>()).object.cast() })
    }
}

impl Heap {
    /// A new bitstring of zeros, and its bytes, to be filled before anyone else sees it.
    #[inline]
    pub fn zeroed_bits<'heap>(&mut self, size: usize) -> Result<(Term, &'heap mut [u8])> {
        let length = size.div_ceil(8);
        if length > HEAP_LIMIT {
            let buffer = Buffer::from_vec(fallible::filled(0, length)?);
            buffer.used_bits.set(size);
            // SAFETY: the bytes were just initialised, and the term keeps them alive.
            let bytes = unsafe { core::slice::from_raw_parts_mut(buffer.start(), length) };
            return Ok((self.buffer_bits(buffer)?, bytes));
        }
        let (term, words) = self.zeroed_object(Kind::HeapBits, 1 + length.div_ceil(8))?;
        words[0] = size as u64;
        // SAFETY: the words after the size cover `length` bytes.
        Ok((term, unsafe { core::slice::from_raw_parts_mut(words.as_mut_ptr().add(1).cast(), length) }))
    }

    #[inline]
    pub fn binary(&mut self, bytes: &[u8]) -> Result {
        self.bitstring(bytes.into())
    }

    /// A copy of the bits.
    #[inline]
    pub fn bitstring(&mut self, bits: Bits) -> Result {
        self.write_bits(bits.size, |writer| {
            writer.bits(bits);
            Ok(())
        })
    }

    /// A binary that takes over the vector's memory, spare capacity included, if it is large.
    pub fn binary_from_vec(&mut self, bytes: Vec<u8>) -> Result {
        if bytes.len() <= HEAP_LIMIT {
            self.binary(&bytes)
        } else {
            self.buffer_bits(Buffer::from_vec(bytes))
        }
    }

    /// A binary that needs no copy, unless it is short.
    pub fn lasting_binary(&mut self, bytes: &'static [u8]) -> Result {
        if bytes.len() <= HEAP_LIMIT { self.binary(bytes) } else { self.buffer_bits(Buffer::lasting(bytes)) }
    }

    /// A file that has been unpacked from the image.
    pub fn unpacked_binary(&mut self, bytes: Vec<u8>) -> Result {
        if bytes.len() <= HEAP_LIMIT {
            self.binary(&bytes)
        } else {
            self.buffer_bits(Buffer::unpacked(bytes))
        }
    }

    /// The used part of a buffer.
    pub fn buffer_bits(&mut self, buffer: Rc<Buffer>) -> Result {
        let (base, end) = (buffer.start().cast_const(), buffer.used_bits.get());
        self.charge_shared(buffer.capacity());
        let owner = self.handle(Kind::BufferHandle, buffer)?;
        // SAFETY: these are the buffer's used bits.
        unsafe {
            self.slice(Kind::Slice, Slice { header: Header::new(Kind::Slice, 0), owner, base, start: 0, end })
        }
    }

    /// A new slice or matcher with all but the header of `slice`.
    ///
    /// # Safety
    /// `base` must be the owner's, and `start..end` must lie within the bits that it uses.
    #[inline(always)]
    pub unsafe fn slice(&mut self, kind: Kind, slice: Slice) -> Result {
        let address = self.allocate(Slice::WORDS)?;
        // SAFETY: the words were just allocated, and the caller vouches for their content.
        unsafe {
            address.cast::<Slice>().write(Slice { header: Header::new(kind, Slice::WORDS - 1), ..slice });
            Ok(Term::from_boxed_address(address))
        }
    }
}
