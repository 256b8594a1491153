//! `process_info`.

use alloc::rc::Rc;

use sunbeam_observe::trace;
use sunbeam_platform::Stream;
use sunbeam_process::{Process, RemotePid, Status};
use sunbeam_term::build::{Build, List, name};
use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Result, Term, atom, bifs};

use super::require_local_pid;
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

const OTHER_ITEMS: &str = "backtrace binary catchlevel current_location current_stacktrace fullsweep_after \
    garbage_collection_info label last_calls max_heap_size memory message_queue_data messages min_bin_vheap_size \
    min_heap_size monitored_by monitors parent registered_name sequential_trace_token trace";

/// Those that every release has.
pub(super) fn items() -> impl Iterator<Item = &'static str> {
    SUMMARY.into_iter().chain(OTHER_ITEMS.split(' '))
}

const REDUCTIONS_PER_CALL: usize = 4;

fn summary(vm: &mut Vm, pid: Term) -> Result {
    let is_named = vm.lookup_mut(pid).is_some_and(|process| process.name().is_some());
    let items = vm.answer(List(is_named.then_some("registered_name").into_iter().chain(SUMMARY)))?;
    process_info(vm, pid, items)
}

/// The answer is put together on a heap that is never collected, and so may point into the process.
fn process_info(vm: &mut Vm, pid: Term, items: Term) -> Result {
    require_local_pid(pid)?;
    // Bad items are refused even for a dead process.
    let is_alive = vm.is_alive(pid);
    let pid = if is_alive { pid } else { vm.pid() };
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
    let is_own = pid == vm.pid();
    let pin = vm.lookup_mut(pid).filter(|_| !is_own).and_then(Process::pin);
    let copy = if is_own || pin.is_some() {
        vm.may_yield(|process| process.context.heap.copy(answer))
    } else {
        vm.heap().copy(answer)
    };
    copy.map_err(|fault| vm.before_changes(fault))
}

fn value(vm: &mut Vm, heap: &mut Heap, pid: Term, item: Term) -> Result {
    // In ERTS a process answers for these itself, and tools see that in its reductions.
    if pid != vm.pid() && matches!(name(item), "backtrace" | "current_stacktrace" | "dictionary" | "messages")
    {
        vm.lookup_mut(pid).map(Process::charge_reduction);
    }
    match name(item) {
        "current_function" => {
            let [module, function, arity, _] = current_location(vm, heap, pid)?.as_array().or_badarg()?;
            heap.tuple(&[module, function, arity])
        }
        "current_location" => current_location(vm, heap, pid),
        "current_stacktrace" => {
            List(vm.engine.frame_terms(heap, pid, vm.engine.backtrace_depth)?).build(heap)
        }
        "sequential_trace_token" => trace::sequential::token_of(vm, heap, pid),
        "trace" => Ok(trace::trace_bits(vm, pid).into()),
        "backtrace" => vm.engine.backtrace_text(heap, pid).and_then(|text| heap.binary(text.as_bytes())),
        _ => plain_value(vm, vm.lookup(pid).or_badarg()?, heap, item),
    }
}

fn current_location(vm: &mut Vm, heap: &mut Heap, pid: Term) -> Result {
    let newest = vm.engine.frame_terms(heap, pid, 1)?.pop();
    let process = vm.lookup(pid).or_badarg()?;
    match (process.status(), newest) {
        (Status::Hibernating, _) => ("erlang", "hibernate", 3, Term::NIL).build(heap),
        (_, Some(frame)) => Ok(frame),
        (_, None) => {
            let (module, function, arity) = process.initial_call();
            (module, function, arity, Term::NIL).build(heap)
        }
    }
}

fn display(vm: &mut Vm, pid: Term, kind: Term) -> Result {
    if name(kind) != "backtrace" {
        return Ok(atom::BADOPT);
    }
    if !vm.is_alive(pid) {
        return Ok(atom::BADARG);
    }
    let text = vm.engine.backtrace_text(&mut Heap::default(), pid)?;
    vm.platform.write(Stream::Error, text.as_bytes());
    Ok(atom::TRUE)
}

fn plain_value(vm: &Vm, process: &Process, heap: &mut Heap, item: Term) -> Result {
    let dictionary = process.dictionary.as_ref().filter(|_| !process.flags().sensitive);
    let lookup = |key| dictionary.and_then(|dictionary| dictionary.get(key)).unwrap_or(atom::UNDEFINED);
    if let Some([kind, key]) = item.as_array() {
        return (name(kind) == "dictionary").then(|| lookup(key)).or_badarg();
    }
    match name(item) {
        "registered_name" => Ok(process.name().unwrap_or(Term::NIL)),
        "message_queue_len" => process.mailbox.messages().len().build(heap),
        "messages" if process.flags().sensitive => Ok(Term::NIL),
        "messages" => heap.list(process.mailbox.messages().iter().copied()),
        "dictionary" => List(dictionary.iter().flat_map(|dictionary| dictionary.pairs())).build(heap),
        "label" => Ok(lookup(atom::intern("$process_label")?)),
        "initial_call" => process.initial_call().build(heap),
        "status" => process.status_name().build(heap),
        "trap_exit" => process.traps_exits.build(heap),
        "priority_messages" if release::has(Feature::PriorityMessages) => {
            Ok((vm.takes_priority_messages(process) || vm.distribution.has_priority_link(process.pid()))
                .into())
        }
        "error_handler" => Ok(process.error_handler),
        "priority" => process.priority().name().build(heap),
        "group_leader" => Ok(process.group_leader),
        "parent" => {
            vm.distribution.parent(process.pid()).map_or(Ok(process.parent()), |parent| parent.build(heap))
        }
        "reductions" => (process.reductions_so_far() + process.binary_work() as u64).build(heap),
        "links" => local_and_remote(heap, process.relations.links(), vm.distribution.links(process.pid())),
        "monitored_by" => local_and_remote(
            heap,
            process.relations.monitored_by(),
            vm.distribution.monitored_by(process.pid()),
        ),
        "monitors" => heap.list_with(process.relations.monitors(), |heap, monitor| {
            (monitor.kind(), monitor.item(heap)?).build(heap)
        }),
        "suspending" => List(
            process.suspending().filter(|&(pid, _)| vm.is_alive(pid)).map(|(pid, count)| (pid, count, 0)),
        )
        .build(heap),
        "catchlevel" => {
            let is_catch = |word: &&Term| word.raw() & Term::WIDE_MASK == Term::CATCH_TAG;
            process.stack.words().iter().filter(is_catch).count().build(heap)
        }
        "last_calls" => sunbeam_observe::trace::last_calls(vm, process.pid(), heap),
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
