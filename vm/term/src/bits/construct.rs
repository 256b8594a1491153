//! Building a bitstring from segments: one pass adds up their sizes, and a second writes them.

use super::{Bits, HEAP_LIMIT, Slice, Writer, half};
use crate::{Buffer, Heap, Kind, Result, Term, atom, map, number, work};

/// Buffers for appending start at this many bytes, double up to the second size, then grow by a fifth.
const SMALLEST_GROWING: usize = 256;
const LARGEST_DOUBLING: usize = 8 << 20;
const INSTRUCTIONS_PER_WORD: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SegmentKind {
    Integer,
    Float,
    Binary,
    /// A whole bitstring, as the first segment.
    Append,
    /// The same, where the compiler knows that nothing else refers to the bitstring.
    PrivateAppend,
    Utf8,
    Utf16,
    Utf32,
    String(&'static [u8]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// A fixed number of bits, with the unit multiplied in.
    Bits(usize),
    /// Whatever the value takes.
    All,
    /// The operand after the value, in units.
    Dynamic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub kind: SegmentKind,
    pub unit: u16,
    pub little: bool,
    pub size: Size,
    /// Its place in the source expression, for error messages.
    pub number: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct BuildError {
    reason: Term,
    /// The segment's number and type, what is wrong, and the value at fault.
    cause: [Term; 4],
    /// Nothing was wrong but that there was no memory for it.
    pub is_refusal: bool,
}

type Built<T = Term> = core::result::Result<T, BuildError>;

impl BuildError {
    pub fn reason(&self) -> Term {
        self.reason
    }

    pub fn error_info(&self, heap: &mut Heap) -> Result {
        let cause = (atom::CAUSE, heap.tuple(&self.cause)?);
        let formatter = [(atom::FUNCTION, atom::FORMAT_BS_FAIL), (atom::MODULE, atom::ERL_ERTS_ERRORS)];
        map::from_pairs(heap, &mut [cause, formatter[0], formatter[1]])
    }
}

/// A segment's value and size, from the front of the operands.
#[inline(always)]
fn take_operands(segment: &Segment, operands: &mut core::slice::Iter<Term>) -> (Term, Term) {
    let mut take = |present| if present { operands.next().copied().unwrap_or(Term::NIL) } else { Term::NIL };
    (take(!matches!(segment.kind, SegmentKind::String(_))), take(segment.size == Size::Dynamic))
}

impl Segment {
    #[cold]
    fn badarg(&self, why: Term, value: Term) -> BuildError {
        let kind = match self.kind {
            SegmentKind::Integer => atom::INTEGER,
            SegmentKind::Float => atom::FLOAT,
            SegmentKind::Utf8 => atom::UTF8,
            SegmentKind::Utf16 => atom::UTF16,
            SegmentKind::Utf32 => atom::UTF32,
            _ => atom::BINARY,
        };
        BuildError {
            reason: atom::BADARG,
            cause: [Term::from(self.number as usize), kind, why, value],
            is_refusal: false,
        }
    }

    #[cold]
    fn too_large(&self, size: Term) -> BuildError {
        BuildError { reason: atom::SYSTEM_LIMIT, ..self.badarg(atom::SIZE, size) }
    }

    #[inline(always)]
    fn character(&self, value: Term) -> Built<char> {
        value.as_char().ok_or_else(|| self.badarg(atom::TYPE, value))
    }

    #[inline(always)]
    fn bitstring<'heap>(&self, value: Term) -> Built<Bits<'heap>> {
        value.as_bits().ok_or_else(|| self.badarg(atom::TYPE, value))
    }

    #[inline(always)]
    fn dynamic_size(&self, size: Term) -> Built<usize> {
        match size.as_usize() {
            // The product of anything larger could overflow, and no memory would hold it.
            Some(units) if units >> 48 == 0 => Ok(units * usize::from(self.unit)),
            None if !size.is(Kind::PositiveBig) => Err(self.badarg(atom::SIZE, size)),
            _ => Err(self.too_large(size)),
        }
    }

    #[inline(always)]
    fn measure(&self, value: Term, size: Term) -> Built<usize> {
        Ok(match (self.size, self.kind) {
            (_, SegmentKind::String(bytes)) => bytes.len() * 8,
            (Size::Bits(bits), _) => bits,
            (Size::Dynamic, _) => self.dynamic_size(size)?,
            (_, SegmentKind::Utf8) => self.character(value)?.len_utf8() * 8,
            (_, SegmentKind::Utf16) => self.character(value)?.len_utf16() * 16,
            (_, SegmentKind::Utf32) => 32,
            _ => {
                let bits = self.bitstring(value)?.size;
                let whole = match self.unit {
                    8 => bits.is_multiple_of(8),
                    unit => unit <= 1 || bits.is_multiple_of(unit.into()),
                };
                if whole { bits } else { return Err(self.badarg(atom::UNIT, value)) }
            }
        })
    }

    #[inline(always)]
    fn write(&self, writer: &mut Writer, value: Term, size: Term) -> Built<()> {
        let bits = match self.size {
            Size::Bits(bits) => bits,
            Size::Dynamic => size.as_usize().unwrap_or(0) * usize::from(self.unit),
            Size::All => 0,
        };
        match self.kind {
            SegmentKind::Integer => match value.as_small() {
                Some(small) if bits == 8 => writer.byte(small as u8),
                Some(small) if bits <= 64 => write_word(writer, small as u64, bits, self.little),
                _ => self.write_wide(writer, value, bits)?,
            },
            SegmentKind::String(bytes) => writer.bits(bytes.into()),
            SegmentKind::Binary | SegmentKind::Append | SegmentKind::PrivateAppend => {
                let source = self.bitstring(value)?;
                if bits > source.size {
                    return Err(self.badarg(atom::SHORT, value));
                }
                writer.bits(if self.size == Size::All { source } else { source.part(0, bits) });
            }
            SegmentKind::Utf8 => {
                self.character(value)?.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| writer.byte(byte));
            }
            SegmentKind::Utf16 => {
                for &mut unit in self.character(value)?.encode_utf16(&mut [0; 2]) {
                    write_word(writer, unit.into(), 16, self.little);
                }
            }
            SegmentKind::Utf32 => write_word(writer, self.character(value)?.into(), 32, self.little),
            SegmentKind::Float => write_word(writer, self.float_bits(value, bits)?, bits, self.little),
        }
        Ok(())
    }

    #[inline(never)]
    fn float_bits(&self, value: Term, bits: usize) -> Built<u64> {
        let float = || {
            let why = if value.is_number() { atom::NO_FLOAT } else { atom::TYPE };
            number::to_float(value).ok_or_else(|| self.badarg(why, value))
        };
        match bits {
            64 => Ok(float()?.to_bits()),
            32 => Ok((float()? as f32).to_bits().into()),
            16 => Ok(half::from_double(float()?)),
            _ => Err(self.badarg(atom::INVALID, bits.into())),
        }
    }

    /// A bignum, or a field of more than a word, in two's complement.
    #[inline(never)]
    fn write_wide(&self, writer: &mut Writer, value: Term, bits: usize) -> Built<()> {
        let (negative, magnitude) = match (value.as_small(), value.as_big()) {
            (Some(small), _) => (small < 0, &[small.unsigned_abs()][..]),
            (_, Some(big)) => (big.negative, big.magnitude),
            _ => return Err(self.badarg(atom::TYPE, value)),
        };
        let low_zeros = magnitude.iter().take_while(|&&word| word == 0).count();
        let padding = bits.saturating_sub(64 * magnitude.len());
        let bits = bits - padding;
        if padding != 0 && !self.little {
            writer.repeat(negative, padding);
        }
        let words = bits.div_ceil(64);
        for step in work::paying::<INSTRUCTIONS_PER_WORD, _>(0..words) {
            let index = if self.little { step } else { words - 1 - step };
            let word = magnitude.get(index).copied().unwrap_or(0);
            let word = if negative { (!word).wrapping_add((index <= low_zeros).into()) } else { word };
            write_word(writer, word, (bits - index * 64).min(64), self.little);
        }
        if padding != 0 && self.little {
            writer.repeat(negative, padding);
        }
        Ok(())
    }
}

#[inline(always)]
fn write_word(writer: &mut Writer, mut value: u64, bits: usize, little: bool) {
    if little {
        let mut swapped = 0;
        for _ in 0..bits / 8 {
            swapped = swapped << 8 | value & 0xff;
            value >>= 8;
        }
        value = swapped << (bits % 8) | value & ((1 << (bits % 8)) - 1);
    }
    writer.integer(value, bits);
}

/// The value of `bs_create_bin`. `operands` has each segment's value, unless it is a string, then its
/// size if that is dynamic.
#[inline(always)]
pub fn build(heap: &mut Heap, segments: &[Segment], operands: &[Term]) -> Built {
    super::join::short_binary(heap, segments, operands)
        .map_or_else(|| build_any(heap, segments, operands), Ok)
}

fn build_any(heap: &mut Heap, segments: &[Segment], operands: &[Term]) -> Built {
    let mut size = 0_usize;
    let mut unread = operands.iter();
    for segment in segments {
        let (value, units) = take_operands(segment, &mut unread);
        size = size.saturating_add(segment.measure(value, units)?);
    }
    let no_room = move |_| no_room(segments, size);
    let (mut segments, mut unread) = (segments, operands.iter());
    let appends = matches!(
        segments,
        [Segment { kind: SegmentKind::Append | SegmentKind::PrivateAppend, size: Size::All, .. }, ..]
    );
    let is_private = appends
        && segments[0].kind == SegmentKind::PrivateAppend
        && operands[0].is(Kind::Slice)
        && !operands[0].is_literal();
    let mut is_extended = false;
    let (term, base, position) = if appends
        && let Some(slice) = operands[0].as_slice()
        && let Some(buffer) = slice.owner.as_buffer()
        && slice.end == buffer.used_bits.get()
        && (size <= buffer.capacity() * 8 - slice.start
            || lengthen(heap, buffer, size.saturating_add(slice.start)))
    {
        let term = if is_private {
            operands[0]
        } else {
            // SAFETY: it describes an existing term.
            unsafe { heap.slice(Kind::Slice, slice) }.map_err(no_room)?
        };
        (segments, unread) = (&segments[1..], operands[1..].iter());
        size += slice.start;
        // Claimed first, or another process could append to the same buffer while this one has yielded.
        buffer.used_bits.set(size);
        is_extended = true;
        (term, buffer.start(), slice.end)
    } else {
        let room = if size <= HEAP_LIMIT * 8 && !is_private {
            heap.unwritten_heap_bits(size)
        } else {
            new_buffer(heap, size, appends)
        };
        let (term, base) = room.map_err(no_room)?;
        (term, base, 0)
    };
    // SAFETY: either way there is room for `size` bits, and no term covers those after `position`.
    let mut writer = unsafe { Writer::new(base, position, size) };
    for segment in segments {
        let (value, units) = take_operands(segment, &mut unread);
        segment.write(&mut writer, value, units)?;
    }
    if is_extended {
        // SAFETY: no one else sees this slice, and the buffer now uses these bits.
        unsafe { (*term.boxed_address().cast::<Slice>()).end = size };
    } else if is_private {
        // SAFETY: both are slices of this heap, and the compiler vouches that nothing else shares the first's handle.
        return Ok(unsafe { take_over(heap, operands[0], term) });
    }
    Ok(term)
}

/// A private append changes its term in place, even when the bits move. The code of a comprehension that zips maps
/// relies on that. An old term may not point at a young one, so the two exchange their buffers.
unsafe fn take_over(heap: &mut Heap, private: Term, grown: Term) -> Term {
    // SAFETY: as the caller promises.
    unsafe {
        let (kept, grown_slice) =
            (&mut *private.boxed_address().cast::<Slice>(), *grown.boxed_address().cast::<Slice>());
        if !kept.owner.is(Kind::BufferHandle) || kept.owner.is_literal() {
            return grown;
        }
        heap.exchange_buffers(kept.owner, grown_slice.owner);
        *kept = Slice { owner: kept.owner, ..grown_slice };
    }
    private
}

/// Writes one segment at `position` in a bitstring that was built with zeros there, and moves past it.
///
/// # Safety
/// The bitstring must be new, with its bits from `position` on not yet seen by anything.
pub unsafe fn fill(
    bitstring: Term,
    position: &mut usize,
    segment: &Segment,
    value: Term,
    size: Term,
) -> Built<()> {
    let bits = segment.measure(value, size)?;
    let slice =
        bitstring.as_slice().filter(|slice| bits.saturating_add(*position) <= slice.end - slice.start);
    let slice = slice.ok_or_else(|| segment.badarg(atom::SIZE, size))?;
    // SAFETY: the room was just checked, and the caller vouches for the rest.
    let mut writer = unsafe { Writer::new(slice.base.cast_mut(), slice.start + *position, slice.end) };
    *position += bits;
    segment.write(&mut writer, value, size)
}

/// The capacities to try for a buffer that is being appended to, best first.
fn growing_capacities(size: usize) -> [usize; 3] {
    let exact = size.div_ceil(8);
    let roomy = if exact <= LARGEST_DOUBLING { (2 * exact).max(SMALLEST_GROWING) } else { exact + exact / 5 };
    [roomy, exact + exact / 64, exact]
}

/// Tries to give a large buffer room for `size` bits where it lies, which saves holding it twice.
#[cold]
fn lengthen(heap: &mut Heap, buffer: &Buffer, size: usize) -> bool {
    let before = buffer.capacity();
    let is_longer = before >= LARGEST_DOUBLING / 8
        && growing_capacities(size).into_iter().any(|capacity| buffer.grow_in_place(capacity));
    heap.charge_shared(buffer.capacity() - before);
    is_longer
}

#[inline(never)]
fn new_buffer(heap: &mut Heap, size: usize, growing: bool) -> Result<(Term, *mut u8)> {
    if !growing {
        return heap.unwritten_buffer(size, size.div_ceil(8));
    }
    let mut buffers =
        growing_capacities(size).into_iter().map(|capacity| heap.unwritten_buffer(size, capacity));
    buffers.find(Result::is_ok).unwrap_or(Err(crate::Fault::OutOfMemory))
}

#[cold]
fn no_room(segments: &[Segment], size: usize) -> BuildError {
    let any = Segment { kind: SegmentKind::Binary, unit: 1, little: false, size: Size::All, number: 1 };
    let error = segments.last().unwrap_or(&any).too_large(size.min(Term::SMALL_MAX as usize).into());
    BuildError { is_refusal: size / 8 < sunbeam_platform::memory::ram(), ..error }
}

/// The value of `bs_init_writable`: an empty binary with room for a guess of `size` bytes.
pub fn init_writable(heap: &mut Heap, size: Term) -> Result {
    let capacity = size.as_usize().unwrap_or(SMALLEST_GROWING);
    let buffer = heap.unwritten_buffer(0, capacity).or_else(|_| heap.unwritten_buffer(0, 0))?;
    Ok(buffer.0)
}
