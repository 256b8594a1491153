//! The processes as a whole: which one runs, for how long, and how to find the others.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_platform::{Platform, memory};
use sunbeam_term::{Context, Heap, Result, Term, WordMap, fallible, work};

use crate::collect::CollectionLog;
use crate::process::state_flag;
use crate::settings::Settings;
use crate::system::System;
use crate::table::Table;
use crate::timers::Timers;
use crate::{Flags, Process, Site, Status, Zone};

/// The reductions in a time slice.
pub const SLICE: isize = 4000;

/// It lends one process at a time for changing, even the running one:
///
/// ```
/// # use {sunbeam_process::Scheduler, sunbeam_term::Term};
/// fn trap_exits(scheduler: &mut Scheduler, pid: Term) -> Option<()> {
///     scheduler.process_mut().traps_exits = true;
///     scheduler.lookup_mut(pid)?.traps_exits = true;
///     Some(())
/// }
/// ```
///
/// ```compile_fail,E0499
/// # use {sunbeam_process::Scheduler, sunbeam_term::Term};
/// fn swap_mailboxes(scheduler: &mut Scheduler, pid: Term) -> Option<()> {
///     let (running, maybe_the_same) = (scheduler.process_mut(), scheduler.lookup_mut(pid)?);
///     core::mem::swap(&mut running.mailbox, &mut maybe_the_same.mailbox);
///     Some(())
/// }
/// ```
#[repr(C)]
pub struct Scheduler {
    pub(crate) table: Table,
    pub platform: &'static dyn Platform,
    pub(crate) site: Site,
    pub(crate) switches: u64,
    /// See [`Scheduler::work_done`].
    work: i64,
    /// The free bytes of RAM when the turn began, by the allocator's last count.
    pub(crate) free_before_turn: usize,
    /// The last turn in which operations took a whole slice.
    pub(crate) overrun_turn: u64,
    /// How many processes have yielded in an operation.
    pub(crate) yielded: usize,
    /// The reductions of the processes that have exited.
    pub(crate) past_reductions: u64,
    /// The flags of new processes, if `system_flag/2` or the command line has changed any.
    pub(crate) default_settings: Option<Box<Settings>>,
    pub(crate) names: WordMap<Term, Term>,
    /// Each process that has made a priority link, with the other end.
    pub(crate) priority_links: WordMap<(Term, Term), ()>,
    pub(crate) timers: Timers,
    pub(crate) collections: CollectionLog,
    pub system: Box<System>,
    /// What the node was started with.
    pub options: &'static sunbeam_flags::Flags,
}

impl Scheduler {
    pub fn new(
        platform: &'static dyn Platform,
        options: &'static sunbeam_flags::Flags,
        zone: Zone,
    ) -> Scheduler {
        let defaults = Some(options.process_defaults).filter(|&given| given != Default::default());
        Scheduler {
            table: Table::new(options.limits.processes),
            platform,
            site: Site::NONE,
            switches: 0,
            work: 0,
            free_before_turn: 0,
            overrun_turn: 0,
            yielded: 0,
            past_reductions: 0,
            default_settings: defaults.map(|defaults| Settings::new(Flags::starting_with(defaults))),
            names: WordMap::default(),
            priority_links: WordMap::default(),
            timers: Timers::default(),
            collections: CollectionLog::default(),
            system: Box::new(System::new(zone)),
            options,
        }
    }

    /// The running process. Between turns it is the one that ran last, or a stand-in without a pid.
    #[inline(always)]
    pub fn process(&self) -> &Process {
        self.table.running()
    }

    #[inline(always)]
    pub fn process_mut(&mut self) -> &mut Process {
        self.table.running_mut()
    }

    #[inline(always)]
    pub fn pid(&self) -> Term {
        self.process().pid()
    }

    #[inline(always)]
    pub fn context(&mut self) -> &mut Context {
        &mut self.process_mut().context
    }

    #[inline(always)]
    pub fn heap(&mut self) -> &mut Heap {
        &mut self.context().heap
    }

    /// Any live process, the running one too. `pid` may be any term.
    #[inline(always)]
    pub fn lookup(&self, pid: Term) -> Option<&Process> {
        self.table.get(pid)
    }

    #[inline(always)]
    pub fn lookup_mut(&mut self, pid: Term) -> Option<&mut Process> {
        self.table.get_mut(pid)
    }

    #[inline]
    pub fn is_alive(&self, pid: Term) -> bool {
        self.lookup(pid).is_some()
    }

    pub fn processes(&self) -> impl Iterator<Item = &Process> {
        self.table.iter()
    }

    pub fn process_count(&self) -> usize {
        self.table.count()
    }

    /// Oldest first.
    pub fn process_ids(&self) -> Result<Vec<Term>> {
        let mut pids = fallible::collected(self.processes().map(Process::pid))?;
        pids.sort_unstable_by_key(|pid| pid.raw());
        Ok(pids)
    }

    pub fn newest_pid(&self) -> Term {
        self.table.newest_pid()
    }

    /// For a walk that may yield: what is in one slot of the table, and `None` past the last.
    pub fn at_slot(&self, index: usize) -> Option<Option<&Process>> {
        self.table.at_slot(index)
    }

    /// Goes round the table, one slot a call.
    pub fn next_slot(&mut self) -> Option<&Process> {
        self.table.next_slot()
    }

    #[inline]
    pub fn has_queued(&self) -> bool {
        self.table.has_queued()
    }

    pub fn queue_length(&self) -> usize {
        self.table.queued().count()
    }

    /// Those that are queued or running, unless they are suspended or killed.
    pub fn runnable(&self) -> impl Iterator<Item = Term> {
        let all = self.table.queued().chain([self.process()]);
        all.filter(|it| !it.has_state_flag(state_flag::SUSPENDED | state_flag::KILLED)).map(Process::pid)
    }

    /// How many turns there have been.
    pub fn switches(&self) -> u64 {
        self.switches
    }

    /// The reductions of all processes, live or not.
    pub fn total_reductions(&self) -> u64 {
        self.past_reductions + self.processes().map(Process::reductions_so_far).sum::<u64>()
    }

    /// The reductions that all processes have used, by which the compiler is paced. Nothing that is timed counts.
    pub fn work_done(&self) -> u64 {
        (self.work + (SLICE - self.process().context.reductions) as i64).max(0) as u64
    }
}

/// The steps of a turn, in their order.
impl Scheduler {
    /// Makes the next process the running one, and tells whether there was one.
    #[inline(always)]
    pub fn choose(&mut self) -> bool {
        self.table.run_next()
    }

    /// Whether there is more to do for the chosen process than to run it. Messages may have filled the heap of
    /// one that allocates nothing itself.
    #[inline(always)]
    pub fn must_prepare(&self) -> bool {
        self.process().state_flags != 0 || self.process().context.heap.wants_collection
    }

    /// Takes the turn away from a process that is suspended, or whose low priority has it wait. Tells whether it did.
    pub fn pass_turn(&mut self) -> bool {
        let process = self.process_mut();
        if process.has_state_flag(state_flag::SUSPENDED) && !process.is_killed() {
            self.table.leave_as(Status::Parked);
            return true;
        }
        if process.has_state_flag(state_flag::LOW_PRIORITY) {
            let is_due;
            (process.state_flags, is_due) = process.state_flags.overflowing_add(state_flag::TURN_PASSED);
            if !is_due {
                self.requeue();
                return true;
            }
        }
        false
    }

    #[inline(always)]
    pub fn start_turn(&mut self) {
        self.count_switch();
        self.context().reductions = SLICE;
    }

    /// By itself, for a turn that goes on with an operation and its reductions.
    #[inline(always)]
    pub fn count_switch(&mut self) {
        (self.switches, self.free_before_turn) = (self.switches + 1, memory::free());
    }

    /// Has the running process leave the processor at its next call, and charges it only for what it used.
    #[inline]
    pub fn end_slice(&mut self) {
        self.shorten_slice(self.process().context.reductions);
    }

    /// Takes reductions from the running process's turn, without charging it for them.
    #[inline]
    pub fn shorten_slice(&mut self, unused: isize) {
        self.context().reductions -= unused;
        self.process_mut().reductions -= unused as i64;
        self.work -= unused as i64;
    }

    /// Charges the running process for its turn, and gives those reductions.
    #[inline(always)]
    pub fn end_turn(&mut self) -> i64 {
        let process = self.process_mut();
        let spent = (SLICE - process.context.reductions) as i64 + work::settle() as i64;
        process.reductions += spent;
        self.work += spent;
        spent
    }

    /// Whether it was killed, traced or interrupted in an operation, or outgrew its heap's limit.
    #[inline(always)]
    pub fn was_turn_unusual(&self) -> bool {
        use state_flag::{HEAP_TOO_LARGE, KILLED, MID_OPERATION, TRACED};
        self.process().has_state_flag(KILLED | HEAP_TOO_LARGE | TRACED | MID_OPERATION)
    }

    /// Puts the running process to sleep until a message or its timeout.
    #[inline(always)]
    pub fn wait(&mut self) {
        self.table.leave_as(Status::Waiting);
    }

    pub fn sleep_unless_there_is_mail(&mut self) {
        if self.process().mailbox.messages().is_empty() && !self.process().is_killed() {
            self.table.leave_as(Status::Waiting);
        }
    }

    pub fn hibernate(&mut self) {
        self.table.leave_as(Status::Hibernating);
    }

    /// Queues a process that has `spent` its turn, unless it has gone to sleep.
    #[inline(always)]
    pub fn preempt(&mut self, spent: i64) {
        // The clock decides how many turns a long call takes.
        self.work -= if self.process().paused.is_some() { spent } else { 0 };
        self.requeue();
    }

    #[inline(always)]
    pub fn requeue(&mut self) {
        self.table.requeue(false);
    }

    /// Behind all others, whatever their priority.
    pub fn requeue_last(&mut self) {
        self.table.requeue(true);
    }
}

impl AsMut<Context> for Scheduler {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut Context {
        self.context()
    }
}
