//! What stands behind a port.

use alloc::boxed::Box;

use sunbeam_platform::ByteQueue;
use sunbeam_term::{Fault, Result, Term};

use crate::{Host, inet};

/// A driver answers through [`port_input`](super::port_input), by sending messages, or with [`close_port`](super::close_port).
pub trait Driver<H> {
    /// Takes the data of a `port_command`. What is long to deal with is left for [`Driver::poll`].
    fn command(&mut self, vm: &mut H, port: Term, data: &mut ByteQueue) -> Result<()>;

    /// Takes bytes from the runtime itself, which may say that more follow at once.
    fn output(&mut self, vm: &mut H, port: Term, data: &mut ByteQueue, _has_more: bool) -> Result<()> {
        self.command(vm, port, data)
    }

    /// The answer to `port_control/3`, built on the caller's heap.
    fn control(&mut self, _vm: &mut H, _port: Term, _operation: u32, _data: &[u8]) -> Result {
        Err(Fault::Badarg)
    }

    /// The answer to `port_call/3`, built on the caller's heap.
    fn call(&mut self, _vm: &mut H, _port: Term, _operation: u32, _argument: Term) -> Result {
        Err(Fault::Badarg)
    }

    /// Looks for input, and goes on with output. A port is polled when it has asked to be, a socket also when it has
    /// news, and a descriptor whenever the platform asks for attention.
    fn poll(&mut self, _vm: &mut H, _port: Term) -> Result<()> {
        Ok(())
    }

    fn time_out(&mut self, _vm: &mut H, _now: u64) {}

    /// The last call, when the port has closed.
    fn stop(&mut self, _vm: &mut H) {}

    /// Gives up its output, which would otherwise outlive the port.
    fn discard_output(&mut self, _vm: &mut H) {}

    /// Whether a command that makes the port busy waits until it no longer is.
    fn keeps_sender(&self) -> bool {
        false
    }

    /// The memory that its queues and buffers take. A shared binary counts by its share.
    fn held(&self, vm: &H) -> usize;

    /// Whether a command may ignore that the port is busy.
    fn takes_forced_output(&self) -> bool {
        false
    }

    /// The bytes that it has yet to put out.
    fn queued(&self) -> usize {
        0
    }
}

/// Starts a driver, given the whole command that named it.
pub type Start<H> = fn(&mut H, &str) -> Result<Box<dyn Driver<H>>>;

/// The drivers that `{spawn_driver, Name}` can open.
pub fn drivers<H: Host>() -> [(&'static str, Start<H>); 6] {
    [
        ("ram_file_drv", super::ram_file::start),
        (inet::socket::NAME, inet::socket::start),
        (inet::tcp::NAME, inet::tcp::start),
        ("trace_file_drv", super::trace_file::start),
        ("trace_ip_drv", inet::trace_ip::start),
        ("udp_inet", inet::udp::start),
    ]
}

pub fn driver_named<H: Host>(name: &str) -> Option<Start<H>> {
    drivers().into_iter().find(|(known, _)| *known == name).map(|(_, start)| start)
}
