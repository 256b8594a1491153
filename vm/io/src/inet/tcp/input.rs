//! Cuts what a connection receives into packets, for the owner or for a process that waits.

use alloc::vec::Vec;
use core::mem::{replace, take};
use core::ops::Range;

use sunbeam_bytes::packet::{Extent, PacketType, Parser};
use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;
use sunbeam_process as process;
use sunbeam_term::build::Build;
use sunbeam_term::{Heap, Reserved, Result, Term, atom};

use super::{State, Tcp};
use crate::Host;
use crate::inet::endpoint::{Data, WORK_OF_A_MESSAGE};
use crate::inet::options::{Opt, Options};
use crate::inet::protocol::{Answer, INVALID, Outcome, Reason};
use crate::port::{close_port, port_input_as};

/// The most that `gen_tcp:recv/2` may ask for.
const LONGEST_RECEIVE: u32 = 64 << 20;
/// The most that is read at once, unless `buffer` says otherwise.
const USUAL_READ: usize = 64 << 10;
/// A packet longer than this is refused at its header if there is no room for it.
const LARGE_PACKET: usize = 1 << 20;
/// The bytes that are read before processes get a turn.
const WORK_AT_ONCE: usize = 2 * USUAL_READ;

#[derive(Default)]
pub struct Input {
    /// Holds no memory while nothing waits.
    bytes: Vec<u8>,
    /// The bytes before this index have been delivered.
    start: usize,
    /// The length that the waiting process asked for, or 0.
    wanted: usize,
    in_http_headers: bool,
    /// The stream has ended or failed, and nobody has asked for more since.
    is_deaf: bool,
    owner_knows_of_end: bool,
}

impl Input {
    pub fn clear(&mut self) {
        (self.bytes, self.start) = (Vec::new(), 0);
    }

    pub fn held(&self) -> usize {
        self.bytes.capacity()
    }

    fn waiting(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    fn skip(&mut self, length: usize) {
        self.start += length;
        if self.start == self.bytes.len() {
            self.clear();
        }
    }

    /// Removes a packet, and gives a vector that ends with its body. The last packet is not copied.
    fn remove(&mut self, length: usize, body: Range<usize>) -> Outcome<(Vec<u8>, usize)> {
        if self.start == 0 && body.end == self.bytes.len() {
            return Ok((take(&mut self.bytes), body.start));
        }
        let mut copy = Vec::new();
        copy.try_reserve_exact(body.len())?;
        copy.append_reserved(&self.waiting()[body]);
        self.skip(length);
        Ok((copy, 0))
    }
}

pub fn packet_type(options: &Options, in_headers: bool) -> PacketType {
    match options[Opt::Packet] {
        1 => PacketType::Prefixed(1),
        2 => PacketType::Prefixed(2),
        3 => PacketType::Prefixed(4),
        4 => PacketType::Asn1,
        5 => PacketType::SunRm,
        6 => PacketType::Cdr,
        7 => PacketType::FastCgi,
        8 => PacketType::Line,
        9 => PacketType::Tpkt,
        10 => PacketType::Http { in_headers, binaries: false },
        11 => PacketType::Http { in_headers: true, binaries: false },
        12 => PacketType::Tls,
        13 => PacketType::Http { in_headers, binaries: true },
        14 => PacketType::Http { in_headers: true, binaries: true },
        _ => PacketType::Raw,
    }
}

impl Tcp {
    pub(super) fn start_receiving(
        &mut self,
        vm: &mut impl Host,
        timeout: u32,
        length: u32,
        answer: &mut Answer,
    ) -> Outcome {
        if self.state != State::Connected && self.unreported.to_receiver {
            return Err(take(&mut self.unreported).reason());
        }
        self.connection()?;
        if self.endpoint.is_active() || length != 0 && self.endpoint.options.is(Opt::Packet) {
            return Err(INVALID);
        } else if length > LONGEST_RECEIVE {
            return Err(Errno::NoMemory.into());
        } else if !self.endpoint.waiters.is_empty() {
            return Err(Errno::Already.into());
        }
        self.endpoint.add_waiter(vm, answer)?;
        (self.input.wanted, self.input.is_deaf) = (length as usize, false);
        self.receive(vm);
        self.endpoint.limit_wait(vm, timeout);
        Ok(())
    }

    pub(super) fn unreceive(&mut self, vm: &mut impl Host, bytes: &[u8]) -> Outcome {
        self.connection()?;
        self.input.bytes.try_reserve(bytes.len())?;
        self.input.bytes.splice(..take(&mut self.input.start), bytes.iter().copied());
        self.resume_input(vm);
        Ok(())
    }

    /// Delivers what waits, after a change that may let an active socket do so.
    pub(super) fn resume_input(&mut self, vm: &mut impl Host) {
        if self.endpoint.is_active() && self.state == State::Ended {
            let error = take(&mut self.unreported.is_reset).then_some(Errno::ConnectionReset);
            self.announce_end(vm, error, atom::NORMAL);
        } else if self.endpoint.is_active() {
            self.input.is_deaf = false;
            self.receive(vm);
        }
    }

    pub(super) fn receive(&mut self, vm: &mut impl Host) {
        let mut work = 0;
        while work < WORK_AT_ONCE {
            let is_wanted = self.endpoint.is_active() || !self.endpoint.waiters.is_empty();
            let (Ok(socket), true, false) = (self.connection(), is_wanted, self.input.is_deaf) else {
                return;
            };
            match self.read_or_deliver(vm, socket) {
                Ok(bytes) => {
                    work += bytes;
                    vm.io_mut().note_port_work(bytes);
                }
                Err(Reason::Errno(Errno::Again)) => return,
                Err(reason) => return self.end_input(vm, reason),
            }
        }
        vm.io_mut().poll_again(self.endpoint.number);
    }

    /// Tells how much work that was, in bytes.
    fn read_or_deliver(&mut self, vm: &mut impl Host, socket: Socket) -> Outcome<usize> {
        let options = &self.endpoint.options;
        let parser = Parser {
            kind: packet_type(options, self.input.in_http_headers),
            packet_size: options[Opt::PacketSize] as usize,
            line_length: options[Opt::Buffer] as usize,
            delimiter: options[Opt::LineDelimiter] as u8,
        };
        let waiting = self.input.waiting();
        let extent = match self.input.wanted {
            wanted @ 1.. if parser.kind == PacketType::Raw && !self.endpoint.is_active() => {
                Extent::Known(wanted)
            }
            _ if waiting.is_empty() => Extent::Unknown,
            _ => parser.extent(waiting),
        };
        let limit = match extent {
            Extent::Invalid => return Err(Errno::MessageSize.into()),
            Extent::Known(length) if length <= waiting.len() => {
                return self.deliver(vm, parser, length).map(|()| WORK_OF_A_MESSAGE);
            }
            Extent::Known(length) if length > LARGE_PACKET && length > vm.platform.memory_use().total => {
                return Err(Errno::MessageSize.into());
            }
            Extent::Known(length) => length - waiting.len(),
            Extent::Unknown if parser.kind != PacketType::Raw && !options.is(Opt::ReadAhead) => 1,
            Extent::Unknown if options.buffer_is_chosen => parser.line_length,
            Extent::Unknown => USUAL_READ,
        };
        let Input { bytes, start, .. } = &mut self.input;
        bytes.drain(..take(start));
        // Room follows what has really come, and ends with the packet, since its binary will keep it all.
        let room = limit.min(bytes.len().max(USUAL_READ));
        if extent != Extent::Unknown && bytes.capacity() - bytes.len() < room.min(USUAL_READ) {
            bytes.try_reserve_exact(room)?;
        }
        match vm.io_mut().network().receive(socket, bytes, limit.min(USUAL_READ))? {
            0 => Err(Reason::Closed),
            count => Ok(count.max(WORK_OF_A_MESSAGE)),
        }
    }

    fn deliver(&mut self, vm: &mut impl Host, mut parser: Parser, length: usize) -> Outcome {
        let (endpoint, input) = (&mut self.endpoint, &mut self.input);
        let (port, packet) = (endpoint.port(), &input.waiting()[..length]);
        let (body, is_active) = (parser.body(packet), endpoint.is_active());
        endpoint.statistics.received.count(length);
        if is_active && !endpoint.options.is(Opt::DeliverTerms) {
            port_input_as(vm, port, endpoint.options.is(Opt::Binary), &packet[body])?;
            input.skip(length);
        } else if let PacketType::Http { .. } | PacketType::Tls = parser.kind {
            vm.io_mut().count_port_input(port, length);
            let is_http = parser.kind != PacketType::Tls;
            let mut parse =
                |heap: &mut Heap| -> Result { Ok(parser.parse(heap, packet, port)?.unwrap_or(Term::NIL)) };
            match (is_active, is_http) {
                (true, true) => endpoint.tell_owner(vm, |heap| (atom::HTTP, port, parse(heap)?).build(heap)),
                (true, false) => endpoint.tell_owner(vm, parse),
                (false, _) => endpoint.satisfy(vm, parse),
            }
            input.in_http_headers = matches!(parser.kind, PacketType::Http { in_headers: true, .. });
            input.skip(length);
        } else {
            vm.io_mut().count_port_input(port, body.len());
            let listed = endpoint.listed_bytes(body.len());
            let data = input.remove(length, body).map(|(bytes, start)| Data { bytes, start, listed })?;
            match is_active {
                true => endpoint.tell_owner(vm, |heap| (atom::TCP, port, data).build(heap)),
                false => endpoint.satisfy(vm, |heap| data.build(heap)),
            }
        }
        endpoint.spend_allowance(vm);
        Ok(())
    }

    #[cold]
    fn end_input(&mut self, vm: &mut impl Host, reason: Reason) {
        let error = match reason {
            Reason::Errno(Errno::ConnectionReset) if !self.endpoint.options.is(Opt::ShowReset) => None,
            Reason::Errno(errno) => Some(errno),
            _ => None,
        };
        let had_senders = self.release_senders(vm, Err(Reason::Closed));
        self.unreported.to_sender |= error.is_none() && !had_senders;
        self.input.clear();
        self.input.is_deaf = true;
        if self.endpoint.is_active() {
            let exit = error.and_then(|errno| atom::intern(errno.name()).ok());
            return self.announce_end(vm, error, exit.unwrap_or(atom::NORMAL));
        }
        self.endpoint.fail_waiters(vm, error.map_or(Reason::Closed, Reason::Errno));
        if self.endpoint.options.is(Opt::ExitOnClose) {
            self.end(vm);
        }
    }

    /// Tells the owner of an active socket, and closes the port unless it is to stay.
    pub(super) fn announce_end(&mut self, vm: &mut impl Host, error: Option<Errno>, exit_reason: Term) {
        let port = self.endpoint.port();
        if let Some(errno) = error {
            self.endpoint.tell_owner(vm, |heap| (atom::TCP_ERROR, port, errno.name()).build(heap));
        }
        if !replace(&mut self.input.owner_knows_of_end, true) {
            self.endpoint.tell_owner(vm, |heap| (atom::TCP_CLOSED, port).build(heap));
        }
        if self.endpoint.options.is(Opt::ExitOnClose) {
            self.end(vm);
            // The owner has been told, and gets no exit signal.
            vm.io().port_owner(port).into_iter().for_each(|owner| process::unlink(vm, owner, port));
            close_port(vm, port, exit_reason);
        }
    }
}
