//! Sizes and parts of binaries, and their conversion to lists and integers.

use core::ops::Range;

use sunbeam_term::bits::matching::{self, Flags, Matcher};
use sunbeam_term::bits::{Bits, construct};
use sunbeam_term::{Bif, Context, Fault, OrBadarg, Result, Term, atom, bifs, fallible, number, work};

use crate::pace::{self, CELLS};

const COPIED_AT_ONCE: usize = 64 << 10;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "bit_size"/1 => |_, bitstring| bit_size(bitstring).map(Term::from),
        "byte_size"/1 => |_, bitstring| Ok(bit_size(bitstring)?.div_ceil(8).into()),
        "binary_part"/2 => part_by_tuple,
        "binary_part"/3 => part,
        "split_binary"/2 => split,
        "binary_to_list"/1 => |context, binary| to_list(context, binary, 0..byte_size(binary)?, Term::NIL),
        "binary_to_list"/3 => range_to_list,
        "bitstring_to_list"/1 => bitstring_to_list,
    }
    binary {
        "at"/2 => |_, binary, index| at(binary, index.as_usize().or_badarg()?),
        "first"/1 => |_, binary| at(binary, 0),
        "last"/1 => |_, binary| at(binary, byte_size(binary)?.wrapping_sub(1)),
        "part"/2 => part_by_tuple,
        "part"/3 => part,
        "copy"/1 => |context, binary| copy(context, binary, 1.into()),
        "copy"/2 => copy,
        "referenced_byte_size"/1 => referenced_byte_size,
        "longest_common_prefix"/1 => |context, list| common(context, &[list, Term::NIL, false.into()]),
        "longest_common_suffix"/1 => |context, list| common(context, &[list, Term::NIL, true.into()]),
        "encode_unsigned"/1 => |context, integer| encode_unsigned(context, integer, atom::BIG),
        "encode_unsigned"/2 => encode_unsigned,
        "decode_unsigned"/1 => |context, binary| decode_unsigned(context, binary, atom::BIG),
        "decode_unsigned"/2 => decode_unsigned,
    }
};

#[inline(always)]
fn bit_size(bitstring: Term) -> Result<usize> {
    bitstring.as_slice().map(|slice| slice.end - slice.start).or_badarg()
}

#[inline(always)]
fn byte_size(binary: Term) -> Result<usize> {
    let bits = bit_size(binary)?;
    bits.is_multiple_of(8).then_some(bits / 8).or_badarg()
}

/// The range that a start and a length, which may be negative, pick out of `size` bytes.
#[inline(always)]
pub fn byte_range(size: usize, start: Term, length: Term) -> Result<Range<usize>> {
    let start = start.as_usize().or_badarg()?;
    let end = start.checked_add_signed(length.as_small().or_badarg()? as isize).or_badarg()?;
    (start.max(end) <= size).then(|| start.min(end)..start.max(end)).or_badarg()
}

#[inline(always)]
fn part(context: &mut Context, binary: Term, start: Term, length: Term) -> Result {
    let (start, length) = (start.as_small().or_badarg()?, length.as_small().or_badarg()?);
    let start = if length < 0 { start + length } else { start };
    binary.is_binary().or_badarg()?;
    // A negative start is too large.
    context.heap.sub_bits(binary, (8 * start) as usize, 8 * length.unsigned_abs() as usize)
}

fn part_by_tuple(context: &mut Context, binary: Term, place: Term) -> Result {
    let [start, length] = place.as_array().or_badarg()?;
    part(context, binary, start, length)
}

fn split(context: &mut Context, bitstring: Term, position: Term) -> Result {
    let (heap, front) = (&mut context.heap, position.as_usize().or_badarg()? * 8);
    let parts =
        [heap.sub_bits(bitstring, 0, front)?, heap.sub_bits(bitstring, front, bit_size(bitstring)? - front)?];
    heap.tuple(&parts)
}

fn at(binary: Term, index: usize) -> Result {
    (index < byte_size(binary)?).or_badarg()?;
    Ok(usize::from(binary.binary_bits()?.byte(index)).into())
}

/// Builds from the back, so that a pause leaves a finished tail.
fn to_list(context: &mut Context, bitstring: Term, range: Range<usize>, tail: Term) -> Result {
    let count = range.len().min(CELLS.budget(context));
    let start = range.end - count;
    let bytes = bitstring.as_bits().or_badarg()?.part(start * 8, count * 8).to_bytes()?;
    let list = context.heap.byte_list(&bytes, tail)?;
    CELLS.charge(context, count);
    if start == range.start {
        return Ok(list);
    }
    let resume = |context: &mut Context, state: &[Term]| {
        let [bitstring, start, end, tail] = pace::state(state)?;
        to_list(context, bitstring, start.as_usize().or_badarg()?..end.as_usize().or_badarg()?, tail)
    };
    Err(context.pause(resume, &[bitstring, range.start.into(), start.into(), list]))
}

fn range_to_list(context: &mut Context, binary: Term, first: Term, last: Term) -> Result {
    let (first, last) = first.as_usize().zip(last.as_usize()).or_badarg()?;
    (1 <= first && first <= last && last <= byte_size(binary)?).or_badarg()?;
    to_list(context, binary, first - 1..last, Term::NIL)
}

fn bitstring_to_list(context: &mut Context, bitstring: Term) -> Result {
    let size = bit_size(bitstring)?;
    let mut tail = Term::NIL;
    if !size.is_multiple_of(8) {
        let odd_bits = context.heap.sub_bits(bitstring, size - size % 8, size % 8)?;
        tail = context.heap.cons(odd_bits, tail)?;
    }
    to_list(context, bitstring, 0..size / 8, tail)
}

fn copy(context: &mut Context, binary: Term, times: Term) -> Result {
    let (bits, times) = (binary.binary_bits()?, times.as_u64().or_badarg()? as usize);
    let size = bits.size.checked_mul(times).ok_or(Fault::SystemLimit)? / 8;
    if times == 1 {
        return context.heap.bitstring(bits);
    }
    let mut bytes = fallible::with_capacity(size)?;
    bits.part(0, bits.size.min(size * 8)).append_to(&mut bytes)?;
    while bytes.len() < size {
        let start = bytes.len() % (bits.size / 8);
        let length = (bytes.len() - start).min(size - bytes.len()).min(COPIED_AT_ONCE);
        work::pay(length);
        #[expect(clippy::disallowed_methods, reason = "there is room")]
        bytes.extend_from_within(start..start + length);
    }
    context.heap.binary_from_vec(bytes)
}

fn referenced_byte_size(_: &mut Context, bitstring: Term) -> Result {
    let owner = bitstring.as_slice().or_badarg()?.owner;
    match owner.as_buffer() {
        Some(buffer) => Ok(buffer.capacity().into()),
        None => Ok(bit_size(owner)?.div_ceil(8).into()),
    }
}

/// The state is the binaries still to see, what the others have in common, and whether that is a suffix.
fn common(context: &mut Context, state: &[Term]) -> Result {
    let [mut list, mut shared, suffix] = pace::state(state)?;
    if shared.is_nil() {
        (shared, list) = list.as_cons().or_badarg()?;
    }
    let end_of = |size: usize, length: usize| if suffix == atom::TRUE { size - length } else { 0 };
    let whole = shared.binary_bits()?;
    let mut size = whole.size;
    while let Some((binary, rest)) = list.as_cons() {
        let other = binary.binary_bits()?;
        size = size.min(other.size);
        let [left, right] =
            [whole, other].map(|bits: Bits| bits.part(end_of(bits.size, size), size).to_bytes());
        let (left, right) = (left?, right?);
        let differences = left.iter().zip(right.iter()).map(|(left, right)| left != right);
        let mut meter = work::Meter::<8>::default();
        let same = |differs: &bool| !differs && meter.step().is_ok();
        size = 8 * if suffix == atom::TRUE {
            differences.rev().take_while(same).count()
        } else {
            differences.take_while(same).count()
        };
        list = rest;
        if context.spend(1) && list.is_cons() {
            let shared = context.heap.sub_bits(shared, end_of(whole.size, size), size)?;
            return Err(context.pause(common, &[list, shared, suffix]));
        }
    }
    list.is_nil().then(|| (size / 8).into()).or_badarg()
}

fn is_little(endianness: Term) -> Result<bool> {
    matches!(endianness, atom::BIG | atom::LITTLE).then_some(endianness == atom::LITTLE).or_badarg()
}

fn encode_unsigned(context: &mut Context, integer: Term, endianness: Term) -> Result {
    let mut word = 0;
    let magnitude = number::view(integer, &mut word).filter(|big| !big.negative).or_badarg()?.magnitude;
    let bits = magnitude.len() * 64 - magnitude.last().map_or(0, |top| top.leading_zeros() as usize);
    let segment = construct::Segment {
        kind: construct::SegmentKind::Integer,
        unit: 1,
        little: is_little(endianness)?,
        size: construct::Size::Bits(bits.max(1).next_multiple_of(8)),
        number: 1,
    };
    construct::build(&mut context.heap, &[segment], &[integer]).map_err(|_| Fault::OutOfMemory)
}

fn decode_unsigned(context: &mut Context, binary: Term, endianness: Term) -> Result {
    let (size, flags) = (byte_size(binary)?, Flags { little: is_little(endianness)?, signed: false });
    // SAFETY: the matcher is new, and is asked for exactly what it has.
    unsafe { Matcher::from_term(matching::start(&mut context.heap, binary)?) }.integer(
        &mut context.heap,
        size * 8,
        flags,
    )
}
