//! What stands behind a port.

use alloc::boxed::Box;

use sunbeam_term::{Fault, Result, Term};

use crate::vm::Vm;

/// A driver answers through [`Vm::port_input`], by sending messages, or with [`Vm::close_port`].
/// It is dropped when its port closes.
pub trait Driver {
    /// Takes the data of a `port_command`.
    fn output(&mut self, vm: &mut Vm, port: Term, data: &[u8]) -> Result<()>;

    /// The answer to `port_control/3`, built on the caller's heap.
    fn control(&mut self, _vm: &mut Vm, _port: Term, _operation: u32, _data: &[u8]) -> Result {
        Err(Fault::Badarg)
    }

    /// The answer to `port_call/3`, built on the caller's heap.
    fn call(&mut self, _vm: &mut Vm, _port: Term, _operation: u32, _argument: Term) -> Result {
        Err(Fault::Badarg)
    }

    /// Looks for input. Called when the port opens, and whenever the platform asks for attention.
    fn poll(&mut self, _vm: &mut Vm, _port: Term) -> Result<()> {
        Ok(())
    }
}

/// Starts a driver, given the whole command that named it.
pub type Start = fn(&mut Vm, &str) -> Result<Box<dyn Driver>>;

/// The drivers that `{spawn_driver, Name}` can open.
pub static DRIVERS: &[(&str, Start)] = &[("ram_file_drv", super::ram_file::start)];

pub fn driver_named(name: &str) -> Option<Start> {
    DRIVERS.iter().find(|(known, _)| *known == name).map(|&(_, start)| start)
}
