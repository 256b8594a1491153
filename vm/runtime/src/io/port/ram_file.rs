//! The driver behind `file:open(Data, [ram | _])`. Module `ram_file` sends a command's number and its
//! big-endian operands, and waits for one reply.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_platform::Errno;
use sunbeam_term::{Heap, Result, Term};

use super::Driver;
use crate::vm::Vm;

mod command {
    pub const OPEN: u8 = 1;
    pub const READ: u8 = 2;
    pub const SEEK: u8 = 3;
    pub const WRITE: u8 = 4;
    pub const SYNC: u8 = 9;
    pub const TRUNCATE: u8 = 14;
    pub const READ_AT: u8 = 17;
    pub const WRITE_AT: u8 = 18;
    pub const SYNC_DATA: u8 = 19;
    pub const CONTENTS: u8 = 30;
    pub const SIZE: u8 = 37;
    pub const ADVISE: u8 = 38;
    pub const ALLOCATE: u8 = 39;
}

enum Reply<'file> {
    Done,
    Failed(Errno),
    Data(&'file [u8]),
    Number(usize),
}

type Outcome<T> = core::result::Result<T, Errno>;

#[derive(Default)]
struct RamFile {
    bytes: Vec<u8>,
    position: usize,
    readable: bool,
    writable: bool,
}

pub fn start(_: &mut Vm, _: &str) -> Result<Box<dyn Driver>> {
    Ok(Box::new(RamFile::default()))
}

fn take_signed(operands: &mut &[u8]) -> Outcome<isize> {
    let (first, rest) = operands.split_first_chunk().ok_or(Errno::Invalid)?;
    *operands = rest;
    Ok(i32::from_be_bytes(*first) as isize)
}

fn take(operands: &mut &[u8]) -> Outcome<usize> {
    take_signed(operands)?.try_into().or(Err(Errno::Invalid))
}

/// Replies have room for no larger position.
fn moved(position: usize, distance: isize) -> Outcome<usize> {
    position.checked_add_signed(distance).filter(|&sum| sum <= i32::MAX as usize).ok_or(Errno::Invalid)
}

impl RamFile {
    fn obey(&mut self, mut request: &[u8]) -> Outcome<Reply<'_>> {
        let operands = &mut request;
        Ok(match *operands.split_off_first().ok_or(Errno::Invalid)? {
            command::OPEN => {
                let mode = take(operands)?;
                *self = RamFile { writable: true, ..RamFile::default() };
                self.write_at(0, operands)?;
                (self.readable, self.writable) = (mode & 1 != 0, mode & 2 != 0);
                Reply::Number(0)
            }
            command::READ => {
                let range = self.readable_range(self.position, take(operands)?)?;
                self.position += range.len();
                Reply::Data(&self.bytes[range])
            }
            command::READ_AT => {
                Reply::Data(&self.bytes[self.readable_range(take(operands)?, take(operands)?)?])
            }
            command::WRITE => {
                self.position = self.write_at(self.position, operands)?;
                Reply::Number(operands.len())
            }
            command::WRITE_AT => {
                self.write_at(take(operands)?, operands)?;
                Reply::Number(operands.len())
            }
            command::SEEK => {
                let (distance, origins) = (take_signed(operands)?, [0, self.position, self.bytes.len()]);
                self.position = moved(*origins.get(take(operands)?).ok_or(Errno::Invalid)?, distance)?;
                Reply::Number(self.position)
            }
            command::TRUNCATE if !self.writable => Reply::Failed(Errno::Access),
            command::TRUNCATE => self.resize(self.position).map(|()| Reply::Done)?,
            command::CONTENTS => Reply::Data(&self.bytes),
            command::SIZE => Reply::Number(self.bytes.len()),
            command::SYNC | command::SYNC_DATA | command::ADVISE | command::ALLOCATE => Reply::Done,
            _ => Reply::Failed(Errno::Invalid),
        })
    }

    fn readable_range(&self, start: usize, length: usize) -> Outcome<core::ops::Range<usize>> {
        let size = self.bytes.len();
        self.readable.then_some(start.min(size)..(start + length).min(size)).ok_or(Errno::BadDescriptor)
    }

    /// Tells where the data ends.
    fn write_at(&mut self, start: usize, data: &[u8]) -> Outcome<usize> {
        if !self.writable {
            return Err(Errno::BadDescriptor);
        }
        let end = moved(start, data.len() as isize)?;
        self.resize(end.max(self.bytes.len()))?;
        self.bytes[start..end].copy_from_slice(data);
        Ok(end)
    }

    fn resize(&mut self, size: usize) -> Outcome<()> {
        self.bytes.try_reserve(size.saturating_sub(self.bytes.len())).or(Err(Errno::NoMemory))?;
        self.bytes.resize(size, 0);
        Ok(())
    }
}

impl Reply<'_> {
    /// A list of bytes, led by the kind of reply. Data is its tail, in the form that the port delivers.
    fn build(&self, heap: &mut Heap, data: impl FnOnce(&mut Heap, &[u8]) -> Result) -> Result {
        let count = |number: usize| (number as u32).to_be_bytes();
        let (kind, details, tail): (u8, &[u8], _) = match *self {
            Reply::Done => (0, &[], Term::NIL),
            Reply::Failed(errno) => (1, errno.name().as_bytes(), Term::NIL),
            Reply::Data(bytes) => (2, &count(bytes.len()), data(heap, bytes)?),
            Reply::Number(number) => (3, &count(number), Term::NIL),
        };
        [kind].iter().chain(details).try_rfold(tail, |tail, &byte| heap.cons(Term::small(byte.into()), tail))
    }
}

impl Driver for RamFile {
    fn output(&mut self, vm: &mut Vm, port: Term, request: &[u8]) -> Result<()> {
        let reply = self.obey(request).unwrap_or_else(Reply::Failed);
        let length = if let Reply::Data(bytes) = reply { bytes.len() } else { 0 };
        vm.port_input_with(port, length, |heap, data| reply.build(heap, data))
    }
}
