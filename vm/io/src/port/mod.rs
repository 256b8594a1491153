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
mod trace_file;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::collections::{BTreeSet, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;

use busy::return_when_not_busy;
use sunbeam_platform::ByteQueue;
use sunbeam_process::{self as process, Relations, SystemStep};
use sunbeam_term::{Fault, Heap, OrBadarg, OwnedTerm, Result, Term, atom, fallible};

use crate::{Host, Io, gather_iodata};

pub use bifs::{bifs, find_port};
pub(crate) use busy::set_port_busy;
pub use driver::{Driver, driver_named, drivers};
pub use memory::{close_ports_owned_by, port_charges};
pub use open::{add_port, reserve_port};
pub(crate) use polling::poll_ports;
pub(crate) use trace_file::frame;

struct Port<H> {
    number: u64,
    name: String,
    /// None while it is being called.
    driver: Option<Box<dyn Driver<H>>>,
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

pub struct Ports<H> {
    open: table::Table<H>,
    /// The numbers of the ports that read the console.
    descriptors: BTreeSet<u64>,
    /// The numbers of the ports that wait to be polled.
    due: VecDeque<u64>,
    /// The bytes that they have moved since processes last had a turn.
    work: usize,
    /// The bytes that all ports have ever taken in and put out.
    traffic: (usize, usize),
}

impl<H> Default for Ports<H> {
    fn default() -> Self {
        let (open, descriptors, due) = Default::default();
        Ports { open, descriptors, due, work: 0, traffic: (0, 0) }
    }
}

impl<H> Ports<H> {
    #[inline(always)]
    fn get(&mut self, port: Term) -> Result<&mut Port<H>> {
        port.as_port().and_then(|number| self.open.get(number)).or_badarg()
    }
}

impl<H: Host> Io<H> {
    pub fn port_count(&self) -> usize {
        self.ports.open.count()
    }

    pub fn port_traffic(&self) -> (usize, usize) {
        self.ports.traffic
    }

    /// Oldest first.
    pub fn port_ids(&self) -> Result<Vec<Term>> {
        let mut ports = fallible::collected(self.ports.open.iter().map(|port| Term::port(port.number)))?;
        ports.sort_unstable_by_key(|port| port.raw());
        Ok(ports)
    }

    #[inline]
    pub fn port_owner(&self, port: Term) -> Option<Term> {
        self.ports.open.find(port.as_port()?).map(|port| port.owner)
    }

    #[inline]
    pub fn port_is_open(&self, port: Term) -> bool {
        port.as_port().is_some_and(|number| self.ports.open.contains(number))
    }

    pub fn port_relations(&mut self, port: Term) -> Option<&mut Relations> {
        self.ports.get(port).ok().map(|port| &mut port.relations)
    }

    fn count_port_output(&mut self, port: Term, length: usize) {
        self.ports.traffic.1 += length;
        _ = self.ports.get(port).map(|port| port.bytes_out += length);
    }

    pub(super) fn count_port_input(&mut self, port: Term, length: usize) {
        self.ports.traffic.0 += length;
        _ = self.ports.get(port).map(|port| port.bytes_in += length);
    }
}

/// `Port ! Message`, which gives `sent`.
pub fn port_signal(vm: &mut impl Host, port: Term, message: Term, sent: Term) -> Result {
    let Ok(&mut Port { owner, .. }) = vm.io_mut().ports.get(port) else { return Ok(sent) };
    let request = message.as_array().and_then(|[from, request]| (from == owner).then_some(request));
    if let Some([atom::COMMAND, data]) = request.and_then(Term::as_array) {
        return handle_command(vm, &[data, port, sent]);
    }
    let outcome = request.or_badarg().and_then(|request| handle_request(vm, port, owner, request));
    end_signal(vm, port, outcome, sent)
}

fn handle_command(vm: &mut impl Host, state: &[Term]) -> Result {
    let state @ [_, port, sent] = *state.first_chunk().or_badarg()?;
    let outcome = port_output(vm, handle_command, state);
    end_signal(vm, port, outcome, sent).and_then(|sent| return_when_not_busy(vm, port, sent))
}

fn end_signal(vm: &mut impl Host, port: Term, outcome: Result<()>, sent: Term) -> Result {
    match (outcome, vm.io().port_owner(port)) {
        (Err(Fault::Badarg), Some(owner)) => process::send_exit(vm, port, owner, atom::BADSIG),
        (Err(Fault::Badarg), None) => {}
        _ => outcome?,
    }
    vm.unless_killed(sent)
}

fn handle_request(vm: &mut impl Host, port: Term, owner: Term, request: Term) -> Result<()> {
    match request.as_array() {
        Some([atom::CONNECT, pid]) if pid.as_pid().is_some() => {
            vm.io_mut().ports.get(port)?.owner = pid;
            process::deliver_with(vm, owner, |heap| heap.tuple(&[port, atom::CONNECTED]));
        }
        None if request == atom::CLOSE => {
            process::deliver_with(vm, owner, |heap| heap.tuple(&[port, atom::CLOSED]));
            close_port(vm, port, atom::NORMAL);
        }
        _ => return Err(Fault::Badarg),
    }
    Ok(())
}

pub(crate) fn set_port_owner(vm: &mut impl Host, port: Term, pid: Term) -> Result {
    vm.io_mut().ports.get(port)?.owner = pid;
    Ok(atom::TRUE)
}

/// A port outlives only the normal exit of a linked process that is not its owner.
pub fn port_exit_signal(vm: &mut impl Host, port: Term, from: Term, reason: Term, is_link: bool) {
    let Ok(&mut Port { owner, .. }) = vm.io_mut().ports.get(port) else { return };
    match reason {
        atom::NORMAL if is_link && from != owner => {}
        atom::KILL => close_port(vm, port, atom::KILLED),
        _ => close_port(vm, port, reason),
    }
}

pub(super) fn close_port(vm: &mut impl Host, port: Term, reason: Term) {
    set_port_busy(vm, port, false);
    let ports = &mut vm.io_mut().ports;
    let Some(closed) = port.as_port().and_then(|number| ports.open.remove(number)) else {
        return;
    };
    ports.descriptors.remove(&closed.number);
    if let Some(mut driver) = closed.driver {
        if reason == atom::ENOMEM {
            driver.discard_output(vm);
        }
        driver.stop(vm);
    }
    vm.port_closed(port, reason);
    process::notify_exit(vm, port, closed.relations, reason);
}

fn with_driver<T, H: Host>(
    vm: &mut H,
    port: Term,
    call: impl FnOnce(&mut dyn Driver<H>, &mut H) -> Result<T>,
) -> Result<T> {
    let mut driver = vm.io_mut().ports.get(port)?.driver.take().or_badarg()?;
    let outcome = call(&mut *driver, vm);
    match vm.io_mut().ports.get(port) {
        Ok(still_open) => still_open.driver = Some(driver),
        Err(_) => driver.stop(vm),
    }
    outcome
}

/// The state starts with the iodata and the port.
#[inline(always)]
fn port_output<H: Host>(vm: &mut H, step: SystemStep<H>, state @ [_, port, _]: [Term; 3]) -> Result<()> {
    let data = &mut ByteQueue::default();
    gather_iodata(vm, data, step, state)?;
    vm.io_mut().count_port_output(port, data.len());
    with_driver(vm, port, |driver, vm| driver.command(vm, port, data))
}

pub fn port_write(vm: &mut impl Host, port: Term, bytes: Vec<u8>) -> Result<()> {
    port_write_some(vm, port, bytes, false)
}

/// With `has_more`, another write must follow at once, unless the port has become busy.
pub fn port_write_some(vm: &mut impl Host, port: Term, bytes: Vec<u8>, has_more: bool) -> Result<()> {
    vm.io_mut().count_port_output(port, bytes.len());
    with_driver(vm, port, |driver, vm| driver.output(vm, port, &mut bytes.into(), has_more))
}

/// For a driver that chooses between binaries and lists by itself.
pub(super) fn port_input_as(vm: &mut impl Host, port: Term, binary: bool, bytes: &[u8]) -> Result<()> {
    vm.io_mut().ports.get(port)?.binary = binary;
    port_input(vm, port, None, bytes)
}

/// Sends the owner `{Port, {data, Data}}`, or `{Port, {data, {Tag, Data}}}`. What comes from another node
/// goes to the runtime instead.
fn port_input(vm: &mut impl Host, port: Term, tag: Option<Term>, bytes: &[u8]) -> Result<()> {
    if vm.take_distribution_input(port, bytes) {
        vm.io_mut().count_port_input(port, bytes.len());
        return Ok(());
    }
    port_input_with(vm, port, bytes.len(), |heap, data| {
        let data = data(heap, bytes.into())?;
        tag.map_or(Ok(data), |tag| heap.tuple(&[tag, data]))
    })
}

/// The same for any term. `build` is told how the port makes a term of bytes.
fn port_input_with(
    vm: &mut impl Host,
    port: Term,
    length: usize,
    build: impl FnOnce(&mut Heap, fn(&mut Heap, Cow<[u8]>) -> Result) -> Result,
) -> Result<()> {
    vm.io_mut().count_port_input(port, length);
    let &mut Port { owner, binary, .. } = vm.io_mut().ports.get(port)?;
    process::deliver_with(vm, owner, |heap| {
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

pub(super) fn time_out_port(vm: &mut impl Host, port: Term, now: u64) {
    _ = with_driver(vm, port, |driver, vm| {
        driver.time_out(vm, now);
        Ok(())
    });
}
