//! A process's flags, and how it is put to sleep, suspended and collected.

use sunbeam_distribution as distribution;
use sunbeam_engine::begin;
use sunbeam_observe::trace;
use sunbeam_process::{self as process, Priority, RemotePid, Start};
use sunbeam_term::build::{Build, name};
use sunbeam_term::{Bif, Collection, Fault, OrBadarg, Pending, Result, Term, atom, bifs};

use super::{each_option, require_local_pid};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "self"/0 => |vm| Ok(vm.pid()),
        "processes"/0 => processes,
        "is_process_alive"/1 => |vm, pid| require_local_pid(pid).map(|()| vm.is_alive(pid).into()),
        "group_leader"/0 => |vm| Ok(vm.process().group_leader),
        "process_flag"/2 => process_flag,
        "yield"/0 => |vm| Err(vm.context().end_with(Pending::Stop(atom::TRUE))),
        "bump_reductions"/1 => |vm, count| {
            let left = vm.context().reductions.max(0) as usize;
            vm.context().spend(count.as_usize().or_badarg()?.min(left));
            Ok(atom::TRUE)
        },
        "hibernate"/0 since 28 => |vm| Err(vm.context().end_with(Pending::Hibernate)),
        "hibernate"/3 => hibernate,
        "resume_process"/1 => |vm, pid| vm.resume(pid).and(Ok(atom::TRUE)),
    }
    erts_internal {
        // An iterator gets all of them in its first batch.
        "processes_next"/1 since 28 => |vm, batch| match batch.as_usize() {
            Some(0) => processes(vm).and_then(|pids| vm.answer((vm.options.limits.processes, pids))),
            Some(end) if end == vm.options.limits.processes => Ok(atom::NONE),
            _ => Err(Fault::Badarg),
        },
        "group_leader"/2 => set_group_leader,
        "group_leader"/3 => |vm, leader, pid, request| {
            let outcome = set_group_leader(vm, leader, pid)?;
            reply(vm, request, outcome)
        },
        "is_process_alive"/2 => |vm, pid, request| {
            require_local_pid(pid)?;
            reply(vm, request, vm.is_alive(pid).into())
        },
        "process_flag"/3 => process_flag_of,
        "suspend_process"/2 => suspend,
        "is_system_process"/1 => |vm, pid| {
            pid.is_pid().or_badarg()?;
            Ok(vm.lookup_mut(pid).is_some_and(|process| process.is_system()).into())
        },
        "garbage_collect"/1 => |vm, kind| {
            Err(vm.context().end_with(Pending::CollectAndReturn(collection(kind)?, atom::TRUE)))
        },
        "request_system_task"/3 => |vm, pid, priority, task| system_task(vm, vm.pid(), pid, priority, task),
        "request_system_task"/4 => system_task,
    }
};

fn processes(vm: &mut Vm) -> Result {
    let list = vm.process_ids().and_then(|pids| vm.may_yield(|process| process.context.heap.list(pids)));
    list.map_err(|fault| vm.before_changes(fault))
}

fn reply(vm: &mut Vm, request: Term, outcome: Term) -> Result {
    request.is_reference().or_badarg()?;
    vm.send_to_self((request, outcome));
    Ok(atom::OK)
}

fn set_group_leader(vm: &mut Vm, leader: Term, pid: Term) -> Result {
    if let Some(remote) = RemotePid::new(pid).filter(|_| leader.is_pid()) {
        return distribution::set_remote_group_leader(vm, remote.node, leader, pid);
    }
    let Some(process) = vm.lookup_mut(pid).filter(|_| leader.is_pid()) else { return Ok(atom::BADARG) };
    process.group_leader = process.context.heap.copy(leader)?;
    Ok(atom::TRUE)
}

/// Returns the flag's old value.
fn process_flag(vm: &mut Vm, flag: Term, value: Term) -> Result {
    let process = vm.process_mut();
    if flag == atom::TRAP_EXIT {
        return Ok(core::mem::replace(&mut process.traps_exits, value.as_bool().or_badarg()?).into());
    }
    let with_options =
        flag.as_array().filter(|&[flag, options]| name(flag) == "monitor_nodes" && options.is_map());
    match name(with_options.map_or(flag, |[flag, _]| flag)) {
        "error_handler" => {
            value.is_atom().then(|| core::mem::replace(&mut process.error_handler, value)).or_badarg()
        }
        "priority" => {
            let old = process.priority();
            process.set_priority(Priority::from_atom(value).or_badarg()?);
            vm.answer(old.name())
        }
        "monitor_nodes" => distribution::subscribe_to_nodes(
            vm,
            with_options.map_or(Term::NIL, |[_, options]| options),
            value,
        ),
        "save_calls" => match process_flag_of(vm, vm.pid(), flag, value)? {
            atom::BADARG => Err(Fault::Badarg),
            old => Ok(old),
        },
        "fullsweep_after" | "min_heap_size" | "min_bin_vheap_size" | "max_heap_size"
        | "message_queue_data" | "sensitive" | "async_dist" | "scheduler" => {
            let mut flags = *process.flags();
            let old = flags.get(&mut process.context.heap, name(flag))?;
            flags.set(name(flag), value).or_badarg()?;
            process.set_flags(flags);
            Ok(old)
        }
        _ => Err(vm.bad_option()),
    }
}

fn process_flag_of(vm: &mut Vm, pid: Term, flag: Term, value: Term) -> Result {
    let Some(mut flags) = vm.lookup(pid).map(|process| *process.flags()) else { return Ok(atom::BADTYPE) };
    let old = flags.save_calls;
    if name(flag) != "save_calls" || flags.set("save_calls", value).is_none() {
        return Ok(atom::BADARG);
    }
    trace::save_calls(vm, pid, flags.save_calls)?;
    vm.lookup_mut(pid).into_iter().for_each(|process| process.set_flags(flags));
    Ok(old.into())
}

fn hibernate(vm: &mut Vm, module: Term, function: Term, arguments: Term) -> Result {
    let start = Start::new(module, function, arguments)?;
    let process = vm.process_mut();
    process.stack.clear();
    if begin(process, start).is_err() {
        process::kill(vm, vm.pid(), atom::ENOMEM);
    } else if process.mailbox.messages().is_empty() {
        // Without the memory to compact its heap, it keeps the one that it has.
        // SAFETY: the call is on its stack now, and the BIF uses none of its arguments again.
        _ = unsafe { vm.engine.collect_chosen(Collection::Compacting) }.and(vm.process_mut().stack.compact());
        process::enforce_heap_limit(vm);
        vm.hibernate();
    }
    Err(vm.context().end_with(Pending::Stop(Term::NONE)))
}

fn suspend(vm: &mut Vm, pid: Term, options: Term) -> Result {
    if pid.as_pid().is_none() || pid == vm.pid() {
        return Ok(atom::BADARG);
    }
    let (mut only_once, mut is_asynchronous, mut reply_tag) = (false, false, None);
    let understood = each_option(options, |option| {
        match option.as_array().map_or((name(option), None), |[key, tag]| (name(key), Some(tag))) {
            ("unless_suspending", None) => only_once = true,
            ("asynchronous", tag) => (is_asynchronous, reply_tag) = (true, tag.or(reply_tag)),
            _ => return None,
        }
        Some(())
    });
    if understood.is_none() {
        return Ok(atom::BADOPT);
    }
    let (outcome, result) = if !vm.is_alive(pid) {
        ("exited", if is_asynchronous { atom::TRUE } else { atom::BADARG })
    } else {
        ("suspended", vm.suspend(pid, only_once)?.into())
    };
    if let Some(tag) = reply_tag {
        vm.send_to_self((tag, outcome));
    }
    Ok(result)
}

fn collection(kind: Term) -> Result<Collection> {
    match name(kind) {
        "major" => Ok(Collection::Major),
        "minor" => Ok(Collection::Routine),
        _ => Err(Fault::Badarg),
    }
}

/// Does the task and sends the outcome. One that must wait is left to a process, which asks again.
fn system_task(vm: &mut Vm, asker: Term, pid: Term, priority: Term, task: Term) -> Result {
    require_local_pid(pid)?;
    let (kind, request, argument) = match *task.as_tuple().or_badarg()? {
        [kind, request] => (kind, request, Term::NIL),
        [kind, request, argument] => (kind, request, argument),
        _ => return Err(Fault::Badarg),
    };
    let is_own_collection = name(kind) == "garbage_collect" && pid == vm.pid();
    let own = vm.process().priority();
    let is_held_up = name(kind) == "garbage_collect" && vm.lookup(pid).is_some_and(|it| !it.may_collect());
    // That process must get its turns, to let itself be collected again.
    let priority = if is_held_up { Priority::Low } else { Priority::from_atom(priority).unwrap_or(own) };
    // The purger asks this of every process, and it takes less time than starting one.
    let is_check = name(kind) == "check_process_code";
    if pid != vm.pid() && !is_check && (priority.is_below(own) || is_held_up) {
        let arguments = vm.heap().list([asker, pid, atom::intern(priority.name())?, task])?;
        let again = Start::new(atom::ERTS_INTERNAL, atom::intern("request_system_task")?, arguments)?;
        return process::spawn_with(vm, again, true, |child| child.set_priority(priority)).and(Ok(atom::OK));
    }
    let outcome = match (name(kind), name(argument)) {
        _ if is_check && argument.is_atom() => vm.engine.process_uses_old_code(pid, argument),
        ("garbage_collect", "major" | "minor") if is_own_collection => true,
        // SAFETY: it is another process, and the task is on this one's heap.
        ("garbage_collect", _) => unsafe { vm.engine.collect_other(pid, collection(argument)?) },
        ("system_task_test", _) => vm.is_alive(pid),
        _ => return Err(Fault::Badarg),
    };
    process::deliver_with(vm, asker, |heap| (kind, heap.copy(request)?, outcome).build(heap));
    if is_own_collection {
        Err(vm.context().end_with(Pending::CollectAndReturn(collection(argument)?, atom::OK)))
    } else {
        Ok(atom::OK)
    }
}
