//! The memory that ports hold, which is their owners'.

use sunbeam_term::{Buffer, Term, atom};

use super::{Port, close_port};
use crate::Host;

/// For each port: the process that it is charged to, and its bytes.
pub fn port_charges(vm: &impl Host) -> impl Iterator<Item = (Term, usize)> {
    vm.io().ports.open.iter().map(|port| (port.owner, port.held(vm)))
}

impl<H: Host> Port<H> {
    pub(super) fn held(&self, vm: &H) -> usize {
        let data = self.data.as_ref().map_or(0, |data| {
            data.capacity() * size_of::<Term>() + data.buffers().map(Buffer::share).sum::<usize>()
        });
        size_of::<Self>()
            + self.name.capacity()
            + data
            + self.driver.as_ref().map_or(0, |driver| driver.held(vm))
    }
}

/// Frees at once what a process that is killed for lack of memory holds in ports, linked to it or not.
pub fn close_ports_owned_by(vm: &mut impl Host, pid: Term) {
    let mut slot = 0;
    while let Some((found, number)) = vm.io().ports.open.next_owned_by(pid, slot) {
        close_port(vm, Term::port(number), atom::ENOMEM);
        slot = found + 1;
    }
}
