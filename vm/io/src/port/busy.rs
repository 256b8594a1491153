//! A busy port suspends the processes that give it more to put out.

use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_term::{Pending, Result, Term, TryVec};

use crate::{Host, Io};

impl<H: Host> Io<H> {
    pub fn port_is_busy(&mut self, port: Term) -> bool {
        self.ports.get(port).is_ok_and(|port| port.suspended.is_some())
    }
}

pub(crate) fn set_port_busy(vm: &mut impl Host, port: Term, is_busy: bool) {
    let Ok(state) = vm.io_mut().ports.get(port) else { return };
    if is_busy {
        state.suspended.get_or_insert_default();
    } else if let Some(suspended) = state.suspended.take() {
        suspended.into_iter().for_each(|pid| vm.drop_suspender(pid));
        // The runtime itself may have output for it.
        ATTENTION.store(true, Ordering::Relaxed);
    }
}

/// Ends a BIF.
pub(super) fn return_when_not_busy(vm: &mut impl Host, port: Term, value: Term) -> Result {
    if !vm.io_mut().port_is_busy(port) {
        return Ok(value);
    }
    wait_for_port(vm, port)?;
    Err(vm.context().end_with(Pending::Stop(value)))
}

/// If the port is busy, the running process has no other turn until it no longer is.
pub(super) fn wait_for_port(vm: &mut impl Host, port: Term) -> Result<()> {
    let pid = vm.pid();
    if let Some(suspended) = vm.io_mut().ports.get(port).ok().and_then(|port| port.suspended.as_mut()) {
        suspended.try_push(pid)?;
        vm.add_suspender(pid);
        vm.end_slice();
    }
    Ok(())
}
