//! The process dictionary.

use sunbeam_term::{Bif, Result, Term, atom, bifs, order};

use crate::process::build::{Build, List};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "get"/1 => |vm, key| Ok(vm.process.get(key)),
        "put"/2 => |vm, key, value| vm.process.put(key, value),
        "erase"/1 => |vm, key| {
            Ok(vm.process.dictionary.as_mut().and_then(|dictionary| dictionary.erase(key)).unwrap_or(atom::UNDEFINED))
        },
        "get"/0 => |vm| list(vm, Some),
        "erase"/0 => |vm| list(vm, Some).inspect(|_| vm.process.dictionary = None),
        "get_keys"/0 => |vm| list(vm, |(key, _)| Some(key)),
        "get_keys"/1 => |vm, wanted| list(vm, |(key, value)| order::exact_equal(value, wanted).then_some(key)),
    }
};

fn list<Item: Build>(vm: &mut Vm, select: impl FnMut((Term, Term)) -> Option<Item>) -> Result {
    let process = &mut *vm.process;
    let pairs = process.dictionary.iter().flat_map(|dictionary| dictionary.pairs());
    List(pairs.filter_map(select)).build(&mut process.context.heap)
}
