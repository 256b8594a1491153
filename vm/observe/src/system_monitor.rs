//! `erlang:system_monitor` and `trace:system`: reports of long collections and turns, large heaps and long queues.
//!
//! While it is on, the scheduler is asked for attention after every turn. While it is off, it costs nothing.

use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_process::{self as process, CollectionWatch, MILLISECOND, Noticed};
use sunbeam_term::build::{Build, List, name};
use sunbeam_term::{Heap, OrBadarg, Result, Term, TryVec, WordMap, atom};

use crate::{Host, trace};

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
    /// The id of the trace session that it belongs to, if any.
    session: Option<Term>,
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

impl Thresholds {
    /// Takes `{Event, Value}`, in which `false` turns the event off.
    fn change(&mut self, heap: &mut Heap, option: Term) -> Result<()> {
        let [event, value] = option.as_array().or_badarg()?;
        let new = match value.as_bool() {
            Some(false) => Thresholds::default(),
            Some(true) => Thresholds::parse(heap.list([event])?)?,
            None => Thresholds::parse(heap.list([option])?)?,
        };
        match name(event) {
            "long_gc" => self.long_gc = new.long_gc,
            "long_schedule" => self.long_schedule = new.long_schedule,
            "large_heap" => self.large_heap = new.large_heap,
            "long_message_queue" => self.long_message_queue = new.long_message_queue,
            "busy_port" => self.busy_port = new.busy_port,
            "busy_dist_port" => self.busy_dist_port = new.busy_dist_port,
            _ => false.or_badarg()?,
        }
        Ok(())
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

fn collection_report(heap: &mut Heap, &Noticed { pid, took, usage, stack, .. }: &Noticed) -> Result {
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
    fn wants(&self, noticed: &Noticed) -> bool {
        let (value, threshold) = match noticed.took {
            Some(took) => (took, self.thresholds.long_gc),
            None => (noticed.heap_words, self.thresholds.large_heap),
        };
        noticed.pid != self.receiver && (1..=value).contains(&threshold)
    }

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

fn settings(vm: &mut impl Host, session: Option<Term>) -> Option<(Term, Thresholds)> {
    let monitor = vm.system_monitors().iter().find(|monitor| monitor.session == session)?;
    Some((monitor.receiver, monitor.thresholds)).filter(|settings| vm.is_alive(settings.0))
}

/// `{Receiver, Options}`, or `undefined`.
pub fn get(vm: &mut impl Host) -> Result {
    settings(vm, None).map_or(Ok(atom::UNDEFINED), |on| on.build(vm.heap()))
}

pub fn get_of_session(vm: &mut impl Host, handle: Term) -> Result {
    let (id, _) = trace::session_and_tracer(vm, handle)?;
    settings(vm, Some(id)).map_or(Ok(atom::UNDEFINED), |on| on.build(vm.heap()))
}

/// Returns the old settings.
pub fn set(vm: &mut impl Host, receiver: Term, options: Term) -> Result {
    set_for(vm, None, receiver, options)
}

fn set_for(vm: &mut impl Host, session: Option<Term>, receiver: Term, options: Term) -> Result {
    let old = settings(vm, session).map_or(Ok(atom::UNDEFINED), |on| on.build(vm.heap()))?;
    let is_on = receiver != atom::UNDEFINED && !options.is_nil();
    let new = is_on.then(|| Thresholds::parse(options)).transpose()?;
    replace(vm, session, receiver, new).and(Ok(old))
}

/// The receiver `session` is the session's tracer, and the options are then changes.
pub fn set_in_session(vm: &mut impl Host, handle: Term, receiver: Term, options: Term) -> Result {
    let (id, tracer) = trace::session_and_tracer(vm, handle)?;
    if receiver != atom::SESSION {
        return set_for(vm, Some(id), receiver, options);
    }
    let mut thresholds = settings(vm, Some(id)).map(|settings| settings.1).unwrap_or_default();
    options.elements()?.try_for_each(|option| thresholds.change(vm.heap(), option))?;
    replace(vm, Some(id), tracer.or_badarg()?, Some(thresholds)).and(Ok(atom::OK))
}

fn replace(vm: &mut impl Host, session: Option<Term>, receiver: Term, new: Option<Thresholds>) -> Result<()> {
    (new.is_none() || vm.is_alive(receiver)).or_badarg()?;
    let turn = (vm.platform.monotonic_time(), vm.switches());
    let new = new.map(|thresholds| Monitor {
        session,
        receiver,
        thresholds,
        turn,
        long_queues: WordMap::default(),
    });
    vm.system_monitors().retain(|monitor| monitor.session != session);
    vm.system_monitors().try_extend(new)?;
    watch_collections(vm);
    ATTENTION.store(true, Ordering::Relaxed);
    Ok(())
}

/// Has the scheduler note what passes the lowest of the thresholds.
fn watch_collections(vm: &mut impl Host) {
    let (clock, monitors) = (vm.platform, vm.system_monitors());
    let lowest = |of: fn(&Thresholds) -> usize| {
        monitors.iter().map(|monitor| of(&monitor.thresholds)).filter(|&it| it != 0).min().unwrap_or(0)
    };
    let (milliseconds, heap_words) = (lowest(|it| it.long_gc), lowest(|it| it.large_heap));
    let is_on = !monitors.is_empty();
    vm.watch_collections(is_on.then_some(CollectionWatch { milliseconds, heap_words, clock }));
}

pub fn report_busy_connection(vm: &mut impl Host, sender: Term, controller: Term) {
    for index in 0..vm.system_monitors().len() {
        let Monitor { receiver, thresholds, .. } = vm.system_monitors()[index];
        if thresholds.busy_dist_port {
            process::deliver_with(vm, receiver, |heap| {
                ("monitor", sender, "busy_dist_port", controller).build(heap)
            });
        }
    }
}

/// Reports on the turn that has just ended, and asks to be called again after the next.
#[inline]
pub fn report(vm: &mut impl Host) {
    if !vm.system_monitors().is_empty() {
        report_to_all(vm);
    }
}

#[inline(never)]
fn report_to_all(vm: &mut impl Host) {
    let (mut monitors, collections) = (core::mem::take(vm.system_monitors()), vm.take_noticed_collections());
    let (count, pid) = (monitors.len(), vm.pid());
    monitors.retain(|it| vm.is_alive(it.receiver) && it.session.is_none_or(|id| trace::has_session(vm, id)));
    for monitor in &mut monitors {
        for noticed in collections.iter().filter(|noticed| monitor.wants(noticed)) {
            process::deliver_with(vm, monitor.receiver, |heap| collection_report(heap, noticed));
        }
        if monitor.turn.1 != vm.switches() && vm.is_alive(pid) && pid != monitor.receiver {
            report_turn(vm, monitor, pid);
        }
        monitor.long_queues.retain(|&pid, ()| vm.is_alive(pid));
        monitor.turn = (vm.platform.monotonic_time(), vm.switches());
    }
    *vm.system_monitors() = monitors;
    if vm.system_monitors().len() != count {
        watch_collections(vm);
    }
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
