//! Monitors and aliases.

use sunbeam_distribution as distribution;
use sunbeam_process::{self as process, Alias, Details, Item, Monitor, remote_node};
use sunbeam_term::identifier::{Reference, next_reference_number};
use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs, node};

use super::{absence, each_option, is_priority};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "monitor"/2 => |vm, kind, item| monitor_item(vm, kind, item, MonitorOptions::default()),
        "monitor"/3 => |vm, kind, item, options| {
            let options = MonitorOptions::parse(options).ok_or_else(|| vm.bad_option())?;
            monitor_item(vm, kind, item, options)
        },
        "demonitor"/1 => |vm, reference| demonitor(vm, reference, false).and(Ok(atom::TRUE)),
        "demonitor"/2 => demonitor_with_options,
        "alias"/1 => alias,
        "unalias"/1 => unalias,
    }
};

#[derive(Clone, Copy, Default)]
pub struct MonitorOptions {
    alias: Alias,
    tag: Option<Term>,
    is_priority: bool,
}

impl MonitorOptions {
    #[inline(always)]
    pub fn parse(options: Term) -> Option<MonitorOptions> {
        let mut parsed = MonitorOptions::default();
        each_option(options, |option| {
            let Some(pair) = option.as_array() else {
                parsed.is_priority = true;
                return is_priority(option).then_some(());
            };
            match pair {
                [atom::ALIAS, atom::DEMONITOR] => parsed.alias = Alias::Demonitor,
                [atom::ALIAS, atom::REPLY_DEMONITOR] => parsed.alias = Alias::ReplyOrDemonitor,
                [atom::ALIAS, atom::EXPLICIT_UNALIAS] => parsed.alias = Alias::Explicit,
                [atom::TAG, tag] => parsed.tag = Some(tag),
                _ => return None,
            }
            Some(())
        })?;
        Some(parsed)
    }
}

impl Vm {
    /// A monitor that has no target yet. Copying its tag may yield.
    #[inline(always)]
    pub(super) fn new_monitor(&mut self, options: MonitorOptions) -> Result<Monitor> {
        let MonitorOptions { alias, tag, is_priority } = options;
        let details =
            (tag.is_some() || is_priority).then(|| self.may_yield(|_| Details::new(tag, is_priority)));
        Ok(Monitor::new(alias, details.transpose()?))
    }
}

#[inline(always)]
fn monitor_item(vm: &mut Vm, kind: Term, item: Term, options: MonitorOptions) -> Result {
    let mut monitor = vm.new_monitor(options)?;
    let (target, name) = if kind == atom::PROCESS && item.as_pid().is_some() {
        (item, None)
    } else if let Some(node) = connect_for(vm, kind, item)? {
        return distribution::monitor_remotely(vm, node, item, monitor);
    } else {
        find_target(vm, kind, item)?
    };
    monitor.target = target;
    start_monitor(vm, kind, if let Some(name) = name { monitor.naming(name)? } else { monitor })
}

/// The other node on which the item lies, if it can be signalled.
fn connect_for(vm: &mut Vm, kind: Term, item: Term) -> Result<Option<Term>> {
    match remote_node(item).filter(|_| kind == atom::PROCESS && !item.is_reference()) {
        Some(node) => Ok(distribution::connect(vm, node)?.then_some(node)),
        None => Ok(None),
    }
}

/// The target, which is nil if no one has the name, and the name and node if there are any.
fn find_target(vm: &mut Vm, kind: Term, item: Term) -> Result<(Term, Option<Item>)> {
    let is_of_kind: fn(Term) -> bool = match kind {
        atom::PROCESS => Term::is_pid,
        atom::PORT => |port| port.is_port() && absence(port) == atom::NOPROC,
        atom::TIME_OFFSET => return (item == atom::CLOCK_SERVICE).then_some((item, None)).or_badarg(),
        _ => return Err(vm.context().badarg_because(atom::BADTYPE)),
    };
    if is_of_kind(item) {
        return Ok((item, None));
    }
    let [name, node] = item.as_array().unwrap_or([item, node::name()]);
    (name.is_atom() && node == node::name()).or_badarg()?;
    Ok((
        vm.whereis(name).filter(|&found| is_of_kind(found)).unwrap_or(Term::NIL),
        Some(Item::Name(name, node)),
    ))
}

/// Returns the monitor's reference.
#[inline]
pub fn start_monitor(vm: &mut Vm, kind: Term, monitor: Monitor) -> Result {
    let (pid, number) = (vm.pid(), next_reference_number());
    let reference = monitor.reference(number, pid);
    let term = vm.heap().reference(reference)?;
    if let Some(target) = process::relations_of(vm, monitor.target) {
        target.add_watcher(number, pid)?;
    } else if kind != atom::TIME_OFFSET {
        return report_absence(vm, kind, monitor, reference).and(Ok(term));
    }
    vm.process_mut().add_monitor(number, monitor)?;
    Ok(term)
}

#[cold]
fn report_absence(vm: &mut Vm, kind: Term, mut monitor: Monitor, reference: Reference) -> Result<()> {
    let reason = if monitor.target.is_nil() { atom::NOPROC } else { absence(monitor.target) };
    process::deliver_with(vm, vm.pid(), |heap| monitor.down_message(heap, reference, kind, reason.into()));
    if monitor.is_priority() {
        process::promote_newest_message(vm, vm.pid());
    }
    if monitor.has_explicit_alias() {
        vm.process_mut().add_monitor(reference.number, Monitor::new(Alias::Explicit, None))?;
    }
    Ok(())
}

/// Tells whether the monitor was still there.
#[inline(always)]
fn demonitor(vm: &mut Vm, reference: Term, flush: bool) -> Result<bool> {
    let Some(Reference { number, .. }) = reference.as_reference() else {
        return reference
            .as_external_reference()
            .filter(|old| old.node == node::name())
            .map(|_| false)
            .or_badarg();
    };
    let Some(monitor) = vm.process_mut().relations.end_monitor(number) else {
        if flush {
            flush_down_message(vm, reference, number);
        }
        return Ok(false);
    };
    process::forget_watcher(vm, monitor.target, number);
    Ok(true)
}

#[inline(never)]
fn flush_down_message(vm: &mut Vm, reference: Term, number: u64) {
    let place = vm.process_mut().mailbox.flush(reference, |message| {
        message
            .as_array::<5>()
            .and_then(|fields| fields[1].as_reference())
            .is_some_and(|held| held.number == number)
    });
    if let Some(place) = place.filter(|_| vm.process().is_traced()) {
        sunbeam_observe::trace::sequential::forget_message(vm, place);
    }
}

#[inline(always)]
fn demonitor_with_options(vm: &mut Vm, reference: Term, options: Term) -> Result {
    let (mut flush, mut info) = (false, false);
    let understood = each_option(options, |option| {
        flush |= option == atom::FLUSH;
        info |= option == atom::INFO;
        matches!(option, atom::FLUSH | atom::INFO).then_some(())
    });
    understood.or_badarg()?;
    Ok((demonitor(vm, reference, flush)? || !info).into())
}

fn alias(vm: &mut Vm, options: Term) -> Result {
    let (mut mode, mut has_priority) = (Alias::Explicit, false);
    let understood = each_option(options, |option| {
        mode = match option {
            atom::EXPLICIT_UNALIAS => Alias::Explicit,
            atom::REPLY => Alias::ReplyOrDemonitor,
            _ => is_priority(option).then_some(mode)?,
        };
        has_priority |= option == atom::PRIORITY;
        Some(())
    });
    understood.or_badarg()?;
    let reference = Reference { number: next_reference_number(), owner: vm.pid() };
    let details = has_priority.then(|| Details::new(None, true)).transpose()?;
    vm.process_mut().add_monitor(reference.number, Monitor::new(mode, details))?;
    vm.heap().reference(reference)
}

fn unalias(vm: &mut Vm, alias: Term) -> Result {
    alias.is_reference().or_badarg()?;
    Ok(alias.as_reference().is_some_and(|alias| vm.process_mut().relations.end_alias(alias.number)).into())
}
