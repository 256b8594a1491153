//! Timers that send messages.

use sunbeam_process::{MILLISECOND, MessageTimer};
use sunbeam_term::build::name;
use sunbeam_term::identifier::{Reference, next_reference_number};
use sunbeam_term::{Bif, OrBadarg, OwnedTerm, Result, Term, atom, bifs};

use super::time::END_TIME;
use super::{each_option, require_local_pid};
use crate::vm::Vm;

/// About how much slower than its host QEMU's processor is, for code that the host's OTP runs on several cores.
const SLOWED_BY: u32 = 32;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "send_after"/3 => |vm, time, to, message| start(vm, [time, to, message, Term::NIL], false),
        "send_after"/4 => |vm, time, to, message, options| start(vm, [time, to, message, options], false),
        "start_timer"/3 => |vm, time, to, message| start(vm, [time, to, message, Term::NIL], true),
        "start_timer"/4 => |vm, time, to, message, options| start(vm, [time, to, message, options], true),
        "cancel_timer"/1 => |vm, timer| cancel(vm, timer, Term::NIL),
        "cancel_timer"/2 => cancel,
        "read_timer"/1 => |vm, timer| time_left(vm, timer),
        "read_timer"/2 => read,
    }
    sunbeam_vm {
        "slow_timers"/1 => |vm, is_on| {
            vm.slow_timers(if is_on.as_bool().or_badarg()? { SLOWED_BY.ilog2() } else { 0 });
            Ok(atom::OK)
        },
    }
};

/// Reads options of the form `{Name, Boolean}`, given their names and defaults.
#[inline]
fn switches<const N: usize>(options: Term, known: [(&str, bool); N]) -> Option<[bool; N]> {
    let mut values = known.map(|(_, default)| default);
    each_option(options, |option| {
        let [key, value] = option.as_array()?;
        values[known.iter().position(|known| known.0 == name(key))?] = value.as_bool()?;
        Some(())
    })?;
    Some(values)
}

fn start(vm: &mut Vm, [time, destination, message, options]: [Term; 4], wraps: bool) -> Result {
    let [is_absolute] = switches(options, [("abs", false)]).ok_or_else(|| vm.bad_option())?;
    let now = vm.platform.monotonic_time();
    let origin = if is_absolute { 0 } else { now };
    let milliseconds = time.as_usize().map(|time| time as u64).filter(|&time| time <= END_TIME / MILLISECOND);
    let deadline =
        milliseconds.map(|time| origin + time * MILLISECOND).filter(|&deadline| deadline <= END_TIME);
    let deadline =
        deadline.ok_or_else(|| vm.context().badarg_because(atom::TIME))?.saturating_sub(vm.timer_lag(now));
    let number = next_reference_number();
    if destination.is_atom() || vm.is_alive(destination) {
        let message = vm.may_yield(|_| OwnedTerm::new(message)).map_err(|fault| vm.before_changes(fault))?;
        let timer = MessageTimer { deadline, creator: vm.pid(), destination, message, wraps };
        vm.start_timer(number, timer)?;
    } else {
        require_local_pid(destination)?;
    }
    vm.heap().reference(Reference { number, owner: Term::NIL })
}

/// Milliseconds, or `false`.
fn time_left(vm: &Vm, timer: Term) -> Result {
    timer.is_reference().or_badarg()?;
    let deadline = timer.as_reference().and_then(|timer| vm.timer_deadline(timer.number));
    Ok(deadline.map_or(atom::FALSE, |deadline| {
        Term::small(deadline.saturating_sub(vm.timer_time()).div_ceil(MILLISECOND) as i64)
    }))
}

fn cancel(vm: &mut Vm, timer: Term, options: Term) -> Result {
    let [is_async, informs] = switches(options, [("async", false), ("info", true)]).or_badarg()?;
    let left = time_left(vm, timer)?;
    if let Some(timer) = timer.as_reference() {
        vm.cancel_timer(timer.number);
    }
    if is_async && informs {
        vm.send_to_self(("cancel_timer", timer, left));
    }
    Ok(if informs && !is_async { left } else { atom::OK })
}

fn read(vm: &mut Vm, timer: Term, options: Term) -> Result {
    let [is_async] = switches(options, [("async", false)]).or_badarg()?;
    let left = time_left(vm, timer)?;
    if !is_async {
        return Ok(left);
    }
    vm.send_to_self(("read_timer", timer, left));
    Ok(atom::OK)
}
