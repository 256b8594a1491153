//! `erl_tracer`, the tracer module that sends each event as a message.

use alloc::vec;

use sunbeam_process as process;
use sunbeam_term::{Bif, Fault, Result, Term, TryVec, atom, bifs, external, map};

use crate::{Host, port_write};

pub const fn nifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erl_tracer {
            "enabled"/3 => enabled,
            "trace"/5 => trace,
        }
    }
}

fn enabled(vm: &mut impl Host, event: Term, tracer: Term, tracee: Term) -> Result {
    Ok(match vm.is_alive(tracer) || vm.io().port_is_open(tracer) {
        true if tracer != tracee => atom::TRACE,
        false if event == atom::TRACE_STATUS => atom::REMOVE,
        _ => atom::DISCARD,
    })
}

fn trace(vm: &mut impl Host, event: Term, tracer: Term, tracee: Term, detail: Term, options: Term) -> Result {
    let option = |name| options.is_map().then(|| map::get(options, name)).flatten();
    let mut fields = match event {
        atom::SEQ_TRACE => vec![event, tracee, detail],
        _ => vec![atom::TRACE, tracee, event, detail],
    };
    fields.try_extend(
        [atom::EXTRA, atom::MATCH_SPEC_RESULT, atom::SCHEDULER_ID].into_iter().filter_map(option),
    )?;
    if let Some(clock) = option(atom::TIMESTAMP) {
        fields.try_push(timestamp(vm, clock)?)?;
        if fields[0] == atom::TRACE {
            fields[0] = atom::TRACE_TS;
        }
    }
    let message = vm.heap().tuple(&fields)?;
    if vm.io().port_is_open(tracer) {
        port_write(vm, tracer, external::encode(message)?)?;
    } else {
        process::deliver(vm, tracer, message);
    }
    Ok(atom::OK)
}

fn timestamp(vm: &mut impl Host, clock: Term) -> Result {
    let now = vm.platform.monotonic_time();
    match clock {
        atom::MONOTONIC => vm.heap().integer(now),
        atom::TIMESTAMP => {
            let micros = vm.system_time() / 1000;
            let parts = [micros / 1_000_000_000_000, micros / 1_000_000 % 1_000_000, micros % 1_000_000];
            vm.heap().tuple(&parts.map(Term::small))
        }
        _ => Err(Fault::Badarg),
    }
}
