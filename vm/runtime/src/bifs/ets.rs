//! The part of ETS that involves other processes. The rest, with `persistent_term`, `atomics` and
//! `counters`, is in `sunbeam_ets`.

use sunbeam_ets::{Moment, registry};
use sunbeam_process as process;
use sunbeam_term::{Bif, OwnedTerm, Result, Term, atom, bifs};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    ets {
        "new"/2 => |vm, name, options| {
            let options = if vm.options.compresses_tables { vm.heap().cons(atom::COMPRESSED, options)? } else { options };
            let heir_is_alive = vm.heir_is_alive(options);
            vm.process_mut().uses_tables = true;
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
            vm.process_mut().uses_tables = true;
            vm.may_yield(|process| sunbeam_ets::safe_fixtable(&mut process.context, table, fix, now))
        },
        "internal_request_all"/0 => request_all,
    }
};

fn give_away(vm: &mut Vm, table: Term, to: Term, gift: Term) -> Result {
    let gift = vm.may_yield(|_| OwnedTerm::new(gift)).map_err(|fault| vm.before_changes(fault))?;
    let to_is_alive = vm.is_alive(to);
    let transfer =
        vm.may_yield(|process| sunbeam_ets::give_away(&mut process.context, table, to, to_is_alive, gift))?;
    process::announce_transfer(vm, transfer);
    // It may have exited while this process waited for the table.
    if !vm.is_alive(to) {
        process::release_tables(vm, to);
    }
    Ok(atom::TRUE)
}

/// `ets:all/0` waits for an answer from each scheduler.
fn request_all(vm: &mut Vm) -> Result {
    let tables = vm.may_yield(|process| registry::all(&mut process.context.heap))?;
    let request = vm.heap().new_reference()?;
    process::deliver_with(vm, vm.pid(), |heap| heap.tuple(&[request, tables]));
    Ok(request)
}

impl Vm {
    /// Whether the last heir that the options name is alive. A dead one counts as none.
    fn heir_is_alive(&self, options: Term) -> bool {
        let heirs = options.heads().filter_map(|option| match *option.as_tuple()? {
            [atom::HEIR, pid, ..] => Some(pid),
            _ => None,
        });
        heirs.last().is_some_and(|pid| pid.as_pid().is_some() && self.is_alive(pid))
    }
}
