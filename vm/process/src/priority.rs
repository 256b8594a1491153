//! Priority messages. Each is delivered as any other message is, and then moves forward in its mailbox.

use sunbeam_term::identifier::Reference;
use sunbeam_term::{Result, Term};

use crate::process::state_flag;
use crate::{Host, Process, Scheduler, Status};

/// Makes a priority message of the one that a process got last.
#[cold]
pub fn promote_newest_message(vm: &mut impl Host, pid: Term) {
    let Some(process) = vm.lookup(pid) else { return };
    let may_hold = process.status() != Status::Running
        && (process.has_state_flag(state_flag::MID_OPERATION) || vm.is_evaluating_receive(pid));
    let Some(process) = vm.lookup_mut(pid) else { return };
    let (place, is_traced) = (process.mailbox.promote_newest(may_hold), process.is_traced());
    if is_traced {
        vm.trace_overtaking(pid, place);
    }
}

/// Runs `signal`, which must not yield. If that gives the process a message, it is a priority message.
#[inline(always)]
pub fn with_priority<H: Host, R>(
    vm: &mut H,
    pid: Term,
    is_priority: bool,
    signal: impl FnOnce(&mut H) -> R,
) -> R {
    let arrivals = |vm: &H| vm.lookup(pid).map(|process| process.mailbox.arrivals());
    let before = if is_priority { arrivals(vm) } else { None };
    let result = signal(vm);
    if before.is_some() && arrivals(vm) != before {
        promote_newest_message(vm, pid);
    }
    result
}

impl Scheduler {
    pub fn is_priority_alias(&mut self, Reference { number, owner }: Reference) -> bool {
        let monitor =
            self.lookup_mut(owner).and_then(|it| it.relations.ties.as_mut()?.monitors.get_mut(number));
        monitor.is_some_and(|monitor| monitor.target.is_nil() && monitor.is_priority())
    }

    /// Says whether the exit signal of a link is to be a priority message to `pid`.
    #[inline]
    pub fn set_link_priority(&mut self, pid: Term, other: Term, is_priority: bool) -> Result<()> {
        if is_priority && pid != other {
            self.priority_links.try_reserve(1)?;
            self.priority_links.insert((pid, other), ());
        } else if !self.priority_links.is_empty() {
            self.priority_links.remove(&(pid, other));
        }
        Ok(())
    }

    /// The link is gone. Tells whether it was a priority link to `pid`.
    #[inline(always)]
    pub(crate) fn end_priority_link(&mut self, pid: Term, other: Term) -> bool {
        !self.priority_links.is_empty() && self.remove_priority_link(pid, other)
    }

    #[cold]
    fn remove_priority_link(&mut self, pid: Term, other: Term) -> bool {
        self.priority_links.remove(&(other, pid));
        self.priority_links.remove(&(pid, other)).is_some()
    }

    /// Whether it has a priority alias, a priority monitor, or a priority link on this node.
    pub fn takes_priority_messages(&self, process: &Process) -> bool {
        let mut monitors = process.relations.ties.iter().flat_map(|ties| ties.monitors.iter());
        monitors.any(|(_, monitor)| monitor.is_priority())
            || process.links().any(|other| self.priority_links.get(&(process.pid(), other)).is_some())
    }
}
