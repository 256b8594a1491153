//! Monitors between processes of two nodes.

use sunbeam_term::identifier::{Reference, next_reference_number};
use sunbeam_term::{Heap, OrBadarg, Result, Term, atom};

use super::protocol::{flag, operation};
use super::{Connection, Distribution, RemotePid, RemoteReference, Ties};
use crate::process::build::Build;
use crate::process::{Item, Watch};
use crate::vm::Vm;

/// What it takes to end a monitor of another node's process.
#[derive(Clone, Copy)]
pub struct RemoteWatch {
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
    /// Once for each monitor.
    pub fn monitored_by(&self, pid: Term) -> impl Iterator<Item = RemotePid> {
        self.ties.get(&pid).into_iter().flat_map(|ties| ties.watchers.values()).map(|watcher| watcher.pid)
    }
}

impl Vm {
    /// `monitor/2` of a pid or `{Name, Node}`, once the node is being connected.
    pub fn monitor_remotely(&mut self, node: Term, item: Term, watch: Watch) -> Result {
        let by_name = || item.as_array().map(|[name, _]| Target::Name(name));
        let target = RemotePid::new(item).map(Target::Pid).or_else(by_name).or_badarg()?;
        let watcher = self.process.pid();
        let reference = watch.reference(next_reference_number(), watcher);
        let term = self.heap().reference(reference)?;
        self.record_watch(node, RemoteWatch { watcher, reference, target }, watch)?;
        self.notify(node, target.needs(), (operation::MONITOR, watcher, target, reference));
        self.after_signal(node, term)
    }

    pub(super) fn record_watch(&mut self, node: Term, remote: RemoteWatch, watch: Watch) -> Result<()> {
        let item = match remote.target {
            Target::Pid(pid) => Item::Remote(pid),
            Target::Name(name) => Item::Name(name, node),
        };
        let Connection { id, watches, .. } = self.distribution.connection(node).or_badarg()?;
        watches.try_reserve(1)?;
        let (number, watch) = (remote.reference.number, watch.through_connection(*id, item)?);
        self.scheduler.table.get_mut(remote.watcher).or_badarg()?.add_watch(number, watch)?;
        watches.insert(number, remote);
        Ok(())
    }

    #[cold]
    pub fn demonitor_remotely(&mut self, connection: usize, number: u64) {
        let connection = self.distribution.connections.iter_mut().find(|it| it.id == connection);
        if let Some((node, watch)) = connection.and_then(|it| Some((it.node, it.watches.remove(&number)?))) {
            self.withdraw_watch(node, watch);
        }
    }

    pub(super) fn withdraw_watch(
        &mut self,
        node: Term,
        RemoteWatch { watcher, reference, target }: RemoteWatch,
    ) {
        self.notify(node, target.needs(), (operation::DEMONITOR, watcher, target, reference));
    }

    pub(super) fn accept_down(&mut self, node: Term, number: u64, reason: Term) {
        if let Some(watch) = self.distribution.connection(node).and_then(|it| it.watches.remove(&number)) {
            self.fire_monitor(watch.watcher, number, reason);
        }
    }

    /// `to` is a pid or a name.
    pub(super) fn accept_monitor(
        &mut self,
        from: RemotePid,
        to: Term,
        reference: RemoteReference,
    ) -> Result<()> {
        let pid = self.whereis(to).unwrap_or(to);
        if !self.is_alive(pid) {
            self.notify(from.node, flag::NONE, (operation::MONITOR_EXIT, to, from, reference, atom::NOPROC));
            return Ok(());
        }
        let watchers = &mut self.remote_ties(pid)?.watchers;
        watchers.try_reserve(1)?;
        watchers.insert(reference, Watcher { pid: from, name: to.is_atom().then_some(to) });
        Ok(())
    }

    pub(super) fn accept_demonitor(&mut self, to: Term, reference: RemoteReference) {
        let (pid, all_ties) = (self.whereis(to).unwrap_or(to), &mut self.distribution.ties);
        let forget = |ties: &mut Ties| ties.watchers.remove(&reference).is_some();
        // The name may have changed hands.
        if !all_ties.get_mut(&pid).is_some_and(forget) && to.is_atom() {
            all_ties.values_mut().any(forget);
        }
    }

    pub(super) fn fire_remote_watchers(&mut self, pid: Term, ties: &Ties, reason: Term) {
        for (&reference, watcher) in &ties.watchers {
            let control =
                (operation::MONITOR_EXIT, watcher.name.unwrap_or(pid), watcher.pid, reference, reason);
            self.notify(watcher.pid.node, flag::NONE, control);
        }
    }
}
