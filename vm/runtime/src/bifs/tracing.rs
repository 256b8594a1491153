//! `trace_delivered`, and the BIFs of dynamic tracing.

use sunbeam_observe::trace;
use sunbeam_term::{Bif, OrBadarg, atom, bifs};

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

        "trace_delivered"/1 => |vm, tracee| {
            (tracee == atom::ALL || tracee.as_pid().is_some()).or_badarg()?;
            trace::report_collections(vm);
            let reference = vm.heap().new_reference()?;
            vm.send_to_self(("trace_delivered", tracee, reference));
            Ok(reference)
        },
    }
};
