//! What `sunbeam_vm` tells of the engines, and how it steers them.

use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs, map};

use crate::Engine;

pub static BIFS: &[Bif<Engine>] = bifs! { Engine;
    sunbeam_vm {
        "compiler_statistics"/0 => statistics,
        "freeze_compiler"/1 => |vm, is_frozen| {
            vm.native.set_frozen(is_frozen.as_bool().or_badarg()?);
            Ok(atom::OK)
        },
        "instructions"/0 => |vm| vm.platform.take_reading().map_or(Ok(atom::UNDEFINED), |count| vm.heap().integer(count)),
        "collect_eagerly"/1 => |_, is_eager| {
            sunbeam_term::collect_eagerly(is_eager.as_bool().or_badarg()?);
            Ok(atom::OK)
        },
        "compile_with_profile"/1 => super::comparison::compile_with_profile,
        "native_code"/0 => native_code,
        "machine_code"/1 => |vm, address| {
            let mut blocks = vm.native.tables.units.values().map(|unit| &unit.code);
            let block = blocks.find(|block| Some(block.range().start) == address.as_usize()).or_badarg()?;
            vm.scheduler.heap().binary(block.bytes())
        },
    }
};

fn statistics(vm: &mut Engine) -> Result {
    let totals = &vm.native.tables.statistics;
    let mut pairs = [
        (atom::intern("functions")?, Term::from(totals.functions)),
        (atom::intern("precompiled")?, Term::from(totals.precompiled)),
        (atom::intern("instructions")?, Term::from(totals.instructions as usize)),
        (atom::intern("code_bytes")?, Term::from(totals.code_bytes)),
        (atom::intern("deoptimizations")?, Term::from(totals.deoptimizations)),
        (atom::intern("waiting_calls")?, Term::from(vm.native.waiting_calls() as usize)),
    ];
    map::from_pairs(vm.heap(), &mut pairs)
}

fn native_code(vm: &mut Engine) -> Result {
    vm.scheduler.heap().list_with(vm.native.tables.units.values(), |heap, unit| {
        let (function, code) = (unit.function, unit.code.range());
        let name = heap.tuple(&[function.module_name, function.name, usize::from(function.arity).into()])?;
        heap.tuple(&[name, code.start.into(), code.len().into()])
    })
}
