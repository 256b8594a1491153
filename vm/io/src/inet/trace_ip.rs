//! `trace_ip_drv`, which `dbg:trace_port(ip, _)` and etop open: it listens, and sends each event to whoever connects.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use core::net::Ipv4Addr;

use sunbeam_platform::network::{Family, Network, Protocol, Socket, Tuning};
use sunbeam_platform::{ByteQueue, Errno};
use sunbeam_term::{OrBadarg, Reserved, Result, Term, atom, check_headroom};

use crate::Host;
use crate::port::{Driver, frame};

const GET_LISTEN_PORT: u32 = b'p' as u32;
/// Starts a frame that has the number of events that were dropped, in place of a length.
const DROPPED: u8 = 1;

struct TraceIp {
    listener: Socket,
    client: Option<Socket>,
    /// The events that the client is not ready for. Those that do not fit are counted and dropped.
    queue: VecDeque<ByteQueue>,
    limit: usize,
    dropped: u32,
}

/// The command is `trace_ip_drv PORT QUEUE_LENGTH FLAGS`. `dbg` always gives the flag that drops events.
pub fn start<H: Host>(vm: &mut H, command: &str) -> Result<Box<dyn Driver<H>>> {
    let mut words = command.split(' ').skip(1);
    let port = words.next().and_then(|word| word.parse().ok()).or_badarg()?;
    let limit = words.next().and_then(|word| word.parse().ok()).or_badarg()?;
    let tag = vm.io().next_port_number();
    match listen(vm.io_mut().network(), tag, port) {
        Ok(listener) => {
            Ok(Box::new(TraceIp { listener, client: None, queue: VecDeque::new(), limit, dropped: 0 }))
        }
        Err(errno) => Err(atom::intern(errno.name()).map(|reason| vm.context().error(reason))?),
    }
}

fn listen(network: &mut dyn Network, tag: u64, port: u16) -> core::result::Result<Socket, Errno> {
    let socket = network.open(Family::Inet, Protocol::Tcp, tag)?;
    network.tune(socket, Tuning { reuse_address: true, no_delay: true, ..Tuning::default() });
    let bound = network.bind(socket, (Ipv4Addr::UNSPECIFIED, port).into());
    bound.and_then(|_| network.listen(socket, 1)).inspect_err(|_| network.close(socket)).and(Ok(socket))
}

impl TraceIp {
    /// Sends what the client has room for, or all that there is.
    fn send(
        &mut self,
        network: &mut dyn Network,
        client: Socket,
        all: bool,
    ) -> core::result::Result<(), Errno> {
        while all || network.queued(client)? == 0 {
            let mut event = self.queue.pop_front().unwrap_or_default();
            if event.is_empty() && self.dropped > 0 {
                let [a, b, c, d] = core::mem::take(&mut self.dropped).to_be_bytes();
                event.push(&[DROPPED, a, b, c, d])?;
            } else if event.is_empty() {
                break;
            }
            network.send(client, &mut event)?;
        }
        Ok(())
    }
}

impl<H: Host> Driver<H> for TraceIp {
    fn command(&mut self, vm: &mut H, port: Term, event: &mut ByteQueue) -> Result<()> {
        frame(event)?;
        let has_room = self.dropped == 0 && self.queue.len() < self.limit.max(1) && check_headroom().is_ok();
        if has_room && self.queue.try_reserve(1).is_ok() {
            self.queue.push_reserved(core::mem::take(event));
        } else {
            self.dropped = self.dropped.saturating_add(1);
        }
        self.poll(vm, port)
    }

    fn control(&mut self, vm: &mut H, _: Term, operation: u32, _: &[u8]) -> Result {
        let [high, low] = vm.io_mut().network().local_address(self.listener).port().to_be_bytes();
        if operation == GET_LISTEN_PORT { vm.heap().binary(&[0, high, low]) } else { vm.heap().binary(&[1]) }
    }

    fn poll(&mut self, vm: &mut H, port: Term) -> Result<()> {
        let (network, tag) = (vm.io_mut().network(), port.as_port().or_badarg()?);
        if let Ok(newer) = network.accept(self.listener, tag) {
            self.client.replace(newer).inspect(|&older| network.close(older));
        }
        if let Some(client) = self.client
            && self.send(network, client, false).is_err()
        {
            network.close(client);
            self.client = None;
        }
        Ok(())
    }

    fn stop(&mut self, vm: &mut H) {
        let network = vm.io_mut().network();
        network.close(self.listener);
        if let Some(client) = self.client.take() {
            _ = self.send(network, client, true);
            network.close(client);
        }
    }

    fn discard_output(&mut self, _: &mut H) {
        self.queue.clear();
    }

    fn held(&self, vm: &H) -> usize {
        let in_network = self.client.map_or(0, |client| vm.io().inet.network.held(client));
        self.queue.iter().map(ByteQueue::held).sum::<usize>() + in_network
    }
}
