//! What memory is used for, as `erlang:memory/0` and a crash dump tell it.

use sunbeam_ets::registry;
use sunbeam_process::Process;
use sunbeam_term::{atom, shared_bytes};

use crate::Host;

pub fn memory(vm: &impl Host) -> [(&'static str, usize); 9] {
    let processes = vm.processes().map(Process::memory).sum();
    let (atoms, binaries, code, tables) =
        (atom::bytes(), shared_bytes(), vm.engine().code_bytes(), registry::bytes());
    let ram = vm.platform.memory_use();
    let total =
        (ram.total - ram.free - ram.kernel - ram.image).max(processes + atoms + binaries + code + tables);
    [
        ("total", total),
        ("processes", processes),
        ("processes_used", processes),
        ("system", total - processes),
        ("atom", atoms),
        ("atom_used", atoms),
        ("binary", binaries),
        ("code", code),
        ("ets", tables),
    ]
}
