//! Filling a new bitstring from its front, without clearing it first.

use super::{Bits, HEAP_LIMIT};
use crate::words::copy_bytes;
use crate::{Buffer, Header, Heap, Kind, Result, Term, work};

const INSTRUCTIONS_PER_SHIFTED_BYTE: usize = 8;

/// Up to here a byte loop beats a call of `memcpy`.
const SHORT_COPY: usize = 5;

/// Appends bits to memory that a term owns. It panics rather than pass its end.
pub struct Writer {
    base: *mut u8,
    /// Every byte that a bit before this one lies in is initialised.
    position: usize,
    end: usize,
}

/// # Safety
/// As for `copy_nonoverlapping`.
#[inline(always)]
unsafe fn copy_short(from: *const u8, to: *mut u8, count: usize) {
    for index in 0..count {
        // SAFETY: the caller vouches for both. Volatile, or the loop is turned into a call.
        unsafe { to.add(index).write(from.add(index).read_volatile()) };
    }
}

impl Writer {
    /// # Safety
    /// `base` must hold `position` initialised bits and have room for `end`, while the writer is used.
    #[inline(always)]
    pub unsafe fn new(base: *mut u8, position: usize, end: usize) -> Writer {
        Writer { base, position, end }
    }

    #[inline(always)]
    pub fn position(&self) -> usize {
        self.position
    }

    /// Takes `size` bits of room, and returns their first byte and how much of that is in use.
    #[inline(always)]
    fn claim(&mut self, size: usize) -> (*mut u8, usize) {
        assert!(size <= self.end - self.position);
        let start = self.position;
        self.position += size;
        (self.base.wrapping_add(start / 8), start % 8)
    }

    /// The low `size` bits of `value`, at most 64, most significant first.
    #[inline(always)]
    pub fn integer(&mut self, value: u64, size: usize) {
        let (mut next, used) = self.claim(size);
        if size == 0 {
            return;
        }
        let mut pending = value << (64 - size);
        let last = self.base.wrapping_add((self.position - 1) / 8);
        // SAFETY: the bytes from `next` to `last` were claimed, and one partly in use is initialised.
        unsafe {
            let kept = if used == 0 { 0 } else { *next & (0xff00_u32 >> used) as u8 };
            *next = kept | (pending >> 56 >> used) as u8;
            pending <<= 8 - used;
            while next != last {
                next = next.add(1);
                *next = (pending >> 56) as u8;
                pending <<= 8;
            }
        }
    }

    #[inline(always)]
    pub fn byte(&mut self, byte: u8) {
        if self.position.is_multiple_of(8) {
            // SAFETY: the byte is claimed.
            unsafe { self.claim(8).0.write(byte) }
        } else {
            self.integer(byte.into(), 8);
        }
    }

    #[inline(always)]
    pub fn bits(&mut self, bits: Bits) {
        if !(self.position | bits.offset).is_multiple_of(8) {
            return if bits.is_short() { self.unaligned_bits(bits) } else { self.many_unaligned_bits(bits) };
        }
        let source = &bits.bytes[..bits.size.div_ceil(8)];
        let (room, _) = self.claim(bits.size);
        // SAFETY: the bytes are claimed, so nothing that can be read lies in them.
        unsafe {
            if source.len() <= SHORT_COPY {
                copy_short(source.as_ptr(), room, source.len());
            } else {
                copy_bytes(source.as_ptr(), room, source.len());
            }
        }
    }

    /// `size` ones, or zeros.
    pub fn repeat(&mut self, is_one: bool, size: usize) {
        let word = u64::from(is_one).wrapping_neg();
        let head = (self.position.wrapping_neg() % 8).min(size);
        self.integer(word, head);
        for piece in work::pieces((size - head) / 8, 1) {
            // SAFETY: the bytes are claimed, and start where a byte does.
            unsafe { self.claim(8 * piece.len()).0.write_bytes(word as u8, piece.len()) };
        }
        self.integer(word, (size - head) % 8);
    }

    #[inline(never)]
    fn many_unaligned_bits(&mut self, bits: Bits) {
        bits.pieces(INSTRUCTIONS_PER_SHIFTED_BYTE).for_each(|piece| self.unaligned_bits(piece));
    }

    #[inline(never)]
    pub(super) fn unaligned_bits(&mut self, bits: Bits) {
        let head = ((8 - bits.offset) % 8).min(bits.size);
        self.integer(u64::from(bits.byte(0)) >> (8 - head), head);
        let rest = bits.part(head, bits.size - head);
        let whole = &rest.bytes[..rest.size / 8];
        let (room, used) = self.claim(whole.len() * 8);
        // SAFETY: the bytes are claimed, and one partly in use is initialised.
        unsafe {
            if used == 0 {
                room.copy_from_nonoverlapping(whole.as_ptr(), whole.len());
            } else {
                let mut window = u32::from(*room) >> (8 - used);
                for (index, &byte) in whole.iter().enumerate() {
                    window = window << 8 | u32::from(byte);
                    *room.add(index) = (window >> used) as u8;
                }
                *room.add(whole.len()) = (window << (8 - used)) as u8;
            }
        }
        self.integer(u64::from(rest.byte(whole.len())) >> (8 - rest.size % 8), rest.size % 8);
    }
}

impl Heap {
    /// A [`Kind::HeapBits`] and its bytes, which are not initialised.
    #[inline(always)]
    pub(super) fn unwritten_heap_bits(&mut self, size: usize) -> Result<(Term, *mut u8)> {
        let words = size.div_ceil(64);
        let start = self.allocate(2 + words)?;
        // SAFETY: the words were just allocated. The last is cleared, so that it may be copied whole.
        unsafe {
            start.add(1 + words).cast::<u64>().write(0);
            start.cast::<[u64; 2]>().write([Header::new(Kind::HeapBits, 1 + words).raw(), size as u64]);
            Ok((Term::from_boxed_address(start), start.add(2).cast()))
        }
    }

    /// A bitstring of `size` bits, all of which `write` must give unless it fails.
    #[inline(always)]
    pub fn write_bits(&mut self, size: usize, write: impl FnOnce(&mut Writer) -> Result<()>) -> Result {
        let (term, base) = if size <= HEAP_LIMIT * 8 {
            self.unwritten_heap_bits(size)?
        } else {
            self.unwritten_buffer(size, size.div_ceil(8))?
        };
        let mut writer = Writer { base, position: 0, end: size };
        write(&mut writer)?;
        assert!(writer.position == size);
        Ok(term)
    }

    /// A slice of the first `size` bits of a new buffer, and its bytes, which are not initialised.
    pub(super) fn unwritten_buffer(&mut self, size: usize, capacity: usize) -> Result<(Term, *mut u8)> {
        let buffer = Buffer::with_capacity(capacity)?;
        buffer.used_bits.set(size);
        let base = buffer.start();
        Ok((self.buffer_bits(buffer)?, base))
    }
}
