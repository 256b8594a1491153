//! A busy port suspends the processes that give it more to put out.

use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_term::{Pending, Result, Term, TryVec};

use crate::vm::Vm;

impl Vm {
    pub fn port_is_busy(&mut self, port: Term) -> bool {
        self.io.ports.get(port).is_ok_and(|port| port.suspended.is_some())
    }

    pub(in crate::io) fn set_port_busy(&mut self, port: Term, is_busy: bool) {
        let Ok(state) = self.io.ports.get(port) else { return };
        if is_busy {
            state.suspended.get_or_insert_default();
        } else if let Some(suspended) = state.suspended.take() {
            suspended.into_iter().for_each(|pid| self.drop_suspender(pid));
            // The runtime itself may have output for it.
            ATTENTION.store(true, Ordering::Relaxed);
        }
    }

    /// Ends a BIF.
    pub(super) fn return_when_not_busy(&mut self, port: Term, value: Term) -> Result {
        if !self.port_is_busy(port) {
            return Ok(value);
        }
        self.wait_for_port(port)?;
        Err(self.context().end_with(Pending::Stop(value)))
    }

    /// If the port is busy, the running process has no other turn until it no longer is.
    pub(super) fn wait_for_port(&mut self, port: Term) -> Result<()> {
        let pid = self.process.pid();
        if let Some(suspended) = self.io.ports.get(port).ok().and_then(|port| port.suspended.as_mut()) {
            suspended.try_push(pid)?;
            self.add_suspender(pid);
            self.end_slice();
        }
        Ok(())
    }
}
