//! The BIFs on ports. Those in `erts_internal` return an error's reason, for `erlang` to raise.

use sunbeam_platform::ByteQueue;
use sunbeam_term::{Bif, Fault, OrBadarg, OwnedTerm, Result, Term, atom, bifs};

use super::{info, open};
use crate::io::ok;
use crate::io::pace::short_list;
use crate::process::build::{Build, List};
use crate::vm::Vm;

/// A driver takes the data of a `port_control` in one piece, and answers without a pause.
const LONGEST_CONTROL: usize = 4 << 20;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erts_internal {
        "open_port"/2 => |vm, name, settings| returned(open::open(vm, name, settings)),
        "port_command"/3 => |vm, port, data, options| command(vm, &[data, port, options]),
        "port_control"/3 => |vm, port, operation, data| control(vm, &[data, port, operation]),
        "port_call"/3 => |vm, port, operation, argument| returned(call(vm, port, operation, argument)),
        "port_connect"/2 => |vm, port, pid| returned(connect(vm, port, pid)),
        "port_close"/1 => |vm, port| returned(vm.find_port(port).map(|port| {
            vm.close_port(port, atom::NORMAL);
            atom::TRUE
        })),
        "port_info"/1 => |vm, port| returned(info::summary(vm, port)),
        "port_info"/2 => |vm, port, item| returned(info::item(vm, port, item)),
    }
    erlang {
        "ports"/0 => |vm| List(vm.port_ids()?).build(vm.heap()),
        "port_set_data"/2 => |vm, port, data| {
            let data = vm.may_yield(|_| OwnedTerm::new(data))?;
            vm.io.ports.get(vm.find_port(port)?)?.data = Some(data);
            Ok(atom::TRUE)
        },
        "port_get_data"/1 => |vm, port| match &vm.io.ports.get(vm.find_port(port)?)?.data {
            Some(data) => data.copy_to(&mut vm.process.context.heap),
            None => Ok(atom::UNDEFINED),
        },
    }
};

fn returned(outcome: Result) -> Result {
    match outcome {
        Err(Fault::Badarg) => Ok(atom::BADARG),
        Err(Fault::SystemLimit) => Ok(atom::SYSTEM_LIMIT),
        other => other,
    }
}

impl Vm {
    /// An open port, given as itself or by its registered name.
    #[inline]
    pub fn find_port(&self, port: Term) -> Result {
        let port = if port.is_atom() { self.whereis(port) } else { Some(port) };
        port.filter(|&port| self.port_is_open(port)).or_badarg()
    }
}

fn command(vm: &mut Vm, state: &[Term]) -> Result {
    returned(try_command(vm, *state.first_chunk().or_badarg()?)).and_then(|result| vm.unless_killed(result))
}

fn try_command(vm: &mut Vm, [data, port, options]: [Term; 3]) -> Result {
    let known = |option| matches!(option, atom::FORCE | atom::NOSUSPEND);
    if !short_list(options).is_ok_and(|mut options| options.all(known)) {
        return Ok(atom::BADOPT);
    }
    let port = vm.find_port(port)?;
    let (state, has) = (vm.io.ports.get(port)?, |wanted| options.heads().any(|option| option == wanted));
    if has(atom::FORCE) {
        if !state.driver.as_ref().is_some_and(|driver| driver.takes_forced_output()) {
            return Ok(atom::NOTSUP);
        }
    } else if state.suspended.is_some() {
        if has(atom::NOSUSPEND) {
            return Ok(atom::FALSE);
        }
        vm.wait_for_port(port)?;
        return Err(vm.pause_bif(command, &[data, port, options]));
    }
    let keeps_sender = state.driver.as_ref().is_some_and(|driver| driver.keeps_sender());
    vm.port_output(command, [data, port, options])?;
    if keeps_sender { vm.return_when_not_busy(port, atom::TRUE) } else { Ok(atom::TRUE) }
}

fn operation_number(operation: Term) -> Result<u32> {
    operation.as_usize().and_then(|number| number.try_into().ok()).or_badarg()
}

fn control(vm: &mut Vm, state: &[Term]) -> Result {
    returned(try_control(vm, *state.first_chunk().or_badarg()?)).and_then(|result| vm.unless_killed(result))
}

fn try_control(vm: &mut Vm, state @ [_, port, operation]: [Term; 3]) -> Result {
    let (port, operation) = (vm.find_port(port)?, operation_number(operation)?);
    let data = &mut ByteQueue::default();
    vm.gather_iodata(data, control, state)?;
    let data =
        if data.len() <= LONGEST_CONTROL { data.peek(usize::MAX)? } else { return Err(Fault::SystemLimit) };
    vm.with_driver(port, |driver, vm| driver.control(vm, port, operation, &data))
}

fn call(vm: &mut Vm, port: Term, operation: Term, argument: Term) -> Result {
    let (port, operation) = (vm.find_port(port)?, operation_number(operation)?);
    let answer = vm.with_driver(port, |driver, vm| driver.call(vm, port, operation, argument));
    ok(vm.heap(), |_| answer)
}

fn connect(vm: &mut Vm, port: Term, pid: Term) -> Result {
    let port = vm.find_port(port)?;
    (vm.is_alive(pid) && vm.link(pid, port)).or_badarg()?;
    vm.io.ports.get(port)?.owner = pid;
    Ok(atom::TRUE)
}
