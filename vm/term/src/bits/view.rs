//! Reading, comparing and cutting bitstrings, wherever in a byte they start.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Bits, HEAP_LIMIT, Slice};
use crate::{Heap, Kind, OrBadarg, Reserved, Result, Term, TryVec, work};

/// Up to this many bytes are compared or hashed without paying.
const SHORT_BYTES: usize = 256;
const INSTRUCTIONS_PER_SHIFTED_BYTE: usize = 12;
const COMPARED_AT_ONCE: usize = 1024;
pub(crate) const INSTRUCTIONS_PER_UNALIGNED_BYTE: usize = 32;

impl<'heap> From<&'heap [u8]> for Bits<'heap> {
    #[inline(always)]
    fn from(bytes: &'heap [u8]) -> Bits<'heap> {
        Bits { bytes, offset: 0, size: bytes.len() * 8 }
    }
}

impl<'heap> Bits<'heap> {
    /// The bytes of a binary that starts on a byte boundary.
    #[inline(always)]
    pub fn aligned(self) -> Option<&'heap [u8]> {
        (self.offset | self.size).is_multiple_of(8).then_some(self.bytes)
    }

    /// The eight bits from `index * 8` on, with zeros for those past the end.
    #[inline(always)]
    pub fn byte(self, index: usize) -> u8 {
        let stored = |index: usize| u32::from(self.bytes.get(index).copied().unwrap_or(0));
        let byte = match self.offset {
            0 => stored(index),
            offset => (stored(index) << 8 | stored(index + 1)) >> (8 - offset),
        };
        let inside = self.size.saturating_sub(index * 8).min(8);
        (byte & 0xff00 >> inside) as u8
    }

    /// `size` bits from `start`, which must lie within these.
    #[inline(always)]
    pub fn part(self, start: usize, size: usize) -> Bits<'heap> {
        let start = self.offset + start;
        Bits { bytes: &self.bytes[start / 8..(start + size).div_ceil(8)], offset: start % 8, size }
    }

    #[inline(always)]
    pub fn is_short(self) -> bool {
        self.size <= 8 * SHORT_BYTES
    }

    /// Cuts it at whole bytes, and [pays](work) `cost` for each byte of a piece before it gives that.
    #[inline(always)]
    pub fn pieces(self, cost: usize) -> impl Iterator<Item = Bits<'heap>> {
        let piece = move |bytes: core::ops::Range<usize>| {
            self.part(8 * bytes.start, self.size.min(8 * bytes.end) - 8 * bytes.start)
        };
        work::pieces(self.size.div_ceil(8), cost).map(piece)
    }

    /// Erlang's order: bit by bit, and a prefix first.
    #[inline]
    pub fn compare(self, other: Bits) -> Ordering {
        match (self.aligned(), other.aligned()) {
            (Some(left), Some(right)) if self.is_short() => left.cmp(right),
            _ => self.compare_in_pieces(&other),
        }
    }

    #[inline]
    pub fn equals(self, other: Bits) -> bool {
        self.size == other.size && self.compare(other).is_eq()
    }

    #[inline(never)]
    fn compare_in_pieces(&self, other: &Bits) -> Ordering {
        let (common, mut done) = (self.size.min(other.size), 0);
        while done < common {
            let size = (common - done).min(8 * COMPARED_AT_ONCE);
            let (left, right) = (self.part(done, size), other.part(done, size));
            let (order, cost) = match left.aligned().zip(right.aligned()) {
                Some((left, right)) => (left.cmp(right), 2),
                None => (left.padded_bytes().cmp(right.padded_bytes()), INSTRUCTIONS_PER_UNALIGNED_BYTE),
            };
            if order.is_ne() || work::step(size / 8 * cost).is_err() {
                return order;
            }
            done += size;
        }
        self.size.cmp(&other.size)
    }

    #[inline]
    pub fn padded_bytes(self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator {
        (0..self.size.div_ceil(8)).map(move |index| self.byte(index))
    }

    /// Appends the bytes, the last one padded with zeros.
    #[inline]
    pub fn append_to(self, bytes: &mut Vec<u8>) -> Result<()> {
        match self.aligned() {
            Some(aligned) => bytes.try_append(aligned),
            None => {
                bytes.try_grow(self.size.div_ceil(8))?;
                self.pieces(INSTRUCTIONS_PER_SHIFTED_BYTE).for_each(|piece| piece.shift_into(bytes));
                Ok(())
            }
        }
    }

    /// There must be a bit, and room for the bytes. Only the last needs any care.
    fn shift_into(self, bytes: &mut Vec<u8>) {
        let last = (self.size - 1) / 8;
        let pairs = self.bytes[..last].iter().zip(&self.bytes[1..]);
        bytes.extend_reserved(
            pairs.map(|(&high, &low)| (u16::from_be_bytes([high, low]) >> (8 - self.offset)) as u8),
        );
        bytes.push_reserved(self.byte(last));
    }

    /// The bytes, the last one padded with zeros. They are copied only if they are not aligned.
    #[inline(always)]
    pub fn to_bytes(self) -> Result<Cow<'heap, [u8]>> {
        match self.aligned() {
            Some(bytes) => Ok(Cow::Borrowed(bytes)),
            None => self.to_vec().map(Cow::Owned),
        }
    }

    #[inline(never)]
    pub fn to_vec(self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.append_to(&mut bytes)?;
        Ok(bytes)
    }
}

impl Term {
    /// A bitstring of whole bytes, or `badarg`.
    #[inline(always)]
    pub fn binary_bits<'heap>(self) -> Result<Bits<'heap>> {
        self.as_bits().filter(|bits| bits.size.is_multiple_of(8)).or_badarg()
    }

    /// The bytes of a binary, or `badarg`.
    #[inline]
    pub fn to_bytes<'heap>(self) -> Result<Cow<'heap, [u8]>> {
        self.binary_bits()?.to_bytes()
    }
}

impl Heap {
    /// `size` bits from `start` of a bitstring, or of what a matcher has left. `badarg` if they are
    /// not all there.
    #[inline(always)]
    pub fn sub_bits(&mut self, whole: Term, start: usize, size: usize) -> Result {
        let slice = whole.as_slice().or_badarg()?;
        let available = slice.end - slice.start;
        (start <= available && size <= available - start).or_badarg()?;
        let start = slice.start + start;
        // SAFETY: the range was just checked.
        unsafe { self.cut(Slice { start, end: start + size, ..slice }, HEAP_LIMIT) }
    }

    /// The bitstring that `slice` describes. Up to `copied_bytes` it is a copy, which keeps no large
    /// buffer alive.
    ///
    /// # Safety
    /// As for [`Heap::slice`].
    #[inline(always)]
    pub(super) unsafe fn cut(&mut self, slice: Slice, copied_bytes: usize) -> Result {
        let size = slice.end - slice.start;
        // SAFETY: the caller vouches for the source, and the copy has room for it.
        unsafe {
            if size > copied_bytes * 8 {
                return self.slice(Kind::Slice, slice);
            }
            let (term, room) = self.unwritten_heap_bits(size)?;
            if slice.start.is_multiple_of(8) {
                crate::words::gather_bytes(slice.base.add(slice.start / 8), room.cast(), size.div_ceil(8));
            } else {
                super::Writer::new(room, 0, size).unaligned_bits(slice.bits());
            }
            Ok(term)
        }
    }
}
