//! Ports, the console, files, the network and the environment.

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
use sunbeam_term::{Bif, Heap, Result, Term, atom};

use crate::vm::Vm;
pub use gather::{push_bits, push_bitstring};

pub static FAMILIES: &[&[Bif<Vm>]] = &[
    buffer::NIFS,
    console::BIFS,
    ddll::BIFS,
    file::handle::NIFS,
    file::name::BIFS,
    file::path::NIFS,
    inet::BIFS,
    os::BIFS,
    port::BIFS,
    tracer::NIFS,
    tty::NIFS,
    visitor::BIFS,
];

pub struct Io {
    pub files: Box<dyn FileSystem>,
    abandoned_files: file::handle::Abandoned,
    console: console::Console,
    environment: os::Environment,
    inet: inet::Inet,
    ports: port::Ports,
}

impl Io {
    pub fn takes_keys(&self) -> bool {
        self.console.takes_keys
    }

    pub fn new(files: Box<dyn FileSystem>, network: Box<dyn Network>, environment: &[(&str, &str)]) -> Io {
        Io {
            files,
            abandoned_files: Default::default(),
            console: Default::default(),
            environment: os::Environment::new(environment),
            inet: inet::Inet::new(network),
            ports: Default::default(),
        }
    }
}

impl Vm {
    /// Called by the scheduler when the platform asks for attention.
    pub fn poll_io(&mut self) {
        self.close_abandoned_files();
        self.poll_network();
        self.poll_ports();
        self.fire_time_outs();
        self.announce_input();
        self.announce_window();
        self.greet_visitor();
    }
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
