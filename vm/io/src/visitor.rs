//! A host that attaches to a running machine. `sunbeam_visit` serves it.

use sunbeam_platform::{Input, Visitor};
use sunbeam_process as process;
use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs};

use crate::Host;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        sunbeam_vm {
            "read_visitor"/1 => read,
            "lend_console"/0 => |vm| visitor(vm).map(|visitor| visitor.lend_console()).map(|()| atom::OK),
            "dismiss_visitor"/1 => |vm, status| {
                visitor(vm)?.dismiss(status.as_small().and_then(|status| status.try_into().ok()).or_badarg()?);
                Ok(atom::OK)
            },
        }
    }
}

fn visitor(vm: &impl Host) -> Result<&'static dyn Visitor> {
    vm.platform.visitor().or_badarg()
}

fn read(vm: &mut impl Host, most: Term) -> Result {
    let mut buffer = [0; 1024];
    let most = most.as_usize().or_badarg()?.min(buffer.len());
    match visitor(vm)?.read(&mut buffer[..most]) {
        Input::Bytes(count) => vm.heap().binary(&buffer[..count]),
        Input::End => Ok(atom::EOF),
    }
}

pub(super) fn greet_visitor(vm: &mut impl Host) {
    if vm.platform.visitor().is_some_and(Visitor::has_arrived)
        && let Err(fault) = process::spawn_service(vm, atom::SUNBEAM_VISIT)
    {
        log::warn!("a host on the console cannot be served: {fault:?}");
    }
}
