//! The part of ETS that involves other processes. The rest, with `persistent_term`, `atomics` and
//! `counters`, is in `sunbeam_ets`.

use sunbeam_ets::{Moment, registry};
use sunbeam_term::{Bif, Result, Term, atom, bifs};

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[bifs! { Vm;
    ets {
        "new"/2 => |vm, name, options| {
            let options = if vm.options.compresses_tables { vm.heap().cons(atom::COMPRESSED, options)? } else { options };
            let heir_is_alive = vm.heir_is_alive(options);
            vm.process.uses_tables = true;
            sunbeam_ets::new(vm.context(), name, options, heir_is_alive)
        },
        "setopts"/2 => |vm, table, options| {
            let options = if options.is_boxed() { vm.heap().list([options])? } else { options };
            let heir_is_alive = vm.heir_is_alive(options);
            sunbeam_ets::setopts(vm.context(), table, options, heir_is_alive)
        },
        "give_away"/3 => give_away,
        "safe_fixtable"/2 => |vm, table, fix| {
            let now = Moment { monotonic: vm.platform.monotonic_time() as i64, system: vm.system_time() };
            vm.process.uses_tables = true;
            sunbeam_ets::safe_fixtable(vm.context(), table, fix, now)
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
    let to_is_alive = vm.is_alive(to);
    let message = sunbeam_ets::give_away(vm.context(), table, to, to_is_alive, gift)?;
    vm.announce_transfer(to, message);
    Ok(atom::TRUE)
}

/// `ets:all/0` waits for an answer from each scheduler.
fn request_all(vm: &mut Vm) -> Result {
    let heap = vm.heap();
    let (request, tables) = (heap.new_reference()?, registry::all(heap)?);
    let answer = heap.tuple(&[request, tables])?;
    vm.deliver(vm.process.context.pid, answer);
    Ok(request)
}

impl Vm {
    /// Called when a process that has used tables exits.
    pub fn release_tables(&mut self, owner: Term) {
        while let Some((heir, message)) = registry::release(owner, |heir| self.is_alive(heir)) {
            self.announce_transfer(heir, message.term());
        }
    }

    fn announce_transfer(&mut self, new_owner: Term, message: Term) {
        if let Some(process) = self.process_mut(new_owner) {
            process.uses_tables = true;
        }
        self.deliver(new_owner, message);
    }

    /// Whether the last heir that the options name is alive. A dead one counts as none.
    fn heir_is_alive(&self, options: Term) -> bool {
        let heirs = options.heads().filter_map(Term::as_array).filter(|[name, _, _]| *name == atom::HEIR);
        heirs.last().is_some_and(|[_, pid, _]| self.is_alive(pid))
    }
}
