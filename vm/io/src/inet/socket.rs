//! The driver `socket_inet`: a socket whose calls never wait. `sunbeam_socket` makes module `socket` of it.
//!
//! It has the addresses and options of `prim_inet`'s requests. The rest comes by `port_call`, and a stream's output as commands.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_platform::network::{Datagram, Protocol, Refusal};
use sunbeam_platform::{ByteQueue, Errno};
use sunbeam_process as process;
use sunbeam_term::build::{Build, Copied};
use sunbeam_term::{Fault, Heap, OrBadarg, OwnedTerm, Result, Term, TryVec, atom};

use super::endpoint::Endpoint;
use super::options::Options;
use super::protocol::{Answer, INVALID, Operands, Outcome, request};
use crate::Host;
use crate::port::{Driver, add_port, reserve_port, set_port_owner};

pub const NAME: &str = "socket_inet";
/// The most that is read at once.
const LONGEST_READ: usize = 256 << 10;

/// The same numbers are in `sunbeam_socket_port`.
mod call {
    pub const SELECT: u32 = 1;
    pub const CANCEL: u32 = 2;
    pub const GIVE_TO: u32 = 3;
    pub const SELECTORS: u32 = 4;
    pub const CONNECT: u32 = 5;
    pub const FINISH_CONNECTING: u32 = 6;
    pub const ACCEPT: u32 = 7;
    pub const ROOM: u32 = 8;
    pub const READABLE: u32 = 9;
    pub const RECEIVE: u32 = 10;
    pub const SEND_TO: u32 = 11;
    pub const SHUT_DOWN: u32 = 12;
    pub const TAKE_REFUSAL: u32 = 13;
}

/// A process that waits to hear that it may try again.
struct Selector {
    pid: Term,
    is_writer: bool,
    /// `{Socket, Handle}`.
    names: OwnedTerm,
}

struct Socket {
    endpoint: Endpoint,
    selectors: Vec<Selector>,
    is_listening: bool,
    is_connecting: bool,
    /// How connecting ended, until that is asked.
    connected: Option<core::result::Result<(), Errno>>,
    /// What was looked at, and not taken.
    peeked: Vec<u8>,
    peeked_datagram: Option<Datagram>,
}

pub fn start<H: Host>(vm: &mut H, command: &str) -> Result<Box<dyn Driver<H>>> {
    let protocol = if command.ends_with(" udp") { Protocol::Udp } else { Protocol::Tcp };
    Ok(Socket::new(Endpoint::new(vm, protocol, Options::DEFAULT)))
}

impl Socket {
    fn new(endpoint: Endpoint) -> Box<Socket> {
        let (selectors, peeked) = Default::default();
        Box::new(Socket {
            endpoint,
            selectors,
            is_listening: false,
            is_connecting: false,
            connected: None,
            peeked,
            peeked_datagram: None,
        })
    }

    fn act(&mut self, vm: &mut impl Host, operation: u32, operands: &mut Operands) -> Outcome<Term> {
        let (socket, network) = (self.endpoint.socket()?, vm.io_mut().network());
        Ok(match operation {
            call::CONNECT => {
                network.connect(socket, operands.address(self.endpoint.family)?)?;
                self.is_connecting = self.endpoint.protocol == Protocol::Tcp;
                atom::OK
            }
            call::FINISH_CONNECTING => {
                self.watch_connecting(vm);
                // False if it has not been asked to connect since it last answered.
                let outcome =
                    if self.is_connecting { Some(Err(Errno::Again)) } else { self.connected.take() };
                outcome.transpose()?.is_some().into()
            }
            call::ACCEPT => {
                let number = reserve_port(vm)?;
                let socket = vm.io_mut().network().accept(socket, number)?;
                add_port(vm, NAME.into(), Socket::new(self.endpoint.accepted(vm, socket)), vm.pid(), true)?
            }
            call::ROOM => network.room(socket)?.into(),
            call::READABLE => self.readable(vm).unwrap_or(0).into(),
            call::RECEIVE => {
                let (limit, peeks) = (operands.word()? as usize, operands.byte()? != 0);
                match self.endpoint.protocol {
                    Protocol::Tcp => self.receive(vm, limit.min(LONGEST_READ), peeks)?,
                    Protocol::Udp => self.receive_from(vm, peeks)?,
                }
            }
            call::SEND_TO => self.endpoint.send_datagram(vm, operands).map(|()| atom::OK)?,
            call::SHUT_DOWN => {
                network.shut_down(socket, operands.byte()? != 0, operands.byte()? != 0)?;
                self.wake(vm);
                atom::OK
            }
            call::TAKE_REFUSAL => {
                let Refusal { to, errno, reporter, kind, bytes } = network.take_refusal(socket)?;
                let ([kind, code], bytes) = (kind.map(usize::from), vm.heap().binary(&bytes)?);
                ((to.ip(), usize::from(to.port())), errno.name(), reporter, (kind, code), bytes)
                    .build(vm.heap())?
            }
            _ => return Err(INVALID),
        })
    }

    /// An empty binary is the end of the stream.
    fn receive(&mut self, vm: &mut impl Host, limit: usize, peeks: bool) -> Outcome<Term> {
        if let wanted @ 1.. = limit.saturating_sub(self.peeked.len()) {
            let outcome = vm.io_mut().network().receive(self.endpoint.socket()?, &mut self.peeked, wanted);
            outcome.or_else(|errno| if self.peeked.is_empty() { Err(errno) } else { Ok(0) })?;
        }
        let count = limit.min(self.peeked.len());
        vm.io_mut().note_port_work(count);
        if !peeks && count == self.peeked.len() {
            return Ok(vm.heap().binary_from_vec(core::mem::take(&mut self.peeked))?);
        }
        let bytes = vm.heap().binary(&self.peeked[..count])?;
        self.peeked.drain(..if peeks { 0 } else { count });
        Ok(bytes)
    }

    /// Gives `{{Address, Port}, {Destination, Interface, Nanoseconds}, TimeToLive, TypeOfService, Bytes}`.
    fn receive_from(&mut self, vm: &mut impl Host, peeks: bool) -> Outcome<Term> {
        let socket = self.endpoint.socket()?;
        let datagram =
            self.peeked_datagram.take().map_or_else(|| vm.io_mut().network().receive_from(socket), Ok)?;
        let Datagram { from, to, interface, marks, arrival, ref bytes } = datagram;
        let [time_to_live, type_of_service] = [marks.time_to_live, marks.type_of_service].map(usize::from);
        let (from, bytes) = ((from.ip(), usize::from(from.port())), vm.heap().binary(bytes)?);
        self.peeked_datagram = peeks.then_some(datagram);
        Ok((
            from,
            (to, interface as usize, vm.platform.boot_time() + arrival as i64),
            time_to_live,
            type_of_service,
            bytes,
        )
            .build(vm.heap())?)
    }

    fn readable(&self, vm: &mut impl Host) -> Option<usize> {
        let waiting = vm.io_mut().network().readable(self.endpoint.socket?);
        match (&self.peeked_datagram, self.peeked.len()) {
            (Some(datagram), _) => Some(datagram.bytes.len()),
            (None, 0) => waiting,
            (None, peeked) => Some(peeked + waiting.unwrap_or(0)),
        }
    }

    fn watch_connecting(&mut self, vm: &mut impl Host) {
        if let Some(socket) = self.endpoint.socket.filter(|_| self.is_connecting) {
            self.connected =
                Some(vm.io_mut().network().finish_connecting(socket)).filter(|&it| it != Err(Errno::Again));
            self.is_connecting = self.connected.is_none();
        }
    }

    /// A process waits only once in each direction. If it was to accept, it hears that it waits no more.
    fn forget_selection(&mut self, vm: &mut impl Host, is_writer: bool) {
        let pid = vm.pid();
        for old in self.selectors.extract_if(.., |it| (it.pid, it.is_writer) == (pid, is_writer)) {
            if self.is_listening {
                old.tell(vm, "abort", |heap, handle| (handle, "cancelled").build(heap));
            }
        }
    }

    fn wake(&mut self, vm: &mut impl Host) {
        let Some(socket) = self.endpoint.socket.filter(|_| !self.selectors.is_empty()) else { return };
        self.watch_connecting(vm);
        let may_read = self.readable(vm).is_some();
        let may_write = !self.is_connecting && vm.io_mut().network().may_send(socket);
        // A reset is told only once, and it is the reader who reports it to an active socket's owner.
        for (is_writer, is_ready) in [(false, may_read), (true, may_write)] {
            for selector in self.selectors.extract_if(.., |it| is_ready && it.is_writer == is_writer) {
                selector.tell(vm, "select", |heap, handle| handle.build(heap));
            }
        }
    }
}

impl Selector {
    fn tell(&self, vm: &mut impl Host, tag: &str, info: impl FnOnce(&mut Heap, Copied) -> Result) {
        process::deliver_with(vm, self.pid, |heap| {
            let [socket, handle] = self.names.term().as_array().or_badarg()?;
            ("$socket", Copied(socket), tag, info(heap, Copied(handle))?).build(heap)
        });
    }
}

impl<H: Host> Driver<H> for Socket {
    /// The sender has asked for room first, and learns of a failure when it next does.
    fn command(&mut self, vm: &mut H, _: Term, data: &mut ByteQueue) -> Result<()> {
        match vm.io_mut().network().send(self.endpoint.socket.or_badarg()?, data) {
            Err(Errno::NoMemory) => Err(Fault::OutOfMemory),
            _ => Ok(()),
        }
    }

    fn control(&mut self, vm: &mut H, _: Term, operation: u32, data: &[u8]) -> Result {
        let (mut answer, operands) = (Answer::default(), &mut Operands(data));
        let outcome = operands.check_length().and_then(|()| match operation.wrapping_sub(request::BASE) {
            request::SET_OPTIONS => self.endpoint.set_options(vm, operands),
            request::LISTEN => {
                self.is_listening = true;
                Ok(vm.io_mut().network().listen(self.endpoint.socket()?, operands.short()?.into())?)
            }
            request => self.endpoint.control(vm, request, operands, &mut answer),
        });
        answer.into_term(vm.heap(), outcome)
    }

    fn call(&mut self, vm: &mut H, port: Term, operation: u32, argument: Term) -> Result {
        match operation {
            call::SELECT => {
                let [is_writer, names] = argument.as_array().or_badarg()?;
                let [socket, handle] = names.as_array().or_badarg()?;
                let [tag, reference] = socket.as_array().or_badarg()?;
                (tag.as_atom().is_some()
                    && reference.as_reference().is_some()
                    && handle.as_reference().is_some())
                .or_badarg()?;
                self.selectors.retain(|selector| vm.is_alive(selector.pid));
                self.forget_selection(vm, is_writer == atom::TRUE);
                let names = OwnedTerm::new(names)?;
                self.selectors.try_push(Selector {
                    pid: vm.pid(),
                    is_writer: is_writer == atom::TRUE,
                    names,
                })?;
                self.wake(vm);
                Ok(atom::OK)
            }
            call::CANCEL => {
                let handle = Some(argument.as_reference().or_badarg()?.number);
                let is_it = |it: &mut Selector| {
                    it.names
                        .term()
                        .as_array()
                        .is_some_and(|[_, it]| it.as_reference().map(|it| it.number) == handle)
                };
                Ok((self.selectors.extract_if(.., is_it).count() > 0).into())
            }
            call::GIVE_TO => {
                vm.is_alive(argument).or_badarg().and_then(|()| set_port_owner(vm, port, argument))
            }
            call::SELECTORS => {
                let writers = self.selectors.iter().filter(|selector| selector.is_writer).count();
                (self.selectors.len() - writers, writers).build(vm.heap())
            }
            _ => {
                let operands = argument.binary_bits()?.to_bytes()?;
                self.act(vm, operation, &mut Operands(&operands))
                    .or_else(|reason| (atom::ERROR, reason).build(vm.heap()))
            }
        }
    }

    fn poll(&mut self, vm: &mut H, _: Term) -> Result<()> {
        self.wake(vm);
        Ok(())
    }

    fn stop(&mut self, vm: &mut H) {
        for selector in self.selectors.drain(..) {
            selector.tell(vm, "abort", |heap, handle| (handle, atom::CLOSED).build(heap));
        }
        self.endpoint.close_socket(vm);
    }

    fn discard_output(&mut self, vm: &mut H) {
        self.endpoint.reset_on_close(vm);
    }

    fn held(&self, vm: &H) -> usize {
        let peeked =
            self.peeked.capacity() + self.peeked_datagram.as_ref().map_or(0, |it| it.bytes.capacity());
        self.endpoint.held(vm) + peeked + self.selectors.capacity() * size_of::<Selector>()
    }
}
