//! `statistics` and `memory`.

use sunbeam_observe::memory;
use sunbeam_platform::BlockUse;
use sunbeam_process::MILLISECOND;
use sunbeam_term::build::{List, Map, name};
use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs, fallible};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "statistics"/1 => statistics,
        "memory"/0 => |vm| vm.answer(memory(vm)),
        "memory"/1 => memory_of_kinds,
    }
    sunbeam_vm {
        "memory_statistics"/0 => memory_statistics,
        "block_statistics"/0 => |vm| {
            let figures = |it: BlockUse| (it.blocks, it.bytes, it.carriers, it.carrier_bytes);
            vm.answer(vm.platform.block_use().map(figures))
        },
        "processor_time"/0 => |vm| {
            let now = vm.platform.monotonic_time();
            vm.answer(((now - vm.system.idle_time) / MILLISECOND, now / MILLISECOND))
        },
        "timer_receivers"/0 => |vm| {
            let receivers = fallible::collected(vm.timer_receivers().chain(vm.io.timed_ports()));
            receivers.and_then(|it| vm.may_yield(|process| process.context.heap.list(it)))
        },
    }
    erts_internal {
        "scheduler_wall_time"/1 => |vm, enable| {
            let (now, system) = (vm.platform.monotonic_time(), &mut vm.system);
            let old = system.wall_time_start;
            let start = old.unwrap_or((now, system.idle_time));
            system.wall_time_start = enable.as_bool().or_badarg()?.then_some(start);
            Ok(old.is_some().into())
        },
    }
};

fn statistics(vm: &mut Vm, item: Term) -> Result {
    let (now, idle) = (vm.platform.monotonic_time(), vm.system.idle_time);
    let queued = || vm.queue_length();
    match name(item) {
        "wall_clock" => running_total(vm, item, now / MILLISECOND),
        "runtime" => running_total(vm, item, (now - idle) / MILLISECOND),
        "reductions" | "exact_reductions" => running_total(vm, item, vm.total_reductions()),
        "context_switches" => vm.answer((vm.switches(), 0)),
        "garbage_collection" => {
            let (count, words) = vm.collection_totals();
            vm.answer((count, words, 0))
        }
        "io" => {
            let (input, output) = vm.io.port_traffic();
            vm.answer((("input", input), ("output", output)))
        }
        "run_queue" | "total_run_queue_lengths" | "total_run_queue_lengths_all" => Ok(queued().into()),
        "total_active_tasks" | "total_active_tasks_all" => Ok((queued() + 1).into()),
        "run_queue_lengths" | "run_queue_lengths_all" => vm.answer([queued()]),
        "active_tasks" | "active_tasks_all" => vm.answer([queued() + 1]),
        "scheduler_wall_time" | "scheduler_wall_time_all" => match vm.system.wall_time_start {
            Some((start, idle_before)) => vm.answer([(1, now - start - (idle - idle_before), now - start)]),
            None => Ok(atom::UNDEFINED),
        },
        "microstate_accounting" => {
            let counters = vm.engine.microstates().map(|(state, time)| (state, Term::small(time as i64)));
            let counters = vm.answer(Map(&counters))?;
            vm.answer([Map(&[
                ("counters", counters),
                ("id", Term::small(1)),
                ("type", atom::intern("scheduler")?),
            ])])
        }
        _ => Err(Fault::Badarg),
    }
}

fn memory_statistics(vm: &mut Vm) -> Result {
    let ram = vm.platform.memory_use();
    let peak = ram.total - sunbeam_platform::memory::least_free().min(ram.free);
    let figures =
        [("free", ram.free), ("kills", vm.system.memory_kills), ("peak", peak), ("total", ram.total)];
    vm.answer(Map(&figures.map(|(name, figure)| (name, figure.into()))))
}

/// `{Total, SinceLastCall}`.
fn running_total(vm: &mut Vm, item: Term, total: u64) -> Result {
    let last = vm.system.last_totals.insert(item, total).unwrap_or(0);
    vm.answer((total, total.saturating_sub(last)))
}

fn memory_of_kinds(vm: &mut Vm, kinds: Term) -> Result {
    let sizes = memory(vm);
    let find = |kind| sizes.into_iter().find(|size| size.0 == name(kind));
    if kinds.is_atom() {
        return Ok(find(kinds).or_badarg()?.1.into());
    }
    kinds.elements()?.all(|kind| find(kind).is_some()).or_badarg()?;
    vm.answer(List(kinds.heads().filter_map(find)))
}
