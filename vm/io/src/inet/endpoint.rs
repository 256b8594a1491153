//! What the ports of TCP and UDP sockets have in common.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::mem::replace;

use sunbeam_platform::network::{Family, Protocol, Socket, Tuning};
use sunbeam_platform::{ByteQueue, Errno};
use sunbeam_process::{self as process, MILLISECOND};
use sunbeam_term::build::{Build, Copied};
use sunbeam_term::{Heap, Reserved, Result, Term, atom, check_headroom, external};

use super::interfaces;
use super::options::{Changes, FOREVER, Opt, Options};
use super::protocol::{Answer, INVALID, Operands, Outcome, Reason, family, request};
use super::statistics::Statistics;
use crate::Host;

pub const NEVER: u64 = u64::MAX;
/// Delivering a message is about as much work as moving this many bytes.
pub const WORK_OF_A_MESSAGE: usize = 256;
/// Unless the variable `HOSTNAME` gives another.
const HOST_NAME: &str = "sunbeam";

/// A process that waits to connect, accept or receive.
#[derive(Clone, Copy)]
pub struct Waiter {
    pub pid: Term,
    /// The answer repeats it.
    id: u16,
    deadline: u64,
}

/// The process that sends, and the term by which it will know the reply.
#[derive(Clone, Copy)]
pub struct Sender {
    pub pid: Term,
    pub tag: Option<Term>,
}

impl Sender {
    /// The running process, whose tag comes before its data.
    pub fn read(vm: &mut impl Host, data: &mut ByteQueue) -> Outcome<Sender> {
        let length = usize::from(Operands(&data.peek(2)?).short()?);
        let tag = match length {
            0 => None,
            _ => Some(external::decode(vm.heap(), Operands(&data.peek(2 + length)?[2..]).bytes(length)?)?.0),
        };
        data.drain(2 + length, |_| ());
        Ok(Sender { pid: vm.pid(), tag })
    }
}

pub struct Endpoint {
    pub number: u64,
    pub family: Family,
    pub protocol: Protocol,
    pub socket: Option<Socket>,
    pub options: Options,
    pub statistics: Statistics,
    pub waiters: VecDeque<Waiter>,
    last_id: u16,
    /// When its entry among the time-outs is due.
    queued_for: u64,
}

impl Endpoint {
    /// Makes the endpoint of the port that is about to open.
    pub fn new(vm: &impl Host, protocol: Protocol, options: Options) -> Endpoint {
        Endpoint {
            number: vm.io().next_port_number(),
            family: Family::Inet,
            protocol,
            socket: None,
            options,
            statistics: Statistics::default(),
            waiters: VecDeque::new(),
            last_id: 0,
            queued_for: NEVER,
        }
    }

    /// The same for a connection that this listener has accepted.
    pub fn accepted(&self, vm: &impl Host, socket: Socket) -> Endpoint {
        let fresh = Endpoint::new(vm, self.protocol, self.options.inherited());
        Endpoint { family: self.family, socket: Some(socket), ..fresh }
    }

    #[inline]
    pub fn port(&self) -> Term {
        Term::port(self.number)
    }

    #[inline]
    pub fn is_active(&self) -> bool {
        self.options.is(Opt::Active)
    }

    pub fn socket(&self) -> Outcome<Socket> {
        self.socket.ok_or(Reason::BadPort)
    }

    /// The requests that need not know the protocol.
    pub fn control(
        &mut self,
        vm: &mut impl Host,
        request: u32,
        operands: &mut Operands,
        answer: &mut Answer,
    ) -> Outcome {
        match request {
            request::OPEN => self.open(vm, operands.byte()?),
            request::BIND => {
                let (socket, address) = (self.socket()?, operands.address(self.family)?);
                answer.put(&vm.io_mut().network().bind(socket, address)?.to_be_bytes())
            }
            request::OWN_NAME | request::OWN_NAMES => answer
                .put_address(vm.io_mut().network().local_address(self.socket.ok_or(Errno::BadDescriptor)?)),
            request::PEER_NAME | request::PEER_NAMES => answer
                .put_address(vm.io_mut().network().peer_address(self.socket.ok_or(Errno::NotConnected)?)?),
            request::GET_OPTIONS => {
                let marks = self.socket.and_then(|socket| vm.io_mut().network().peer_marks(socket).ok());
                self.options.get(self.family, marks, operands, answer)
            }
            request::STATISTICS => self.statistics.report(operands.0, 0, answer),
            request::SUBSCRIBE => answer.put_item(operands.byte()?, &[0; 4]),
            request::DESCRIPTOR => answer.put(&self.socket.ok_or(INVALID)?.0.to_be_bytes()),
            request::TYPE => {
                answer.put(&[0, 0, 0, family::INET + self.family as u8, 0, 0, 0, 1 + self.protocol as u8])
            }
            request::HOST_NAME => {
                answer.put(vm.io().environment.get("HOSTNAME").unwrap_or(HOST_NAME).as_bytes())
            }
            request::INTERFACE_NAMES => interfaces::names(&vm.io_mut().network().interfaces(), answer),
            request::INTERFACES => interfaces::describe_all(&vm.io_mut().network().interfaces(), answer),
            request::GET_INTERFACE => {
                interfaces::describe(&vm.io_mut().network().interfaces(), operands, answer)
            }
            request::OPEN_DESCRIPTOR => vm.io_mut().inet.share(self, operands),
            request::SET_INTERFACE | request::IGNORE_DESCRIPTOR | request::SEND_FILE => {
                Err(Errno::NotSupported.into())
            }
            _ => Err(INVALID),
        }
    }

    fn open(&mut self, vm: &mut impl Host, family: u8) -> Outcome {
        self.family = match family {
            _ if self.socket.is_some() => return Err(INVALID),
            family::INET => Family::Inet,
            family::INET6 => Family::Inet6,
            _ => return Err(Errno::FamilyNotSupported.into()),
        };
        check_headroom()?;
        let socket = vm.io_mut().network().open(self.family, self.protocol, self.number)?;
        vm.io_mut().network().tune(socket, self.options.tuning(self.family));
        self.socket = Some(socket);
        Ok(())
    }

    pub fn set_options(&mut self, vm: &mut impl Host, operands: &mut Operands) -> Outcome {
        let mut changes = Changes::default();
        let mut outcome = Ok(());
        while outcome.is_ok() && !operands.0.is_empty() {
            outcome = self.options.set((self.family, self.protocol), operands, &mut changes);
            if let Some((group, interface, joins)) = changes.membership.take() {
                let socket = self.socket()?;
                outcome =
                    vm.io_mut().network().set_membership(socket, group, interface, joins).or(Err(INVALID));
            }
        }
        if let Some(socket) = self.socket.filter(|_| changes.needs_tuning) {
            vm.io_mut().network().tune(socket, self.options.tuning(self.family));
        }
        if changes.allowance_ended {
            self.announce_passive(vm);
        }
        outcome
    }

    /// Sends the datagram that follows an address and ancillary options. A socket that has chosen its peer ignores the address.
    pub fn send_datagram(&mut self, vm: &mut impl Host, operands: &mut Operands) -> Outcome {
        let (socket, address) = (self.socket()?, operands.address(self.family)?);
        let to = vm.io_mut().network().peer_address(socket).unwrap_or(address);
        let ip = to.ip().to_canonical();
        let (mut marks, mut ancillary) =
            (self.options.marks(ip.is_ipv4(), ip.is_multicast()), Operands(operands.counted()?));
        while let Ok(number) = ancillary.byte() {
            match (Opt::numbered(number)?, u8::try_from(ancillary.word()?).or(Err(INVALID))?, ip.is_ipv4()) {
                (Opt::TimeToLive, value @ 1.., _) => marks.time_to_live = value,
                (Opt::TypeOfService, value, true) | (Opt::TrafficClass, value, false) => {
                    marks.type_of_service = value
                }
                (Opt::TypeOfService | Opt::TrafficClass, ..) => {}
                _ => return Err(INVALID),
            }
        }
        self.statistics.sent.count(operands.0.len());
        Ok(vm.io_mut().network().send_to(socket, to, marks, operands.0)?)
    }

    pub fn held(&self, vm: &impl Host) -> usize {
        let in_network = self.socket.map_or(0, |socket| vm.io().inet.network.held(socket));
        size_of::<Endpoint>() + self.waiters.capacity() * size_of::<Waiter>() + in_network
    }

    /// Makes closing the socket drop what is unsent.
    pub fn reset_on_close(&self, vm: &mut impl Host) {
        if let Some(socket) = self.socket {
            vm.io_mut()
                .network()
                .tune(socket, Tuning { resets_on_close: true, ..self.options.tuning(self.family) });
        }
    }

    /// Whoever waits hears that it is closed.
    pub fn close_socket(&mut self, vm: &mut impl Host) {
        self.fail_waiters(vm, Reason::Closed);
        vm.io_mut().inet.time_outs.remove(&(replace(&mut self.queued_for, NEVER), self.number));
        if let Some(socket) = self.socket.take() {
            vm.io_mut().inet.let_go(socket, self.number);
        }
    }

    /// Adds the running process to the waiters, without a deadline so far.
    pub fn add_waiter(&mut self, vm: &mut impl Host, answer: &mut Answer) -> Outcome {
        self.last_id = self.last_id.wrapping_add(1);
        answer.put(&self.last_id.to_be_bytes())?;
        self.waiters.try_reserve(1)?;
        self.waiters.push_reserved(Waiter { pid: vm.pid(), id: self.last_id, deadline: NEVER });
        Ok(())
    }

    /// Gives the latest waiter a deadline, unless it has been answered.
    pub fn limit_wait(&mut self, vm: &mut impl Host, milliseconds: u32) {
        match self.waiters.pop_back() {
            Some(waiter) if milliseconds == 0 => self.answer(vm, waiter, Err(Reason::Timeout)),
            Some(waiter) => {
                let deadline = self.deadline(vm, milliseconds);
                self.waiters.push_reserved(Waiter { deadline, ..waiter });
            }
            None => {}
        }
    }

    /// The port's time-out will be called by then.
    pub fn deadline(&mut self, vm: &mut impl Host, milliseconds: u32) -> u64 {
        if milliseconds == FOREVER {
            return NEVER;
        }
        let deadline = vm.timer_time() + u64::from(milliseconds) * MILLISECOND;
        self.time_out_by(vm, deadline);
        deadline
    }

    /// An earlier entry is left to fire in vain, which is cheaper than moving it for every request.
    pub fn time_out_by(&mut self, vm: &mut impl Host, deadline: u64) {
        if deadline < self.queued_for {
            vm.io_mut().inet.time_outs.remove(&(replace(&mut self.queued_for, deadline), self.number));
            vm.io_mut().inet.time_outs.insert((deadline, self.number));
            let earliest = vm.earliest_for(deadline);
            vm.poll_io_by(earliest);
        }
    }

    /// Dismisses the waiters whose time is up, the longest overdue first.
    pub fn time_out(&mut self, vm: &mut impl Host, now: u64) {
        self.queued_for = NEVER;
        while let Some((index, &waiter)) = self.waiters.iter().enumerate().min_by_key(|(_, it)| it.deadline) {
            if waiter.deadline > now {
                return self.time_out_by(vm, waiter.deadline);
            }
            self.waiters.remove(index);
            self.answer(vm, waiter, Err(Reason::Timeout));
        }
    }

    pub fn fail_waiters(&mut self, vm: &mut impl Host, reason: Reason) {
        while let Some(waiter) = self.waiters.pop_front() {
            self.answer(vm, waiter, Err(reason));
        }
    }

    pub fn answer(&self, vm: &mut impl Host, waiter: Waiter, outcome: Outcome) {
        let (port, id) = (self.port(), usize::from(waiter.id));
        process::deliver_with(vm, waiter.pid, |heap| (atom::INET_ASYNC, port, id, outcome).build(heap));
    }

    /// Answers the first waiter with `{ok, Value}`.
    #[inline]
    pub fn satisfy(&mut self, vm: &mut impl Host, value: impl FnOnce(&mut Heap) -> Result) {
        if let Some(Waiter { pid, id, .. }) = self.waiters.pop_front() {
            let (port, id) = (self.port(), usize::from(id));
            process::deliver_with(vm, pid, |heap| {
                (atom::INET_ASYNC, port, id, (atom::OK, value(heap)?)).build(heap)
            });
        }
    }

    pub fn reply(&self, vm: &mut impl Host, sender: Sender, outcome: Outcome) {
        let port = self.port();
        process::deliver_with(vm, sender.pid, |heap| match sender.tag {
            Some(tag) => (atom::INET_REPLY, port, outcome, Copied(tag)).build(heap),
            None => (atom::INET_REPLY, port, outcome).build(heap),
        });
    }

    #[inline]
    pub fn tell_owner(&self, vm: &mut impl Host, message: impl FnOnce(&mut Heap) -> Result) {
        if let Some(owner) = vm.io().port_owner(self.port()) {
            process::deliver_with(vm, owner, message);
        }
    }

    /// Counts a message of data to the owner against `{active, N}`.
    #[inline]
    pub fn spend_allowance(&mut self, vm: &mut impl Host) {
        if self.options.spend_allowance() {
            self.announce_passive(vm);
        }
    }

    fn announce_passive(&self, vm: &mut impl Host) {
        let tag = if self.protocol == Protocol::Tcp { atom::TCP_PASSIVE } else { atom::UDP_PASSIVE };
        self.tell_owner(vm, |heap| (tag, self.port()).build(heap));
    }

    /// How many of a packet's first bytes are given as a list.
    #[inline]
    pub fn listed_bytes(&self, length: usize) -> Option<usize> {
        Some(self.options[Opt::Header] as usize)
            .filter(|&header| self.options.is(Opt::Binary) && header <= length)
    }
}

/// Bytes from the network, in a vector that a binary may take over.
pub struct Data {
    pub bytes: Vec<u8>,
    pub start: usize,
    /// This many come as a list before the binary. With none, all is a list.
    pub listed: Option<usize>,
}

impl Build for Data {
    #[inline]
    fn build(self, heap: &mut Heap) -> Result {
        let Data { bytes, start, listed } = self;
        match listed {
            Some(0) => {
                let (length, whole) = (bytes.len() - start, heap.binary_from_vec(bytes)?);
                if start == 0 { Ok(whole) } else { heap.sub_bits(whole, start * 8, length * 8) }
            }
            Some(listed) => {
                let (head, tail) = bytes[start..].split_at(listed);
                heap.binary(tail).and_then(|tail| heap.byte_list(head, tail))
            }
            None => heap.byte_list(&bytes[start..], Term::NIL),
        }
    }
}
