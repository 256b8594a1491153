//! The part of ETS that involves other processes. The rest, with `persistent_term`, `atomics` and
//! `counters`, is in `sunbeam_ets`.

use core::sync::atomic::Ordering::Relaxed;

use sunbeam_ets::Moment;
use sunbeam_ets::registry::{self, Transfer};
use sunbeam_platform::ATTENTION;
use sunbeam_term::{Bif, OwnedTerm, Result, Term, atom, bifs};

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[bifs! { Vm;
    ets {
        "new"/2 => |vm, name, options| {
            let options = if vm.options.compresses_tables { vm.heap().cons(atom::COMPRESSED, options)? } else { options };
            let heir_is_alive = vm.heir_is_alive(options);
            vm.process.uses_tables = true;
            vm.may_yield(|process| sunbeam_ets::new(&mut process.context, name, options, heir_is_alive)).map_err(|fault| vm.before_changes(fault))
        },
        "setopts"/2 => |vm, table, options| {
            let options = if options.is_boxed() { vm.heap().list([options])? } else { options };
            let heir_is_alive = vm.heir_is_alive(options);
            vm.may_yield(|process| sunbeam_ets::setopts(&mut process.context, table, options, heir_is_alive)).map_err(|fault| vm.before_changes(fault))
        },
        "give_away"/3 => give_away,
        "safe_fixtable"/2 => |vm, table, fix| {
            let now = Moment { monotonic: vm.platform.monotonic_time() as i64, system: vm.system_time() };
            vm.process.uses_tables = true;
            vm.may_yield(|process| sunbeam_ets::safe_fixtable(&mut process.context, table, fix, now))
        },
        "internal_request_all"/0 => request_all,
    }
}];

pub struct Tables(());

impl Default for Tables {
    fn default() -> Tables {
        sunbeam_ets::take_guards_from(crate::builtins::CONTEXT_FAMILIES);
        Tables(())
    }
}

impl Tables {
    /// The memory that ETS takes.
    pub fn bytes(&self) -> usize {
        registry::bytes()
    }

    pub fn count(&self) -> usize {
        registry::count()
    }
}

fn give_away(vm: &mut Vm, table: Term, to: Term, gift: Term) -> Result {
    let gift = vm.may_yield(|_| OwnedTerm::new(gift)).map_err(|fault| vm.before_changes(fault))?;
    let to_is_alive = vm.is_alive(to);
    let transfer =
        vm.may_yield(|process| sunbeam_ets::give_away(&mut process.context, table, to, to_is_alive, gift))?;
    vm.announce_transfer(transfer);
    // It may have exited while this process waited for the table.
    if !vm.is_alive(to) {
        vm.release_tables(to);
    }
    Ok(atom::TRUE)
}

/// `ets:all/0` waits for an answer from each scheduler.
fn request_all(vm: &mut Vm) -> Result {
    let tables = vm.may_yield(|process| registry::all(&mut process.context.heap))?;
    let request = vm.heap().new_reference()?;
    vm.deliver_with(vm.process.pid(), |heap| heap.tuple(&[request, tables]));
    Ok(request)
}

impl Vm {
    /// Called when a process that has used tables exits.
    pub fn release_tables(&mut self, owner: Term) {
        while let Some(transfer) = registry::release(owner, |heir| self.is_alive(heir)) {
            self.announce_transfer(transfer);
        }
    }

    /// Tries again with the tables that were held when their owners exited.
    pub fn release_overdue_tables(&mut self) {
        for owner in registry::take_overdue() {
            self.release_tables(owner);
        }
        if registry::free_some_remains() {
            ATTENTION.store(true, Relaxed);
        }
    }

    fn announce_transfer(&mut self, transfer: Transfer) {
        if let Some(process) = self.process_mut(transfer.to) {
            process.uses_tables = true;
        }
        self.deliver_with(transfer.to, |heap| transfer.into_message(heap));
    }

    /// Whether the last heir that the options name is alive. A dead one counts as none.
    fn heir_is_alive(&self, options: Term) -> bool {
        let heirs = options.heads().filter_map(Term::as_array).filter(|[name, _, _]| *name == atom::HEIR);
        heirs.last().is_some_and(|[_, pid, _]| self.is_alive(pid))
    }
}
