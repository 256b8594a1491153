//! The sections of an `erl_crash.dump`. Terms are left out, so a process's stack has only its functions.

use alloc::string::ToString;
use core::fmt::{Display, Formatter, Result};

use sunbeam_ets::registry;
use sunbeam_process::Process;
use sunbeam_term::{Term, atom};

use crate::Host;

const FRAMES: usize = 32;

pub fn whole<H: Host>(vm: &H, slogan: &dyn Display, out: &mut Formatter) -> Result {
    writeln!(out, "=erl_crash_dump:0.5\n{} seconds after 1970", vm.system_time() / 1_000_000_000)?;
    writeln!(out, "Slogan: {}", slogan.to_string().replace('\n', " "))?;
    write!(out, "System version: {}", vm.system_version())?;
    writeln!(out, "Taints: \nAtoms: {}\nCalling Thread: scheduler:1", atom::count())?;
    [memory, processes, tables, nodes, modules].iter().try_for_each(|section| section(vm, out))?;
    for process in vm.processes() {
        writeln!(out, "=proc_stack:{}", process.pid())?;
        for (index, frame) in vm.engine().frames(process, FRAMES).iter().flatten().enumerate() {
            writeln!(out, "{index:#018x}:SReturn addr 0x0 ({frame})")?;
        }
    }
    writeln!(out, "=end")
}

pub fn memory(vm: &impl Host, out: &mut Formatter) -> Result {
    writeln!(out, "=memory")?;
    crate::memory(vm).iter().try_for_each(|(kind, bytes)| writeln!(out, "{kind}: {bytes}"))
}

pub fn processes(vm: &impl Host, out: &mut Formatter) -> Result {
    vm.processes().try_for_each(|process| one_process(vm, process, out))
}

pub fn one_process(vm: &impl Host, process: &Process, out: &mut Formatter) -> Result {
    let (heap, (module, function, arity)) = (process.context.heap.usage(), process.initial_call());
    let state = match process.status_name() {
        "runnable" => "Scheduled",
        "running" => "Running",
        "suspended" => "Suspended",
        _ => "Waiting",
    };
    writeln!(out, "=proc:{}\nState: {state}", process.pid())?;
    process.name().map_or(Ok(()), |name| writeln!(out, "Name: {name}"))?;
    writeln!(out, "Spawned as: {module}:{function}/{arity}")?;
    writeln!(out, "Spawned by: {}", if process.parent().is_pid() { process.parent() } else { Term::NIL })?;
    writeln!(out, "Message queue length: {}", process.mailbox.messages().len())?;
    if process.links().next().is_some() {
        let links = process.links().enumerate();
        links.into_iter().try_for_each(|(index, link)| {
            write!(out, "{}{link}", if index == 0 { "Link list: [" } else { ", " })
        })?;
        writeln!(out, "]")?;
    }
    writeln!(out, "Reductions: {}", process.reductions_so_far())?;
    writeln!(out, "Stack+heap: {}\nOldHeap: {}", heap.young_size + process.stack.room(), heap.old_size)?;
    writeln!(out, "Memory: {}", process.memory())?;
    vm.engine()
        .frames(process, 1)
        .iter()
        .flatten()
        .try_for_each(|frame| writeln!(out, "Program counter: 0x0 ({frame})"))
}

pub fn tables(_: &impl Host, out: &mut Formatter) -> Result {
    let mut outcome = Ok(());
    registry::each_summary(|registry::Summary { owner, name, rows, bytes }| {
        let words = bytes / size_of::<Term>();
        outcome = outcome.and_then(|()| {
            writeln!(out, "=ets:{owner}\nTable: {name}\nName: {name}\nObjects: {rows}\nWords: {words}")
        });
    });
    outcome
}

pub fn nodes(vm: &impl Host, out: &mut Formatter) -> Result {
    if !vm.distribution().is_alive() {
        return writeln!(out, "=no_distribution");
    }
    writeln!(out, "=node:{}", sunbeam_term::node::name())?;
    vm.distribution().controllers().enumerate().try_for_each(|(index, (node, controller))| {
        writeln!(out, "=visible_node:{}\nName: {node}\nController: {controller}", index + 1)
    })
}

pub fn modules(vm: &impl Host, out: &mut Formatter) -> Result {
    writeln!(out, "=loaded_modules\nCurrent code: {}\nOld code: 0", vm.engine().code.bytes())?;
    vm.engine()
        .code
        .current_modules()
        .try_for_each(|module| writeln!(out, "=mod:{}\nCurrent size: {}", module.name, module.size()))
}
