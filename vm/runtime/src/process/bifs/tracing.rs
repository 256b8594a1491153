//! Nothing is traced. Asking about tracing and turning it off work; turning it on is `notsup`.

use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs};

use crate::process::build::name;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        // As in an ERTS that was built without dynamic tracing.
        "dt_spread_tag"/1 => |_, _| Ok(atom::TRUE),
        "dt_restore_tag"/1 => |_, _| Ok(atom::TRUE),
        "dt_put_tag"/1 => |_, _| Ok(atom::UNDEFINED),
        "dt_get_tag"/0 => |_| Ok(atom::UNDEFINED),
        "dt_get_tag_data"/0 => |_| Ok(atom::UNDEFINED),
        "dt_append_vm_tag_data"/1 => |_, data| Ok(data),
        "dt_prepend_vm_tag_data"/1 => |_, data| Ok(data),

        "seq_trace"/2 => |vm, part, value| {
            only_off(vm, value, if name(part) == "sequential_trace_token" { Term::NIL } else { atom::FALSE })
        },
        "seq_trace_info"/1 => |vm, part| match name(part) {
            "label" | "serial" => Ok(Term::NIL),
            "send" | "receive" | "print" | "timestamp" | "monotonic_timestamp" | "strict_monotonic_timestamp" => {
                vm.answer((part, false))
            }
            _ => Err(Fault::Badarg),
        },
        "seq_trace_print"/1 => |_, _| Ok(atom::FALSE),
        "seq_trace_print"/2 => |_, _, _| Ok(atom::FALSE),

        "system_profile"/0 => |_| Ok(atom::UNDEFINED),
        "system_profile"/2 => |vm, pid, _| only_off(vm, pid, atom::UNDEFINED),

        "trace_info"/2 => trace_info,
        "trace_delivered"/1 => |vm, tracee| {
            (tracee == atom::ALL || tracee.as_pid().is_some()).or_badarg()?;
            let reference = vm.heap().new_reference()?;
            vm.tell_self(("trace_delivered", tracee, reference));
            Ok(reference)
        },
    }
    erts_internal {
        "trace"/3 => |vm, _, enable, _| only_off(vm, enable, atom::FALSE).and(Ok(Term::small(0))),
        "trace_pattern"/3 => |vm, _, enable, _| only_off(vm, enable, atom::FALSE).and(Ok(Term::small(0))),
        "trace_session_create"/3 => |vm, _, _, _| Err(vm.not_supported()),
    }
};

/// Accepts no setting but `off`, which is therefore also the old one.
fn only_off(vm: &mut Vm, setting: Term, off: Term) -> Result {
    if setting == off { Ok(off) } else { Err(vm.not_supported()) }
}

fn trace_info(vm: &mut Vm, subject: Term, item: Term) -> Result {
    match name(item) {
        "flags" | "tracer" if subject.is_atom() || vm.relations(subject).is_some() => {
            vm.answer((item, Term::NIL))
        }
        "flags" | "tracer" => (subject.is_pid() || subject.is_port()).then_some(atom::UNDEFINED).or_badarg(),
        "traced" | "match_spec" | "meta" | "meta_match_spec" | "call_count" | "call_time" | "call_memory"
        | "all" => vm.answer((item, false)),
        _ => Err(Fault::Badarg),
    }
}
