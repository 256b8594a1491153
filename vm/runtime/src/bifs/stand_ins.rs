//! Functions of OTP that would start an external program, or know only some systems. A module of the `sunbeam` application answers instead.

use sunbeam_term::{Bif, Result, Term, atom, bifs};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    os {
        "do_cmd"/2 until 27 => |vm, command, options| vm.hand_over("sunbeam_os", "cmd", &[command, options]),
        "do_cmd"/2 since 28 => |vm, command, options| vm.hand_over("sunbeam_os", "cmd_or_fail", &[command, options]),
    }
    pubkey_os_cacerts {
        "load"/0 => |vm| vm.hand_over("sunbeam_os", "load_cacerts", &[]),
    }
    cpu_sup {
        "start_link"/0 => |vm| vm.hand_over("sunbeam_cpu_sup", "start_link", &[]),
    }
    disksup {
        "start_link"/0 => |vm| vm.hand_over("sunbeam_disksup", "start_link", &[]),
    }
    memsup {
        "start_link"/0 => |vm| vm.hand_over("sunbeam_memsup", "start_link", &[]),
    }
};

impl Vm {
    /// Ends a BIF with a tail call.
    #[cold]
    pub(super) fn hand_over(&mut self, module: &str, function: &str, arguments: &[Term]) -> Result {
        let (module, function) = (atom::intern(module)?, atom::intern(function)?);
        Err(self.context().call(module, function, arguments))
    }
}
