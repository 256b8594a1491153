//! The scheduler's loop: it gives each process its turn, and between turns sees to whatever wants attention.
//!
//! No frame of the loop holds a term or owns anything between turns, which is what the engine's `unsafe`
//! functions ask of it.

use core::sync::atomic::Ordering::Relaxed;

use sunbeam_distribution as distribution;
use sunbeam_engine::{Moment, Stop, run_with_yielding};
use sunbeam_io as io;
use sunbeam_observe::{post_mortem, system_monitor, trace};
use sunbeam_platform::{ATTENTION, mark};
use sunbeam_process as process;
use sunbeam_term::work::{self, Fate};

use crate::vm::Vm;

impl Vm {
    pub fn schedule(&'static mut self) -> ! {
        run_with_yielding(self, |vm| {
            loop {
                if vm.engine.probes.follow_turns { vm.take_turns::<true>() } else { vm.take_turns::<false>() }
            }
        })
    }

    /// Returns when a measurement starts or stops wanting probes.
    #[inline(never)]
    fn take_turns<const PROBED: bool>(&mut self) {
        mark!(Scheduler);
        loop {
            if ATTENTION.load(Relaxed) {
                if self.engine.probes.follow_turns != PROBED {
                    return;
                }
                self.probe_if::<PROBED>(Moment::Housekeeping);
                self.do_housekeeping();
            }
            if !self.choose() {
                self.probe_if::<PROBED>(Moment::Housekeeping);
                self.idle();
                continue;
            }
            if self.must_prepare() {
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
            self.engine.probe(moment);
        }
    }

    #[inline(always)]
    fn take_turn<const PROBED: bool>(&mut self) {
        self.start_turn();
        self.probe_if::<PROBED>(Moment::TurnStart);
        mark!(Turn);
        // SAFETY: its turn has started, and the loop holds no term.
        let stop = unsafe { self.engine.run_process() };
        mark!(Scheduler);
        self.probe_if::<PROBED>(Moment::TurnEnd);
        let spent = self.end_turn();
        if self.was_turn_unusual() && self.end_unusual_turn(stop) {
            return;
        }
        match stop {
            Stop::Waiting => self.wait(),
            Stop::Preempted => self.preempt(spent),
            Stop::Exited(reason) => process::finish_exit(self, reason),
            Stop::OutOfMemory => process::exit_for_memory(self),
            Stop::Crashed(reason) => {
                process::log_crash(self, reason);
                process::finish_exit(self, reason);
            }
        }
    }

    /// Tells whether the running process is gone.
    #[inline(never)]
    fn end_unusual_turn(&mut self, stop: Stop) -> bool {
        process::end_operation(self);
        let is_gone = process::exit_if_killed(self);
        if !is_gone && self.process().is_traced() && matches!(stop, Stop::Waiting | Stop::Preempted) {
            trace::trace_turn_end(self);
        }
        is_gone
    }

    /// Deals with whatever is unusual about the chosen process, and tells whether it is to run.
    #[inline(never)]
    fn prepare_turn(&mut self) -> bool {
        if self.process().is_pinned() {
            self.requeue_last();
            return false;
        }
        let has_yielded = self.process().has_yielded();
        if !has_yielded && !self.collect_before_turn() || self.pass_turn() {
            return false;
        }
        if self.process().is_traced() {
            trace::trace_turn_start(self);
        }
        if has_yielded {
            mark!(Turn);
            self.count_switch();
            if self.engine.probes.follow_turns {
                self.engine.probe(Moment::TurnStart);
            }
            // SAFETY: the loop's frames own nothing.
            unsafe { self.resume_operation() }
        }
        true
    }

    /// Tells whether the chosen process is still there.
    fn collect_before_turn(&mut self) -> bool {
        if self.heap().wants_collection && !self.process().is_killed() {
            // SAFETY: the loop holds no term.
            unsafe { self.engine.collect_before_turn() };
        }
        process::end_operation(self);
        !process::exit_if_killed(self)
    }

    #[cold]
    fn do_housekeeping(&mut self) {
        ATTENTION.store(false, Relaxed);
        self.platform.heartbeat();
        // SAFETY: no process is running, and the loop holds no term.
        unsafe { self.watch_reserve() };
        process::release_overdue_tables(self);
        trace::end_abandoned_sessions(self);
        if self.platform.has_break() && self.options.break_handling == sunbeam_flags::BreakHandling::Menu {
            post_mortem::show_break_menu(self);
        }
        process::fire_timers(self);
        distribution::serve_controllers(self);
        io::poll_io(self);
        system_monitor::report(self);
        trace::report_collections(self);
        trace::report_runnable(self);
        // SAFETY: as above.
        unsafe {
            self.engine.reclaim_code_and_literals();
            if self.platform.is_short_of_memory() {
                self.weed_timers();
                self.trim_heaps();
            }
        }
        // None of that was the next process's work.
        _ = (work::settle(), Fate::take());
    }

    #[cold]
    fn idle(&mut self) {
        // SAFETY: no process is running, and the loop holds no term.
        unsafe { self.engine.reclaim_literals(true) };
        if self.has_queued() {
            return;
        }
        let start = self.platform.monotonic_time();
        trace::report_sleep(self, |vm| vm.engine.during(Moment::Idle, |engine| engine.platform.idle()));
        self.system.idle_time += self.platform.monotonic_time() - start;
    }
}
