//! `prim_buffer`: a queue of bytes, for reading ahead and delaying writes.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::cell::{RefCell, RefMut};

use sunbeam_term::{Bif, OrBadarg, OwnedTerm, Resource, Result, Term, atom, bifs};

use super::ok;
use crate::vm::Vm;

pub static NIFS: &[Bif<Vm>] = bifs! { Vm;
    prim_buffer {
        "new"/0 => |vm| vm.heap().resource(Resource::new(RefCell::<Queue>::default())),
        "size"/1 => |_, buffer| Ok(queue(buffer)?.size.into()),
        "write"/2 => |_, buffer, binaries| queue(buffer)?.write(binaries),
        "skip"/2 => |_, buffer, size| queue(buffer)?.skip(size.as_usize().or_badarg()?).map(|()| atom::OK),
        "peek_head"/1 => peek_head,
        "copying_read"/2 => copying_read,
        "find_byte_index"/2 => find_byte_index,
        "try_lock"/1 => |_, buffer| {
            Ok(if core::mem::replace(&mut queue(buffer)?.locked, true) { atom::BUSY } else { atom::ACQUIRED })
        },
        "unlock"/1 => |_, buffer| core::mem::take(&mut queue(buffer)?.locked).or_badarg().map(|()| atom::OK),
    }
};

#[derive(Default)]
struct Queue {
    /// None is empty.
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

impl Queue {
    fn write(&mut self, binaries: Term) -> Result {
        for binary in binaries.elements()? {
            let size = byte_size(binary)?;
            if size > 0 {
                self.binaries.try_reserve(1)?;
                self.binaries.push_back(OwnedTerm::new(binary)?);
                self.size += size;
            }
        }
        Ok(atom::OK)
    }

    fn skip(&mut self, count: usize) -> Result<()> {
        self.size = self.size.checked_sub(count).or_badarg()?;
        self.start += count;
        while let Some(first) = self.binaries.front()
            && let Some(rest) = self.start.checked_sub(byte_size(first.term())?)
        {
            self.start = rest;
            self.binaries.pop_front();
        }
        Ok(())
    }

    /// Shows the bytes piece by piece, for as long as `visit` asks for more.
    fn scan(&self, mut visit: impl FnMut(&[u8]) -> bool) -> Result<()> {
        let mut start = self.start;
        for binary in &self.binaries {
            if !visit(&binary.term().to_bytes()?[core::mem::take(&mut start)..]) {
                break;
            }
        }
        Ok(())
    }
}

fn peek_head(vm: &mut Vm, buffer: Term) -> Result {
    let queue = queue(buffer)?;
    let first = queue.binaries.front().or_badarg()?.copy_to(vm.heap())?;
    vm.heap().sub_bits(first, queue.start * 8, (byte_size(first)? - queue.start) * 8)
}

fn copying_read(vm: &mut Vm, buffer: Term, size: Term) -> Result {
    let mut queue = queue(buffer)?;
    let size = size.as_usize().filter(|&size| size <= queue.size).or_badarg()?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size)?;
    queue.scan(|piece| {
        bytes.extend_from_slice(&piece[..piece.len().min(size - bytes.len())]);
        bytes.len() < size
    })?;
    queue.skip(size)?;
    vm.heap().binary_from_vec(bytes)
}

fn find_byte_index(vm: &mut Vm, buffer: Term, needle: Term) -> Result {
    let needle = needle.as_usize().and_then(|needle| u8::try_from(needle).ok()).or_badarg()?;
    let queue = queue(buffer)?;
    let mut index = 0;
    queue.scan(|piece| {
        let found = piece.iter().position(|&byte| byte == needle);
        index += found.unwrap_or(piece.len());
        found.is_none()
    })?;
    if index < queue.size { ok(vm.heap(), |_| Ok(index.into())) } else { Ok(atom::NOT_FOUND) }
}
