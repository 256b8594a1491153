//! The memory that ports hold, which is their owners'.

use sunbeam_term::{Buffer, Term, atom};

use super::Port;
use crate::vm::Vm;

impl Port {
    pub(super) fn held(&self, vm: &Vm) -> usize {
        let data = self.data.as_ref().map_or(0, |data| {
            data.capacity() * size_of::<Term>() + data.buffers().map(Buffer::share).sum::<usize>()
        });
        size_of::<Port>()
            + self.name.capacity()
            + data
            + self.driver.as_ref().map_or(0, |driver| driver.held(vm))
    }
}

impl Vm {
    /// For each port, and each connection to another node: the process that it is charged to, and its bytes.
    pub fn port_charges(&self) -> impl Iterator<Item = (Term, usize)> {
        let table = &self.io.ports.open;
        let owner =
            |carrier: Term| carrier.as_port().and_then(|it| table.find(it)).map_or(carrier, |it| it.owner);
        let connections =
            self.distribution.held_by_carriers().map(move |(carrier, bytes)| (owner(carrier), bytes));
        table.iter().map(|port| (port.owner, port.held(self))).chain(connections)
    }

    /// This visits every port. To weigh all processes, go through [`Vm::port_charges`] once.
    pub fn port_bytes_owned_by(&self, pid: Term) -> usize {
        self.port_charges().filter(|&(owner, _)| owner == pid).map(|(_, bytes)| bytes).sum()
    }

    /// Frees at once what a process that is killed for lack of memory holds in ports, linked to it or not.
    pub fn close_ports_owned_by(&mut self, pid: Term) {
        let mut slot = 0;
        while let Some((found, number)) = self.io.ports.open.next_owned_by(pid, slot) {
            self.close_port(Term::port(number), atom::ENOMEM);
            slot = found + 1;
        }
    }
}
