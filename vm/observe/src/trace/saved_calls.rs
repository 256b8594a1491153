//! The process flag `save_calls`. While any process has it, every exported function is hooked.

use alloc::collections::VecDeque;

use sunbeam_code::Mfa;
use sunbeam_engine::ModuleRef;
use sunbeam_term::build::Build;
use sunbeam_term::{Heap, Reserved, Result, Term, check_limit, fallible};

use super::breakpoint::{refresh_hooks, traceable};
use super::event::mfa;
use super::processes::refresh_tracee;
use super::watched::refresh_watching;
use crate::Host;

#[derive(Clone, Copy)]
pub enum Saved {
    Call(Mfa),
    /// `send`, `receive` or `timeout`.
    Event(&'static str),
}

/// Starts anew, with room for `count` calls. With none, it stops.
pub fn save_calls(vm: &mut impl Host, pid: Term, count: usize) -> Result<()> {
    let was_saving = vm.tracing().is_saving_calls();
    let all = &mut vm.tracing_mut().saved_calls;
    if count > 0 {
        // No process is charged with the hooks.
        check_limit(0, 0)?;
        let mut calls = VecDeque::new();
        calls.try_reserve_exact(count)?;
        all.try_reserve(1)?;
        all.insert(pid, (calls, count));
    } else if all.remove(&pid).is_none() {
        return Ok(());
    }
    refresh_tracee(vm, pid);
    refresh_watching(vm);
    if vm.tracing().is_saving_calls() != was_saving {
        for module in fallible::collected(vm.engine().code.current_modules())? {
            refresh_exports(vm, module)?;
        }
    }
    Ok(())
}

pub(super) fn refresh_exports(vm: &mut impl Host, module: ModuleRef) -> Result<()> {
    fallible::collected(traceable(vm, module, true)).map(|exports| refresh_hooks(vm, exports.into_iter()))
}

/// Notes what the running process does, if it has the flag.
pub(super) fn save(vm: &mut impl Host, saved: Saved) {
    let (pid, is_sensitive) = (vm.pid(), vm.process().is_sensitive());
    if let Some((calls, count)) = vm.tracing_mut().saved_calls.get_mut(&pid).filter(|_| !is_sensitive) {
        if calls.len() == *count {
            calls.pop_front();
        }
        calls.push_reserved(saved);
    }
}

/// The running process's `receive` has timed out.
pub fn trace_timeout(vm: &mut impl Host) {
    save(vm, Saved::Event("timeout"));
}

/// What `process_info(Pid, last_calls)` gives.
pub fn last_calls(vm: &impl Host, pid: Term, heap: &mut Heap) -> Result {
    let Some((calls, _)) = vm.tracing().saved_calls.get(&pid) else { return false.build(heap) };
    heap.list_with(calls, |heap, &saved| match saved {
        Saved::Call(function) => mfa(heap, function),
        Saved::Event(name) => name.build(heap),
    })
}
