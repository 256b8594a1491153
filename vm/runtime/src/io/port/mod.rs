//! Open ports, and the signals that they send and receive.

mod bifs;
mod driver;
mod fd;
mod info;
mod open;
mod ram_file;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::{Fault, Heap, OrBadarg, OwnedTerm, Result, Term, atom};

pub use bifs::BIFS;
use driver::Driver;
pub use driver::{DRIVERS, driver_named};

use crate::process::Relations;
use crate::vm::Vm;

struct Port {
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
}

#[derive(Default)]
pub struct Ports {
    open: BTreeMap<u64, Port>,
    /// Numbers are never used twice.
    opened: u64,
    /// The bytes that all ports have ever taken in and put out.
    traffic: (usize, usize),
}

impl Ports {
    fn get(&mut self, port: Term) -> Result<&mut Port> {
        port.as_port().and_then(|number| self.open.get_mut(&number)).or_badarg()
    }
}

impl Vm {
    pub fn port_count(&self) -> usize {
        self.io.ports.open.len()
    }

    pub fn port_traffic(&self) -> (usize, usize) {
        self.io.ports.traffic
    }

    pub fn port_ids(&self) -> Vec<Term> {
        self.io.ports.open.keys().copied().map(Term::port).collect()
    }

    pub fn port_is_open(&self, port: Term) -> bool {
        port.as_port().is_some_and(|number| self.io.ports.open.contains_key(&number))
    }

    pub fn port_relations(&mut self, port: Term) -> Option<&mut Relations> {
        self.io.ports.get(port).ok().map(|port| &mut port.relations)
    }

    /// `Port ! Message`.
    pub fn port_signal(&mut self, port: Term, message: Term) -> Result<()> {
        let Ok(&mut Port { owner, .. }) = self.io.ports.get(port) else { return Ok(()) };
        let request = message.as_array().and_then(|[from, request]| (from == owner).then_some(request));
        match request.or_badarg().and_then(|request| self.obey(port, owner, request)) {
            Err(Fault::Badarg) => self.send_exit(port, owner, atom::BADSIG),
            outcome => outcome?,
        }
        Ok(())
    }

    fn obey(&mut self, port: Term, owner: Term, request: Term) -> Result<()> {
        match request.as_array() {
            Some([atom::COMMAND, data]) => self.port_output(port, data)?,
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

    fn close_port(&mut self, port: Term, reason: Term) {
        if let Some(closed) = port.as_port().and_then(|number| self.io.ports.open.remove(&number)) {
            self.notify_exit(port, closed.relations, reason);
        }
    }

    fn with_driver<T>(
        &mut self,
        port: Term,
        call: impl FnOnce(&mut dyn Driver, &mut Vm) -> Result<T>,
    ) -> Result<T> {
        let mut driver = self.io.ports.get(port)?.driver.take().or_badarg()?;
        let outcome = call(&mut *driver, self);
        if let Ok(still_open) = self.io.ports.get(port) {
            still_open.driver = Some(driver);
        }
        outcome
    }

    fn port_output(&mut self, port: Term, iodata: Term) -> Result<()> {
        let bytes = if iodata.is_list() { iodata_to_vec(iodata)?.into() } else { iodata.to_bytes()? };
        self.port_write(port, &bytes)
    }

    pub fn port_write(&mut self, port: Term, bytes: &[u8]) -> Result<()> {
        self.io.ports.get(port)?.bytes_out += bytes.len();
        self.io.ports.traffic.1 += bytes.len();
        self.with_driver(port, |driver, vm| driver.output(vm, port, bytes))
    }

    /// Sends the owner `{Port, {data, Data}}`, or `{Port, {data, {Tag, Data}}}`.
    fn port_input(&mut self, port: Term, tag: Option<Term>, bytes: &[u8]) -> Result<()> {
        self.port_input_with(port, bytes.len(), |heap, data| {
            let data = data(heap, bytes)?;
            tag.map_or(Ok(data), |tag| heap.tuple(&[tag, data]))
        })
    }

    /// The same for any term. `build` is told how the port makes a term of bytes.
    fn port_input_with(
        &mut self,
        port: Term,
        length: usize,
        build: impl Fn(&mut Heap, fn(&mut Heap, &[u8]) -> Result) -> Result,
    ) -> Result<()> {
        self.io.ports.traffic.0 += length;
        let state = self.io.ports.get(port)?;
        state.bytes_in += length;
        let (owner, binary) = (state.owner, state.binary);
        self.deliver_with(owner, |heap| {
            let data = match binary {
                true => build(heap, |heap, bytes| heap.binary(bytes))?,
                false => {
                    build(heap, |heap, bytes| heap.list(bytes.iter().map(|&byte| Term::small(byte.into()))))?
                }
            };
            [atom::DATA, port].into_iter().try_fold(data, |data, tag| heap.tuple(&[tag, data]))
        });
        Ok(())
    }

    fn poll_port(&mut self, port: Term) {
        if self.with_driver(port, |driver, vm| driver.poll(vm, port)).is_err() {
            self.close_port(port, atom::ENOMEM);
        }
    }

    pub(super) fn poll_ports(&mut self) {
        let mut next = 0;
        while let Some((&number, _)) = self.io.ports.open.range(next..).next() {
            self.poll_port(Term::port(number));
            next = number + 1;
        }
    }
}
