//! The kinds of tracing that `sunbeam_observe::trace` lacks. Asking about them and turning them off work; turning them
//! on is `notsup`.

use sunbeam_observe::trace;
use sunbeam_term::build::name;
use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs};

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

        "trace_delivered"/1 => |vm, tracee| {
            (tracee == atom::ALL || tracee.as_pid().is_some()).or_badarg()?;
            trace::report_collections(vm);
            let reference = vm.heap().new_reference()?;
            vm.send_to_self(("trace_delivered", tracee, reference));
            Ok(reference)
        },
    }
};

/// Accepts no setting but `off`, which is therefore also the old one.
fn only_off(vm: &mut Vm, setting: Term, off: Term) -> Result {
    if setting == off { Ok(off) } else { Err(vm.not_supported()) }
}
