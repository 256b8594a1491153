//! Turns iodata into a queue of bytes, sharing its large binaries and pausing if it is long.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::RefCell;

use sunbeam_platform::{ByteQueue, SharedBytes};
use sunbeam_process::SystemStep;
use sunbeam_term::bits::{Bits, IoWalk, Piece};
use sunbeam_term::{
    Buffer, Fault, Heap, OrBadarg, OwnedTerm, Reserved, Resource, Result, Term, TryVec, check_headroom,
};

use super::pace::{CELLS_PER_REDUCTION, COPIED_PER_REDUCTION};
use crate::Host;

/// A shorter binary is quicker to copy than to share.
const SHORTEST_SHARED: usize = 512;
const CELLS_AT_ONCE: usize = 256;
/// The bytes of a binary that starts inside a byte are shifted one by one.
const SHIFTED_AT_ONCE: usize = 8 << 10;

struct SharedBinary(OwnedTerm);

impl SharedBytes for SharedBinary {
    fn bytes(&self) -> &[u8] {
        self.0.term().as_bits().map_or(&[], |bits| bits.bytes)
    }

    fn share(&self) -> usize {
        self.0.capacity() * size_of::<Term>() + self.0.buffers().map(Buffer::share).sum::<usize>()
    }
}

#[inline(always)]
pub fn push_bits(queue: &mut ByteQueue, bits: Bits) -> Result<()> {
    bits.append_to(queue.room_for(bits.size.div_ceil(8))?)
}

/// Shares a large binary, and copies any other bitstring.
#[inline(always)]
pub fn push_bitstring(queue: &mut ByteQueue, term: Term, bits: Bits) -> Result<()> {
    if bits.size >= SHORTEST_SHARED * 8 && bits.aligned().is_some() {
        share(queue, term)
    } else {
        push_bits(queue, bits)
    }
}

#[inline(never)]
fn share(queue: &mut ByteQueue, binary: Term) -> Result<()> {
    check_headroom()?;
    Ok(queue.push_shared(Box::new(SharedBinary(OwnedTerm::new(binary)?)))?)
}

/// Fills an empty queue with the iodata that leads `state`. This may pause the BIF. Then `step` gets the same
/// state, led by what has been gathered so far, and is to ask again.
#[inline(always)]
pub fn gather_iodata<const N: usize, H: Host>(
    vm: &mut H,
    queue: &mut ByteQueue,
    step: SystemStep<H>,
    mut state: [Term; N],
) -> Result<()> {
    let Some(rest) = gather_for_a_slice(vm, queue, state[0])? else { return Ok(()) };
    state[0] = keep_progress(vm.heap(), queue, rest)?;
    Err(vm.pause_bif(step, &state))
}

/// Gives what is left, if anything.
fn gather_for_a_slice(vm: &mut impl Host, queue: &mut ByteQueue, iodata: Term) -> Result<Option<Term>> {
    let iodata = if iodata.is_list() { iodata } else { take_progress(queue, iodata) };
    let mut walk = IoWalk::new(iodata, CELLS_AT_ONCE);
    // A walk cannot stop inside a binary, so a long one that must be shifted waits here with what follows it.
    let mut put_off = Vec::new();
    loop {
        let before = queue.len();
        let is_done = walk.run(
            #[inline(always)]
            |piece| match piece {
                Piece::Byte(byte) if put_off.is_empty() => {
                    Ok(queue.room_for(1).map(|run| run.push_reserved(byte))?)
                }
                Piece::Byte(byte) => keep(&mut put_off, usize::from(byte).into()),
                Piece::Bits(_, bits) if !bits.size.is_multiple_of(8) => Err(Fault::Badarg),
                Piece::Bits(binary, bits)
                    if put_off.is_empty() && (bits.offset == 0 || bits.size < SHORTEST_SHARED * 8) =>
                {
                    push_bitstring(queue, binary, bits)
                }
                Piece::Bits(binary, _) => keep(&mut put_off, binary),
            },
        )?;
        let cells = CELLS_AT_ONCE - core::mem::replace(&mut walk.fuel, CELLS_AT_ONCE);
        let mut cost = cells / CELLS_PER_REDUCTION + (queue.len() - before) / COPIED_PER_REDUCTION;
        if !put_off.is_empty() {
            let before = queue.len();
            walk = IoWalk::new(shift_some(vm.heap(), queue, &mut put_off, &mut walk)?, CELLS_AT_ONCE);
            cost += (queue.len() - before) / CELLS_PER_REDUCTION;
        } else if is_done {
            vm.context().spend(cost);
            return Ok(None);
        }
        if vm.context().spend(cost) {
            return walk.rest(vm.heap()).map(Some);
        }
    }
}

#[cold]
fn keep_progress(heap: &mut Heap, queue: &mut ByteQueue, rest: Term) -> Result {
    let kept = heap.paused_state(Resource::new(RefCell::new(core::mem::take(queue))))?;
    heap.tuple(&[kept, rest])
}

/// Undoes [`keep_progress`], and leaves any other term as it is.
fn take_progress(queue: &mut ByteQueue, term: Term) -> Term {
    let Some([kept, rest]) = term.as_array() else { return term };
    let Some(kept) = kept.as_resource::<RefCell<ByteQueue>>() else { return term };
    *queue = kept.take();
    rest
}

#[cold]
fn keep(put_off: &mut Vec<Term>, term: Term) -> Result<()> {
    put_off.try_push(term)
}

/// Copies the start of the first binary that was put off, and gives all that is left as an iolist.
#[cold]
fn shift_some(heap: &mut Heap, queue: &mut ByteQueue, put_off: &mut Vec<Term>, walk: &mut IoWalk) -> Result {
    let first = put_off.first_mut().or_badarg()?;
    let bits = first.binary_bits()?;
    let taken = bits.size.min(SHIFTED_AT_ONCE * 8);
    push_bits(queue, bits.part(0, taken))?;
    *first = heap.sub_bits(*first, taken, bits.size - taken)?;
    let rest = walk.rest(heap)?;
    put_off.drain(..).try_rfold(rest, |rest, piece| heap.cons(piece, rest))
}
