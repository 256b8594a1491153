//! When memory runs out, the process that holds the most is killed, and the node lives.

use alloc::format;

use sunbeam_ets::registry;
use sunbeam_platform::memory::{self, Pressure};
use sunbeam_term::{Collection, Fault, Heap, Result, Term, atom, flat_size};

use super::{Mailbox, Process, Status};
use crate::vm::Vm;

/// A process that holds this part of RAM is to blame for a shortage, whatever else it is.
const SHARE_OF_A_HOG: usize = 8;
/// In bytes. Killing a smaller process is no help.
const LEAST_WORTH_KILLING: usize = 16 << 10;

impl Process {
    /// Its heap, stack and messages, its share of the binaries that it uses, and its tables.
    fn charge(&self) -> usize {
        let tables = if self.uses_tables { registry::charge(self.pid()) } else { 0 };
        self.memory() + self.context.heap.buffers().map(sunbeam_term::Buffer::share).sum::<usize>() + tables
    }

    /// Frees at once what its exit has no need of.
    fn drop_memory(&mut self) {
        self.stack.clear();
        (self.mailbox, self.dictionary, self.paused) = (Mailbox::default(), None, None);
        (self.group_leader, self.exit_reason) = (self.pid(), atom::ENOMEM);
        self.context.heap = Heap::default();
    }
}

impl Vm {
    fn largest(&self, may_die: impl Fn(&Process) -> bool) -> Option<(usize, Term)> {
        let candidates = self.scheduler.table.iter().filter(|process| !process.is_system && may_die(process));
        candidates.map(|process| (process.charge(), process.pid())).max_by_key(|&(charge, _)| charge)
    }

    fn hog(&self) -> Option<(usize, Term)> {
        let least = self.platform.memory_use().total / SHARE_OF_A_HOG;
        self.largest(|_| true).filter(|&(charge, _)| charge >= least)
    }

    /// Called between turns, when the reserve has been touched.
    #[cold]
    pub(super) fn relieve_pressure(&mut self) {
        let mut collected = Term::NONE;
        while let pressure @ (Pressure::Low | Pressure::Severe | Pressure::Critical) = Pressure::now() {
            // With no hog, the node's named servers are the last thing to lose.
            let one_of_many = || self.largest(|process| process.relations.name.is_none());
            let victim = self.hog().or_else(|| (pressure > Pressure::Low).then(one_of_many)?);
            match victim {
                // Much of it may be garbage.
                Some((_, pid)) if pid != collected => {
                    collected = pid;
                    self.collect_other(pid, Collection::Major);
                }
                Some((LEAST_WORTH_KILLING.., pid)) => self.kill_for_memory(pid),
                _ => break,
            }
        }
    }

    /// The running process was refused memory. If another is more to blame, kills that one, and tells that
    /// the request is worth making again.
    #[cold]
    pub fn make_room(&mut self) -> bool {
        memory::take_refusal()
            .is_some_and(|wanted| self.kill_larger_than(self.process.charge().saturating_add(wanted)))
    }

    /// The same for a table that could not grow, which is no fault of whoever writes to it.
    #[cold]
    pub fn make_room_for_table(&mut self) -> bool {
        memory::take_refusal().is_some() && self.kill_larger_than(self.process.charge())
    }

    fn kill_larger_than(&mut self, bytes: usize) -> bool {
        self.hog().filter(|&(charge, _)| charge > bytes).map(|(_, pid)| self.kill_for_memory(pid)).is_some()
    }

    /// A message is its receiver's burden, unless it or its sender is the larger.
    #[cold]
    pub(super) fn fail_to_send(&mut self, destination: Term, message: Term) -> Result {
        let bytes = flat_size(message)? * size_of::<Term>();
        if self.make_room() {
            return self.send(destination, message);
        }
        let least = bytes.max(self.process.charge());
        let is_burdened =
            self.scheduler.table.get(destination).is_some_and(|receiver| receiver.charge() > least);
        if !is_burdened {
            return Err(Fault::OutOfMemory);
        }
        self.kill_for_memory(destination);
        Ok(message)
    }

    /// Nothing may be pointing into its heap, unless it is the running process.
    #[cold]
    pub fn kill_for_memory(&mut self, pid: Term) {
        let Some(victim) = self.scheduler.table.get_mut(pid) else { return };
        let (charge, name) = (victim.charge(), victim.relations.name);
        if victim.status != Status::Running {
            victim.drop_memory();
        }
        self.kill(pid, atom::ENOMEM);
        let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
        let report = format!("Process {pid}{name} was killed for lack of memory. It held {charge} bytes");
        log::info!("{report}");
        self.log_error(&report);
    }

    /// Ends the turn of a process that was refused memory.
    #[cold]
    pub(super) fn exit_for_memory(&mut self) {
        // It has left the processor, and is not to be queued.
        self.process.status = Status::Queued;
        self.kill_for_memory(self.process.pid());
        self.finish_exit(atom::ENOMEM);
    }
}
