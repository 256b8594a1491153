//! Who holds how much memory. It is counted only when memory is short, so holding it costs no bookkeeping.

use core::cell::Cell;

use sunbeam_ets::registry;
use sunbeam_term::{Heap, Term};

use super::Process;
use crate::vm::Vm;

/// In words, of which no machine here has more than 32 bits can count.
#[derive(Default)]
pub(super) struct Account {
    /// As of the last [`Vm::take_stock`].
    charge: Cell<u32>,
    /// What that was when the reserve was first touched.
    settled: u32,
}

const WORD: usize = size_of::<Term>();

impl Account {
    fn add(&self, bytes: usize) {
        self.charge.set(self.charge.get().saturating_add((bytes / WORD) as u32));
    }

    pub fn charge(&self) -> usize {
        self.charge.get() as usize * WORD
    }

    pub fn growth(&self) -> usize {
        self.charge.get().saturating_sub(self.settled) as usize * WORD
    }

    /// From now on, all but `recent` bytes of the charge count as held of old.
    pub fn settle(&mut self, recent: usize) {
        self.settled = self.charge.get().saturating_sub((recent / WORD) as u32);
    }
}

impl Process {
    /// Its heap, stack, messages and monitors, and its share of the binaries and resources that they use.
    pub(super) fn own_charge(&self) -> usize {
        self.memory() - self.relations.bytes()
            + self.relations.charge()
            + self.heaps().map(Heap::shared_bytes).sum::<usize>()
    }
}

impl Vm {
    /// Brings every account up to date: with the process's own charge, and its tables, timers and ports.
    pub(super) fn take_stock(&self) {
        for process in self.processes() {
            let tables = if process.uses_tables { registry::charge(process.pid()) } else { 0 };
            process.account.charge.set(0);
            process.account.add(process.own_charge() + tables);
        }
        let super::Scheduler { table, timers, names, .. } = &self.scheduler;
        let of_timers = timers.messages().map(|timer| (timer.payer(table, names), timer.bytes()));
        for (pid, bytes) in of_timers.chain(self.port_charges()) {
            table.get(pid).inspect(|process| process.account.add(bytes));
        }
    }
}
