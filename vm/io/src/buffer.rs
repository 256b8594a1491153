//! `prim_buffer`: a queue of bytes, for reading ahead and delaying writes.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::cell::{RefCell, RefMut};

use sunbeam_term::{
    Bif, Context, Footprint, OrBadarg, OwnedTerm, Reserved, Resource, Result, Term, atom, bifs,
};

use super::ok;
use super::pace::CELLS_PER_REDUCTION;
use crate::Host;

pub const fn nifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        prim_buffer {
            "new"/0 => |vm| vm.heap().resource(Resource::new(RefCell::<Queue>::default())),
            "size"/1 => |_, buffer| Ok(queue(buffer)?.size.into()),
            "write"/2 => |vm, buffer, binaries| write(vm.context(), &[buffer, binaries]),
            "skip"/2 => |_, buffer, size| queue(buffer)?.skip(size.as_usize().or_badarg()?).map(|()| atom::OK),
            "peek_head"/1 => peek_head,
            "copying_read"/2 => copying_read,
            "find_byte_index"/2 => |vm, buffer, needle| find_byte_index(vm.context(), &[buffer, needle]),
            "try_lock"/1 => |_, buffer| {
                Ok(if core::mem::replace(&mut queue(buffer)?.locked, true) { atom::BUSY } else { atom::ACQUIRED })
            },
            "unlock"/1 => |_, buffer| core::mem::take(&mut queue(buffer)?.locked).or_badarg().map(|()| atom::OK),
        }
    }
}

const SEARCHED_AT_ONCE: usize = 32 << 10;
/// `prim_buffer` asks for a copy only of 512 bytes or fewer.
const LONGEST_COPY: usize = 64 << 10;

/// How far a byte has been looked for in vain. A long line is searched again after each read.
#[derive(Clone, Copy, Default)]
struct Search {
    needle: u8,
    /// The bytes searched, from the front of the queue.
    index: usize,
    /// The same place, as a binary's number and a position in it.
    binary: usize,
    position: usize,
}

#[derive(Default)]
struct Queue {
    search: Option<Search>,
    /// No binary in it is empty.
    binaries: VecDeque<OwnedTerm>,
    /// How much of the first has been consumed.
    start: usize,
    size: usize,
    locked: bool,
}

fn queue<'heap>(buffer: Term) -> Result<RefMut<'heap, Queue>> {
    buffer.as_resource::<RefCell<Queue>>().map(RefCell::borrow_mut).or_badarg()
}

fn byte_size(binary: Term) -> Result<usize> {
    Ok(binary.binary_bits()?.size / 8)
}

fn write(context: &mut Context, state: &[Term]) -> Result {
    let (mut queue, mut binaries) = (queue(state[0])?, state[1].heads());
    while let Some(binary) = binaries.next() {
        if let size @ 1.. = byte_size(binary)? {
            queue.binaries.try_reserve(1)?;
            queue.binaries.push_reserved(OwnedTerm::new(binary)?);
            queue.size += size;
        }
        if context.spend(1) && binaries.rest.is_cons() {
            return Err(context.pause(write, &[state[0], binaries.rest]));
        }
    }
    binaries.rest.is_nil().then_some(atom::OK).or_badarg()
}

impl Queue {
    fn skip(&mut self, count: usize) -> Result<()> {
        self.size = self.size.checked_sub(count).or_badarg()?;
        (self.start, self.search) = (self.start + count, None);
        while let Some(first) = self.binaries.front()
            && let Some(rest) = self.start.checked_sub(byte_size(first.term())?)
        {
            self.start = rest;
            self.binaries.pop_front();
        }
        Ok(())
    }
}

fn peek_head(vm: &mut impl Host, buffer: Term) -> Result {
    let queue = queue(buffer)?;
    let first = queue.binaries.front().or_badarg()?.copy_to(vm.heap())?;
    vm.heap().sub_bits(first, queue.start * 8, (byte_size(first)? - queue.start) * 8)
}

fn copying_read(vm: &mut impl Host, buffer: Term, size: Term) -> Result {
    let mut queue = queue(buffer)?;
    let size = size.as_usize().filter(|&size| size <= queue.size.min(LONGEST_COPY)).or_badarg()?;
    let (mut bytes, mut start) = (Vec::new(), queue.start);
    bytes.try_reserve_exact(size)?;
    for binary in &queue.binaries {
        let bits = binary.term().binary_bits()?;
        let count = (bits.size / 8 - start).min(size - bytes.len());
        bits.part(core::mem::take(&mut start) * 8, count * 8).append_to(&mut bytes)?;
        if bytes.len() == size {
            break;
        }
    }
    queue.skip(size)?;
    vm.heap().binary_from_vec(bytes)
}

fn find_byte_index(context: &mut Context, state: &[Term]) -> Result {
    let needle = state[1].as_usize().and_then(|needle| u8::try_from(needle).ok()).or_badarg()?;
    let Queue { search, binaries, start, .. } = &mut *queue(state[0])?;
    search.take_if(|search| search.needle != needle);
    let search = search.get_or_insert(Search { needle, position: *start, ..Search::default() });
    while let Some(binary) = binaries.get(search.binary) {
        let bits = binary.term().binary_bits()?;
        let count = (bits.size / 8 - search.position).min(SEARCHED_AT_ONCE);
        let found =
            bits.part(search.position * 8, count * 8).to_bytes()?.iter().position(|&byte| byte == needle);
        let is_spent = context.spend(1 + found.unwrap_or(count) / CELLS_PER_REDUCTION);
        if let Some(offset) = found {
            return ok(&mut context.heap, |_| Ok((search.index + offset).into()));
        }
        (search.index, search.position) = (search.index + count, search.position + count);
        if search.position == bits.size / 8 {
            (search.binary, search.position) = (search.binary + 1, 0);
        }
        if is_spent {
            return Err(context.pause(find_byte_index, state));
        }
    }
    Ok(atom::NOT_FOUND)
}

impl Footprint for Queue {
    fn footprint(&self) -> usize {
        self.size + self.binaries.capacity() * size_of::<OwnedTerm>()
    }
}
