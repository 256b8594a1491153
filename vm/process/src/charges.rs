//! Who holds how much memory. It is counted only when memory is short, so holding it costs no bookkeeping.

use alloc::format;
use core::cell::Cell;

use sunbeam_ets::registry;
use sunbeam_term::{Heap, Term, atom};

use crate::{Host, Mailbox, Process, Scheduler, Status, kill, log_error};

/// In words, of which no machine here has more than 32 bits can count.
#[derive(Default)]
pub struct Account {
    /// The memory that the process was charged with at the last [`Scheduler::update_accounts`].
    charge: Cell<u32>,
    /// The charge when the reserve was first touched.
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
    fn settle(&mut self, recent: usize) {
        self.settled = self.charge.get().saturating_sub((recent / WORD) as u32);
    }
}

impl Process {
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Frees at once what its exit has no need of.
    fn drop_memory(&mut self) {
        self.stack.clear();
        (self.mailbox, self.dictionary, self.paused, self.yield_state) =
            (Mailbox::default(), None, None, None);
        (self.group_leader, self.exit_reason) = (self.pid(), atom::ENOMEM);
        self.context.heap = Heap::default();
    }

    /// Its heap, stack, messages and monitors, and its share of the binaries and resources that they use.
    pub fn own_charge(&self) -> usize {
        self.memory() - self.relations.bytes()
            + self.relations.charge()
            + self.heaps().map(Heap::shared_bytes).sum::<usize>()
    }
}

impl Scheduler {
    /// Brings every account up to date: with the process's own charge, its tables and timers, and what it
    /// `holds_elsewhere`.
    pub fn update_accounts(&self, holds_elsewhere: impl Iterator<Item = (Term, usize)>) {
        for process in self.processes() {
            let tables = if process.uses_tables { registry::charge(process.pid()) } else { 0 };
            process.account.charge.set(0);
            process.account.add(process.own_charge() + tables);
        }
        let Scheduler { table, timers, names, .. } = self;
        let of_timers = timers.messages().map(|timer| (timer.payer(table, names), timer.bytes()));
        for (pid, bytes) in of_timers.chain(holds_elsewhere) {
            table.get(pid).inspect(|process| process.account.add(bytes));
        }
    }
}

impl Scheduler {
    /// From now on, what each process holds counts as held of old, but for the bytes that the last one to run has `taken`.
    pub fn settle_accounts(&mut self, taken: usize) {
        let last_to_run = self.pid();
        _ = self.table.try_for_each(|mut process| {
            let recent = if process.pid() == last_to_run { taken } else { 0 };
            process.account.settle(recent);
            Ok(())
        });
    }
}

/// Nothing may be pointing into its heap, unless it is running or has yielded.
#[cold]
pub fn kill_for_memory(vm: &mut impl Host, pid: Term) {
    let in_ports = vm.port_bytes_owned_by(pid);
    let Scheduler { table, timers, names, .. } = &mut **vm;
    let in_timers = timers.cancel_those_of(pid, table, names);
    let Some(victim) = table.get_mut(pid) else { return };
    let tables = if victim.uses_tables { registry::charge(pid) } else { 0 };
    let (charge, name) = (victim.own_charge() + tables + in_timers + in_ports, victim.relations.name);
    if victim.status() != Status::Running && !victim.has_hidden_roots() {
        victim.drop_memory();
    }
    kill(vm, pid, atom::ENOMEM);
    vm.close_ports_owned_by(pid);
    vm.system.memory_kills += 1;
    let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
    let report = format!("Process {pid}{name} was killed for lack of memory. It held {charge} bytes");
    log::info!("{report}");
    log_error(vm, &report);
}
