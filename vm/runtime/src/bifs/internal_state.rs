//! `erts_debug`'s view of the runtime: those hooks of OTP's tests that mean something here.

use sunbeam_beam::Opcode;
use sunbeam_process::{Process, SLICE, machine_stack};
use sunbeam_term::build::{Build, List, Map, Text, name};
use sunbeam_term::identifier::Reference;
use sunbeam_term::{Bif, Buffer, Fault, Heap, OrBadarg, Result, Term, atom, bifs, fallible, hash, release};

use super::info;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erts_debug {
        "get_internal_state"/1 => |vm, item| match item.as_array() {
            Some([kind, subject]) => describe(vm, name(kind), subject),
            None => get(vm, item),
        },
        "set_internal_state"/2 => set,
        "instructions"/0 => |vm| vm.answer(List(Opcode::all_in(release::running()).iter().flatten().map(|it| Text(it.name())))),
    }
};

/// Longer would stop the node for good.
const LONGEST_SLEEP: usize = 10_000;

fn get(vm: &mut Vm, item: Term) -> Result {
    match name(item) {
        "available_internal_state" => Ok(vm.system.flag(item).unwrap_or(atom::FALSE)),
        "reds_left" => Ok(Term::small(vm.context().reductions as i64)),
        "stack_check" => Ok(machine_stack::depth().into()),
        "process_info_args" => vm.answer(List(info::items())),
        "persistent_term" => vm.answer(Map(&[("table", sunbeam_ets::persistent_count().into())])),
        // `processes/0` starts with any reductions, and takes the table as one chunk. The other figures are prices that it does not have.
        "processes_bif_info" => {
            let figures = [0, 1, vm.process_count(), 0, 0, 0, 0, 0, 0].map(Term::from);
            let fields =
                fallible::collected([atom::intern("ptab_list_bif_info")?].into_iter().chain(figures))?;
            vm.heap().tuple(&fields)
        }
        "monitoring_nodes" => {
            let subscribers = fallible::collected(vm.distribution.subscribers())?;
            vm.answer(List(subscribers))
        }
        // An identifier holds its node's name, so there is no table of nodes whose users could be counted.
        "node_and_dist_references" => {
            vm.answer((("node_references", Term::NIL), ("dist_references", Term::NIL)))
        }
        // As in every ERTS that is not built for debugging.
        "force_heap_frags" => Ok(atom::FALSE),
        "memory" => Err(vm.context().call(atom::ERLANG, item, &[])),
        "lc_graph" => Ok(atom::NOTSUP),
        _ => Err(Fault::Badarg),
    }
}

fn describe(vm: &mut Vm, kind: &str, subject: Term) -> Result {
    let scratch = &mut Heap::default();
    let answer = match kind {
        "binary_info" => {
            let size = subject.as_bits().or_badarg()?.size.div_ceil(8);
            match subject.as_slice().and_then(|slice| slice.owner.as_buffer()) {
                Some(buffer) => ("refc_binary", size, ("binary", buffer.capacity()), 0).build(scratch),
                None => "heap_binary".build(scratch),
            }
        }
        "internal_hash" => vm.may_yield(|_| hash::for_table(subject).build(scratch)),
        "link_list" => {
            let links = vm.lookup(subject).or_badarg()?.links();
            let kind = |other: Term| if other.is_port() { atom::PORT } else { atom::PROCESS };
            List(links.map(|other| ("erl_link", kind(other), other, "linked", 0))).build(scratch)
        }
        // A process ends in one step, so none is ever `exiting` or `free`.
        "process_status" => vm.lookup(subject).map_or("undefined", Process::status_name).build(scratch),
        "monitor_list" => monitors(vm, vm.lookup(subject).or_badarg()?, scratch),
        _ => Err(Fault::Badarg),
    };
    vm.heap().copy(answer?)
}

/// Those that it has set on this node, and those that other processes have set on it.
fn monitors(vm: &Vm, process: &Process, heap: &mut Heap) -> Result {
    let own =
        process.relations.numbered_monitors().filter(|(_, monitor)| monitor.target.as_usize().is_none());
    let own = own.map(|(number, monitor)| ("origin", number, monitor, monitor.target));
    let others = process.relations.watchers().filter_map(|(number, watcher)| {
        let mut theirs = vm.lookup(watcher)?.relations.numbered_monitors();
        Some(("target", number, theirs.find(|it| it.0 == number)?.1, watcher))
    });
    // ERTS sets no monitor on the process that asks for it.
    let all = own.chain(others).filter(|it| it.3 != process.context.pid);
    heap.list_with(all, |heap, (direction, number, monitor, other)| {
        let name = monitor.item(heap)?.as_array().map_or(Term::NIL, |[name, _node]| name);
        let [tag, direction] = [atom::intern("erl_monitor")?, atom::intern(direction)?];
        let reference = heap.reference(Reference { number, owner: Term::NIL })?;
        heap.tuple(&[tag, monitor.kind(), direction, reference, other, name])
    })
}

fn set(vm: &mut Vm, item: Term, value: Term) -> Result {
    match name(item) {
        "available_internal_state" => {
            value.as_bool().or_badarg()?;
            Ok(vm.system.flags.insert(item, value).unwrap_or(atom::FALSE))
        }
        "reds_left" => {
            vm.context().reductions = value.as_small().or_badarg()?.clamp(0, SLICE as i64) as isize;
            Ok(atom::TRUE)
        }
        "fill_heap" => {
            let heap = vm.heap();
            heap.allocate(heap.room()).and(Ok(atom::TRUE))
        }
        "gc_state" => Ok(vm.process_mut().allow_collection(value.as_bool().or_badarg()?).into()),
        "test_long_gc_sleep" => {
            vm.slow_collections_by(value.as_usize().filter(|&time| time <= LONGEST_SLEEP).or_badarg()?);
            Ok(atom::TRUE)
        }
        // A shared binary, however short.
        "binary" => {
            let bytes = fallible::collected(core::iter::repeat_n(0, value.as_usize().or_badarg()?))?;
            vm.heap().buffer_bits(Buffer::from_vec(bytes))
        }
        // In a chunk of its own.
        "mbuf" => set(vm, atom::intern("fill_heap")?, atom::TRUE).and_then(|_| vm.heap().copy(value)),
        // No work is ever put off, so there is none to wait for.
        "wait" => Ok(atom::OK),
        // As in every ERTS that is not built for debugging.
        "ets_force_trap" => Ok(atom::NOTSUP),
        // ERTS has these BIFs yield sooner. Here they yield when they always do.
        "binary_loop_limit" | "re_loop_limit" | "unicode_loop_limit" => Ok(atom::DEFAULT),
        // They tune parts that are not here, and change nothing that a program can see.
        "proc_sig_buffers" | "process_uniq_counter" | "node_tab_delayed_delete" => Ok(atom::TRUE),
        _ => Err(Fault::Badarg),
    }
}
