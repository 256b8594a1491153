//! Exit signals, and the end of a process.

use sunbeam_platform::memory::Pressure;
use sunbeam_term::{Heap, Pending, Result, Term, atom, flat_size};

use crate::process::state_flag;
use crate::relations::Ties;
use crate::report::halt_for_system_process;
use crate::send::LONG_MESSAGE;
use crate::{
    Host, Priority, Process, Relations, Scheduler, Status, deliver_with, end_operation, enforce_heap_limit,
    forget_watcher, kill_for_memory, promote_newest_message, relations_of, release_tables, with_priority,
};

const SIGNALS_PER_STEP: usize = 16;
/// With the turn that it gives its receiver, for which others wait too.
const INSTRUCTIONS_PER_SIGNAL: usize = 1024;

/// The reason of an exit signal. A long one is [copied](Scheduler::copy_to_process) to the receiver's heap beforehand.
#[derive(Clone, Copy)]
pub struct Reason {
    term: Term,
    has_arrived: bool,
}

impl From<Term> for Reason {
    #[inline(always)]
    fn from(term: Term) -> Reason {
        Reason { term, has_arrived: false }
    }
}

impl Reason {
    #[inline(always)]
    pub(crate) fn copy_to(self, heap: &mut Heap) -> Result {
        if self.has_arrived { Ok(self.term) } else { heap.copy(self.term) }
    }
}

impl Process {
    /// One exit can bring down thousands, and their copies of its reason must not use up the reserve.
    fn own_copy_of(&mut self, reason: Reason) -> Term {
        let mut told = self.relations.links().chain(self.relations.monitored_by());
        if told.next().is_none() && self.settings.is_none() && !self.is_system {
            return atom::KILLED;
        }
        drop(told);
        let copy = (reason.has_arrived || Pressure::last_noted() == Pressure::None)
            .then(|| reason.copy_to(&mut self.context.heap));
        copy.and_then(Result::ok).unwrap_or(atom::ENOMEM)
    }
}

/// The signal of `exit/2`, from a process or port.
pub fn send_exit(vm: &mut impl Host, from: Term, to: Term, reason: impl Into<Reason>) {
    let reason = reason.into();
    if to.as_port().is_some() {
        vm.port_exit_signal(to, from, reason.term, false);
    } else if reason.term == atom::KILL {
        kill(vm, to, atom::KILLED);
    } else {
        trappable_exit(vm, from, to, reason);
    }
}

pub fn trappable_exit(vm: &mut impl Host, from: Term, to: Term, reason: impl Into<Reason>) {
    let reason = reason.into();
    if vm.lookup_mut(to).is_some_and(|receiver| receiver.traps_exits) {
        deliver_with(vm, to, |heap| {
            let fields = [atom::EXIT_TAG, heap.copy(from)?, reason.copy_to(heap)?];
            heap.tuple(&fields)
        });
    } else if reason.term != atom::NORMAL {
        kill_with(vm, to, reason);
    }
}

/// Makes a process dead to all others, and frees its name and tables. It exits in its next turn.
pub fn kill(vm: &mut impl Host, pid: Term, reason: Term) {
    kill_with(vm, pid, reason.into());
}

#[inline(never)]
fn kill_with(vm: &mut impl Host, pid: Term, reason: Reason) {
    let priority = vm.process().priority();
    let Some(mut victim) = vm.table.remove(pid) else { return };
    // The killer may wait for its exit, which others of the killer's priority would put off for ever.
    if matches!(
        (priority, victim.priority()),
        (Priority::Max, _) | (Priority::High, Priority::Normal | Priority::Low)
    ) {
        victim.set_priority(priority);
    }
    victim.exit_reason = if reason.term.is_immediate() { reason.term } else { victim.own_copy_of(reason) };
    victim.state_flags |= state_flag::KILLED;
    if victim.status() == Status::Running {
        victim.context.reductions = 0;
    }
    victim.wake();
    victim.unpark();
    let (name, uses_tables) = (victim.name(), victim.uses_tables);
    if let Some(name) = name {
        vm.names.remove(&name);
    }
    if uses_tables {
        release_tables(vm, pid);
    }
}

/// Tells all concerned that the running process has exited, and frees it.
#[inline(never)]
pub fn finish_exit(vm: &mut impl Host, reason: Term) {
    let pid = vm.pid();
    if vm.process().is_system {
        halt_for_system_process(vm, reason);
    }
    vm.table.remove(pid);
    vm.past_reductions += vm.process().reductions.max(0) as u64;
    if vm.process().uses_tables {
        release_tables(vm, pid);
    }
    // Nothing more can befall it, though it may yield while it frees and tells.
    let was_traced = vm.process().is_traced();
    vm.process_mut().state_flags = 0;
    // If it was killed, another may have the name by now.
    if let Some(name) = vm.process().name().filter(|name| vm.names.get(name) == Some(&pid)) {
        vm.names.remove(&name);
    }
    let is_heard = vm.process().relations.ties.is_some() || vm.process().settings.is_some();
    let (reason, words) =
        if is_heard && !reason.is_immediate() { vm.measure_reason(reason) } else { (reason, 0) };
    if vm.process().settings.is_some() {
        vm.resume_all_suspended();
        vm.leave_distribution(pid, reason);
        if was_traced {
            vm.trace_exit(reason);
        }
    }
    if vm.process().uses_tables {
        _ = vm.free_table_remains();
    }
    if let Some(ties) = vm.process_mut().relations.ties.take() {
        cut_own_ties(vm, &ties, reason, words);
    }
    if was_traced {
        vm.end_tracing();
    }
    end_operation(vm);
    vm.table.free_running();
}

/// Frees the name of a port that is gone, and signals its links and monitors.
#[inline]
pub fn notify_exit(vm: &mut impl Host, who: Term, relations: Relations, reason: Term) {
    if let Some(name) = relations.name {
        vm.names.remove(&name);
    }
    if let Some(ties) = relations.ties {
        ties.monitors.iter().for_each(|(number, monitor)| forget_watcher(vm, monitor.target, number));
        cut_ties(vm, who, &ties, |_, _| reason.into());
    }
}

#[inline(never)]
fn end_own_monitors(vm: &mut impl Host, ties: &Ties) {
    for (nth, (number, monitor)) in ties.monitors.iter().enumerate() {
        forget_watcher(vm, monitor.target, number);
        if (nth + 1).is_multiple_of(SIGNALS_PER_STEP) {
            _ = vm.pay_and_yield(SIGNALS_PER_STEP * INSTRUCTIONS_PER_SIGNAL);
        }
    }
}

/// Whoever there is no memory for hears `enomem` in place of the reason, and lives.
#[inline(never)]
fn cut_own_ties(vm: &mut impl Host, ties: &Ties, reason: Term, words: usize) {
    if !ties.monitors.is_empty() {
        end_own_monitors(vm, ties);
    }
    let (mut has_collected, mut told) = (false, 0_usize);
    cut_ties(vm, vm.pid(), ties, |vm, other| {
        told += 1;
        if told.is_multiple_of(SIGNALS_PER_STEP) || words > SIGNALS_PER_STEP {
            _ = vm.pay_and_yield(SIGNALS_PER_STEP * INSTRUCTIONS_PER_SIGNAL);
        }
        let mut prepared = vm.reason_for(other, reason, words);
        if prepared.is_err() && !core::mem::replace(&mut has_collected, true) {
            // SAFETY: the reason is on the heap of the running process.
            prepared = unsafe { vm.collect_others() }.and_then(|()| vm.reason_for(other, reason, words));
        }
        prepared.unwrap_or(atom::ENOMEM.into())
    });
}

#[inline(always)]
fn cut_ties<H: Host>(vm: &mut H, who: Term, ties: &Ties, mut reason_for: impl FnMut(&mut H, Term) -> Reason) {
    // Of many, those that end go first. A supervisor would otherwise restart while they still take up room.
    if ties.links.has_many() {
        for (other, ()) in ties.links.iter() {
            if vm.lookup_mut(other).is_some_and(|process| !process.traps_exits) {
                let reason = reason_for(vm, other);
                break_link(vm, who, other, reason);
            }
        }
    }
    for (other, ()) in ties.links.iter() {
        let reason = reason_for(vm, other);
        break_link(vm, who, other, reason);
    }
    for (number, &watcher) in ties.watchers.iter() {
        let reason = reason_for(vm, watcher);
        fire_monitor(vm, watcher, number, reason);
    }
}

fn break_link(vm: &mut impl Host, who: Term, other: Term, reason: Reason) {
    let is_priority = vm.end_priority_link(other, who);
    if !relations_of(vm, other).is_some_and(|relations| relations.remove_link(who)) {
        return;
    }
    if other.as_port().is_some() {
        vm.port_exit_signal(other, who, reason.term, true);
    } else {
        if vm
            .lookup_mut(other)
            .is_some_and(|it| it.is_traced() && (it.traps_exits || reason.term == atom::NORMAL))
        {
            vm.trace_unlink(other, who);
        }
        with_priority(vm, other, is_priority, |vm| trappable_exit(vm, who, other, reason));
    }
}

#[inline(always)]
pub fn fire_monitor(vm: &mut impl Host, watcher: Term, number: u64, reason: impl Into<Reason>) {
    if let Some(mut monitor) =
        vm.lookup_mut(watcher).and_then(|watcher| watcher.relations.end_monitor(number))
    {
        let reference = monitor.reference(number, watcher);
        deliver_with(vm, watcher, |heap| {
            monitor.down_message(heap, reference, monitor.kind(), reason.into())
        });
        if monitor.is_priority() {
            promote_newest_message(vm, watcher);
        }
    }
}

impl Scheduler {
    /// Prepares the reason of a signal from the running process, which may yield.
    #[inline(always)]
    pub fn reason_for(&mut self, to: Term, term: Term, words: usize) -> Result<Reason> {
        if words <= LONG_MESSAGE || to.as_pid().is_none() || to == self.pid() {
            return Ok(Reason { term, has_arrived: to == self.pid() });
        }
        Ok(self
            .copy_to_process(to, term, words)?
            .map_or(atom::KILLED.into(), |term| Reason { term, has_arrived: true }))
    }

    /// The result of a BIF that may have killed its own process.
    #[inline]
    pub fn unless_killed(&mut self, value: Term) -> Result {
        if self.process().has_state_flag(state_flag::KILLED) {
            return Err(self.context().end_with(Pending::Stop(Term::NONE)));
        }
        Ok(value)
    }

    /// With the words of its copy. One that could never fit becomes `enomem`.
    #[inline(never)]
    fn measure_reason(&mut self, reason: Term) -> (Term, usize) {
        self.may_yield(|_| flat_size(reason)).map_or((atom::ENOMEM, 0), |words| (reason, words))
    }
}

/// Tells whether the running process was killed, or is now for the size of its heap, and is gone.
#[inline(never)]
pub fn exit_if_killed(vm: &mut impl Host) -> bool {
    enforce_heap_limit(vm);
    let is_killed = vm.process().is_killed();
    if is_killed {
        finish_exit(vm, vm.process().exit_reason);
    }
    is_killed
}

/// Ends the turn of a process that was refused memory.
#[cold]
pub fn exit_for_memory(vm: &mut impl Host) {
    vm.table.leave_as(Status::Exiting);
    kill_for_memory(vm, vm.pid());
    finish_exit(vm, atom::ENOMEM);
}
