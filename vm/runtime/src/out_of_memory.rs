//! What happens when memory runs out. The node lives, and so does a process that only holds what it held before.
//!
//! First all garbage is collected. If that is not enough, the one to go is whoever is growing: a process that
//! was refused fails, unless a larger one turns out to be growing too, or to be leaving its messages unread.

use sunbeam_engine::demand_memory;
use sunbeam_io as io;
use sunbeam_platform::memory::{self, Pressure};
use sunbeam_process::{self as process, BACKLOG, MILLISECOND, Process, Status};
use sunbeam_term::{Term, work};

use crate::vm::Vm;

/// A process that holds this part of RAM may be to blame for another's shortage.
const SHARE_OF_A_HOG: usize = 8;
/// It is if it takes this part more while that one waits for so long.
const SHARE_OF_GROWTH: usize = 256;
const GRACE: u64 = 100 * MILLISECOND;

/// While memory is in pieces, a process waits one grace for each so many bytes that it wants.
const BYTES_PER_GRACE: usize = 512 << 10;
const MOST_NEIGHBOURS: usize = 16;

/// Killing a process of fewer bytes is no help.
const LEAST_WORTH_KILLING: usize = 16 << 10;

impl Vm {
    /// For each port, and each connection to another node: the process that it is charged to, and its bytes.
    pub fn port_charges(&self) -> impl Iterator<Item = (Term, usize)> {
        let connections = self.distribution.held_by_controllers();
        io::port_charges(self).chain(
            connections
                .map(|(controller, bytes)| (self.io.port_owner(controller).unwrap_or(controller), bytes)),
        )
    }

    fn update_accounts(&self) {
        self.engine.update_accounts(self.port_charges());
    }

    /// The running process was refused memory, and collecting has not helped. Tells whether to ask again.
    pub fn blame_for_refusal(&mut self, wanted: usize, beneficiary: Option<Term>) -> bool {
        let (me, pressure) = (self.pid(), Pressure::now());
        self.update_accounts();
        if memory::admits(wanted, memory::free()) && self.await_busy_neighbour(wanted) {
            // SAFETY: a refused instruction holds terms of its own process only.
            return unsafe { self.engine.collect_others(true) }.is_ok();
        }
        let is_hog = |process: &&Process| process.account().charge() >= memory::ram() / SHARE_OF_A_HOG;
        let victim = match beneficiary.and_then(|pid| self.lookup(pid)).filter(is_hog) {
            Some(hog) => Some(hog.pid()),
            None if pressure == Pressure::Critical && self.is_short => self.victim_of_pressure(pressure),
            None => match self.await_culprit(wanted) {
                Ok(culprit) => Some(culprit),
                Err(has_gone) => return has_gone,
            },
        };
        let Some(victim) = victim.filter(|&victim| victim != me) else { return false };
        self.take_memory_from(victim);
        // Its tables, and all that it holds if it is in the middle of something, are freed in its own turns.
        self.yield_until(GRACE, |vm| !vm.is_alive(victim) && !vm.any_has_yielded());
        self.free_table_remains().is_ok()
    }

    /// The memory is there, but not in one piece. Large heaps that are at work split it, and cannot be moved. Tells whether
    /// one has come to rest, when most of it may be garbage.
    fn await_busy_neighbour(&mut self, wanted: usize) -> bool {
        let is_busy = |process: &Process| process.status() == Status::Queued;
        let large = self.processes().filter(|it| is_busy(it) && it.account().charge() >= wanted / 2);
        #[expect(clippy::disallowed_methods, reason = "it is on the stack")]
        let large: heapless::Vec<_, MOST_NEIGHBOURS> =
            large.map(Process::pid).take(MOST_NEIGHBOURS).collect();
        let has_rested = |vm: &Vm| large.iter().any(|&pid| !vm.lookup(pid).is_some_and(is_busy));
        self.yield_until(GRACE * (wanted / BYTES_PER_GRACE) as u64, |vm| large.is_empty() || has_rested(vm));
        has_rested(self)
    }

    fn yield_until(&mut self, patience: u64, is_over: impl Fn(&Vm) -> bool) {
        let deadline = self.platform.monotonic_time() + patience;
        while !is_over(self) && self.platform.monotonic_time() < deadline && self.engine.yield_to_all() {}
    }

    /// Watches the processes that hold more than the running one would. The error tells whether one has gone.
    fn await_culprit(&mut self, wanted: usize) -> core::result::Result<Term, bool> {
        let least = (self.process().account().charge() + wanted).max(memory::ram() / SHARE_OF_A_HOG);
        let hogs =
            self.processes().filter(|process| !process.is_system() && process.account().charge() > least);
        #[expect(clippy::disallowed_methods, reason = "it is on the stack")]
        let hogs: heapless::Vec<_, SHARE_OF_A_HOG> =
            hogs.map(|process| (process.pid(), process.account().charge())).take(SHARE_OF_A_HOG).collect();
        let has_gone = |vm: &Vm| hogs.iter().any(|&(pid, _)| !vm.is_alive(pid));
        self.yield_until(GRACE, |vm| hogs.is_empty() || has_gone(vm));
        if has_gone(self) || work::is_abandoned() {
            return Err(self.free_table_remains().is_ok());
        }
        self.update_accounts();
        let mut has_shrunk = false;
        for (process, before) in hogs.iter().filter_map(|&(pid, before)| Some((self.lookup(pid)?, before))) {
            let (now, step) = (process.account().charge(), memory::ram() / SHARE_OF_GROWTH);
            if now > before + step
                || process.mailbox.messages().len() >= BACKLOG && process.own_charge() > least
            {
                return Ok(process.pid());
            }
            has_shrunk |= now + step < before;
        }
        Err(has_shrunk)
    }

    /// Called between turns. Small blocks come out of the reserve, so whoever takes those is never refused in time.
    ///
    /// # Safety
    /// The caller may hold no term of any heap.
    pub unsafe fn watch_reserve(&mut self) {
        self.is_short &= Pressure::last_noted() != Pressure::None;
        if memory::take_alarm() {
            // SAFETY: as the caller promises.
            _ = unsafe { self.engine.collect_others(false) };
            self.release_spare_room();
            self.relieve_pressure();
        }
    }

    #[cold]
    fn relieve_pressure(&mut self) {
        if Pressure::now() != Pressure::None && !core::mem::replace(&mut self.is_short, true) {
            self.update_accounts();
            self.settle_accounts(memory::reserve().saturating_sub(memory::free()));
        }
        while let pressure @ (Pressure::Severe | Pressure::Critical) = Pressure::now() {
            self.update_accounts();
            if !self.victim_of_pressure(pressure).is_some_and(|victim| self.take_memory_from(victim)) {
                break;
            }
        }
    }

    /// Whoever has taken most of the reserve. If it is nearly gone and no one has, the largest process without a name.
    fn victim_of_pressure(&self, pressure: Pressure) -> Option<Term> {
        let most = |measure: fn(&Process) -> usize| {
            let candidates = self.processes().filter(|process| !process.is_system());
            candidates
                .max_by_key(|process| measure(process))
                .filter(|process| measure(process) >= LEAST_WORTH_KILLING)
        };
        let unnamed =
            || most(|process| if process.name().is_none() { process.account().charge() } else { 0 });
        most(|process| process.account().growth())
            .or_else(|| (pressure == Pressure::Critical).then(unnamed)?)
            .map(Process::pid)
    }

    /// Kills it, unless it is working for another and can be told instead. Tells whether the memory is free now.
    fn take_memory_from(&mut self, pid: Term) -> bool {
        let Some(process) = self.lookup(pid) else { return true };
        let is_at_once = !process.has_hidden_roots() && !process.uses_tables;
        if process.status() == Status::Queued && !process.has_yielded() && self.engine.is_serving(process) {
            self.lookup_mut(pid).map(demand_memory);
            return false;
        }
        process::kill_for_memory(self, pid);
        is_at_once
    }
}
