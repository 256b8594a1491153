//! Measuring and flattening iolists.

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use sunbeam_term::bits::{IoWalk, Piece, Slice, Writer};
use sunbeam_term::{Bif, Context, Fault, Heap, OrBadarg, Result, Term, TryVec, atom, bifs, work};

use crate::pace::{self, CELLS};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "iolist_size"/1 => |context, iodata| size(context, &[iodata, 0.into()]),
        "iolist_to_binary"/1 => |context, iodata| {
            if iodata.is_binary() { Ok(iodata) } else { flatten(context, iodata, false) }
        },
        "list_to_binary"/1 => |context, list| flatten(context, list, false),
        "list_to_bitstring"/1 => |context, list| flatten(context, list, true),
        "iolist_to_iovec"/1 => |context, iodata| to_iovec(context, &[iodata, Term::NIL]),
    }
    binary {
        "list_to_bin"/1 => |context, list| flatten(context, list, false),
    }
};

/// Shorter binaries are joined to their neighbours in an I/O vector.
const SEPARATE_BITS: usize = 256 * 8;

/// Up to this many bytes are gathered in one walk, without measuring them first.
const GATHERED_BYTES: usize = 32 << 10;
/// The cost of copying a binary that is too short to pay for itself.
const INSTRUCTIONS_PER_BINARY: usize = 128;

/// Walks for the rest of the time slice. Returns what is left, if anything.
#[inline(always)]
pub fn walk(
    context: &mut Context,
    iodata: Term,
    mut visit: impl FnMut(&mut Heap, Piece) -> Result<()>,
) -> Result<Option<Term>> {
    let budget = CELLS.budget(context);
    let mut walk = IoWalk::new(iodata, budget);
    let finished = walk.run(|piece| visit(&mut context.heap, piece))?;
    CELLS.charge(context, budget - walk.fuel);
    if finished { Ok(None) } else { walk.rest(&mut context.heap).map(Some) }
}

/// Adds to `bits`, and returns what is left.
#[inline(always)]
fn measure(context: &mut Context, iodata: Term, bits: &mut usize, odd_bits: bool) -> Result<Option<Term>> {
    let mut all_sizes = 0;
    let rest = walk(context, iodata, |_, piece| {
        let size = if let Piece::Bits(_, piece) = piece { piece.size } else { 8 };
        (*bits, all_sizes) = (bits.wrapping_add(size), all_sizes | size);
        Ok(())
    })?;
    (odd_bits || all_sizes.is_multiple_of(8)).or_badarg()?;
    if *bits > Term::SMALL_MAX as usize { Err(Fault::SystemLimit) } else { Ok(rest) }
}

fn size(context: &mut Context, state: &[Term]) -> Result {
    let [iodata, bits] = pace::state(state)?;
    let mut bits = bits.as_usize().or_badarg()?;
    match measure(context, iodata, &mut bits, false)? {
        None => Ok((bits / 8).into()),
        Some(rest) => Err(context.pause(size, &[rest, bits.into()])),
    }
}

#[inline(always)]
fn write(writer: &mut Writer, piece: Piece) -> Result<()> {
    match piece {
        Piece::Byte(byte) => writer.byte(byte),
        Piece::Bits(_, bits) => {
            work::pay(INSTRUCTIONS_PER_BINARY);
            writer.bits(bits);
        }
    }
    Ok(())
}

fn flatten(context: &mut Context, list: Term, odd_bits: bool) -> Result {
    list.is_list().or_badarg()?;
    if let Some((only, Term::NIL)) = list.as_cons()
        && only.is_binary()
    {
        return Ok(only);
    }
    let mut room = [const { MaybeUninit::uninit() }; GATHERED_BYTES];
    match gather(context, list, &mut room) {
        Some(bytes) => context.heap.binary(bytes),
        None => measure_and_flatten(context, list, odd_bits),
    }
}

/// `None` if there is too much, or anything but bytes and aligned binaries.
#[inline(never)]
fn gather<'room>(
    context: &mut Context,
    list: Term,
    room: &'room mut [MaybeUninit<u8>; GATHERED_BYTES],
) -> Option<&'room [u8]> {
    let (mut walk, mut free) = (IoWalk::new(list, GATHERED_BYTES), &mut room[..]);
    let outcome = walk.run(|piece| {
        match piece {
            Piece::Byte(byte) => _ = free.split_off_first_mut().or_badarg()?.write(byte),
            Piece::Bits(_, bits) => {
                let bytes = bits.aligned().or_badarg()?;
                free.split_off_mut(..bytes.len()).or_badarg()?.write_copy_of_slice(bytes);
            }
        }
        Ok(())
    });
    let length = GATHERED_BYTES - free.len();
    CELLS.charge(context, GATHERED_BYTES - walk.fuel + length / 8);
    // SAFETY: all before the free part has been written.
    (outcome == Ok(true)).then(|| unsafe { room[..length].assume_init_ref() })
}

#[inline(never)]
fn measure_and_flatten(context: &mut Context, list: Term, odd_bits: bool) -> Result {
    let mut bits = 0;
    if let Some(rest) = measure(context, list, &mut bits, odd_bits)? {
        return Err(context.pause(measure_long, &[list, rest, bits.into(), odd_bits.into()]));
    }
    context
        .heap
        .write_bits(bits, |writer| IoWalk::new(list, usize::MAX).run(|piece| write(writer, piece)).map(drop))
}

fn measure_long(context: &mut Context, state: &[Term]) -> Result {
    let [list, rest, bits, odd_bits] = pace::state(state)?;
    let mut bits = bits.as_usize().or_badarg()?;
    if let Some(rest) = measure(context, rest, &mut bits, odd_bits == atom::TRUE)? {
        sunbeam_term::check_possible(bits / 8)?;
        return Err(context.pause(measure_long, &[list, rest, bits.into(), odd_bits]));
    }
    let (result, _) = context.heap.zeroed_bits(bits)?;
    fill_long(context, &[list, result, 0.into()])
}

fn fill_long(context: &mut Context, state: &[Term]) -> Result {
    let [rest, result, position] = pace::state(state)?;
    let (Slice { base, end, .. }, position) = result.as_slice().zip(position.as_usize()).or_badarg()?;
    // SAFETY: the result's bytes are initialised, and no one has seen them yet.
    let mut writer = unsafe { Writer::new(base.cast_mut(), position, end) };
    let rest = walk(context, rest, |_, piece| write(&mut writer, piece))?;
    rest.map_or(Ok(result), |rest| Err(context.pause(fill_long, &[rest, result, writer.position().into()])))
}

/// The state is the rest of the input, and the vector so far in reverse.
fn to_iovec(context: &mut Context, state: &[Term]) -> Result {
    let [iodata, mut reversed] = pace::state(state)?;
    if let Ok(bits) = iodata.binary_bits() {
        return if bits.size == 0 { Ok(Term::NIL) } else { context.heap.cons(iodata, Term::NIL) };
    }
    let mut joined = Vec::new();
    let flush = |heap: &mut Heap, joined: &mut Vec<u8>, reversed: Term| {
        if joined.is_empty() {
            return Ok(reversed);
        }
        let binary = heap.binary(joined)?;
        joined.clear();
        heap.cons(binary, reversed)
    };
    let rest = walk(context, iodata, |heap, piece| match piece {
        Piece::Byte(byte) => joined.try_push(byte),
        Piece::Bits(_, bits) if !bits.size.is_multiple_of(8) => Err(Fault::Badarg),
        Piece::Bits(binary, bits) => {
            work::pay(INSTRUCTIONS_PER_BINARY);
            if bits.size < SEPARATE_BITS {
                return bits.append_to(&mut joined);
            }
            reversed = flush(heap, &mut joined, reversed)?;
            reversed = heap.cons(binary, reversed)?;
            Ok(())
        }
    })?;
    reversed = flush(&mut context.heap, &mut joined, reversed)?;
    match rest {
        Some(rest) => Err(context.pause(to_iovec, &[rest, reversed])),
        None => reversed.elements()?.try_fold(Term::NIL, |vector, binary| context.heap.cons(binary, vector)),
    }
}
