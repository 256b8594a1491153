//! Taking a bitstring apart from its front.

use super::{Bits, HEAP_LIMIT, Slice, half};
use crate::{Fault, Heap, Kind, OrBadarg, Result, Term, TryVec, fallible, work};

/// In bytes.
const LONGEST_INTEGER: usize = 8 * crate::number::MAX_WORDS;

/// A tail is usually matched again, so it is copied only if that is as quick as a slice.
const COPIED_TAIL_BYTES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    pub little: bool,
    pub signed: bool,
}

/// A new matcher at the front of a bitstring.
#[inline(always)]
pub fn start(heap: &mut Heap, bitstring: Term) -> Result {
    // SAFETY: it describes an existing term.
    unsafe { heap.slice(Kind::Matcher, bitstring.as_slice().or_badarg()?) }
}

/// A [`Kind::Matcher`] on a heap. The caller checks each size against [`Matcher::remaining`] first,
/// unless a method can report that it did not match.
#[derive(Clone, Copy)]
pub struct Matcher(*mut Slice);

impl Matcher {
    /// # Safety
    /// The term must be a matcher, and the result must not be used after a collection. No method may
    /// be asked for more bits than remain, nor given a position that this matcher has not had.
    #[inline(always)]
    pub unsafe fn from_term(term: Term) -> Matcher {
        Matcher(term.boxed_address().cast())
    }

    #[inline(always)]
    fn slice(self) -> Slice {
        // SAFETY: see `from_term`.
        unsafe { *self.0 }
    }

    #[inline(always)]
    fn rest<'heap>(self) -> Bits<'heap> {
        // SAFETY: see `from_term`.
        unsafe { self.slice().bits() }
    }

    #[inline(always)]
    pub fn remaining(self) -> usize {
        self.slice().end - self.position()
    }

    #[inline(always)]
    pub fn position(self) -> usize {
        self.slice().start
    }

    #[inline(always)]
    pub fn set_position(self, position: usize) {
        debug_assert!(position <= self.slice().end);
        // SAFETY: see `from_term`.
        unsafe { (*self.0).start = position }
    }

    #[inline(always)]
    pub fn skip(self, bits: usize) {
        self.set_position(self.position() + bits);
    }

    /// At most 64 bits, most significant first.
    #[inline(always)]
    pub fn take_u64(self, bits: usize) -> u64 {
        let Slice { base, start, .. } = self.slice();
        self.skip(bits);
        if bits == 0 {
            return 0;
        }
        // SAFETY: only bytes that hold some of the bits are read.
        unsafe {
            let mut next = base.add(start / 8);
            let mut value = u64::from(*next) & 0xff >> (start % 8);
            let mut missing = (bits + start % 8) as isize - 8;
            while missing >= 8 {
                next = next.add(1);
                value = value << 8 | u64::from(*next);
                missing -= 8;
            }
            if missing <= 0 {
                value >> -missing
            } else {
                value << missing | u64::from(*next.add(1)) >> (8 - missing)
            }
        }
    }

    /// At most 64 bits. In little-endian order, those that do not fill a byte are the highest.
    #[inline(always)]
    fn take_ordered(self, bits: usize, little: bool) -> u64 {
        let mut taken = self.take_u64(bits);
        if !little {
            return taken;
        }
        let mut value = taken & ((1 << (bits % 8)) - 1);
        taken >>= bits % 8;
        for _ in 0..bits / 8 {
            value = value << 8 | taken & 0xff;
            taken >>= 8;
        }
        value
    }

    #[inline]
    pub fn integer(self, heap: &mut Heap, bits: usize, flags: Flags) -> Result {
        if bits > 64 {
            return self.wide_integer(heap, bits, flags);
        }
        let value = self.take_ordered(bits, flags.little);
        if flags.signed && bits != 0 {
            heap.integer((value << (64 - bits)) as i64 >> (64 - bits))
        } else {
            heap.integer(value)
        }
    }

    #[inline(never)]
    fn wide_integer(self, heap: &mut Heap, bits: usize, flags: Flags) -> Result {
        let (whole, odd) = (bits / 8, bits % 8);
        let (low_at, high_at) = if flags.little { (0, whole * 8) } else { (odd, 0) };
        let mut low = self.rest().part(low_at, whole * 8);
        let high = (u32::from(self.rest().part(high_at, odd).byte(0)) >> (8 - odd)) as u8;
        let sign_at = if !flags.little {
            0
        } else if odd == 0 {
            bits - 8
        } else {
            high_at
        };
        let negative = flags.signed && self.rest().part(sign_at, 1).byte(0) != 0;
        let sign = if negative { 0xff } else { 0 };
        let high = high | sign << odd;
        if whole > LONGEST_INTEGER {
            low = without_sign_bytes(low, sign, flags.little)
                .filter(|_| high == sign)
                .ok_or(Fault::SystemLimit)?;
        }
        let mut bytes = fallible::with_capacity(low.size / 8 + 1)?;
        match low.aligned() {
            _ if flags.little => low.append_to(&mut bytes),
            Some(low) => bytes.try_extend(low.iter().copied().rev()),
            None => bytes.try_extend(low.padded_bytes().rev()),
        }?;
        bytes.try_push(high)?;
        if negative {
            let mut carry = true;
            for byte in work::paying::<8, _>(&mut bytes) {
                (*byte, carry) = (!*byte).overflowing_add(carry.into());
            }
        }
        let integer = heap.integer_from_le_bytes(negative, &bytes)?;
        self.skip(bits);
        Ok(integer)
    }

    /// `None`, without advancing, for a size that no float has, an infinity or a NaN.
    #[inline]
    pub fn float(self, heap: &mut Heap, bits: usize, flags: Flags) -> Result<Option<Term>> {
        let position = self.position();
        let value = match bits {
            64 => f64::from_bits(self.take_ordered(64, flags.little)),
            32 => f32::from_bits(self.take_ordered(32, flags.little) as u32).into(),
            16 => half::to_double(self.take_ordered(16, flags.little)),
            0 => 0.0,
            _ => return Ok(None),
        };
        if !value.is_finite() {
            self.set_position(position);
            return Ok(None);
        }
        heap.float(value).map(Some)
    }

    #[inline]
    pub fn bits(self, heap: &mut Heap, bits: usize) -> Result {
        let slice = self.slice();
        // SAFETY: that many bits remain.
        let part = unsafe { heap.cut(Slice { end: slice.start + bits, ..slice }, HEAP_LIMIT) }?;
        self.skip(bits);
        Ok(part)
    }

    /// All that remains. It does not advance.
    #[inline]
    pub fn tail(self, heap: &mut Heap) -> Result {
        // SAFETY: a matcher is a valid slice.
        unsafe { heap.cut(self.slice(), COPIED_TAIL_BYTES) }
    }

    #[inline(always)]
    fn try_take(self, bits: usize, little: bool) -> Option<u32> {
        (self.remaining() >= bits).then(|| self.take_ordered(bits, little) as u32)
    }

    /// Runs `read`, and goes back unless it gives a code point.
    #[inline(always)]
    fn character(self, read: impl FnOnce() -> Option<u32>) -> Option<Term> {
        let position = self.position();
        let character = read().and_then(char::from_u32);
        if character.is_none() {
            self.set_position(position);
        }
        character.map(|character| Term::from(character as usize))
    }

    #[inline]
    pub fn utf8(self) -> Option<Term> {
        self.character(|| {
            let first = self.try_take(8, false)?;
            let (following, smallest) = match first {
                ..0x80 => return Some(first),
                0xc0..0xe0 => (1, 0x80),
                0xe0..0xf0 => (2, 0x800),
                0xf0..0xf8 => (3, 0x1_0000),
                _ => return None,
            };
            let mut code = first & 0x3f >> following;
            for _ in 0..following {
                code = code << 6 | self.try_take(8, false).filter(|byte| byte & 0xc0 == 0x80)? & 0x3f;
            }
            (code >= smallest).then_some(code)
        })
    }

    pub fn utf16(self, flags: Flags) -> Option<Term> {
        self.character(|| match self.try_take(16, flags.little)? {
            high @ 0xd800..0xdc00 => {
                let low = self.try_take(16, flags.little).filter(|low| low & 0xfc00 == 0xdc00)?;
                Some(0x1_0000 + ((high & 0x3ff) << 10 | low & 0x3ff))
            }
            code => Some(code),
        })
    }

    pub fn utf32(self, flags: Flags) -> Option<Term> {
        self.character(|| self.try_take(32, flags.little))
    }

    /// Advances if the first `bits` of `bytes` come next.
    #[inline]
    pub fn match_bytes(self, bytes: &[u8], bits: usize) -> bool {
        if self.remaining() < bits {
            return false;
        }
        let rest = self.rest();
        let matched = if (rest.offset | bits).is_multiple_of(8) {
            // Most candidates differ at once, which a loop finds sooner than a call would.
            bytes[..bits / 8].iter().zip(rest.bytes).all(|(wanted, found)| wanted == found)
        } else {
            rest.part(0, bits).equals(Bits::from(bytes).part(0, bits))
        };
        if matched {
            self.skip(bits);
        }
        matched
    }
}

/// The bytes that an integer can have, if all the more significant ones only repeat its sign.
#[cold]
fn without_sign_bytes(bytes: Bits, sign: u8, is_little: bool) -> Option<Bits> {
    let (kept, spare) = (8 * LONGEST_INTEGER, bytes.size - 8 * LONGEST_INTEGER);
    let (kept_at, spare_at) = if is_little { (0, kept) } else { (spare, 0) };
    let mut spare = work::paying::<16, _>(bytes.part(spare_at, spare).padded_bytes());
    spare.all(|byte| byte == sign).then(|| bytes.part(kept_at, kept))
}
