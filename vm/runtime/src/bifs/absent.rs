//! BIFs for parts of ERTS that Sunbeam does not have. Each fails as it would on an ERTS that was built
//! without that part, or else with `notsup`.

use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erts_internal {
        "is_process_executing_dirty"/1 => |_, pid| pid.as_pid().map(|_| atom::FALSE).or_badarg(),
        "dirty_process_handle_signals"/1 => |vm, _| Err(vm.not_supported()),
        "check_dirty_process_code"/2 => |vm, _, _| Err(vm.not_supported()),

        "notify_breakpoint_hit"/3 since 28 => |vm, _, _, _| no_debugger(vm),
        // The scheduler, and the place of ERTS's auxiliary thread.
        "no_aux_work_threads"/0 => |_| Ok(Term::small(2)),
        "gather_alloc_histograms"/1 => |vm, _| Err(vm.not_supported()),
        "gather_carrier_info"/1 => |vm, _| Err(vm.not_supported()),
    }
    erl_debugger {
        "supported"/0 since 28 => |_| Ok(atom::FALSE),
        "instrumentations"/0 since 28 => no_debugger,
        "toggle_instrumentations"/1 since 28 => |vm, _| no_debugger(vm),
        "register"/1 since 28 => |vm, _| no_debugger(vm),
        "unregister"/2 since 28 => |vm, _, _| no_debugger(vm),
        "whereis"/0 since 28 => no_debugger,
        "breakpoint"/3 since 28 => |vm, _, _, _| no_debugger(vm),
        "breakpoints"/1 since 28 => |vm, _| no_debugger(vm),
        "breakpoints"/3 since 28 => |vm, _, _, _| no_debugger(vm),
        "stack_frames"/2 since 28 => |vm, _, _| no_debugger(vm),
        "peek_stack_frame_slot"/4 since 28 => |vm, _, _, _, _| no_debugger(vm),
        "xregs_count"/1 since 28 => |vm, _| no_debugger(vm),
        "peek_xreg"/3 since 28 => |vm, _, _, _| no_debugger(vm),
    }
    code {
        "get_debug_info"/1 since 28 => |_, _| Err(Fault::Badarg),
    }
    erts_debug {
        "breakpoint"/2 => |vm, _, _| Err(vm.not_supported()),
        "disassemble"/1 => |_, _| Ok(atom::FALSE),
        "interpreter_size"/0 => |vm| Err(vm.not_supported()),
        "dist_ext_to_term"/2 => |vm, _, _| Err(vm.not_supported()),
        "map_info"/1 => |vm, _| Err(vm.not_supported()),
        "dirty"/3 => |vm, _, _, _| Err(vm.not_supported()),
        "dirty_cpu"/2 => |vm, _, _| Err(vm.not_supported()),
        "dirty_io"/2 => |vm, _, _| Err(vm.not_supported()),
        "lcnt_clear"/0 => |_| Err(Fault::Badarg),
        "lcnt_collect"/0 => |_| Err(Fault::Badarg),
        "lcnt_control"/1 => |_, _| Err(Fault::Badarg),
        "lcnt_control"/2 => |_, _, _| Err(Fault::Badarg),
    }
};

fn no_debugger(vm: &mut Vm) -> Result {
    Err(vm.context().error(atom::UNDEF))
}
