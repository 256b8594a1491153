//! `erlang:system_monitor`: reports of long collections and turns, large heaps and long queues.
//!
//! While it is on, the scheduler is asked for attention after every turn. While it is off, it costs nothing.

use alloc::vec::Vec;
use core::mem::take;
use core::sync::atomic::Ordering;

use sunbeam_platform::{ATTENTION, Platform};
use sunbeam_term::{Global, Heap, HeapUse, OrBadarg, Reserved, Result, Term, WordMap, atom};

use super::Process;
use super::build::{Build, List, name};
use super::timers::MILLISECOND;
use crate::vm::Vm;

/// Outside the VM, since a collection sees only its process.
static MONITOR: Global<Option<Monitor>> = Global::new(None);

/// A threshold of 0 is off.
#[derive(Clone, Copy, Default)]
struct Thresholds {
    long_gc: usize,
    long_schedule: usize,
    large_heap: usize,
    /// A queue is long from the second length up, until it is down to the first.
    long_message_queue: (usize, usize),
    busy_port: bool,
    busy_dist_port: bool,
}

struct Monitor {
    receiver: Term,
    thresholds: Thresholds,
    clock: &'static dyn Platform,
    /// When the scheduler last left to take a turn, and how many it had taken.
    turn: (u64, u64),
    collections: Vec<Collected>,
    long_queues: WordMap<Term, ()>,
}

struct Collected {
    pid: Term,
    /// In milliseconds, for a long collection. `None` reports a large heap.
    took: Option<usize>,
    usage: HeapUse,
    stack: usize,
}

impl Thresholds {
    fn parse(options: Term) -> Result<Thresholds> {
        let mut parsed = Thresholds::default();
        for option in options.elements()? {
            let [key, value] = option.as_array().unwrap_or([option, Term::NONE]);
            let least_one = || value.as_usize().map(|threshold| threshold.max(1)).or_badarg();
            match name(key) {
                "long_gc" => parsed.long_gc = least_one()?,
                "long_schedule" => parsed.long_schedule = least_one()?,
                "large_heap" => parsed.large_heap = least_one()?,
                "long_message_queue" => {
                    let [short, long] = value.as_array().or_badarg()?.map(Term::as_usize);
                    parsed.long_message_queue = short.zip(long).filter(|_| short < long).or_badarg()?;
                }
                "busy_port" if key == option => parsed.busy_port = true,
                "busy_dist_port" if key == option => parsed.busy_dist_port = true,
                _ => false.or_badarg()?,
            }
        }
        Ok(parsed)
    }
}

impl Build for Thresholds {
    fn build(self, heap: &mut Heap) -> Result {
        let options = [
            (self.busy_dist_port, "busy_dist_port".build(heap)?),
            (self.busy_port, "busy_port".build(heap)?),
            (self.large_heap != 0, ("large_heap", self.large_heap).build(heap)?),
            (self.long_message_queue.1 != 0, ("long_message_queue", self.long_message_queue).build(heap)?),
            (self.long_schedule != 0, ("long_schedule", self.long_schedule).build(heap)?),
            (self.long_gc != 0, ("long_gc", self.long_gc).build(heap)?),
        ];
        List(options.into_iter().filter_map(|(is_on, option)| is_on.then_some(option))).build(heap)
    }
}

impl Build for Collected {
    fn build(self, heap: &mut Heap) -> Result {
        let info = self.took.map(|took| ("timeout", took)).into_iter().chain([
            ("old_heap_block_size", self.usage.old_size),
            ("heap_block_size", self.usage.young_size),
            ("mbuf_size", 0),
            ("stack_size", self.stack),
            ("old_heap_size", self.usage.old_used),
            ("heap_size", self.usage.young_used),
        ]);
        ("monitor", self.pid, if self.took.is_some() { "long_gc" } else { "large_heap" }, List(info))
            .build(heap)
    }
}

impl Monitor {
    fn milliseconds_since(&self, start: u64) -> usize {
        ((self.clock.monotonic_time() - start) / MILLISECOND) as usize
    }

    /// Whether the queue has become long, or short again. `None` if it is as it was.
    fn judge_queue(&mut self, pid: Term, length: usize) -> Option<bool> {
        let (short, long) = self.thresholds.long_message_queue;
        if length <= short {
            return self.long_queues.remove(&pid).map(|()| false);
        }
        let is_long = long != 0 && length >= long && self.long_queues.try_reserve(1).is_ok();
        (is_long && self.long_queues.insert(pid, ()).is_none()).then_some(true)
    }
}

fn exceeds(value: usize, threshold: usize) -> bool {
    threshold != 0 && value >= threshold
}

/// The time, if collections are being watched.
#[inline(always)]
pub fn before_collection() -> Option<u64> {
    MONITOR.with(|monitor| monitor.as_ref().map(|monitor| monitor.clock.monotonic_time()))
}

#[cold]
pub fn after_collection(process: &Process, start: u64) {
    MONITOR.with(|monitor| {
        let Some(monitor) = monitor.as_mut().filter(|monitor| monitor.receiver != process.pid()) else {
            return;
        };
        let took = monitor.milliseconds_since(start);
        let long = exceeds(took, monitor.thresholds.long_gc).then_some(Some(took));
        let large = exceeds(process.total_heap_size(), monitor.thresholds.large_heap).then_some(None);
        if monitor.collections.try_reserve(2).is_ok() {
            let (pid, usage, stack) = (process.pid(), process.context.heap.usage(), process.stack.depth());
            monitor.collections.extend_reserved(long.into_iter().chain(large).map(|took| Collected {
                pid,
                took,
                usage,
                stack,
            }));
        }
    });
}

impl Vm {
    /// `{Receiver, Options}`, or `undefined`.
    pub(super) fn system_monitor(&mut self) -> Result {
        let settings =
            MONITOR.with(|monitor| monitor.as_ref().map(|monitor| (monitor.receiver, monitor.thresholds)));
        settings
            .filter(|settings| self.is_alive(settings.0))
            .map_or(Ok(atom::UNDEFINED), |on| on.build(self.heap()))
    }

    /// Returns the old settings.
    pub(super) fn set_system_monitor(&mut self, receiver: Term, options: Term) -> Result {
        let old = self.system_monitor()?;
        let new = if receiver == atom::UNDEFINED || options.is_nil() {
            None
        } else {
            self.is_alive(receiver).or_badarg()?;
            Some(Monitor {
                receiver,
                thresholds: Thresholds::parse(options)?,
                clock: self.platform,
                turn: (self.platform.monotonic_time(), self.scheduler.switches),
                collections: Vec::new(),
                long_queues: WordMap::default(),
            })
        };
        MONITOR.with(|monitor| *monitor = new);
        ATTENTION.store(true, Ordering::Relaxed);
        Ok(old)
    }

    pub fn report_busy_connection(&mut self, sender: Term, carrier: Term) {
        let receiver = MONITOR.with(|monitor| {
            monitor
                .as_ref()
                .filter(|monitor| monitor.thresholds.busy_dist_port)
                .map(|monitor| monitor.receiver)
        });
        if let Some(receiver) = receiver {
            self.deliver_with(receiver, |heap| ("monitor", sender, "busy_dist_port", carrier).build(heap));
        }
    }

    /// Reports on the turn that has just ended, and asks to be called again after the next.
    pub(super) fn tell_system_monitor(&mut self) {
        let Some(mut monitor) = MONITOR.with(take).filter(|monitor| self.is_alive(monitor.receiver)) else {
            return;
        };
        for collected in take(&mut monitor.collections) {
            self.deliver_with(monitor.receiver, |heap| collected.build(heap));
        }
        let pid = self.process.pid();
        if monitor.turn.1 != self.scheduler.switches && self.is_alive(pid) && pid != monitor.receiver {
            self.report_turn(&mut monitor, pid);
        }
        monitor.long_queues.retain(|&pid, ()| self.is_alive(pid));
        monitor.turn = (self.platform.monotonic_time(), self.scheduler.switches);
        MONITOR.with(|place| *place = Some(monitor));
        if !self.scheduler.queues.is_empty() {
            ATTENTION.store(true, Ordering::Relaxed);
        }
    }

    fn report_turn(&mut self, monitor: &mut Monitor, pid: Term) {
        let took = monitor.milliseconds_since(monitor.turn.0);
        if exceeds(took, monitor.thresholds.long_schedule) {
            let function = self.newest_frame(pid).map(|frame| frame.function);
            self.deliver_with(monitor.receiver, |heap| {
                let out = function.map_or(Ok(atom::UNDEFINED), |function| {
                    (function.module_name, function.name, usize::from(function.arity)).build(heap)
                })?;
                let info = [("timeout", took.into()), ("in", atom::UNDEFINED), ("out", out)];
                ("monitor", pid, "long_schedule", info).build(heap)
            });
        }
        if let Some(is_long) = monitor.judge_queue(pid, self.process.mailbox.messages().len()) {
            self.deliver_with(monitor.receiver, |heap| {
                ("monitor", pid, "long_message_queue", is_long).build(heap)
            });
        }
    }
}
