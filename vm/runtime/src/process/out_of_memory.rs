//! What happens when memory runs out. The node lives, and so does a process that only holds what it held before.
//!
//! First all garbage is collected. If that is not enough, the one to go is whoever is growing: a process that
//! was refused fails, unless a larger one turns out to be growing too, or to be leaving its messages unread.

use alloc::format;

use sunbeam_ets::registry;
use sunbeam_platform::memory::{self, Pressure};
use sunbeam_term::{Collection, Fault, Heap, Result, Term, atom, work};

use super::{MILLISECOND, Mailbox, Process, Status};
use crate::emulator::Trampolines;
use crate::vm::Vm;

/// A process that holds this part of RAM may be to blame for another's shortage.
const SHARE_OF_A_HOG: usize = 8;
/// It is if it takes this part more while that one waits for so long.
const SHARE_OF_GROWTH: usize = 256;
const GRACE: u64 = 100 * MILLISECOND;
/// So many unread messages make their memory the receiver's fault.
pub(super) const BACKLOG: usize = 4;
/// In bytes. Collecting or killing a smaller process is no help.
const LEAST_WORTH_COLLECTING: usize = 64 << 10;
const LEAST_WORTH_KILLING: usize = 16 << 10;
const MOST_ROUNDS: u8 = 8;
const INSTRUCTIONS_PER_SLOT: usize = 64;

/// What has been tried for one request.
#[derive(Clone, Copy, Default)]
pub struct Shortage {
    rounds: u8,
    /// The process whose table or mailbox the request is for.
    beneficiary: Option<Term>,
}

impl Shortage {
    pub fn on_behalf_of(self, pid: Term) -> Shortage {
        Shortage { beneficiary: Some(pid), ..self }
    }
}

impl Process {
    /// Frees at once what its exit has no need of.
    fn drop_memory(&mut self) {
        self.stack.clear();
        (self.mailbox, self.dictionary, self.paused, self.yield_state) =
            (Mailbox::default(), None, None, None);
        (self.group_leader, self.exit_reason) = (self.pid(), atom::ENOMEM);
        self.context.heap = Heap::default();
    }

    /// Has it begin its next turn as if it had been refused memory. It must be between turns.
    pub(super) fn demand_memory(&mut self) {
        let demand = Trampolines::get().out_of_memory().continuation();
        if self.stack.words().first().is_some_and(|&top| top != demand) {
            self.stack.push(demand);
        }
        self.context.heap.wants_collection = false;
    }

    fn may_hold_garbage(&self) -> bool {
        let usage = self.context.heap.usage();
        let has_run = usage.young_used != 0
            || usage.minor_collections != 0
            || self.status == Status::Waiting && usage.old_size > usage.old_used;
        has_run && self.status != Status::Running && self.own_charge() >= LEAST_WORTH_COLLECTING
    }
}

impl Vm {
    /// The running process was refused memory. Tells whether to ask again. The process may yield meanwhile, and
    /// is collected if the count of its `live` X registers is known.
    #[cold]
    pub fn make_room(&mut self, shortage: &mut Shortage, live: Option<usize>) -> bool {
        let wanted = memory::take_refusal().unwrap_or(0);
        if wanted > memory::ram() || work::is_abandoned() || shortage.rounds == MOST_ROUNDS {
            return false;
        }
        shortage.rounds += 1;
        if shortage.rounds == 1 {
            live.map(|live| self.collect_once(Collection::Major, live, 0));
            return self.collect_all_garbage(true).is_ok();
        }
        let (me, pressure) = (self.process.pid(), Pressure::now());
        self.take_stock();
        let is_hog = |process: &&Process| process.account.charge() >= memory::ram() / SHARE_OF_A_HOG;
        let victim = match shortage.beneficiary.and_then(|pid| self.scheduler.table.get(pid)).filter(is_hog) {
            Some(hog) => Some(hog.pid()),
            None if pressure == Pressure::Critical && self.scheduler.is_short => {
                self.victim_of_pressure(pressure)
            }
            None => match self.await_culprit(wanted) {
                Ok(culprit) => Some(culprit),
                Err(has_gone) => return has_gone,
            },
        };
        let Some(victim) = victim.filter(|&victim| victim != me) else { return false };
        self.take_memory_from(victim);
        // Its tables, and all that it holds if it is in the middle of something, are freed in its own turns.
        self.wait(|vm| vm.scheduler.table.get(victim).is_none() && !vm.any_has_yielded());
        self.free_table_remains().is_ok()
    }

    pub(super) fn free_table_remains(&mut self) -> Result<()> {
        self.may_yield(|_| {
            registry::free_remains();
            Ok(())
        })
    }

    /// Repeats a request that was refused, for as long as room can be made.
    #[cold]
    pub fn insist(&mut self, request: impl Fn(&mut Vm) -> Result<()>) -> Result<()> {
        let mut shortage = Shortage::default();
        while self.make_room(&mut shortage, None) {
            if request(self).is_ok() {
                return Ok(());
            }
        }
        Err(Fault::OutOfMemory)
    }

    /// Yields until `is_over`, but no longer than the grace.
    fn wait(&mut self, is_over: impl Fn(&Vm) -> bool) {
        let deadline = self.platform.monotonic_time() + GRACE;
        while !is_over(self) && self.platform.monotonic_time() < deadline && self.yield_to_all() {}
    }

    /// Watches the processes that hold more than the running one would. The error tells whether one has gone.
    fn await_culprit(&mut self, wanted: usize) -> core::result::Result<Term, bool> {
        let least = (self.process.account.charge() + wanted).max(memory::ram() / SHARE_OF_A_HOG);
        let hogs = self.processes().filter(|process| !process.is_system && process.account.charge() > least);
        #[expect(clippy::disallowed_methods, reason = "it is on the stack")]
        let hogs: heapless::Vec<_, SHARE_OF_A_HOG> =
            hogs.map(|process| (process.pid(), process.account.charge())).take(SHARE_OF_A_HOG).collect();
        let has_gone = |vm: &Vm| hogs.iter().any(|&(pid, _)| !vm.is_alive(pid));
        self.wait(|vm| hogs.is_empty() || has_gone(vm));
        if has_gone(self) || work::is_abandoned() {
            return Err(self.free_table_remains().is_ok());
        }
        self.take_stock();
        let mut has_shrunk = false;
        for (process, before) in
            hogs.iter().filter_map(|&(pid, before)| Some((self.scheduler.table.get(pid)?, before)))
        {
            let (now, step) = (process.account.charge(), memory::ram() / SHARE_OF_GROWTH);
            if now > before + step
                || process.mailbox.messages().len() >= BACKLOG && process.own_charge() > least
            {
                return Ok(process.pid());
            }
            has_shrunk |= now + step < before;
        }
        Err(has_shrunk)
    }

    /// Of all processes but the running one. Only in its turn may that yield.
    pub(super) fn collect_all_garbage(&mut self, may_yield: bool) -> Result<()> {
        let mut slot = 0;
        while let Some(process) = self.scheduler.table.at_slot(slot) {
            let victim = process
                .filter(|process| process.may_hold_garbage())
                .map(|process| (process.pid(), process.memory()));
            let cost = victim.map_or(INSTRUCTIONS_PER_SLOT, |(pid, bytes)| {
                self.collect_other(pid, Collection::Major);
                bytes
            });
            if may_yield {
                self.pay_and_yield(cost)?;
            }
            slot += 1;
        }
        if may_yield { self.free_table_remains() } else { Ok(()) }
    }

    /// Called between turns. Small blocks come out of the reserve, so whoever takes those is never refused in time.
    pub(super) fn watch_reserve(&mut self) {
        self.scheduler.is_short &= Pressure::last_noted() != Pressure::None;
        if memory::take_alarm() {
            self.relieve_pressure();
        }
    }

    #[cold]
    fn relieve_pressure(&mut self) {
        _ = self.collect_all_garbage(false);
        if Pressure::now() != Pressure::None && !core::mem::replace(&mut self.scheduler.is_short, true) {
            self.take_stock();
            let (last_to_run, taken) = (self.process.pid(), memory::reserve().saturating_sub(memory::free()));
            self.scheduler
                .table
                .iter_mut()
                .for_each(|it| it.account.settle(if it.context.pid == last_to_run { taken } else { 0 }));
        }
        while let pressure @ (Pressure::Severe | Pressure::Critical) = Pressure::now() {
            self.take_stock();
            if !self.victim_of_pressure(pressure).is_some_and(|victim| self.take_memory_from(victim)) {
                break;
            }
        }
    }

    /// Whoever has taken most of the reserve. If it is nearly gone and no one has, the largest process without a name.
    fn victim_of_pressure(&self, pressure: Pressure) -> Option<Term> {
        let most = |measure: fn(&Process) -> usize| {
            let candidates = self.processes().filter(|process| !process.is_system);
            candidates
                .max_by_key(|process| measure(process))
                .filter(|process| measure(process) >= LEAST_WORTH_KILLING)
        };
        let unnamed = || most(|process| if process.name().is_none() { process.account.charge() } else { 0 });
        most(|process| process.account.growth())
            .or_else(|| (pressure == Pressure::Critical).then(unnamed)?)
            .map(Process::pid)
    }

    /// Kills it, unless it is working for another and can be told instead. Tells whether the memory is free now.
    fn take_memory_from(&mut self, pid: Term) -> bool {
        let Some(process) = self.scheduler.table.get(pid) else { return true };
        let is_at_once = !process.has_hidden_roots() && !process.uses_tables;
        if process.status == Status::Queued && !process.has_yielded() && self.is_serving(process) {
            self.process_mut(pid).map(Process::demand_memory);
            return false;
        }
        self.kill_for_memory(pid);
        is_at_once
    }

    /// Nothing may be pointing into its heap, unless it is running or has yielded.
    #[cold]
    pub fn kill_for_memory(&mut self, pid: Term) {
        let in_ports = self.port_bytes_owned_by(pid);
        let super::Scheduler { table, timers, names, .. } = &mut self.scheduler;
        let in_timers = timers.cancel_those_of(pid, table, names);
        let Some(victim) = table.get_mut(pid) else { return };
        let tables = if victim.uses_tables { registry::charge(pid) } else { 0 };
        let (charge, name) = (victim.own_charge() + tables + in_timers + in_ports, victim.relations.name);
        if victim.status != Status::Running && !victim.has_hidden_roots() {
            victim.drop_memory();
        }
        self.kill(pid, atom::ENOMEM);
        self.close_ports_owned_by(pid);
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
