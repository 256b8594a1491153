//! Open ports, and the signals that they send and receive.

mod bifs;
mod busy;
mod driver;
mod fd;
mod info;
mod memory;
mod open;
mod polling;
mod ram_file;
mod table;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::collections::{BTreeSet, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_platform::ByteQueue;
use sunbeam_term::{Fault, Heap, OrBadarg, OwnedTerm, Result, Term, atom, fallible};

pub use bifs::BIFS;
pub use driver::{DRIVERS, Driver, driver_named};

use crate::emulator::SystemStep;
use crate::process::Relations;
use crate::vm::Vm;

struct Port {
    number: u64,
    name: String,
    /// None while it is being called.
    driver: Option<Box<dyn Driver>>,
    owner: Term,
    relations: Relations,
    /// Whether input is delivered in binaries rather than lists.
    binary: bool,
    /// For `port_set_data/2`.
    data: Option<OwnedTerm>,
    bytes_in: usize,
    bytes_out: usize,
    /// While it is busy, the processes that wait for it.
    suspended: Option<Vec<Term>>,
    /// It is in the queue of those to be polled.
    is_due: bool,
}

#[derive(Default)]
pub struct Ports {
    open: table::Table,
    /// Those that read the console.
    descriptors: BTreeSet<u64>,
    /// Those that wait to be polled.
    due: VecDeque<u64>,
    /// The bytes that they have moved since processes last had a turn.
    work: usize,
    /// The bytes that all ports have ever taken in and put out.
    traffic: (usize, usize),
}

impl Ports {
    #[inline(always)]
    fn get(&mut self, port: Term) -> Result<&mut Port> {
        port.as_port().and_then(|number| self.open.get(number)).or_badarg()
    }
}

impl Vm {
    pub fn port_count(&self) -> usize {
        self.io.ports.open.count()
    }

    pub fn port_traffic(&self) -> (usize, usize) {
        self.io.ports.traffic
    }

    /// Oldest first.
    pub fn port_ids(&self) -> Result<Vec<Term>> {
        let mut ports = fallible::collected(self.io.ports.open.iter().map(|port| Term::port(port.number)))?;
        ports.sort_unstable_by_key(|port| port.raw());
        Ok(ports)
    }

    #[inline]
    pub fn port_owner(&mut self, port: Term) -> Option<Term> {
        self.io.ports.get(port).ok().map(|port| port.owner)
    }

    #[inline]
    pub fn port_is_open(&self, port: Term) -> bool {
        port.as_port().is_some_and(|number| self.io.ports.open.contains(number))
    }

    pub fn port_relations(&mut self, port: Term) -> Option<&mut Relations> {
        self.io.ports.get(port).ok().map(|port| &mut port.relations)
    }

    /// `Port ! Message`, which gives `sent`.
    pub fn port_signal(&mut self, port: Term, message: Term, sent: Term) -> Result {
        let Ok(&mut Port { owner, .. }) = self.io.ports.get(port) else { return Ok(sent) };
        let request = message.as_array().and_then(|[from, request]| (from == owner).then_some(request));
        if let Some([atom::COMMAND, data]) = request.and_then(Term::as_array) {
            return self.obey_command(&[data, port, sent]);
        }
        let outcome = request.or_badarg().and_then(|request| self.obey(port, owner, request));
        self.end_signal(port, outcome, sent)
    }

    fn obey_command(&mut self, state: &[Term]) -> Result {
        let state @ [_, port, sent] = *state.first_chunk().or_badarg()?;
        let outcome = self.port_output(Vm::obey_command, state);
        self.end_signal(port, outcome, sent).and_then(|sent| self.return_when_not_busy(port, sent))
    }

    fn end_signal(&mut self, port: Term, outcome: Result<()>, sent: Term) -> Result {
        match (outcome, self.port_owner(port)) {
            (Err(Fault::Badarg), Some(owner)) => self.send_exit(port, owner, atom::BADSIG),
            (Err(Fault::Badarg), None) => {}
            _ => outcome?,
        }
        self.unless_killed(sent)
    }

    fn obey(&mut self, port: Term, owner: Term, request: Term) -> Result<()> {
        match request.as_array() {
            Some([atom::CONNECT, pid]) if pid.as_pid().is_some() => {
                self.io.ports.get(port)?.owner = pid;
                self.deliver_with(owner, |heap| heap.tuple(&[port, atom::CONNECTED]));
            }
            None if request == atom::CLOSE => {
                self.deliver_with(owner, |heap| heap.tuple(&[port, atom::CLOSED]));
                self.close_port(port, atom::NORMAL);
            }
            _ => return Err(Fault::Badarg),
        }
        Ok(())
    }

    /// A port outlives only the normal exit of a linked process that is not its owner.
    pub fn port_exit_signal(&mut self, port: Term, from: Term, reason: Term, is_link: bool) {
        let Ok(&mut Port { owner, .. }) = self.io.ports.get(port) else { return };
        match reason {
            atom::NORMAL if is_link && from != owner => {}
            atom::KILL => self.close_port(port, atom::KILLED),
            _ => self.close_port(port, reason),
        }
    }

    pub(super) fn close_port(&mut self, port: Term, reason: Term) {
        self.set_port_busy(port, false);
        let ports = &mut self.io.ports;
        let Some(closed) = port.as_port().and_then(|number| ports.open.remove(number)) else {
            return;
        };
        ports.descriptors.remove(&closed.number);
        if let Some(mut driver) = closed.driver {
            if reason == atom::ENOMEM {
                driver.discard_output(self);
            }
            driver.stop(self);
        }
        self.carrier_gone(port, reason);
        self.notify_exit(port, closed.relations, reason);
    }

    fn with_driver<T>(
        &mut self,
        port: Term,
        call: impl FnOnce(&mut dyn Driver, &mut Vm) -> Result<T>,
    ) -> Result<T> {
        let mut driver = self.io.ports.get(port)?.driver.take().or_badarg()?;
        let outcome = call(&mut *driver, self);
        match self.io.ports.get(port) {
            Ok(still_open) => still_open.driver = Some(driver),
            Err(_) => driver.stop(self),
        }
        outcome
    }

    /// The state starts with the iodata and the port.
    #[inline(always)]
    fn port_output(&mut self, step: SystemStep, state @ [_, port, _]: [Term; 3]) -> Result<()> {
        let data = &mut ByteQueue::default();
        self.gather_iodata(data, step, state)?;
        self.count_port_output(port, data.len());
        self.with_driver(port, |driver, vm| driver.command(vm, port, data))
    }

    pub fn port_write(&mut self, port: Term, bytes: Vec<u8>) -> Result<()> {
        self.count_port_output(port, bytes.len());
        self.with_driver(port, |driver, vm| driver.output(vm, port, &mut bytes.into()))
    }

    fn count_port_output(&mut self, port: Term, length: usize) {
        self.io.ports.traffic.1 += length;
        _ = self.io.ports.get(port).map(|port| port.bytes_out += length);
    }

    pub(super) fn count_port_input(&mut self, port: Term, length: usize) {
        self.io.ports.traffic.0 += length;
        _ = self.io.ports.get(port).map(|port| port.bytes_in += length);
    }

    /// For a driver that chooses between binaries and lists by itself.
    pub(super) fn port_input_as(&mut self, port: Term, binary: bool, bytes: &[u8]) -> Result<()> {
        self.io.ports.get(port)?.binary = binary;
        self.port_input(port, None, bytes)
    }

    /// Sends the owner `{Port, {data, Data}}`, or `{Port, {data, {Tag, Data}}}`. What comes from another node
    /// goes to the runtime instead.
    fn port_input(&mut self, port: Term, tag: Option<Term>, bytes: &[u8]) -> Result<()> {
        if let Some(node) = self.node_carried_by(port) {
            self.count_port_input(port, bytes.len());
            self.receive_packet(node, bytes);
            return Ok(());
        }
        self.port_input_with(port, bytes.len(), |heap, data| {
            let data = data(heap, bytes.into())?;
            tag.map_or(Ok(data), |tag| heap.tuple(&[tag, data]))
        })
    }

    /// The same for any term. `build` is told how the port makes a term of bytes.
    fn port_input_with(
        &mut self,
        port: Term,
        length: usize,
        build: impl FnOnce(&mut Heap, fn(&mut Heap, Cow<[u8]>) -> Result) -> Result,
    ) -> Result<()> {
        self.count_port_input(port, length);
        let &mut Port { owner, binary, .. } = self.io.ports.get(port)?;
        self.deliver_with(owner, |heap| {
            let data = match binary {
                true => build(heap, |heap, bytes| match bytes {
                    Cow::Borrowed(bytes) => heap.binary(bytes),
                    Cow::Owned(bytes) => heap.binary_from_vec(bytes),
                })?,
                false => build(heap, |heap, bytes| heap.byte_list(&bytes, Term::NIL))?,
            };
            [atom::DATA, port].into_iter().try_fold(data, |data, tag| heap.tuple(&[tag, data]))
        });
        Ok(())
    }

    pub(super) fn time_out_port(&mut self, port: Term, now: u64) {
        _ = self.with_driver(port, |driver, vm| {
            driver.time_out(vm, now);
            Ok(())
        });
    }
}
