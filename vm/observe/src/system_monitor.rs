//! `erlang:system_monitor`: reports of long collections and turns, large heaps and long queues.
//!
//! While it is on, the scheduler is asked for attention after every turn. While it is off, it costs nothing.

use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_process::{self as process, CollectionWatch, MILLISECOND, Noticed};
use sunbeam_term::build::{Build, List, name};
use sunbeam_term::{Heap, OrBadarg, Result, Term, WordMap, atom};

use crate::Host;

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

pub struct Monitor {
    receiver: Term,
    thresholds: Thresholds,

    /// When the scheduler last left to take a turn, and how many it had taken.
    turn: (u64, u64),

    long_queues: WordMap<Term, ()>,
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

fn collection_report(heap: &mut Heap, Noticed { pid, took, usage, stack }: Noticed) -> Result {
    let info = took.map(|took| ("timeout", took)).into_iter().chain([
        ("old_heap_block_size", usage.old_size),
        ("heap_block_size", usage.young_size),
        ("mbuf_size", 0),
        ("stack_size", stack),
        ("old_heap_size", usage.old_used),
        ("heap_size", usage.young_used),
    ]);
    ("monitor", pid, if took.is_some() { "long_gc" } else { "large_heap" }, List(info)).build(heap)
}

impl Monitor {
    /// Whether the queue has become long, or short again. `None` if it is as it was.
    fn check_queue(&mut self, pid: Term, length: usize) -> Option<bool> {
        let (short, long) = self.thresholds.long_message_queue;
        if length <= short {
            return self.long_queues.remove(&pid).map(|()| false);
        }
        let is_long = long != 0 && length >= long && self.long_queues.try_reserve(1).is_ok();
        (is_long && self.long_queues.insert(pid, ()).is_none()).then_some(true)
    }
}

/// `{Receiver, Options}`, or `undefined`.
pub fn get(vm: &mut impl Host) -> Result {
    let settings = vm.system_monitor().as_ref().map(|monitor| (monitor.receiver, monitor.thresholds));
    settings.filter(|settings| vm.is_alive(settings.0)).map_or(Ok(atom::UNDEFINED), |on| on.build(vm.heap()))
}

/// Returns the old settings.
pub fn set(vm: &mut impl Host, receiver: Term, options: Term) -> Result {
    let (old, clock) = (get(vm)?, vm.platform);
    let new = if receiver == atom::UNDEFINED || options.is_nil() {
        None
    } else {
        vm.is_alive(receiver).or_badarg()?;
        let (thresholds, turn) = (Thresholds::parse(options)?, (clock.monotonic_time(), vm.switches()));
        Some(Monitor { receiver, thresholds, turn, long_queues: WordMap::default() })
    };
    let watch = |Thresholds { long_gc, large_heap, .. }| CollectionWatch {
        receiver,
        milliseconds: long_gc,
        heap_words: large_heap,
        clock,
    };
    vm.watch_collections(new.as_ref().map(|monitor| watch(monitor.thresholds)));
    *vm.system_monitor() = new;
    ATTENTION.store(true, Ordering::Relaxed);
    Ok(old)
}

pub fn report_busy_connection(vm: &mut impl Host, sender: Term, controller: Term) {
    if let Some(Monitor { receiver, thresholds: Thresholds { busy_dist_port: true, .. }, .. }) =
        *vm.system_monitor()
    {
        process::deliver_with(vm, receiver, |heap| {
            ("monitor", sender, "busy_dist_port", controller).build(heap)
        });
    }
}

/// Reports on the turn that has just ended, and asks to be called again after the next.
pub fn report(vm: &mut impl Host) {
    let Some(mut monitor) = vm.system_monitor().take() else { return };
    if !vm.is_alive(monitor.receiver) {
        return vm.watch_collections(None);
    }
    for noticed in vm.take_noticed_collections() {
        process::deliver_with(vm, monitor.receiver, |heap| collection_report(heap, noticed));
    }
    let pid = vm.pid();
    if monitor.turn.1 != vm.switches() && vm.is_alive(pid) && pid != monitor.receiver {
        report_turn(vm, &mut monitor, pid);
    }
    monitor.long_queues.retain(|&pid, ()| vm.is_alive(pid));
    monitor.turn = (vm.platform.monotonic_time(), vm.switches());
    *vm.system_monitor() = Some(monitor);
    if vm.has_queued() {
        ATTENTION.store(true, Ordering::Relaxed);
    }
}

fn report_turn(vm: &mut impl Host, monitor: &mut Monitor, pid: Term) {
    let took = ((vm.platform.monotonic_time() - monitor.turn.0) / MILLISECOND) as usize;
    if (1..=took).contains(&monitor.thresholds.long_schedule) {
        let function = vm.engine().newest_frame(pid).map(|frame| frame.function);
        process::deliver_with(vm, monitor.receiver, |heap| {
            let out = function.map_or(Ok(atom::UNDEFINED), |function| {
                (function.module_name, function.name, usize::from(function.arity)).build(heap)
            })?;
            let info = [("timeout", took.into()), ("in", atom::UNDEFINED), ("out", out)];
            ("monitor", pid, "long_schedule", info).build(heap)
        });
    }
    if let Some(is_long) = monitor.check_queue(pid, vm.process().mailbox.messages().len()) {
        process::deliver_with(vm, monitor.receiver, |heap| {
            ("monitor", pid, "long_message_queue", is_long).build(heap)
        });
    }
}
