//! The driver behind `file:open(Data, [ram | _])`. Module `ram_file` sends a command's number and its
//! big-endian operands, and waits for one reply. Long reads and writes are done in steps, while the port is busy.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter::repeat_n;
use core::mem::take;
use core::ops::Range;

use sunbeam_platform::{ByteQueue, Errno};
use sunbeam_term::{Heap, OrBadarg, Reserved, Result, Term};

use super::{Driver, port_input_with, set_port_busy};
use crate::Host;
use crate::pace::COPIED_AT_ONCE;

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

enum Reply {
    Done,
    Failed(Errno),
    Data(Vec<u8>),
    Number(usize),
}

/// What is left to do for a request.
enum Work {
    Reply(Reply),
    /// Adds that part of the file to the vector.
    Read(Range<usize>, Vec<u8>),
    /// Fills the file with zeros as far as that position, writes the data there, and replies.
    Write(usize, ByteQueue, Reply),
}

type Outcome<T> = core::result::Result<T, Errno>;

#[derive(Default)]
struct RamFile {
    bytes: Vec<u8>,
    position: usize,
    readable: bool,
    writable: bool,
    work: Option<Work>,
    /// The requests that have not been begun.
    requests: VecDeque<ByteQueue>,
}

pub fn start<H: Host>(_: &mut H, _: &str) -> Result<Box<dyn Driver<H>>> {
    Ok(Box::new(RamFile::default()))
}

fn take_array<const N: usize>(operands: &mut ByteQueue) -> Outcome<[u8; N]> {
    let array = *operands.peek(N).or(Err(Errno::NoMemory))?.first_chunk().ok_or(Errno::Invalid)?;
    operands.drain(N, |_| ());
    Ok(array)
}

fn signed(operands: &mut ByteQueue) -> Outcome<isize> {
    Ok(i32::from_be_bytes(take_array(operands)?) as isize)
}

fn unsigned(operands: &mut ByteQueue) -> Outcome<usize> {
    signed(operands)?.try_into().or(Err(Errno::Invalid))
}

/// Replies have room for no larger position.
fn moved(position: usize, distance: isize) -> Outcome<usize> {
    position.checked_add_signed(distance).filter(|&sum| sum <= i32::MAX as usize).ok_or(Errno::Invalid)
}

impl RamFile {
    fn begin(&mut self, mut request: ByteQueue) -> Outcome<Work> {
        let operands = &mut request;
        let reply = match u8::from_be_bytes(take_array(operands)?) {
            command::OPEN => {
                let mode = unsigned(operands)?;
                (self.bytes, self.position) = (Vec::new(), 0);
                self.make_room(0, request.len())?;
                (self.readable, self.writable) = (mode & 1 != 0, mode & 2 != 0);
                return Ok(Work::Write(0, request, Reply::Number(0)));
            }
            command::READ => {
                let range = self.readable_range(self.position, unsigned(operands)?)?;
                return read(range.clone()).inspect(|_| self.position += range.len());
            }
            command::READ_AT => return read(self.readable_range(unsigned(operands)?, unsigned(operands)?)?),
            command::CONTENTS => return read(0..self.bytes.len()),
            command::WRITE | command::WRITE_AT if !self.writable => Reply::Failed(Errno::BadDescriptor),
            number @ (command::WRITE | command::WRITE_AT) => {
                let start = if number == command::WRITE { self.position } else { unsigned(operands)? };
                let end = self.make_room(start, request.len())?;
                if number == command::WRITE {
                    self.position = end;
                }
                return Ok(Work::Write(start, request, Reply::Number(end - start)));
            }
            command::SEEK => {
                let (distance, origins) = (signed(operands)?, [0, self.position, self.bytes.len()]);
                self.position = moved(*origins.get(unsigned(operands)?).ok_or(Errno::Invalid)?, distance)?;
                Reply::Number(self.position)
            }
            command::TRUNCATE if !self.writable => Reply::Failed(Errno::Access),
            command::TRUNCATE => {
                self.bytes.truncate(self.position);
                return Ok(Work::Write(self.make_room(self.position, 0)?, ByteQueue::default(), Reply::Done));
            }
            command::SIZE => Reply::Number(self.bytes.len()),
            command::SYNC | command::SYNC_DATA | command::ADVISE | command::ALLOCATE => Reply::Done,
            _ => Reply::Failed(Errno::Invalid),
        };
        Ok(Work::Reply(reply))
    }

    fn readable_range(&self, start: usize, length: usize) -> Outcome<Range<usize>> {
        let size = self.bytes.len();
        self.readable.then_some(start.min(size)..(start + length).min(size)).ok_or(Errno::BadDescriptor)
    }

    /// Tells where the data will end.
    fn make_room(&mut self, start: usize, length: usize) -> Outcome<usize> {
        let end = moved(start, length as isize)?;
        let more = end.saturating_sub(self.bytes.len());
        self.bytes
            .try_reserve(more)
            .or_else(|_| self.bytes.try_reserve_exact(more))
            .or(Err(Errno::NoMemory))?;
        Ok(end)
    }

    /// Does one step, and tells how many bytes it moved.
    fn advance(&mut self, work: Work) -> (Work, usize) {
        match work {
            Work::Reply(_) => (work, 0),
            Work::Read(Range { start, end }, mut copy) => {
                let stop = end.min(start + COPIED_AT_ONCE);
                copy.append_reserved(&self.bytes[start..stop]);
                (
                    if stop < end { Work::Read(stop..end, copy) } else { Work::Reply(Reply::Data(copy)) },
                    stop - start,
                )
            }
            Work::Write(start, ..) if start > self.bytes.len() + COPIED_AT_ONCE => {
                self.bytes.extend_reserved(repeat_n(0, COPIED_AT_ONCE));
                (work, COPIED_AT_ONCE)
            }
            Work::Write(start, mut data, reply) => {
                let mut end = start;
                self.bytes.extend_reserved(repeat_n(0, start.saturating_sub(self.bytes.len())));
                data.drain(COPIED_AT_ONCE, |piece| {
                    let (inside, beyond) = piece.split_at(piece.len().min(self.bytes.len() - end));
                    self.bytes[end..][..inside.len()].copy_from_slice(inside);
                    self.bytes.append_reserved(beyond);
                    end += piece.len();
                });
                (
                    if data.is_empty() { Work::Reply(reply) } else { Work::Write(end, data, reply) },
                    end - start,
                )
            }
        }
    }
}

fn read(range: Range<usize>) -> Outcome<Work> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(range.len()).or(Err(Errno::NoMemory))?;
    Ok(Work::Read(range, copy))
}

impl Reply {
    /// A list of bytes, led by the kind of reply. Data is its tail, in the form that the port delivers.
    fn build(self, heap: &mut Heap, data: fn(&mut Heap, Cow<[u8]>) -> Result) -> Result {
        let count = |number: usize| (number as u32).to_be_bytes();
        let (kind, details, tail): (u8, &[u8], _) = match self {
            Reply::Done => (0, &[], Term::NIL),
            Reply::Failed(errno) => (1, errno.name().as_bytes(), Term::NIL),
            Reply::Data(bytes) => (2, &count(bytes.len()), data(heap, bytes.into())?),
            Reply::Number(number) => (3, &count(number), Term::NIL),
        };
        heap.byte_list(details, tail).and_then(|rest| heap.byte_list(&[kind], rest))
    }
}

impl<H: Host> Driver<H> for RamFile {
    fn command(&mut self, vm: &mut H, port: Term, request: &mut ByteQueue) -> Result<()> {
        self.requests.try_reserve(1)?;
        self.requests.push_reserved(take(request));
        self.poll(vm, port)
    }

    fn poll(&mut self, vm: &mut H, port: Term) -> Result<()> {
        let work = take(&mut self.work).or_else(|| {
            let request = self.requests.pop_front()?;
            Some(self.begin(request).unwrap_or_else(|errno| Work::Reply(Reply::Failed(errno))))
        });
        let Some((work, moved)) = work.map(|work| self.advance(work)) else { return Ok(()) };
        vm.io_mut().note_port_work(moved);
        match work {
            Work::Reply(reply) => {
                let length = if let Reply::Data(bytes) = &reply { bytes.len() } else { 0 };
                port_input_with(vm, port, length, |heap, data| reply.build(heap, data))?;
            }
            unfinished => self.work = Some(unfinished),
        }
        let is_busy = self.work.is_some() || !self.requests.is_empty();
        set_port_busy(vm, port, is_busy);
        if is_busy {
            vm.io_mut().poll_again(port.as_port().or_badarg()?);
        }
        Ok(())
    }

    fn held(&self, _: &H) -> usize {
        let work = match &self.work {
            Some(Work::Read(_, copy)) => copy.capacity(),
            Some(Work::Write(_, data, _)) => data.held(),
            _ => 0,
        };
        self.bytes.capacity() + work + self.requests.iter().map(ByteQueue::held).sum::<usize>()
    }
}
