//! Chooses the next process to run.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::sync::atomic::Ordering;

use sunbeam_platform::{ATTENTION, memory};
use sunbeam_term::work::{self, Fate};
use sunbeam_term::{Collection, Result, Term, WordMap, fallible};

use super::settings::{Settings, System};
use super::table::{RunQueue, Table};
use super::timers::Timers;
use super::{Priority, Process, Status, state_flag};
use crate::emulator::Stop;
use crate::lab::{self, Moment};
use crate::vm::Vm;

/// The reductions in a time slice.
pub const SLICE: isize = 4000;

#[derive(Default)]
#[repr(C)]
pub struct Scheduler {
    pub(super) queues: Queues,
    pub(crate) table: Table,
    pub(super) switches: u64,
    /// See [`Vm::work_done`].
    work: i64,
    /// In bytes, by the last count.
    pub(super) free_before_turn: usize,
    /// The last turn in which operations took a whole slice.
    pub(super) overrun_turn: u64,
    /// How many processes have yielded in an operation.
    pub(super) yielded: usize,
    /// Whether the reserve is in use, and accounts have been settled.
    pub(super) is_short: bool,
    /// Those of the processes that have exited.
    pub(super) past_reductions: u64,
    /// For new processes, if `system_flag/2` has changed any.
    pub(super) default_settings: Option<Box<Settings>>,
    pub(super) names: WordMap<Term, Term>,
    pub(super) timers: Timers,
    pub(super) system: Box<System>,
}

/// Low priority shares the queue of normal priority, and takes one turn in eight.
#[derive(Default)]
pub(super) struct Queues {
    normal: RunQueue,
    high: RunQueue,
    max: RunQueue,
}

impl Queues {
    #[inline(always)]
    pub fn wake(&mut self, process: &mut Process) {
        if matches!(process.status, Status::Waiting | Status::Hibernating) {
            self.push(process);
        }
    }

    #[inline(always)]
    pub fn push(&mut self, process: &mut Process) {
        process.status = Status::Queued;
        match process.priority {
            Priority::Normal | Priority::Low => &mut self.normal,
            Priority::High => &mut self.high,
            Priority::Max => &mut self.max,
        }
        .push(process);
    }

    /// Behind all others, whatever their priority.
    pub fn push_last(&mut self, process: &mut Process) {
        process.status = Status::Queued;
        self.normal.push(process);
    }

    #[inline(always)]
    fn pop_into(&mut self, running: &mut Box<Process>) -> bool {
        self.max.pop_into(running) || self.high.pop_into(running) || self.normal.pop_into(running)
    }

    pub fn is_empty(&self) -> bool {
        self.normal.is_empty() && self.high.is_empty() && self.max.is_empty()
    }

    pub fn length(&self) -> usize {
        self.normal.length() + self.high.length() + self.max.length()
    }
}

impl Vm {
    /// Any live process, the running one too.
    #[inline(always)]
    pub fn process_mut(&mut self, pid: Term) -> Option<&mut Process> {
        self.scheduler.table.get_mut(pid)
    }

    #[inline]
    pub fn is_alive(&self, pid: Term) -> bool {
        self.scheduler.table.get(pid).is_some()
    }

    pub fn processes(&self) -> impl Iterator<Item = &Process> {
        self.scheduler.table.iter()
    }

    pub fn running_process(&self) -> Option<&Process> {
        Some(&*self.process).filter(|process| process.status == Status::Running)
    }

    /// Oldest first.
    pub fn process_ids(&self) -> Result<Vec<Term>> {
        let mut pids = fallible::collected(self.scheduler.table.iter().map(Process::pid))?;
        pids.sort_unstable_by_key(|pid| pid.raw());
        Ok(pids)
    }

    /// While there are any, no code or literal may be freed.
    pub fn any_has_yielded(&self) -> bool {
        self.scheduler.yielded != 0
    }

    /// Those that are queued or running, unless they are suspended or killed.
    pub fn each_runnable(&mut self, mut visit: impl FnMut(Term)) {
        let Queues { normal, high, max } = &mut self.scheduler.queues;
        let all = [max, high, normal].into_iter().flat_map(RunQueue::iter_mut).chain([&mut *self.process]);
        all.filter(|it| !it.has_state_flag(state_flag::SUSPENDED | state_flag::KILLED))
            .for_each(|it| visit(it.pid()));
    }

    pub fn schedule(&mut self) -> ! {
        self.scheduler.table.remember_stand_in(&mut self.process);
        self.run_with_yielding(|vm| {
            loop {
                if lab::follows_turns() { vm.take_turns::<true>() } else { vm.take_turns::<false>() }
            }
        })
    }

    /// Returns when a measurement starts or stops wanting probes.
    #[inline(never)]
    fn take_turns<const PROBED: bool>(&mut self) {
        loop {
            if ATTENTION.load(Ordering::Relaxed) {
                if lab::follows_turns() != PROBED {
                    return;
                }
                self.probe_if::<PROBED>(Moment::Housekeeping);
                self.attend();
            }
            if !self.scheduler.queues.pop_into(&mut self.process) {
                self.probe_if::<PROBED>(Moment::Housekeeping);
                self.idle();
                continue;
            }
            self.process.status = Status::Running;
            // Messages may have filled the heap of a process that allocates nothing itself.
            if self.process.state_flags != 0 || self.process.context.heap.wants_collection {
                self.probe_if::<PROBED>(Moment::Chosen);
                if !self.prepare_turn() {
                    continue;
                }
            }
            self.take_turn::<PROBED>();
        }
    }

    #[inline(always)]
    fn probe_if<const PROBED: bool>(&mut self, moment: Moment) {
        if PROBED {
            lab::probe(self, moment);
        }
    }

    #[inline(always)]
    fn take_turn<const PROBED: bool>(&mut self) {
        self.scheduler.switches += 1;
        self.scheduler.free_before_turn = memory::free();
        self.process.context.reductions = SLICE;
        self.probe_if::<PROBED>(Moment::TurnStart);
        let stop = self.run_process();
        self.probe_if::<PROBED>(Moment::TurnEnd);
        let process = &mut *self.process;
        let spent = (SLICE - process.context.reductions) as i64 + work::settle() as i64;
        process.reductions += spent;
        self.scheduler.work += spent;
        if process.has_state_flag(
            state_flag::KILLED | state_flag::HEAP_TOO_LARGE | state_flag::TRACED | state_flag::MID_OPERATION,
        ) && self.end_unusual_turn(stop)
        {
            return;
        }
        let process = &mut *self.process;
        match stop {
            Stop::Waiting => process.status = Status::Waiting,
            Stop::Preempted if process.status == Status::Running => {
                // The clock decides how many turns a long call takes.
                self.scheduler.work -= if process.paused.is_some() { spent } else { 0 };
                self.scheduler.queues.push(process)
            }
            Stop::Preempted => {}
            Stop::Exited(reason) => self.finish_exit(reason),
            Stop::OutOfMemory => self.exit_for_memory(),
            Stop::Crashed(reason) => {
                self.log_crash(reason);
                self.finish_exit(reason);
            }
        }
    }

    /// Tells whether the running process is gone.
    #[inline(never)]
    fn end_unusual_turn(&mut self, stop: Stop) -> bool {
        if self.process.has_state_flag(state_flag::MID_OPERATION) {
            self.end_operation();
        }
        let is_gone = self.exit_if_killed();
        if !is_gone && self.process.is_traced() && matches!(stop, Stop::Waiting | Stop::Preempted) {
            self.trace_turn_end();
        }
        is_gone
    }

    /// Tells whether the running process was killed, and is now gone.
    #[inline(never)]
    fn exit_if_killed(&mut self) -> bool {
        if self.process.has_state_flag(state_flag::HEAP_TOO_LARGE) {
            self.enforce_heap_limit();
        }
        let is_killed = self.process.has_state_flag(state_flag::KILLED);
        if is_killed {
            self.finish_exit(self.process.exit_reason);
        }
        is_killed
    }

    /// Deals with whatever is unusual about the chosen process, and tells whether it is to run.
    #[inline(never)]
    fn prepare_turn(&mut self) -> bool {
        if self.process.is_pinned() {
            self.scheduler.queues.push_last(&mut self.process);
            return false;
        }
        let has_yielded = self.process.has_yielded();
        if !has_yielded && !self.collect_before_turn() {
            return false;
        }
        let process = &mut *self.process;
        if process.has_state_flag(state_flag::SUSPENDED) && !process.has_state_flag(state_flag::KILLED) {
            process.status = Status::Parked;
            return false;
        }
        if process.has_state_flag(state_flag::LOW_PRIORITY) {
            let is_due;
            (process.state_flags, is_due) = process.state_flags.overflowing_add(state_flag::TURN_PASSED);
            if !is_due {
                self.scheduler.queues.push(process);
                return false;
            }
        }
        if process.is_traced() {
            self.trace_turn_start();
        }
        if has_yielded {
            self.resume_operation();
        }
        true
    }

    /// Tells whether the chosen process is still there.
    fn collect_before_turn(&mut self) -> bool {
        if self.process.context.heap.wants_collection && !self.process.has_state_flag(state_flag::KILLED) {
            let collect = |vm: &mut Vm| {
                vm.during(Moment::Collecting, |vm| vm.process.collect(&vm.native, Collection::Routine))
            };
            if collect(self).or_else(|_| self.insist(collect)).is_err() {
                self.process.demand_memory();
            }
        }
        if self.process.has_state_flag(state_flag::MID_OPERATION) {
            self.end_operation();
        }
        !self.exit_if_killed()
    }

    #[cold]
    fn attend(&mut self) {
        ATTENTION.store(false, Ordering::Relaxed);
        self.platform.heartbeat();
        self.watch_reserve();
        self.release_overdue_tables();
        self.end_abandoned_sessions();
        if self.platform.has_break() && self.options.break_handling == sunbeam_flags::BreakHandling::Menu {
            self.show_break_menu();
        }
        self.fire_timers();
        self.serve_carriers();
        self.poll_io();
        self.tell_system_monitor();
        self.report_collections();
        self.reclaim_code_and_literals();
        if self.platform.is_short_of_memory() {
            self.scheduler.timers.weed_while_short(&self.scheduler.table, self.platform.monotonic_time());
            self.trim_heaps();
        }
        // None of that was the next process's work.
        _ = (work::settle(), Fate::take());
    }

    /// Has the running process leave the processor at its next call, and charges it only for what it used.
    pub fn end_slice(&mut self) {
        self.shorten_slice(self.process.context.reductions);
    }

    /// Takes reductions from the running process's turn, without charging it for them.
    pub fn shorten_slice(&mut self, unused: isize) {
        self.process.context.reductions -= unused;
        self.process.reductions -= unused as i64;
        self.scheduler.work -= unused as i64;
    }

    /// The reductions that all processes have used, by which the compiler is paced. Nothing that is timed counts.
    pub fn work_done(&self) -> u64 {
        (self.scheduler.work + (SLICE - self.process.context.reductions) as i64).max(0) as u64
    }

    /// Has every heap copy what it uses of the retired literals.
    pub fn evict_literals(&mut self) -> Result<()> {
        let Scheduler { queues, table, .. } = &mut self.scheduler;
        // The killed are only in the queues. Their reasons are still needed, but their code may be gone.
        for queue in [&mut queues.normal, &mut queues.high, &mut queues.max] {
            for process in queue.iter_mut().filter(|process| process.has_state_flag(state_flag::KILLED)) {
                process.stack.clear();
                process.collect(&self.native, Collection::Evicting)?;
            }
        }
        for process in table.iter_mut() {
            process.collect(&self.native, Collection::Evicting)?;
            if process.has_state_flag(state_flag::HEAP_TOO_LARGE) {
                queues.wake(process);
            }
        }
        Ok(())
    }

    #[cold]
    fn idle(&mut self) {
        self.reclaim_literals(true);
        if !self.scheduler.queues.is_empty() {
            return;
        }
        let start = self.platform.monotonic_time();
        self.during(Moment::Idle, |vm| vm.platform.idle());
        self.scheduler.system.idle_time += self.platform.monotonic_time() - start;
    }
}
