//! Exit signals, and the end of a process.

use sunbeam_platform::memory::Pressure;
use sunbeam_term::{Heap, Pending, Result, Term, atom, flat_size};

use super::relations::{Relations, Ties};
use super::send::LONG_MESSAGE;
use super::{Process, Status, state_flag};
use crate::vm::Vm;

const SIGNALS_PER_STEP: usize = 16;
const INSTRUCTIONS_PER_SIGNAL: usize = 256;

/// The reason of an exit signal. A long one is [carried](Vm::carry) to the receiver's heap beforehand.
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
    pub(super) fn copy_to(self, heap: &mut Heap) -> Result {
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

impl Vm {
    /// The signal of `exit/2`, from a process or port.
    pub fn send_exit(&mut self, from: Term, to: Term, reason: impl Into<Reason>) {
        let reason = reason.into();
        if to.as_port().is_some() {
            self.port_exit_signal(to, from, reason.term, false);
        } else if reason.term == atom::KILL {
            self.kill(to, atom::KILLED);
        } else {
            self.trappable_exit(from, to, reason);
        }
    }

    /// Prepares the reason of a signal from the running process, which may yield.
    #[inline(always)]
    pub(super) fn reason_for(&mut self, to: Term, term: Term, words: usize) -> Result<Reason> {
        if words <= LONG_MESSAGE || to.as_pid().is_none() || to == self.process.pid() {
            return Ok(Reason { term, has_arrived: to == self.process.pid() });
        }
        Ok(self
            .carry(to, term, words)?
            .map_or(atom::KILLED.into(), |term| Reason { term, has_arrived: true }))
    }

    pub fn trappable_exit(&mut self, from: Term, to: Term, reason: impl Into<Reason>) {
        let reason = reason.into();
        if self.process_mut(to).is_some_and(|receiver| receiver.traps_exits) {
            self.deliver_with(to, |heap| {
                let fields = [atom::EXIT_TAG, heap.copy(from)?, reason.copy_to(heap)?];
                heap.tuple(&fields)
            });
        } else if reason.term != atom::NORMAL {
            self.kill_with(to, reason);
        }
    }

    /// Makes a process dead to all others, and frees its name and tables. It exits in its next turn.
    pub fn kill(&mut self, pid: Term, reason: Term) {
        self.kill_with(pid, reason.into());
    }

    #[inline(never)]
    fn kill_with(&mut self, pid: Term, reason: Reason) {
        let Some(victim) = self.scheduler.table.remove(pid) else { return };
        victim.exit_reason =
            if reason.term.is_immediate() { reason.term } else { victim.own_copy_of(reason) };
        victim.state_flags |= state_flag::KILLED;
        match victim.status {
            Status::Waiting | Status::Hibernating | Status::Parked => self.scheduler.queues.push(victim),
            Status::Running => victim.context.reductions = 0,
            Status::Queued => {}
        }
        if let Some(name) = victim.relations.name.take() {
            self.scheduler.names.remove(&name);
        }
        if victim.uses_tables {
            self.release_tables(pid);
        }
    }

    /// The result of a BIF that may have killed its own process.
    #[inline]
    pub fn unless_killed(&mut self, value: Term) -> Result {
        if self.process.has_state_flag(state_flag::KILLED) {
            return Err(self.context().end_with(Pending::Stop(Term::NONE)));
        }
        Ok(value)
    }

    /// Tells all concerned that the running process has exited, and frees it.
    #[inline(never)]
    pub(super) fn finish_exit(&mut self, reason: Term) {
        let pid = self.process.pid();
        if self.process.is_system {
            self.halt_for_system_process(reason);
        }
        self.scheduler.table.remove(pid);
        self.scheduler.past_reductions += self.process.reductions.max(0) as u64;
        if self.process.uses_tables {
            self.release_tables(pid);
        }
        // Nothing more can befall it, though it may yield while it frees and tells.
        let was_traced = self.process.is_traced();
        self.process.state_flags = 0;
        let Relations { name, ties } = &self.process.relations;
        if let Some(name) = name {
            self.scheduler.names.remove(name);
        }
        let is_heard = ties.is_some() || self.process.settings.is_some();
        let (reason, words) =
            if is_heard && !reason.is_immediate() { self.measure_reason(reason) } else { (reason, 0) };
        if self.process.settings.is_some() {
            self.resume_all_suspended();
            self.leave_distribution(pid, reason);
            if was_traced {
                self.trace_exit(reason);
            }
        }
        if self.process.uses_tables {
            _ = self.free_table_remains();
        }
        if let Some(ties) = self.process.relations.ties.take() {
            self.cut_own_ties(&ties, reason, words);
        }
        if self.process.state_flags != 0 {
            self.end_operation();
        }
        self.scheduler.table.free_running(&mut self.process);
    }

    /// Frees the name of a port that is gone, and signals its links and monitors.
    #[inline]
    pub fn notify_exit(&mut self, who: Term, relations: Relations, reason: Term) {
        if let Some(name) = relations.name {
            self.scheduler.names.remove(&name);
        }
        if let Some(ties) = relations.ties {
            ties.watches.iter().for_each(|(number, watch)| self.forget_watcher(watch.target, number));
            self.cut_ties(who, &ties, |_, _| reason.into());
        }
    }

    /// With the words of its copy. One that could never fit becomes `enomem`.
    #[inline(never)]
    fn measure_reason(&mut self, reason: Term) -> (Term, usize) {
        self.may_yield(|_| flat_size(reason)).map_or((atom::ENOMEM, 0), |words| (reason, words))
    }

    #[inline(never)]
    fn end_own_watches(&mut self, ties: &Ties) {
        for (nth, (number, watch)) in ties.watches.iter().enumerate() {
            self.forget_watcher(watch.target, number);
            if (nth + 1).is_multiple_of(SIGNALS_PER_STEP) {
                _ = self.pay_and_yield(SIGNALS_PER_STEP * INSTRUCTIONS_PER_SIGNAL);
            }
        }
    }

    /// Whoever there is no memory for hears `enomem` in place of the reason, and lives.
    #[inline(never)]
    fn cut_own_ties(&mut self, ties: &Ties, reason: Term, words: usize) {
        if !ties.watches.is_empty() {
            self.end_own_watches(ties);
        }
        let (mut has_collected, mut told) = (false, 0_usize);
        self.cut_ties(self.process.pid(), ties, |vm, other| {
            told += 1;
            if told.is_multiple_of(SIGNALS_PER_STEP) || words > SIGNALS_PER_STEP {
                _ = vm.pay_and_yield(SIGNALS_PER_STEP * INSTRUCTIONS_PER_SIGNAL);
            }
            let mut prepared = vm.reason_for(other, reason, words);
            if prepared.is_err() && !core::mem::replace(&mut has_collected, true) {
                prepared = vm.collect_all_garbage(true).and_then(|()| vm.reason_for(other, reason, words));
            }
            prepared.unwrap_or(atom::ENOMEM.into())
        });
    }

    #[inline(always)]
    fn cut_ties(&mut self, who: Term, ties: &Ties, mut reason_for: impl FnMut(&mut Vm, Term) -> Reason) {
        // Of many, those that end go first. A supervisor would otherwise restart while they still take up room.
        if ties.links.has_many() {
            for (other, ()) in ties.links.iter() {
                if self.process_mut(other).is_some_and(|process| !process.traps_exits) {
                    let reason = reason_for(self, other);
                    self.break_link(who, other, reason);
                }
            }
        }
        for (other, ()) in ties.links.iter() {
            let reason = reason_for(self, other);
            self.break_link(who, other, reason);
        }
        for (number, &watcher) in ties.watchers.iter() {
            let reason = reason_for(self, watcher);
            self.fire_monitor(watcher, number, reason);
        }
    }

    fn break_link(&mut self, who: Term, other: Term, reason: Reason) {
        if !self.relations(other).is_some_and(|relations| relations.remove_link(who)) {
            return;
        }
        if other.as_port().is_some() {
            self.port_exit_signal(other, who, reason.term, true);
        } else {
            if self
                .process_mut(other)
                .is_some_and(|it| it.is_traced() && (it.traps_exits || reason.term == atom::NORMAL))
            {
                self.report_process(other, "getting_unlinked", who);
            }
            self.trappable_exit(who, other, reason);
        }
    }

    #[inline(always)]
    pub fn fire_monitor(&mut self, watcher: Term, number: u64, reason: impl Into<Reason>) {
        if let Some(mut watch) =
            self.process_mut(watcher).and_then(|watcher| watcher.relations.end_monitor(number))
        {
            let reference = watch.reference(number, watcher);
            self.deliver_with(watcher, |heap| {
                watch.down_message(heap, reference, watch.kind(), reason.into())
            });
        }
    }
}
