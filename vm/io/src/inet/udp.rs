//! The driver `udp_inet`.

use alloc::boxed::Box;

use sunbeam_platform::network::{Datagram, Protocol};
use sunbeam_platform::{ByteQueue, Errno};
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Heap, Result, Term, atom};

use super::endpoint::{Data, Endpoint, Sender, WORK_OF_A_MESSAGE};
use super::options::{Opt, Options};
use super::protocol::{Answer, INVALID, Operands, Outcome, request, status, with_address_bytes};
use crate::Host;
use crate::port::{Driver, close_port};

/// Enough of a command to tell that its datagram is too long.
const LONGEST_COMMAND: usize = 128 << 10;

struct Udp(Endpoint);

pub fn start<H: Host>(vm: &mut H, _: &str) -> Result<Box<dyn Driver<H>>> {
    Ok(Box::new(Udp(Endpoint::new(vm, Protocol::Udp, Options::DEFAULT))))
}

impl Udp {
    fn handle_request(
        &mut self,
        vm: &mut impl Host,
        request: u32,
        operands: &mut Operands,
        answer: &mut Answer,
    ) -> Outcome {
        operands.check_length()?;
        let endpoint = &mut self.0;
        match request {
            request::SET_OPTIONS => endpoint.set_options(vm, operands).inspect(|()| self.receive(vm)),
            request::CONNECT => {
                let (_timeout, peer) = (operands.word()?, operands.address(endpoint.family)?);
                Ok(vm.io_mut().network().connect(endpoint.socket()?, peer)?)
            }
            request::RECEIVE_DATAGRAM if endpoint.is_active() => Err(INVALID),
            request::RECEIVE_DATAGRAM if !endpoint.waiters.is_empty() => Err(Errno::Already.into()),
            request::RECEIVE_DATAGRAM => {
                let (_, timeout) = (endpoint.socket()?, operands.word()?);
                endpoint.add_waiter(vm, answer)?;
                self.receive(vm);
                self.0.limit_wait(vm, timeout);
                Ok(())
            }
            request::STATUS => {
                let bits =
                    endpoint.socket.map_or(0, |socket| match vm.io_mut().network().peer_address(socket) {
                        Ok(_) => status::OPEN | status::CONNECTED,
                        Err(_) => status::OPEN,
                    });
                answer.put(&bits.to_be_bytes())
            }
            _ => endpoint.control(vm, request, operands, answer),
        }
    }
    fn receive(&mut self, vm: &mut impl Host) {
        let Some(socket) = self.0.socket else { return };
        for _ in 0..self.0.options[Opt::ReadPackets] {
            let endpoint = &mut self.0;
            if !endpoint.is_active() && endpoint.waiters.is_empty() {
                return;
            }
            match vm.io_mut().network().receive_from(socket) {
                Ok(datagram) => {
                    let is_enough = vm.io_mut().note_port_work(WORK_OF_A_MESSAGE + datagram.bytes.len());
                    self.deliver(vm, datagram);
                    if is_enough {
                        break;
                    }
                }
                Err(Errno::Again) => return,
                Err(errno) if endpoint.is_active() => endpoint
                    .tell_owner(vm, |heap| (atom::UDP_ERROR, endpoint.port(), errno.name()).build(heap)),
                Err(errno) => endpoint.fail_waiters(vm, errno.into()),
            }
        }
        vm.io_mut().poll_again(self.0.number);
    }

    fn deliver(&mut self, vm: &mut impl Host, Datagram { from, marks, mut bytes, .. }: Datagram) {
        let (port, endpoint) = (self.0.port(), &mut self.0);
        bytes.truncate(endpoint.options[Opt::Buffer] as usize);
        endpoint.statistics.received.count(bytes.len());
        vm.io_mut().count_port_input(port, bytes.len());
        let data = Data { listed: endpoint.listed_bytes(bytes.len()), bytes, start: 0 };
        let with_address =
            |heap: &mut Heap, data| with_address_bytes(from, |bytes| heap.byte_list(bytes, data));
        let name = |option| match option {
            Opt::TimeToLive => "ttl",
            Opt::TypeOfService => "tos",
            _ => "tclass",
        };
        let ancillary = endpoint.options.ancillary(from.ip().to_canonical().is_ipv4(), marks);
        let ancillary =
            ancillary.map(|items| List(items.map(move |(option, value)| (name(option), usize::from(value)))));
        if !endpoint.is_active() {
            return endpoint.satisfy(vm, |heap| {
                let packet = data.build(heap).and_then(|data| with_address(heap, data))?;
                ancillary.map_or(Ok(packet), |ancillary| (packet, ancillary).build(heap))
            });
        }
        endpoint.tell_owner(vm, |heap| {
            let (ip, sender_port, data) =
                (from.ip().build(heap)?, usize::from(from.port()).into(), data.build(heap)?);
            match ancillary.map(|ancillary| ancillary.build(heap)).transpose()? {
                _ if !endpoint.options.is(Opt::DeliverTerms) => {
                    (port, (atom::DATA, with_address(heap, data)?)).build(heap)
                }
                Some(ancillary) => heap.tuple(&[atom::UDP, port, ip, sender_port, ancillary, data]),
                None => heap.tuple(&[atom::UDP, port, ip, sender_port, data]),
            }
        });
        endpoint.spend_allowance(vm);
    }
}

impl<H: Host> Driver<H> for Udp {
    fn command(&mut self, vm: &mut H, port: Term, data: &mut ByteQueue) -> Result<()> {
        match Sender::read(vm, data) {
            Ok(sender) => {
                let outcome = self.0.send_datagram(vm, &mut Operands(&data.peek(LONGEST_COMMAND)?));
                self.0.reply(vm, sender, outcome);
            }
            Err(reason) => reason.build(vm.heap()).map(|reason| close_port(vm, port, reason))?,
        }
        Ok(())
    }

    fn control(&mut self, vm: &mut H, _: Term, operation: u32, data: &[u8]) -> Result {
        let mut answer = Answer::default();
        let outcome =
            self.handle_request(vm, operation.wrapping_sub(request::BASE), &mut Operands(data), &mut answer);
        answer.into_term(vm.heap(), outcome)
    }

    fn poll(&mut self, vm: &mut H, _: Term) -> Result<()> {
        self.receive(vm);
        Ok(())
    }

    fn time_out(&mut self, vm: &mut H, now: u64) {
        self.0.time_out(vm, now);
    }

    fn held(&self, vm: &H) -> usize {
        self.0.held(vm)
    }

    fn stop(&mut self, vm: &mut H) {
        self.0.close_socket(vm);
    }
}
