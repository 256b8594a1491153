//! The process dictionary.

use sunbeam_process::Process;
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Bif, Result, Term, atom, bifs, order, work};

use crate::vm::Vm;

const INSTRUCTIONS_PER_PAIR: usize = 64;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "get"/1 => |vm, key| if key.is_immediate() { Ok(vm.process().get(key)) } else { get_by_pointer(vm, key) },
        "put"/2 => |vm, key, value| match vm.process_mut().dictionary.as_mut().and_then(|it| it.replace_by_atom(key, value)) {
            Some(old) => Ok(old),
            None => put(vm, key, value),
        },
        "erase"/1 => |vm, key| vm.may_yield(|process| {
            Ok(process.dictionary.as_mut().and_then(|dictionary| dictionary.erase(key)).unwrap_or(atom::UNDEFINED))
        }),
        "get"/0 => |vm| list(vm, Some),
        "erase"/0 => |vm| list(vm, Some).inspect(|_| vm.process_mut().dictionary = None),
        "get_keys"/0 => |vm| list(vm, |(key, _)| Some(key)),
        "get_keys"/1 => |vm, wanted| list(vm, |(key, value)| order::exact_equal(value, wanted).then_some(key)),
    }
};

#[inline(never)]
fn get_by_pointer(vm: &mut Vm, key: Term) -> Result {
    vm.may_yield(|process| Ok(process.get(key)))
}

#[inline(never)]
fn put(vm: &mut Vm, key: Term, value: Term) -> Result {
    vm.may_yield(|process| process.put(key, value)).map_err(|fault| vm.before_changes(fault))
}

fn list<Item: Build>(vm: &mut Vm, select: impl FnMut((Term, Term)) -> Option<Item>) -> Result {
    let build = |process: &mut Process| {
        let pairs = process.dictionary.iter().flat_map(|dictionary| dictionary.pairs());
        List(work::paying::<INSTRUCTIONS_PER_PAIR, _>(pairs).filter_map(select))
            .build(&mut process.context.heap)
    };
    vm.may_yield(build).map_err(|fault| vm.before_changes(fault))
}
