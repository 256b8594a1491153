//! Monitors between processes of two nodes.

use sunbeam_process::{self as process, Item, Monitor, RemotePid, RemoteReference};
use sunbeam_term::build::Build;
use sunbeam_term::identifier::{Reference, next_reference_number};
use sunbeam_term::{Heap, OrBadarg, Result, Term, atom};

use crate::protocol::{flag, operation};
use crate::{Connection, Distribution, Host, Ties, after_signal, remote_ties};

/// What it takes to end a monitor of another node's process.
#[derive(Clone, Copy)]
pub struct RemoteMonitor {
    pub watcher: Term,
    pub reference: Reference,
    pub target: Target,
}

#[derive(Clone, Copy)]
pub enum Target {
    Pid(RemotePid),
    Name(Term),
}

/// Another node's process that monitors one of ours.
#[derive(Clone, Copy)]
pub struct Watcher {
    pub pid: RemotePid,
    /// The name by which it found its target.
    pub name: Option<Term>,
}

impl Target {
    fn needs(self) -> u64 {
        match self {
            Target::Pid(_) => flag::MONITOR,
            Target::Name(_) => flag::MONITOR_NAME,
        }
    }
}

impl Build for Target {
    fn build(self, heap: &mut Heap) -> Result {
        match self {
            Target::Pid(pid) => pid.build(heap),
            Target::Name(name) => Ok(name),
        }
    }
}

impl Distribution {
    /// The remote processes that monitor `pid`, once for each monitor.
    pub fn monitored_by(&self, pid: Term) -> impl Iterator<Item = RemotePid> {
        self.ties.get(&pid).into_iter().flat_map(|ties| ties.watchers.values()).map(|watcher| watcher.pid)
    }
}

/// `monitor/2` of a pid or `{Name, Node}`, once the node is being connected.
pub fn monitor_remotely(vm: &mut impl Host, node: Term, item: Term, monitor: Monitor) -> Result {
    let by_name = || item.as_array().map(|[name, _]| Target::Name(name));
    let target = RemotePid::new(item).map(Target::Pid).or_else(by_name).or_badarg()?;
    let watcher = vm.pid();
    let reference = monitor.reference(next_reference_number(), watcher);
    let term = vm.heap().reference(reference)?;
    record_monitor(vm, node, RemoteMonitor { watcher, reference, target }, monitor)?;
    vm.distribution_mut().notify(node, target.needs(), (operation::MONITOR, watcher, target, reference));
    after_signal(vm, node, term)
}

pub(crate) fn record_monitor(
    vm: &mut impl Host,
    node: Term,
    remote: RemoteMonitor,
    monitor: Monitor,
) -> Result<()> {
    let item = match remote.target {
        Target::Pid(pid) => Item::Remote(pid),
        Target::Name(name) => Item::Name(name, node),
    };
    let (distribution, scheduler) = vm.distribution_and_scheduler();
    let Connection { id, monitors, .. } = distribution.connection(node).or_badarg()?;
    monitors.try_reserve(1)?;
    let (number, monitor) = (remote.reference.number, monitor.through_connection(*id, item)?);
    scheduler.lookup_mut(remote.watcher).or_badarg()?.add_monitor(number, monitor)?;
    monitors.insert(number, remote);
    Ok(())
}

#[cold]
pub fn demonitor_remotely(vm: &mut impl Host, connection: usize, number: u64) {
    let connection = vm.distribution_mut().connections.iter_mut().find(|it| it.id == connection);
    if let Some((node, monitor)) = connection.and_then(|it| Some((it.node, it.monitors.remove(&number)?))) {
        vm.distribution_mut().withdraw_monitor(node, monitor);
    }
}

pub(crate) fn accept_down(vm: &mut impl Host, node: Term, number: u64, reason: Term) {
    if let Some(monitor) = vm.distribution_mut().connection(node).and_then(|it| it.monitors.remove(&number)) {
        process::fire_monitor(vm, monitor.watcher, number, reason);
    }
}

/// `to` is a pid or a name.
pub(crate) fn accept_monitor(
    vm: &mut impl Host,
    from: RemotePid,
    to: Term,
    reference: RemoteReference,
) -> Result<()> {
    let pid = vm.whereis(to).unwrap_or(to);
    if !vm.is_alive(pid) {
        vm.distribution_mut().notify(
            from.node,
            flag::NONE,
            (operation::MONITOR_EXIT, to, from, reference, atom::NOPROC),
        );
        return Ok(());
    }
    let watchers = &mut remote_ties(vm, pid)?.watchers;
    watchers.try_reserve(1)?;
    watchers.insert(reference, Watcher { pid: from, name: to.is_atom().then_some(to) });
    Ok(())
}

pub(crate) fn accept_demonitor(vm: &mut impl Host, to: Term, reference: RemoteReference) {
    let (pid, all_ties) = (vm.whereis(to).unwrap_or(to), &mut vm.distribution_mut().ties);
    let forget = |ties: &mut Ties| ties.watchers.remove(&reference).is_some();
    // The name may have changed hands.
    if !all_ties.get_mut(&pid).is_some_and(forget) && to.is_atom() {
        all_ties.values_mut().any(forget);
    }
}

impl Distribution {
    pub(crate) fn withdraw_monitor(
        &mut self,
        node: Term,
        RemoteMonitor { watcher, reference, target }: RemoteMonitor,
    ) {
        self.notify(node, target.needs(), (operation::DEMONITOR, watcher, target, reference));
    }

    pub(crate) fn fire_remote_watchers(&mut self, pid: Term, ties: &Ties, reason: Term) {
        for (&reference, watcher) in ties.watchers.iter() {
            let control =
                (operation::MONITOR_EXIT, watcher.name.unwrap_or(pid), watcher.pid, reference, reason);
            self.notify(watcher.pid.node, flag::NONE, control);
        }
    }
}
