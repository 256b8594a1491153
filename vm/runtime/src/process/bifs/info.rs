//! `process_info`.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_platform::Stream;
use sunbeam_term::fun::Origin;
use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Result, Term, atom, bifs, fallible, work};

use super::require_local_pid;
use crate::distribution::RemotePid;
use crate::process::build::{Build, List, name};
use crate::process::scheduler::SLICE;
use crate::process::{Process, Status, state_flag};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "process_info"/1 => summary,
        "process_info"/2 => process_info,
    }
    erts_internal {
        "process_display"/2 => display,
    }
};

const SUMMARY: [&str; 16] = [
    "current_function",
    "initial_call",
    "status",
    "message_queue_len",
    "links",
    "dictionary",
    "trap_exit",
    "error_handler",
    "priority",
    "group_leader",
    "total_heap_size",
    "heap_size",
    "stack_size",
    "reductions",
    "garbage_collection",
    "suspending",
];

const BACKTRACE_DEPTH: usize = 1000;
const REDUCTIONS_PER_CALL: usize = 4;
const REDUCTIONS_PER_FRAME: usize = 100;

fn summary(vm: &mut Vm, pid: Term) -> Result {
    let is_named = vm.process_mut(pid).is_some_and(|process| process.relations.name.is_some());
    let items = vm.answer(List(is_named.then_some("registered_name").into_iter().chain(SUMMARY)))?;
    process_info(vm, pid, items)
}

/// The answer is put together on a heap that is never collected, and so may point into the process.
fn process_info(vm: &mut Vm, pid: Term, items: Term) -> Result {
    require_local_pid(pid)?;
    // Bad items are refused even for a dead process.
    let is_alive = vm.is_alive(pid);
    let pid = if is_alive { pid } else { vm.process.pid() };
    let mut scratch = Heap::default();
    vm.context().spend(REDUCTIONS_PER_CALL);
    let mut pair = |heap: &mut Heap, item: Term| (item, value(vm, heap, pid, item)?).build(heap);
    let answer =
        if items.is_list() { scratch.list_with(items.elements()?, pair) } else { pair(&mut scratch, items) }?;
    match answer.as_array() {
        _ if !is_alive => Ok(atom::UNDEFINED),
        Some([atom::REGISTERED_NAME, Term::NIL]) => Ok(Term::NIL),
        _ => vm.heap().copy_if_short(answer).map_or_else(|| copy_long_answer(vm, pid, answer), Ok),
    }
}

fn copy_long_answer(vm: &mut Vm, pid: Term, answer: Term) -> Result {
    let is_own = pid == vm.process.pid();
    let pin = vm.process_mut(pid).filter(|_| !is_own).and_then(Process::pin);
    let copy = if is_own || pin.is_some() {
        vm.may_yield(|process| process.context.heap.copy(answer))
    } else {
        vm.heap().copy(answer)
    };
    copy.map_err(|fault| vm.before_changes(fault))
}

fn value(vm: &mut Vm, heap: &mut Heap, pid: Term, item: Term) -> Result {
    match name(item) {
        "current_function" => {
            let [module, function, arity, _] = current_location(vm, heap, pid)?.as_array().or_badarg()?;
            heap.tuple(&[module, function, arity])
        }
        "current_location" => current_location(vm, heap, pid),
        "current_stacktrace" => List(frames(vm, heap, pid, vm.engine.backtrace_depth)?).build(heap),
        "trace" => Ok(vm.trace_bits(pid).into()),
        "backtrace" => vm.backtrace_text(heap, pid).and_then(|text| heap.binary(text.as_bytes())),
        _ => plain_value(vm, vm.scheduler.table.get(pid).or_badarg()?, heap, item),
    }
}

fn frames(vm: &mut Vm, heap: &mut Heap, pid: Term, depth: usize) -> Result<Vec<Term>> {
    let frames = vm.frames_of(pid, depth)?;
    vm.context().spend(frames.len() * REDUCTIONS_PER_FRAME);
    fallible::try_collected(frames.into_iter().map(|frame| frame.to_term(heap)))
}

fn current_location(vm: &mut Vm, heap: &mut Heap, pid: Term) -> Result {
    let newest = frames(vm, heap, pid, 1)?.pop();
    let process = vm.scheduler.table.get(pid).or_badarg()?;
    match (process.status, newest) {
        (Status::Hibernating, _) => ("erlang", "hibernate", 3, Term::NIL).build(heap),
        (_, Some(frame)) => Ok(frame),
        (_, None) => {
            let (module, function, arity) = process.initial_call();
            (module, function, arity, Term::NIL).build(heap)
        }
    }
}

impl Vm {
    pub fn backtrace_text(&mut self, heap: &mut Heap, pid: Term) -> Result<String> {
        let is_sensitive = self.process_mut(pid).is_some_and(|process| process.flags().sensitive);
        let frames = frames(self, heap, pid, if is_sensitive { 0 } else { BACKTRACE_DEPTH })?;
        fallible::text(core::fmt::from_fn(|out| {
            let mut frames = frames.iter().copied().filter_map(Term::as_array);
            frames.try_for_each(|[module, function, arity, location]| {
                writeln!(out, "{module}:{function}/{arity} {location}")
            })
        }))
    }
}

fn display(vm: &mut Vm, pid: Term, kind: Term) -> Result {
    if name(kind) != "backtrace" {
        return Ok(atom::BADOPT);
    }
    if !vm.is_alive(pid) {
        return Ok(atom::BADARG);
    }
    let text = vm.backtrace_text(&mut Heap::default(), pid)?;
    vm.platform.write(Stream::Error, text.as_bytes());
    Ok(atom::TRUE)
}

impl Process {
    pub fn initial_call(&self) -> (Term, Term, usize) {
        match self.initial_call.map(|entry| (entry, &entry.origin)) {
            Some((entry, &Origin::Export { function })) => (entry.module, function, entry.arity.into()),
            _ => (atom::ERLANG, atom::APPLY, 2),
        }
    }

    pub fn status_name(&self) -> &'static str {
        match self.status {
            _ if self.has_state_flag(state_flag::SUSPENDED) => "suspended",
            Status::Waiting | Status::Hibernating => "waiting",
            Status::Queued | Status::Parked => "runnable",
            Status::Running => "running",
        }
    }

    /// With those of the time slice that it is in.
    pub fn reductions_so_far(&self) -> u64 {
        let spent = if self.status == Status::Running {
            SLICE - self.context.reductions + work::unsettled() as isize
        } else {
            0
        };
        (self.reductions + spent as i64).max(0) as u64
    }
}

fn plain_value(vm: &Vm, process: &Process, heap: &mut Heap, item: Term) -> Result {
    let dictionary = process.dictionary.as_ref().filter(|_| !process.flags().sensitive);
    let lookup = |key| dictionary.and_then(|dictionary| dictionary.get(key)).unwrap_or(atom::UNDEFINED);
    if let Some([kind, key]) = item.as_array() {
        return (name(kind) == "dictionary").then(|| lookup(key)).or_badarg();
    }
    match name(item) {
        "registered_name" => Ok(process.relations.name.unwrap_or(Term::NIL)),
        "message_queue_len" => process.mailbox.messages().len().build(heap),
        "messages" if process.flags().sensitive => Ok(Term::NIL),
        "messages" => heap.list(process.mailbox.messages().iter().copied()),
        "dictionary" => List(dictionary.iter().flat_map(|dictionary| dictionary.pairs())).build(heap),
        "label" => Ok(lookup(atom::intern("$process_label")?)),
        "initial_call" => process.initial_call().build(heap),
        "status" => process.status_name().build(heap),
        "trap_exit" => process.traps_exits.build(heap),
        "error_handler" => Ok(process.error_handler),
        "priority" => process.priority.name().build(heap),
        "group_leader" => Ok(process.group_leader),
        "parent" => {
            vm.distribution.parent(process.pid()).map_or(Ok(process.parent), |parent| parent.build(heap))
        }
        "reductions" => (process.reductions_so_far() + process.binary_work() as u64).build(heap),
        "links" => local_and_remote(heap, process.relations.links(), vm.distribution.links(process.pid())),
        "monitored_by" => local_and_remote(
            heap,
            process.relations.monitored_by(),
            vm.distribution.monitored_by(process.pid()),
        ),
        "monitors" => {
            let watches = process.relations.ties.iter().flat_map(|ties| ties.watches.iter());
            let monitors = watches.filter(|(_, watch)| !watch.target.is_nil());
            heap.list_with(monitors, |heap, (_, watch)| (watch.kind(), watch.item(heap)?).build(heap))
        }
        "suspending" => {
            let suspending = process.settings.iter().flat_map(|settings| settings.suspending.iter());
            List(suspending.filter(|&(pid, _)| vm.is_alive(pid)).map(|(pid, &count)| (pid, count, 0)))
                .build(heap)
        }
        "catchlevel" => {
            let is_catch = |word: &&Term| word.raw() & Term::WIDE_MASK == Term::CATCH_TAG;
            process.stack.words().iter().filter(is_catch).count().build(heap)
        }
        "last_calls" if process.flags().save_calls == 0 => Ok(atom::FALSE),
        "last_calls" | "sequential_trace_token" => Ok(Term::NIL),
        "binary" => heap.list_with(process.heaps().flat_map(Heap::buffers), |heap, buffer| {
            (buffer.start().addr(), buffer.used_bits.get().div_ceil(8), Rc::strong_count(&buffer) - 1)
                .build(heap)
        }),
        "save_calls" | "sensitive" => Err(Fault::Badarg),
        item => memory_value(process, heap, item),
    }
}

fn local_and_remote(
    heap: &mut Heap,
    local: impl Iterator<Item = Term>,
    remote: impl Iterator<Item = RemotePid>,
) -> Result {
    let remote = List(remote).build(heap)?;
    heap.list(local.chain(remote.heads()))
}

fn memory_value(process: &Process, heap: &mut Heap, item: &str) -> Result {
    let (usage, flags) = (process.own_heap().usage(), process.flags());
    let young_size = usage.young_size + process.stack.room();
    match item {
        "memory" => process.memory().build(heap),
        "total_heap_size" => process.total_heap_size().build(heap),
        "heap_size" => young_size.build(heap),
        "stack_size" => process.stack.depth().build(heap),
        "garbage_collection" => [
            ("max_heap_size", flags.heap_limit.build(heap)?),
            ("min_bin_vheap_size", flags.min_bin_vheap_size.into()),
            ("min_heap_size", flags.min_heap_size.into()),
            ("fullsweep_after", flags.fullsweep_after.into()),
            ("minor_gcs", usage.minor_collections.into()),
        ]
        .build(heap),
        "garbage_collection_info" => [
            ("old_heap_block_size", usage.old_size),
            ("heap_block_size", young_size),
            ("mbuf_size", 0),
            ("recent_size", 0),
            ("stack_size", process.stack.depth()),
            ("old_heap_size", usage.old_used),
            ("heap_size", usage.young_used),
            ("bin_vheap_size", process.context.heap.young_shared_bytes() / size_of::<Term>()),
            ("bin_vheap_block_size", flags.min_bin_vheap_size),
            ("bin_old_vheap_size", 0),
            ("bin_old_vheap_block_size", flags.min_bin_vheap_size),
        ]
        .build(heap),
        flag => flags.get(heap, flag),
    }
}
