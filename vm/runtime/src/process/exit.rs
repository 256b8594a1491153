//! Exit signals, and the end of a process.

use core::mem::take;

use sunbeam_platform::memory::Pressure;
use sunbeam_term::{Pending, Result, Term, atom};

use super::relations::{Relations, Ties};
use super::{Process, Status, hindrance};
use crate::vm::Vm;

impl Process {
    /// One exit can bring down thousands, and their copies of its reason must not use up the reserve.
    fn own_copy_of(&mut self, reason: Term) -> Term {
        let mut told = self.relations.links().chain(self.relations.monitored_by());
        if told.next().is_none() && self.settings.is_none() && !self.is_system {
            return atom::KILLED;
        }
        drop(told);
        let copy = (Pressure::last_noted() == Pressure::None).then(|| self.context.heap.copy(reason));
        copy.and_then(Result::ok).unwrap_or(atom::ENOMEM)
    }
}

impl Vm {
    /// The signal of `exit/2`, from a process or port.
    pub fn send_exit(&mut self, from: Term, to: Term, reason: Term) {
        if to.as_port().is_some() {
            self.port_exit_signal(to, from, reason, false);
        } else if reason == atom::KILL {
            self.kill(to, atom::KILLED);
        } else {
            self.trappable_exit(from, to, reason);
        }
    }

    pub fn trappable_exit(&mut self, from: Term, to: Term, reason: Term) {
        if self.process_mut(to).is_some_and(|receiver| receiver.traps_exits) {
            self.deliver_with(to, |heap| {
                let fields = [atom::EXIT_TAG, heap.copy(from)?, heap.copy(reason)?];
                heap.tuple(&fields)
            });
        } else if reason != atom::NORMAL {
            self.kill(to, reason);
        }
    }

    /// Makes a process dead to all others, and frees its name and tables. It exits in its next turn.
    #[inline(never)]
    pub fn kill(&mut self, pid: Term, reason: Term) {
        let Some(victim) = self.scheduler.table.remove(pid) else { return };
        victim.exit_reason = if reason.is_immediate() { reason } else { victim.own_copy_of(reason) };
        victim.hindrances |= hindrance::KILLED;
        match victim.status {
            Status::Waiting | Status::Hibernating | Status::Parked => self.scheduler.queues.push(victim),
            Status::Running => victim.context.reductions = 0,
            Status::Queued => {}
        }
        if let Some(name) = victim.relations.name.take() {
            self.scheduler.names.remove(&name);
        }
        if take(&mut victim.uses_tables) {
            self.release_tables(pid);
        }
    }

    /// The result of a BIF that may have killed its own process.
    #[inline]
    pub fn unless_killed(&mut self, value: Term) -> Result {
        if self.process.is_hindered_by(hindrance::KILLED) {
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
        self.scheduler.past_reductions += self.process.reductions;
        if self.process.uses_tables {
            self.release_tables(pid);
        }
        if self.process.settings.is_some() {
            self.resume_all_suspended();
            self.leave_distribution(pid, reason);
            if self.process.is_traced() {
                self.trace_exit(reason);
            }
        }
        let relations = take(&mut self.process.relations);
        self.notify_exit(pid, relations, reason);
        self.scheduler.table.free_running(&mut self.process);
    }

    /// Frees the name of a process or port that is gone, and signals its links and monitors.
    #[inline]
    pub fn notify_exit(&mut self, who: Term, relations: Relations, reason: Term) {
        if let Some(name) = relations.name {
            self.scheduler.names.remove(&name);
        }
        if let Some(ties) = relations.ties {
            self.cut_ties(who, &ties, reason);
        }
    }

    #[inline(never)]
    fn cut_ties(&mut self, who: Term, ties: &Ties, reason: Term) {
        if !ties.watches.is_empty() {
            ties.watches.iter().for_each(|(number, watch)| self.forget_watcher(watch.target, number));
        }
        ties.links.iter().for_each(|(other, ())| self.break_link(who, other, reason));
        ties.watchers.iter().for_each(|(number, &watcher)| self.fire_monitor(watcher, number, reason));
    }

    fn break_link(&mut self, who: Term, other: Term, reason: Term) {
        if !self.relations(other).is_some_and(|relations| relations.remove_link(who)) {
            return;
        }
        if other.as_port().is_some() {
            self.port_exit_signal(other, who, reason, true);
        } else {
            if self
                .process_mut(other)
                .is_some_and(|it| it.is_traced() && (it.traps_exits || reason == atom::NORMAL))
            {
                self.report_process(other, "getting_unlinked", who);
            }
            self.trappable_exit(who, other, reason);
        }
    }

    #[inline(always)]
    pub fn fire_monitor(&mut self, watcher: Term, number: u64, reason: Term) {
        if let Some(watch) =
            self.process_mut(watcher).and_then(|watcher| watcher.relations.end_monitor(number))
        {
            let reference = watch.reference(number, watcher);
            self.deliver_with(watcher, |heap| watch.down_message(heap, reference, watch.kind(), reason));
        }
    }
}
