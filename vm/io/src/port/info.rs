//! `port_info`.

use sunbeam_term::{Fault, Heap, OrBadarg, Result, Term, atom};

use super::{Port, find_port};
use crate::Host;

const SUMMARY: [Term; 8] = [
    atom::REGISTERED_NAME,
    atom::NAME,
    atom::LINKS,
    atom::ID,
    atom::CONNECTED,
    atom::INPUT,
    atom::OUTPUT,
    atom::OS_PID,
];

fn could_be_a_port(port: Term) -> bool {
    port.is_atom() || port.as_port().is_some()
}

pub fn summary(vm: &mut impl Host, port: Term) -> Result {
    could_be_a_port(port).or_badarg()?;
    let Ok(port) = find_port(vm, port) else { return Ok(atom::UNDEFINED) };
    let (io, context) = vm.io_and_context();
    let state = io.ports.get(port)?;
    let unnamed = state.relations.name().is_none();
    context.heap.list_with(&SUMMARY[unnamed.into()..], |heap, &item| state.describe(heap, port, item))
}

pub fn item(vm: &mut impl Host, port: Term, item: Term) -> Result {
    if !could_be_a_port(port) {
        return Ok(atom::BADTYPE);
    }
    let Ok(port) = find_port(vm, port) else { return Ok(atom::UNDEFINED) };
    if item.as_atom() == Some("memory") {
        let bytes = port.as_port().and_then(|number| vm.io().ports.open.find(number)).or_badarg()?.held(vm);
        return vm.heap().tuple(&[item, bytes.into()]);
    }
    let (io, context) = vm.io_and_context();
    io.ports.get(port)?.describe(&mut context.heap, port, item)
}

impl<H: Host> Port<H> {
    fn describe(&self, heap: &mut Heap, port: Term, item: Term) -> Result {
        let value = match item.as_atom().or_badarg()? {
            "registered_name" => match self.relations.name() {
                Some(name) => name,
                None => return Ok(Term::NIL),
            },
            "name" => heap.string(&self.name)?,
            "links" => heap.list(self.relations.links())?,
            "monitored_by" => heap.list(self.relations.monitored_by())?,
            "monitors" => Term::NIL,
            "id" => Term::small(port.as_port().or_badarg()? as i64),
            "connected" => self.owner,
            "input" => self.bytes_in.into(),
            "output" => self.bytes_out.into(),
            "os_pid" => atom::UNDEFINED,
            "queue_size" => self.driver.as_ref().map_or(0, |driver| driver.queued()).into(),
            "locking" | "parallelism" => atom::FALSE,
            _ => return Err(Fault::Badarg),
        };
        heap.tuple(&[item, value])
    }
}
