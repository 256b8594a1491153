//! `erl_ddll`. Drivers are linked in, and none can be loaded.

use sunbeam_process as process;
use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs};

use super::pace::short_list;
use super::port::driver_named;
use super::text::{deep_text, iodata_text};
use super::{error, ok};
use crate::Host;
use crate::port::drivers;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erl_ddll {
            "try_load"/3 => |vm, path, name, options| {
                (!path.is_atom()).or_badarg()?;
                vm.may_yield(|_| deep_text(path).or_else(|_| iodata_text(path)))?;
                let cannot_open = vm.heap().tuple(&[atom::OPEN_ERROR, Term::small(CANNOT_OPEN)])?;
                refuse(vm, name, options, cannot_open)
            },
            "try_unload"/2 => |vm, name, options| refuse(vm, name, options, atom::NOT_LOADED),
            "loaded_drivers"/0 =>
                |vm| ok(vm.heap(), |heap| heap.list_with(drivers::<H>(), |heap, (name, _)| heap.string(name))),
            "info"/2 => info,
            "format_error_int"/1 => format_error,
            "monitor"/2 => monitor,
            "demonitor"/1 => |_, reference| reference.is_reference().or_badarg().map(|()| atom::TRUE),
        }
    }
}

const CANNOT_OPEN: i64 = -10;

fn is_linked_in<H: Host>(vm: &mut H, name: Term) -> Result<bool> {
    Ok(driver_named::<H>(&vm.may_yield(|_| iodata_text(name))?).is_some())
}

fn refuse(vm: &mut impl Host, name: Term, options: Term, reason: Term) -> Result {
    short_list(options)?;
    let reason = if is_linked_in(vm, name)? { atom::LINKED_IN_DRIVER } else { reason };
    error(vm.heap(), reason)
}

fn info(vm: &mut impl Host, name: Term, item: Term) -> Result {
    is_linked_in(vm, name)?.or_badarg()?;
    match item.as_atom().or_badarg()? {
        "linked_in_driver" => Ok(atom::TRUE),
        "permanent" => Ok(atom::FALSE),
        "processes" | "driver_options" | "port_count" | "awaiting_load" | "awaiting_unload" => {
            Ok(atom::LINKED_IN_DRIVER)
        }
        _ => Err(Fault::Badarg),
    }
}

fn format_error(vm: &mut impl Host, reason: Term) -> Result {
    vm.heap().string(match reason {
        atom::NOT_LOADED => "the driver is not loaded",
        atom::LINKED_IN_DRIVER => "the driver is linked in, and can be neither loaded nor unloaded",
        _ if reason.as_array() == Some([atom::OPEN_ERROR, Term::small(CANNOT_OPEN)]) => {
            "this system cannot load shared objects"
        }
        _ => return Err(Fault::Badarg),
    })
}

/// No driver ever changes state, so the answer is sent at once.
fn monitor(vm: &mut impl Host, kind: Term, item: Term) -> Result {
    let [name, event] = item.as_array().filter(|_| kind == atom::DRIVER).or_badarg()?;
    matches!(event.as_atom(), Some("loaded" | "unloaded" | "unloaded_only")).or_badarg()?;
    let (tag, state) = if is_linked_in(vm, name)? { ("UP", "permanent") } else { ("DOWN", "unloaded") };
    let reference = vm.heap().new_reference()?;
    let message = vm.heap().tuple(&[atom::intern(tag)?, reference, kind, name, atom::intern(state)?])?;
    let pid = vm.context().pid;
    process::deliver(vm, pid, message);
    Ok(reference)
}
