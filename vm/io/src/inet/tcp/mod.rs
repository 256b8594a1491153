//! The driver `tcp_inet`: listening and connecting here, and a connection's two directions below.

mod input;
mod output;

use alloc::boxed::Box;

use sunbeam_platform::network::{Protocol, Socket};
use sunbeam_platform::{ByteQueue, Errno};
use sunbeam_term::build::Build;
use sunbeam_term::{Result, Term};

use super::endpoint::{Endpoint, Sender};
use super::options::Options;
use super::protocol::{Answer, INVALID, Operands, Outcome, Reason, request, status};
use crate::Host;
use crate::port::{Driver, add_port, close_port, reserve_port};

pub const NAME: &str = "tcp_inet";

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Idle,
    Listening,
    Connecting,
    Connected,
    /// The socket is gone, and the port is still open.
    Ended,
}

struct Tcp {
    endpoint: Endpoint,
    state: State,
    input: input::Input,
    output: output::Output,
    unreported: Unreported,
}

/// The end of a connection is told to the first send and the first receive that come after it.
#[derive(Default)]
struct Unreported {
    to_sender: bool,
    to_receiver: bool,
    is_reset: bool,
}

impl Unreported {
    fn reason(&self) -> Reason {
        if self.is_reset { Errno::ConnectionReset.into() } else { Reason::Closed }
    }
}

pub fn start<H: Host>(vm: &mut H, _: &str) -> Result<Box<dyn Driver<H>>> {
    Ok(Tcp::new(Endpoint::new(vm, Protocol::Tcp, Options::DEFAULT), State::Idle))
}

impl Tcp {
    fn new(endpoint: Endpoint, state: State) -> Box<Tcp> {
        Box::new(Tcp {
            endpoint,
            state,
            input: Default::default(),
            output: Default::default(),
            unreported: Default::default(),
        })
    }

    #[inline]
    fn connection(&self) -> Outcome<Socket> {
        self.endpoint.socket.filter(|_| self.state == State::Connected).ok_or(Errno::NotConnected.into())
    }

    fn handle_request(
        &mut self,
        vm: &mut impl Host,
        request: u32,
        operands: &mut Operands,
        answer: &mut Answer,
    ) -> Outcome {
        match request {
            request::RECEIVE => self.start_receiving(vm, operands.word()?, operands.word()?, answer),
            request::UNRECEIVE => self.unreceive(vm, operands.0),
            _ if let Err(reason) = operands.check_length() => Err(reason),
            request::SET_OPTIONS => {
                self.endpoint.set_options(vm, operands).inspect(|()| self.resume_input(vm))
            }
            request::LISTEN => {
                vm.io_mut().network().listen(self.endpoint.socket()?, operands.short()?.into())?;
                self.state = State::Listening;
                Ok(())
            }
            request::ACCEPT => self.start_accepting(vm, operands.word()?, answer),
            request::CONNECT => self.start_connecting(vm, operands, answer),
            request::SHUT_DOWN => self.shut_down(vm, operands.byte()?),
            request::SUBSCRIBE => self.subscribe(vm, operands.byte()?, answer),
            request::STATISTICS => self.endpoint.statistics.report(operands.0, self.output.queued, answer),
            request::STATUS => answer.put(&self.status(vm).to_be_bytes()),
            request::OPEN | request::OPEN_DESCRIPTOR if self.state == State::Ended => Err(Reason::BadPort),
            request::OPEN_DESCRIPTOR => {
                self.endpoint.control(vm, request, operands, answer)?;
                if vm.io_mut().network().peer_address(self.endpoint.socket()?).is_ok() {
                    self.state = State::Connected;
                }
                Ok(())
            }
            _ => self.endpoint.control(vm, request, operands, answer),
        }
    }

    fn status(&self, vm: &impl Host) -> u32 {
        let open = if self.endpoint.socket.is_some() { status::OPEN } else { 0 };
        open | match self.state {
            State::Idle | State::Ended => 0,
            State::Listening if self.endpoint.waiters.iter().any(|waiter| vm.is_alive(waiter.pid)) => {
                status::LISTENING | status::ACCEPTING
            }
            State::Listening => status::LISTENING,
            State::Connecting => status::CONNECTING,
            State::Connected if self.output.is_busy => status::CONNECTED | status::BUSY,
            State::Connected => status::CONNECTED,
        }
    }

    fn start_connecting(
        &mut self,
        vm: &mut impl Host,
        operands: &mut Operands,
        answer: &mut Answer,
    ) -> Outcome {
        let (socket, timeout, peer) =
            (self.endpoint.socket()?, operands.word()?, operands.address(self.endpoint.family)?);
        if self.state == State::Connecting {
            return Err(INVALID);
        }
        vm.io_mut().network().connect(socket, peer)?;
        self.state = State::Connecting;
        self.endpoint.add_waiter(vm, answer)?;
        self.finish_connecting(vm);
        // Through the time-out, which also ends the attempt.
        self.endpoint.limit_wait(vm, timeout.max(1));
        Ok(())
    }

    fn finish_connecting(&mut self, vm: &mut impl Host) {
        let Some(socket) = self.endpoint.socket else { return };
        let outcome = vm.io_mut().network().finish_connecting(socket);
        if outcome != Err(Errno::Again) {
            self.state = if outcome.is_ok() { State::Connected } else { State::Idle };
            if let Some(waiter) = self.endpoint.waiters.pop_front() {
                self.endpoint.answer(vm, waiter, outcome.map_err(Reason::from));
            }
            self.receive(vm);
        }
    }

    fn start_accepting(&mut self, vm: &mut impl Host, timeout: u32, answer: &mut Answer) -> Outcome {
        if self.state != State::Listening {
            return Err(INVALID);
        }
        let waiters = &mut self.endpoint.waiters;
        if waiters.len() == waiters.capacity() {
            waiters.retain(|waiter| vm.is_alive(waiter.pid));
        }
        self.endpoint.add_waiter(vm, answer)?;
        self.accept(vm);
        self.endpoint.limit_wait(vm, timeout);
        Ok(())
    }

    fn accept(&mut self, vm: &mut impl Host) {
        while let Some(&waiter) = self.endpoint.waiters.front() {
            match self.accept_for(vm, waiter.pid) {
                Ok(port) => self.endpoint.satisfy(vm, |_| Ok(port)),
                Err(Reason::Errno(Errno::Again)) => return,
                Err(reason) => {
                    self.endpoint.waiters.pop_front();
                    self.endpoint.answer(vm, waiter, Err(reason));
                }
            }
        }
    }

    fn accept_for(&mut self, vm: &mut impl Host, owner: Term) -> Outcome<Term> {
        if !vm.is_alive(owner) {
            return Err(Reason::Closed);
        }
        let (number, network) = (reserve_port(vm), vm.io_mut().network());
        let socket = network.accept(self.endpoint.socket()?, number.unwrap_or_default())?;
        // As in ERTS, a connection for which there is no port is lost, so the next call waits again.
        number.inspect_err(|_| network.close(socket))?;
        let accepted = Tcp::new(self.endpoint.accepted(vm, socket), State::Connected);
        Ok(add_port(vm, NAME.into(), accepted, owner, true)?)
    }

    /// Closes the socket, and leaves the port open.
    fn end(&mut self, vm: &mut impl Host) {
        self.state = State::Ended;
        self.input.clear();
        self.abandon_output(vm);
        self.endpoint.close_socket(vm);
    }
}

impl<H: Host> Driver<H> for Tcp {
    fn command(&mut self, vm: &mut H, port: Term, data: &mut ByteQueue) -> Result<()> {
        match Sender::read(vm, data) {
            Ok(sender) => self.send(vm, Some(sender), data, false),
            Err(reason) => reason.build(vm.heap()).map(|reason| close_port(vm, port, reason)),
        }
    }

    /// Nobody gets a reply.
    fn output(&mut self, vm: &mut H, _: Term, data: &mut ByteQueue, has_more: bool) -> Result<()> {
        self.send(vm, None, data, has_more)
    }

    fn control(&mut self, vm: &mut H, _: Term, operation: u32, data: &[u8]) -> Result {
        let mut answer = Answer::default();
        let outcome =
            self.handle_request(vm, operation.wrapping_sub(request::BASE), &mut Operands(data), &mut answer);
        answer.into_term(vm.heap(), outcome)
    }

    fn poll(&mut self, vm: &mut H, _: Term) -> Result<()> {
        match self.state {
            State::Connected => {
                self.receive(vm);
                self.watch_queue(vm);
            }
            State::Listening => self.accept(vm),
            State::Connecting => self.finish_connecting(vm),
            State::Idle | State::Ended => {}
        }
        Ok(())
    }

    fn time_out(&mut self, vm: &mut H, now: u64) {
        self.endpoint.time_out(vm, now);
        if self.state == State::Connecting && self.endpoint.waiters.is_empty() {
            self.end(vm);
        }
        self.time_out_senders(vm, now);
    }

    fn stop(&mut self, vm: &mut H) {
        self.end(vm);
    }

    fn discard_output(&mut self, vm: &mut H) {
        self.endpoint.reset_on_close(vm);
    }

    fn held(&self, vm: &H) -> usize {
        self.endpoint.held(vm) + self.input.held()
    }

    fn takes_forced_output(&self) -> bool {
        true
    }

    fn queued(&self) -> usize {
        self.output.queued
    }
}
