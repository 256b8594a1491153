//! The BIFs on ports. Those in `erts_internal` return an error's reason, for `erlang` to raise.

use sunbeam_platform::ByteQueue;
use sunbeam_process as process;
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Bif, Fault, OrBadarg, OwnedTerm, Result, Term, atom, bifs};

use super::busy::{return_when_not_busy, wait_for_port};
use super::{close_port, info, open, port_output, with_driver};
use crate::pace::short_list;
use crate::{Host, gather_iodata, ok};

/// A driver takes the data of a `port_control` in one piece, and answers without a pause.
const LONGEST_CONTROL: usize = 4 << 20;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erts_internal {
            "open_port"/2 => |vm, name, settings| returned(open::open(vm, name, settings)),
            "port_command"/3 => |vm, port, data, options| command(vm, &[data, port, options]),
            "port_control"/3 => |vm, port, operation, data| control(vm, &[data, port, operation]),
            "port_call"/3 => |vm, port, operation, argument| returned(call(vm, port, operation, argument)),
            "port_connect"/2 => |vm, port, pid| returned(connect(vm, port, pid)),
            "port_close"/1 => |vm, port| returned(find_port(vm, port).map(|port| {
                close_port(vm, port, atom::NORMAL);
                atom::TRUE
            })),
            "port_info"/1 => |vm, port| returned(info::summary(vm, port)),
            "port_info"/2 => |vm, port, item| returned(info::item(vm, port, item)),
        }
        erlang {
            "ports"/0 => |vm| List(vm.io().port_ids()?).build(vm.heap()),
            "port_set_data"/2 => |vm, port, data| {
                let (data, port) = (vm.may_yield(|_| OwnedTerm::new(data))?, find_port(vm, port)?);
                vm.io_mut().ports.get(port)?.data = Some(data);
                Ok(atom::TRUE)
            },
            "port_get_data"/1 => |vm, port| {
                let (port, (io, context)) = (find_port(vm, port)?, vm.io_and_context());
                io.ports.get(port)?.data.as_ref().map_or(Ok(atom::UNDEFINED), |data| data.copy_to(&mut context.heap))
            },
        }
    }
}

fn returned(outcome: Result) -> Result {
    match outcome {
        Err(Fault::Badarg) => Ok(atom::BADARG),
        Err(Fault::SystemLimit) => Ok(atom::SYSTEM_LIMIT),
        other => other,
    }
}

/// An open port, given as itself or by its registered name.
#[inline]
pub fn find_port(vm: &impl Host, port: Term) -> Result {
    let port = if port.is_atom() { vm.whereis(port) } else { Some(port) };
    port.filter(|&port| vm.io().port_is_open(port)).or_badarg()
}

fn command(vm: &mut impl Host, state: &[Term]) -> Result {
    returned(try_command(vm, *state.first_chunk().or_badarg()?)).and_then(|result| vm.unless_killed(result))
}

fn try_command(vm: &mut impl Host, [data, port, options]: [Term; 3]) -> Result {
    let known = |option| matches!(option, atom::FORCE | atom::NOSUSPEND);
    if !short_list(options).is_ok_and(|mut options| options.all(known)) {
        return Ok(atom::BADOPT);
    }
    let port = find_port(vm, port)?;
    let (state, has) =
        (vm.io_mut().ports.get(port)?, |wanted| options.heads().any(|option| option == wanted));
    if has(atom::FORCE) {
        if !state.driver.as_ref().is_some_and(|driver| driver.takes_forced_output()) {
            return Ok(atom::NOTSUP);
        }
    } else if state.suspended.is_some() {
        if has(atom::NOSUSPEND) {
            return Ok(atom::FALSE);
        }
        wait_for_port(vm, port)?;
        return Err(vm.pause_bif(command, &[data, port, options]));
    }
    let keeps_sender = state.driver.as_ref().is_some_and(|driver| driver.keeps_sender());
    port_output(vm, command, [data, port, options])?;
    if keeps_sender { return_when_not_busy(vm, port, atom::TRUE) } else { Ok(atom::TRUE) }
}

fn operation_number(operation: Term) -> Result<u32> {
    operation.as_usize().and_then(|number| number.try_into().ok()).or_badarg()
}

fn control(vm: &mut impl Host, state: &[Term]) -> Result {
    returned(try_control(vm, *state.first_chunk().or_badarg()?)).and_then(|result| vm.unless_killed(result))
}

fn try_control(vm: &mut impl Host, state @ [_, port, operation]: [Term; 3]) -> Result {
    let (port, operation) = (find_port(vm, port)?, operation_number(operation)?);
    let data = &mut ByteQueue::default();
    gather_iodata(vm, data, control, state)?;
    let data =
        if data.len() <= LONGEST_CONTROL { data.peek(usize::MAX)? } else { return Err(Fault::SystemLimit) };
    with_driver(vm, port, |driver, vm| driver.control(vm, port, operation, &data))
}

fn call(vm: &mut impl Host, port: Term, operation: Term, argument: Term) -> Result {
    let (port, operation) = (find_port(vm, port)?, operation_number(operation)?);
    let answer = with_driver(vm, port, |driver, vm| driver.call(vm, port, operation, argument));
    ok(vm.heap(), |_| answer)
}

fn connect(vm: &mut impl Host, port: Term, pid: Term) -> Result {
    let port = find_port(vm, port)?;
    (vm.is_alive(pid) && process::link(vm, pid, port)).or_badarg()?;
    super::set_port_owner(vm, port, pid)
}
