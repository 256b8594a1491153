//! Ports, the console, files, the network and the environment.
//!
//! Signals reach processes and other nodes through the [`Host`], which knows what else there is in the VM.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod buffer;
mod console;
mod ddll;
mod file;
mod gather;
mod inet;
mod os;
mod pace;
mod port;
mod text;
mod tracer;
mod tty;
mod visitor;

use alloc::boxed::Box;

use sunbeam_platform::FileSystem;
use sunbeam_platform::network::Network;
use sunbeam_term::{Bif, Context, Heap, Result, Term, atom};

use crate::console::{announce_input, announce_window};
use crate::inet::{fire_time_outs, poll_network};
use crate::port::poll_ports;
use crate::visitor::greet_visitor;

pub use console::printer;
pub use file::disk::save_crash_dump;
pub use gather::{gather_iodata, push_bits, push_bitstring};
pub use port::{
    close_ports_owned_by, find_port, port_charges, port_exit_signal, port_signal, port_write, port_write_some,
};

pub const fn families<H: Host>() -> [&'static [Bif<H>]; 12] {
    [
        buffer::nifs(),
        console::bifs(),
        ddll::bifs(),
        file::handle::nifs(),
        file::name::bifs(),
        file::path::nifs(),
        inet::bifs(),
        os::bifs(),
        port::bifs(),
        tracer::nifs(),
        tty::nifs(),
        visitor::bifs(),
    ]
}

/// Whatever holds the [`Io`], beside the processes.
pub trait Host: sunbeam_process::Host {
    fn io(&self) -> &Io<Self>;

    fn io_mut(&mut self) -> &mut Io<Self>;

    /// Borrows the I/O state and the running process's context at once.
    fn io_and_context(&mut self) -> (&mut Io<Self>, &mut Context);

    /// Takes what a port has received, if it carries a connection to another node. Tells whether it does.
    fn take_distribution_input(&mut self, port: Term, packet: &[u8]) -> bool;

    /// A port has closed, and may have carried such a connection.
    fn port_closed(&mut self, port: Term, reason: Term);

    /// For microstate accounting.
    fn note_port_polling(&mut self, starts: bool);
}

pub struct Io<H> {
    pub files: Box<dyn FileSystem>,
    abandoned_files: file::handle::Abandoned,
    disk_waiting: file::disk::Waiting,
    console: console::Console,
    environment: os::Environment,
    inet: inet::Inet,
    ports: port::Ports<H>,
}

impl<H: Host> Io<H> {
    pub fn takes_keys(&self) -> bool {
        self.console.takes_keys
    }

    pub fn new(files: Box<dyn FileSystem>, network: Box<dyn Network>, environment: &[(&str, &str)]) -> Io<H> {
        Io {
            files,
            abandoned_files: Default::default(),
            disk_waiting: Default::default(),
            console: Default::default(),
            environment: os::Environment::new(environment),
            inet: inet::Inet::new(network),
            ports: Default::default(),
        }
    }
}

/// Called by the scheduler when the platform asks for attention.
pub fn poll_io(vm: &mut impl Host) {
    vm.io_mut().close_abandoned_files();
    file::disk::poll_disk(vm);
    poll_network(vm);
    vm.note_port_polling(true);
    poll_ports(vm);
    vm.note_port_polling(false);
    fire_time_outs(vm);
    announce_input(vm);
    announce_window(vm);
    greet_visitor(vm);
}

/// `{ok, Value}`.
fn ok(heap: &mut Heap, value: impl FnOnce(&mut Heap) -> Result) -> Result {
    let value = value(heap)?;
    heap.tuple(&[atom::OK, value])
}

/// `{error, Reason}`.
fn error(heap: &mut Heap, reason: Term) -> Result {
    heap.tuple(&[atom::ERROR, reason])
}
